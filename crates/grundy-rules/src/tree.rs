//! A program as the compiler wants it: names resolved, comprehensions made generators, and
//! whatever lies outside the native subset replaced by a note of what it was.

mod bindings;
mod expressions;
mod resolver;
mod statements;

pub(crate) use ruff_python_ast::{CmpOp, Operator};

use crate::syntax::Span;

pub(crate) type Var = usize;
pub(crate) type FunctionId = usize;

#[derive(Default)]
pub(crate) struct Program {
    pub(crate) functions: Vec<Function>,
    pub(crate) variables: Vec<Variable>,
    /// The function whose body is the file.
    pub(crate) module: FunctionId,
    /// The functions of `library.py`, by name.
    pub(crate) library: hashbrown::HashMap<String, FunctionId>,
    /// Whether any of the user's functions may change a list, a set or a dict.
    pub(crate) mutates: bool,
}

pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) owner: FunctionId,
    /// Whether a function within its owner uses it.
    pub(crate) is_captured: bool,
}

#[derive(Default)]
pub(crate) struct Function {
    pub(crate) span: Span,
    pub(crate) parameters: Vec<Parameter>,
    /// How many of them may be given by position.
    pub(crate) positional: usize,
    /// The variable of `*rest`.
    pub(crate) rest: Option<Var>,
    pub(crate) locals: Vec<Var>,
    pub(crate) body: Vec<Stmt>,
    pub(crate) is_generator: bool,
    pub(crate) is_library: bool,
}

pub(crate) struct Parameter {
    pub(crate) var: Var,
    pub(crate) is_nameable: bool,
    /// A constant, or the variable of the enclosing function that got the value at `def`.
    pub(crate) default: Option<Expr>,
}

pub(crate) enum Stmt {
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

pub(crate) enum Target {
    Var(Var),
    /// The targets, which of them has a star, and where they stand.
    Unpack(Vec<Target>, Option<usize>, Span),
    /// A container and an index or a slice.
    Item(Expr, Expr),
}

pub(crate) struct Expr {
    pub(crate) span: Span,
    pub(crate) kind: Kind,
}

pub(crate) enum Kind {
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
    /// The one argument, if this calls the library's `name` by that name.
    pub(crate) fn argument_of(&self, name: &str) -> Option<&Self> {
        match &self.kind {
            Kind::Call(callee, arguments, keywords)
                if matches!(callee.kind, Kind::Library(called) if called == name)
                    && let ([argument], []) = (&arguments[..], &keywords[..])
                    && !matches!(argument.kind, Kind::Starred(_)) =>
            {
                Some(argument)
            }
            _ => None,
        }
    }
}
