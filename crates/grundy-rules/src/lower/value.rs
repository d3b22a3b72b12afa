//! What the compiler knows about a value.
//!
//! The same type describes a value that has no machine words yet, as at the head of a loop. Such a
//! *pattern* has a hole for each word.

use std::rc::Rc;

use cranelift_codegen::ir::Value;
use grundy_syntax::tree::FunctionId;

use super::Key;
use crate::runtime::Frozen;

/// An integer within bounds. It needs no word if they meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Num {
    pub(super) word: Option<Value>,
    pub(super) lo: i64,
    pub(super) hi: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Closure {
    pub(crate) function: FunctionId,
    /// The call in which it was defined.
    pub(super) outer: Option<Key>,
    pub(super) is_cached: bool,
}

impl Closure {
    pub(super) fn new(function: FunctionId, outer: Option<Key>) -> Self {
        Self { function, outer, is_cached: false }
    }
}

/// What an object is known to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Any,
    MaybeUnbound,
    /// The rest are read from constants. This is an integer of 63 bits within bounds.
    Int(i64, i64),
    Tuple(Rc<[Shape]>),
    /// It keeps its items in a row, and all have this shape.
    Row(Rc<Shape>),
}

#[derive(Clone, PartialEq)]
pub(crate) enum Val {
    Int(Num),
    Bool(Num),
    /// An object that never changes, and is no number.
    Constant(Frozen),
    Object(Option<Value>, Shape),
    Tuple(Rc<[Val]>),
    /// The start, the stop and the step, which is not 0.
    Range([Num; 3]),
    /// A `split` of these parts, which never change.
    Split(Rc<Val>),
    /// The square root of an integer, good only to be rounded.
    Root(Num),
    Function(Closure),
    /// A call of a generator function, with its arguments bound.
    Generator(Key),
    Library(&'static str),
    /// The list that `moves` will return. What is added to it is marked at once.
    Moves {
        is_set: bool,
    },
    /// One of several things that have no common form.
    Unusable,
}

impl Num {
    pub(super) const fn constant(value: i64) -> Self {
        Self { word: None, lo: value, hi: value }
    }

    pub(super) fn within(word: Value, lo: i64, hi: i64) -> Self {
        Self { word: Some(word), lo, hi }
    }

    pub(super) fn any(word: Value) -> Self {
        Self::within(word, i64::MIN, i64::MAX)
    }

    pub(super) fn known(self) -> Option<i64> {
        (self.lo == self.hi).then_some(self.lo)
    }

    pub(super) fn admits(self, value: i64) -> bool {
        (self.lo..=self.hi).contains(&value)
    }

    pub(super) fn is_within(self, magnitude: u64) -> bool {
        self.lo.unsigned_abs().max(self.hi.unsigned_abs()) <= magnitude
    }

    pub(super) fn is_hole(self) -> bool {
        self.word.is_none() && self.known().is_none()
    }

    fn join(self, other: Self) -> Self {
        let word = if self.word == other.word { self.word } else { None };
        Self { word, lo: self.lo.min(other.lo), hi: self.hi.max(other.hi) }
    }

    /// Moves each bound that passed that of `before` much further, so that it seldom moves again.
    fn widened(self, before: Self) -> Self {
        let floor = [1, 0, -1, i32::MIN.into()].into_iter().find(|&floor| floor <= self.lo);
        let ceiling = [0, 1, i32::MAX.into()].into_iter().find(|&ceiling| ceiling >= self.hi);
        Self {
            word: None,
            lo: if self.lo < before.lo { floor.unwrap_or(i64::MIN) } else { self.lo },
            hi: if self.hi > before.hi { ceiling.unwrap_or(i64::MAX) } else { self.hi },
        }
    }
}

impl Shape {
    pub(super) fn join(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::MaybeUnbound, _) | (_, Self::MaybeUnbound) => Self::MaybeUnbound,
            (Self::Int(a, b), Self::Int(c, d)) => Self::Int(*a.min(c), *b.max(d)),
            (Self::Tuple(a), Self::Tuple(b)) if a.len() == b.len() => {
                Self::Tuple(a.iter().zip(&b[..]).map(|(a, b)| a.join(b)).collect())
            }
            (Self::Tuple(_) | Self::Row(_), Self::Tuple(_) | Self::Row(_)) => {
                Self::Row(self.item().join(&other.item()).into())
            }
            _ => Self::Any,
        }
    }

    pub(super) fn item(&self) -> Self {
        match self {
            Self::Row(item) => (**item).clone(),
            Self::Tuple(items) => {
                items.iter().cloned().reduce(|a, b| a.join(&b)).unwrap_or(Self::Any)
            }
            _ => Self::Any,
        }
    }
}

impl Val {
    pub(super) const NONE: Self = Self::Constant(Frozen::NONE);
    pub(super) const UNBOUND: Self = Self::Constant(Frozen::ABSENT);

