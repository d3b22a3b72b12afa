//! The tree that every language is printed from. Laws and their helpers both become this.

use crate::formula::Op;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Type {
    Number,
    Truth,
    List,
    /// A string, and whether all its characters are ASCII.
    Text(bool),
}

#[derive(Clone)]
pub(super) enum Term {
    Int(i128),
    Symbol(char),
    Truth(bool),
    Name(String),
    Binary(Box<Term>, Op, Box<Term>),
    Not(Box<Term>),
    /// A truth value as 1 or 0.
    Count(Box<Term>),
    /// A parameter as numbers of the named type.
    Widen(String, Type, &'static str),
    /// A number as the type that the function at hand returns.
    Narrow(Box<Term>),
    Call(String, Vec<Term>),
    List(Vec<Term>),
    /// A list as the argument of a helper.
    Borrow(Box<Term>),
    Item(Box<Term>, Box<Term>),
    Len(Box<Term>),
    /// A list of so many zeros.
    Zeros(Box<Term>),
    /// The rest are only in Python and in LaTeX. This is a value, its condition, and the other value.
    Choice(Box<[Term; 3]>),
    Among(Box<Term>, Vec<Term>),
    /// The list of a term's values, as names run through lists side by side.
    Comprehension(Box<Term>, Vec<(String, Term)>),
    Lambda([String; 2], Box<Term>),
}

pub(super) enum Statement {
    Assign(Term, Term),
    AssignList(String, Term),
    Update(Term, Op, Term),
    Push(String, Term),
    Pop(String),
    Sort(String),
    If(Term, Vec<Statement>, Vec<Statement>),
    While(Term, Vec<Statement>),
    /// A variable runs from the first term to below the second.
    For(String, [Term; 2], Vec<Statement>),
    /// A variable runs through a list.
    Each(String, Term, Vec<Statement>),
    Return(Term),
}

pub(super) struct Routine {
    pub(super) name: String,
    pub(super) parameters: Vec<(String, Type)>,
    pub(super) result: Type,
    pub(super) body: Vec<Statement>,
}

impl Term {
    pub(super) fn name(name: &str) -> Self {
        Self::Name(name.into())
    }

    pub(super) fn op(self, op: Op, other: Self) -> Self {
        Self::Binary(self.into(), op, other.into())
    }

    pub(super) fn at(&self, index: &Self) -> Self {
        Self::Item(self.clone().into(), index.clone().into())
    }

    /// It and all the terms within it.
    pub(super) fn all(&self) -> Vec<&Self> {
        let within: Vec<&Self> = match self {
            Self::Binary(a, _, b) | Self::Item(a, b) => vec![a, b],
            Self::Not(it) | Self::Count(it) | Self::Narrow(it) | Self::Borrow(it) => vec![it],
            Self::Len(it) | Self::Zeros(it) | Self::Among(it, _) | Self::Lambda(_, it) => vec![it],
            Self::Call(_, all) | Self::List(all) => all.iter().collect(),
            Self::Choice(all) => all.iter().collect(),
            Self::Comprehension(body, lists) => {
                lists.iter().map(|it| &it.1).chain([&**body]).collect()
            }
            _ => Vec::new(),
        };
        [self].into_iter().chain(within.into_iter().flat_map(Self::all)).collect()
    }
}

impl Routine {
    /// Its name with its parameters, as in `g(a, b)`.
    pub(super) fn call(&self) -> String {
        let names: Vec<_> = self.parameters.iter().map(|(name, _)| &name[..]).collect();
        format!("{}({})", self.name, names.join(", "))
    }

    /// All its statements, also those within others.
    fn statements(&self) -> Vec<&Statement> {
        let (mut all, mut next) = (Vec::from_iter(&self.body), 0);
        while let Some(&statement) = all.get(next) {
            match statement {
                Statement::If(_, yes, no) => all.extend(yes.iter().chain(no)),
                Statement::While(_, body)
                | Statement::For(_, _, body)
                | Statement::Each(_, _, body) => all.extend(body),
                _ => {}
            }
            next += 1;
        }
        all
    }

    pub(super) fn terms(&self) -> Vec<&Term> {
        let own = self.statements().into_iter().flat_map(|statement| match statement {
            Statement::Assign(a, b) | Statement::Update(a, _, b) | Statement::For(_, [a, b], _) => {
                vec![a, b]
            }
            Statement::AssignList(_, it) | Statement::Push(_, it) | Statement::Each(_, it, _) => {
                vec![it]
            }
            Statement::If(it, ..) | Statement::While(it, _) | Statement::Return(it) => vec![it],
            Statement::Pop(_) | Statement::Sort(_) => Vec::new(),
        });
        own.flat_map(Term::all).collect()
    }

    /// How many statements assign to a name, or change its items.
    pub(super) fn assignments(&self, name: &str) -> usize {
        let is_it = |term: &Term| matches!(term, Term::Name(own) if own == name);
        let assigns = |statement: &&Statement| match statement {
            Statement::Assign(target, _) | Statement::Update(target, ..) => {
                is_it(target) || matches!(target, Term::Item(list, _) if is_it(list))
            }
            Statement::AssignList(own, _)
            | Statement::Push(own, _)
            | Statement::Pop(own)
            | Statement::Sort(own) => own == name,
            _ => false,
        };
        self.statements().into_iter().filter(assigns).count()
    }
}

/// The names that some terms call.
pub(super) fn calls<'a>(terms: impl IntoIterator<Item = &'a Term>) -> Vec<&'a str> {
    terms
        .into_iter()
        .filter_map(|it| if let Term::Call(name, _) = it { Some(&name[..]) } else { None })
        .collect()
}
