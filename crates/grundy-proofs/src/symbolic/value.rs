//! The values of a rule when its arguments are variables.

use std::rc::Rc;

use grundy_syntax::tree::FunctionId;

use crate::logic::{Atom, Formula, Logic, Substitution, Sum};

#[derive(Clone, PartialEq)]
pub(crate) enum Value {
    None,
    Int(Sum),
    Bool(Formula),
    Text(String),
    /// What `bin` gives for a number.
    Binary(Sum),
    /// So many items. A list has a number, which its aliases share.
    Items(Rc<[Value]>, Option<usize>),
    Split(Rc<[Value]>),
    /// Its start, stop and step.
    Range(Rc<[Sum; 3]>),
    /// A list, a set or the items of a generator, by its number.
    Collection(usize),
    /// A generator that has not run, with its arguments and its number.
    Generator(FunctionId, Rc<[Value]>, usize),
    Function(FunctionId),
    Library(&'static str),
    /// The first where a condition holds, and else the second.
    Choice(Formula, Rc<[Value; 2]>),
    /// The rest are for a list of any length. This is that list, or a copy with the entry at hand changed.
    Heaps(Option<Sum>, Option<usize>),
    /// The place of the entry at hand, plus a number.
    Place(i64),
    /// Pieces of that list and other entries, in any order; and whether it is a list and no tuple.
    Pieces(Rc<[Piece]>, bool),
    /// The greatest or the least value that a term has for any entry.
    Extreme(bool, Sum),
}

#[derive(Clone, PartialEq)]
pub(crate) enum Piece {
    Before,
    After,
    Entry(Sum),
}

/// A value for each choice of some variables that makes a guard true.
#[derive(Clone)]
pub(crate) struct Branch {
    pub(crate) variables: Vec<Atom>,
    pub(crate) guard: Formula,
    pub(crate) value: Value,
    /// Whether there is such a value for each entry of a list of any length.
    pub(crate) is_for_each: bool,
}

impl Value {
    pub(super) fn tuple(items: impl IntoIterator<Item = Self>) -> Self {
        Self::Items(items.into_iter().collect(), None)
    }

    pub(crate) fn as_number(&self, logic: &Logic) -> Option<Sum> {
        match self {
            Self::Int(sum) => Some(sum.clone()),
            Self::Bool(truth) => Some(logic.count(*truth)),
            _ => None,
        }
    }

    fn parts(&self) -> &[Self] {
        match self {
            Self::Items(all, _) | Self::Split(all) | Self::Generator(_, all, _) => all,
            Self::Choice(_, both) => &both[..],
            _ => &[],
        }
    }

    /// Whether it, or a value within it, passes a test.
    pub(super) fn has(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self) || self.parts().iter().any(|it| it.has(test))
    }

    pub(super) fn depth(&self) -> usize {
        1 + self.parts().iter().map(Self::depth).max().unwrap_or(0)
    }

    /// The number of a list whose items can be assigned.
    pub(super) fn identity(&self) -> Option<usize> {
        if let Self::Items(_, identity) | Self::Heaps(_, identity) = self {
            *identity
        } else {
            None
        }
    }

    /// Whether it means the same wherever it is carried, and nothing can change it.
    pub(super) fn is_plain(&self) -> bool {
        let is_tied = |it: &Self| {
            matches!(
                it,
                Self::Collection(_) | Self::Generator(..) | Self::Function(_) | Self::Extreme(..)
            )
        };
        !self.has(&|it| is_tied(it) || it.identity().is_some())
    }

    /// `a` where a condition holds, and else `b`.
    pub(super) fn choice(logic: &Logic, condition: Formula, a: &Self, b: &Self) -> Self {
        match (a, b) {
            _ if a == b || condition == crate::logic::TRUE => a.clone(),
            _ if condition == crate::logic::FALSE => b.clone(),
            (Self::Bool(a), Self::Bool(b)) => Self::Bool(logic.either(condition, *a, *b)),
            _ if let (Some(a), Some(b)) = (a.as_number(logic), b.as_number(logic)) => {
                Self::Int(logic.choice(condition, &a, &b))
            }
            (Self::Items(a, one), Self::Items(b, other)) if a.len() == b.len() && one == other => {
                Self::Items(
                    a.iter()
                        .zip(&b[..])
                        .map(|(a, b)| Self::choice(logic, condition, a, b))
                        .collect(),
                    *one,
                )
            }
            _ => Self::Choice(condition, [a.clone(), b.clone()].into()),
        }
    }

    /// Each value that it may be, with the condition for that.
    pub(crate) fn cases(&self, logic: &Logic) -> Vec<(Formula, Self)> {
        let Self::Choice(condition, both) = self else {
            return vec![(crate::logic::TRUE, self.clone())];
        };
        let sides = both.iter().zip([*condition, logic.not(*condition)]);
        sides
            .flat_map(|(side, holds)| {
                side.cases(logic).into_iter().map(move |it| (logic.and([holds, it.0]), it.1))
            })
            .collect()
    }

    /// For a plain value.
    pub(super) fn substituted(&self, substitution: &mut Substitution) -> Self {
        let mut all =
            |all: &[Self]| Vec::from_iter(all.iter().map(|it| it.substituted(substitution)));
        match self {
            Self::Items(items, identity) => Self::Items(all(items).into(), *identity),
            Self::Split(parts) => Self::Split(all(parts).into()),
            Self::Choice(condition, both) => Self::Choice(
                substitution.formula(*condition),
                both.each_ref().map(|it| it.substituted(substitution)).into(),
            ),
            Self::Int(sum) => Self::Int(substitution.sum(sum)),
            Self::Binary(sum) => Self::Binary(substitution.sum(sum)),
            Self::Bool(truth) => Self::Bool(substitution.formula(*truth)),
            Self::Range(ends) => Self::Range(ends.each_ref().map(|it| substitution.sum(it)).into()),
            Self::Heaps(changed, identity) => {
                Self::Heaps(changed.as_ref().map(|it| substitution.sum(it)), *identity)
            }
            Self::Pieces(pieces, is_list) => {
                let piece = |it: &Piece| {
                    if let Piece::Entry(sum) = it {
                        Piece::Entry(substitution.sum(sum))
                    } else {
                        it.clone()
                    }
                };
                Self::Pieces(pieces.iter().map(piece).collect(), *is_list)
            }
            _ => self.clone(),
        }
    }
}