    pub(super) const fn int(value: i64) -> Self {
        Self::Int(Num::constant(value))
    }

    pub(super) fn bool(value: bool) -> Self {
        Self::Bool(Num::constant(value.into()))
    }

    pub(super) fn object(word: Value) -> Self {
        Self::Object(Some(word), Shape::Any)
    }

    pub(super) fn as_num(&self) -> Option<Num> {
        if let Self::Int(num) | Self::Bool(num) = self { Some(*num) } else { None }
    }

    /// Its number, if it is an `int` and no `bool`.
    pub(super) fn as_int(&self) -> Option<Num> {
        if let Self::Int(num) = self { Some(*num) } else { None }
    }

    pub(crate) fn known(&self) -> Option<i64> {
        self.as_num()?.known()
    }

    /// Whether it can be made an object.
    pub(super) fn is_data(&self) -> bool {
        match self {
            Self::Int(_) | Self::Bool(_) | Self::Range(_) => true,
            Self::Constant(_) | Self::Object(..) => true,
            Self::Tuple(items) => items.iter().all(Self::is_data),
            Self::Split(parts) => parts.is_data(),
            _ => false,
        }
    }

    /// How many tuples and splits it is made of.
    pub(super) fn tuples(&self) -> usize {
        match self {
            Self::Tuple(items) => 1 + items.iter().map(Self::tuples).sum::<usize>(),
            Self::Split(parts) => 1 + parts.tuples(),
            _ => 0,
        }
    }

    /// A pattern that both fit. It keeps the words that they share.
    pub(super) fn join(&self, other: &Self) -> Self {
        match (self, other) {
            _ if self == other => self.clone(),
            (Self::Int(a), Self::Int(b)) => Self::Int(a.join(*b)),
            (Self::Bool(a), Self::Bool(b)) => Self::Bool(a.join(*b)),
            (Self::Range(a), Self::Range(b)) => Self::Range([0, 1, 2].map(|at| a[at].join(b[at]))),
            (Self::Split(a), Self::Split(b)) => Self::Split(a.join(b).into()),
            (Self::Tuple(a), Self::Tuple(b)) if a.len() == b.len() => {
                Self::Tuple(a.iter().zip(&b[..]).map(|(a, b)| a.join(b)).collect())
            }
            _ if self.is_data() && other.is_data() => {
                Self::Object(None, self.shape().join(&other.shape()))
            }
            _ => Self::Unusable,
        }
    }

    fn shape(&self) -> Shape {
        match self {
            _ if *self == Self::UNBOUND => Shape::MaybeUnbound,
            Self::Object(_, shape) => shape.clone(),
            _ => Shape::Any,
        }
    }

    /// The same with each word, or each hole, replaced.
    fn map(&self, replace: &mut impl FnMut(Option<Value>) -> Option<Value>) -> Self {
        let mut num = |num: &Num| match num.known() {
            Some(_) if num.word.is_none() => *num,
            _ => Num { word: replace(num.word), ..*num },
        };
        match self {
            Self::Int(it) => Self::Int(num(it)),
            Self::Bool(it) => Self::Bool(num(it)),
            Self::Root(it) => Self::Root(num(it)),
            Self::Range(ends) => Self::Range(ends.each_ref().map(num)),
            Self::Object(word, shape) => Self::Object(replace(*word), shape.clone()),
            Self::Tuple(items) => Self::Tuple(items.iter().map(|item| item.map(replace)).collect()),
            Self::Split(parts) => Self::Split(parts.map(replace).into()),
            _ => self.clone(),
        }
    }

    /// Its pattern, with a hole for every word.
    pub(super) fn erased(&self) -> Self {
        self.map(&mut |_| None)
    }

    pub(super) fn filled(&self, mut next: impl FnMut() -> Value) -> Self {
        self.map(&mut |word| Some(word.unwrap_or_else(&mut next)))
    }

    /// How many words its pattern has.
    pub(super) fn words(&self) -> usize {
        let mut count = 0;
        self.erased().map(&mut |_| {
            count += 1;
            None
        });
        count
    }

    /// A pattern that this one fits, with room to grow further from `before`.
    pub(super) fn widened(&self, before: &Self) -> Self {
        match (self, before) {
            (Self::Int(now), Self::Int(before)) => Self::Int(now.widened(*before)),
            (Self::Range(now), Self::Range(before)) => {
                Self::Range([0, 1, 2].map(|at| now[at].widened(before[at])))
            }
            (Self::Tuple(now), Self::Tuple(before)) => {
                Self::Tuple(now.iter().zip(&before[..]).map(|(a, b)| a.widened(b)).collect())
            }
            (Self::Split(now), Self::Split(before)) => Self::Split(now.widened(before).into()),
            _ => self.erased(),
        }
    }
}
