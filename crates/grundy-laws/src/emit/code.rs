//! The tree that every language is printed from. Laws and their helpers both become this.

use crate::formula::Op;

pub(super) enum Term {
    Int(i128),
    Truth(bool),
    Name(String),
    Binary(Box<Term>, Op, Box<Term>),
    Not(Box<Term>),
    /// A truth value as 1 or 0.
    Count(Box<Term>),
    /// A number as the type that the function at hand computes in, or as the one that it returns.
    Widen(Box<Term>),
    Narrow(Box<Term>),
    Call(String, Vec<Term>),
    List(Vec<i64>),
    /// A list as the argument of a helper.
    Borrow(Box<Term>),
    Item(Box<Term>, Box<Term>),
    Len(String),
    /// A list of so many zeros.
    Zeros(Box<Term>),
}

pub(super) enum Statement {
    Assign(Term, Term),
    Update(Term, Op, Term),
    If(Term, Vec<Statement>, Vec<Statement>),
    While(Term, Vec<Statement>),
    /// A variable runs from the first term to below the second.
    For(String, [Term; 2], Vec<Statement>),
    Return(Term),
}

pub(super) struct Routine {
    pub(super) name: String,
    /// Each name, and whether it is a list.
    pub(super) parameters: Vec<(String, bool)>,
    pub(super) is_bool: bool,
    pub(super) body: Vec<Statement>,
}

impl Routine {
    /// Its name with its parameters, as in `g(a, b)`.
    pub(super) fn call(&self) -> String {
        let names: Vec<_> = self.parameters.iter().map(|(name, _)| &name[..]).collect();
        format!("{}({})", self.name, names.join(", "))
    }
}

/// How many statements assign to a name, or to an item of it.
pub(super) fn assignments(block: &[Statement], name: &str) -> usize {
    let is_it = |term: &Term| matches!(term, Term::Name(own) if own == name);
    let within = |statement: &Statement| match statement {
        Statement::Assign(target, _) | Statement::Update(target, ..) => {
            usize::from(is_it(target) || matches!(target, Term::Item(list, _) if is_it(list)))
        }
        Statement::If(_, yes, no) => assignments(yes, name) + assignments(no, name),
        Statement::While(_, body) | Statement::For(_, _, body) => assignments(body, name),
        Statement::Return(_) => 0,
    };
    block.iter().map(within).sum()
}
