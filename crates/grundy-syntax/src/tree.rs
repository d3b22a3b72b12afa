//! A program as every reader wants it: names resolved, comprehensions made generators, and
//! whatever lies outside the native subset replaced by a note of what it was.
#![expect(missing_docs, reason = "a node without a comment is named as in Python's grammar")]

mod bindings;
mod expressions;
mod records;
mod resolver;
mod statements;

pub use ruff_python_ast::{CmpOp, Operator};

pub use self::records::{Form, Method, Record};
use crate::parse::Span;

pub type Var = usize;
pub type FunctionId = usize;

#[derive(Default)]
pub struct Program {
    pub functions: Vec<Function>,
    pub variables: Vec<Variable>,
    /// The function whose body is the file.
    pub module: FunctionId,
    /// The functions of `library.py`, by name.
    pub library: hashbrown::HashMap<String, FunctionId>,
    pub records: Vec<Record>,
    /// Whether any of the user's functions may change a list, a set or a dict.
    pub mutates: bool,
}

pub struct Variable {
    pub name: String,
    pub owner: FunctionId,
    /// Whether a function within its owner uses it.
    pub is_captured: bool,
}

#[derive(Default)]
pub struct Function {
    pub span: Span,
    pub docstring: Option<String>,
    pub parameters: Vec<Parameter>,
    /// How many of them may be given by position.
    pub positional: usize,
    /// The variable of `*rest`.
    pub rest: Option<Var>,
    pub locals: Vec<Var>,
    pub body: Vec<Stmt>,
    pub is_generator: bool,
    pub is_library: bool,
}

pub struct Parameter {
    pub var: Var,
    pub is_nameable: bool,
    /// A constant, or the variable of the enclosing function that got the value at `def`.
    pub default: Option<Expr>,
}

pub enum Stmt {
    Expr(Expr),
    Assign(Vec<Target>, Expr),
    Update(Target, Operator, Expr, Span),
    Delete(Expr, Expr),
    /// Each condition with its branch, then the `else` branch.
    If(Vec<(Expr, Vec<Stmt>)>, Vec<Stmt>),
    While(Expr, Vec<Stmt>, Vec<Stmt>),
    For(Target, Expr, Vec<Stmt>, Vec<Stmt>),
    Assert(Expr),
    Return(Expr),
    Yield(Expr),
    YieldFrom(Expr),
    Break,
    Continue,
}

pub enum Target {
    Var(Var),
    /// The targets, which of them has a star, and where they stand.
    Unpack(Vec<Target>, Option<usize>, Span),
    /// A container and an index or a slice.
    Item(Expr, Expr),
}

pub struct Expr {
    pub span: Span,
    pub kind: Kind,
}

pub enum Kind {
    Int(i64),
    Bool(bool),
    None,
    Text(String),
    Var(Var),
    /// A builtin, or something imported.
    Library(&'static str),
    /// A `def` or a `lambda`, with the assignments of its defaults.
    Function(FunctionId, Vec<Stmt>),
    Tuple(Vec<Expr>),
    List(Vec<Expr>),
    /// `*items`, in a display or a call.
    Starred(Box<Expr>),
    Binary(Box<Expr>, Operator, Box<Expr>),
    Not(Box<Expr>),
    And(Vec<Expr>),
    Or(Vec<Expr>),
    Compare(Box<Expr>, Vec<(CmpOp, Expr)>),
    /// The condition, then the two values.
    If(Box<[Expr; 3]>),
    Index(Box<Expr>, Box<Expr>),
    /// The start, the stop and the step of an index.
    Slice(Box<[Expr; 3]>),
    Attribute(Box<Expr>, String),
    Call(Box<Expr>, Vec<Expr>, Vec<(String, Expr)>),
    Walrus(Var, Box<Expr>),
    /// Something that only CPython runs, as a noun phrase.
    Unsupported(String),
}

impl Expr {
    /// The object, the method and the argument, if this calls a method with one argument.
    pub fn as_method_call(&self) -> Option<(&Self, &str, &Self)> {
        let Kind::Call(callee, arguments, keywords) = &self.kind else { return None };
        match (&callee.kind, &arguments[..], &keywords[..]) {
            (Kind::Attribute(object, method), [argument], []) => Some((object, method, argument)),
            _ => None,
        }
    }

    /// The one argument, if this calls the library's `name` by that name.
    pub fn argument_of(&self, name: &str) -> Option<&Self> {
        let Kind::Call(callee, arguments, keywords) = &self.kind else { return None };
        let ([argument], []) = (&arguments[..], &keywords[..]) else { return None };
        let is_called = matches!(callee.kind, Kind::Library(called) if called == name);
        (is_called && !matches!(argument.kind, Kind::Starred(_))).then_some(argument)
    }
}
