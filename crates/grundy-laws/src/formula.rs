//! Laws as small programs over integers, which mean the same in Python, C++ and Rust.
//!
//! Those languages differ on dividing negative numbers, so here that has no value at all.

use std::rc::Rc;

use crate::helpers::{Helper, Sieve};
use crate::table::Series;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Op {
    Add,
    Sub,
    Mul,
    Div,
    Mod,
    And,
    Or,
    Xor,
    /// The rest give 1 or 0.
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Both,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expr {
    Int(i128),
    Arg(usize),
    Op(Rc<Expr>, Op, Rc<Expr>),
    Item(Rc<[i64]>, Rc<Expr>),
    /// A helper, the list that it takes first if any, and its numbers.
    Call(Helper, Option<Rc<[i64]>>, Vec<Expr>),
    /// The function at hand, at a smaller argument.
    Recur(Rc<Expr>),
    Apply(Rc<Function>, Rc<Expr>),
}

/// A condition, and the value where it holds.
pub(crate) type Case = (Expr, Expr);

/// The value of the first case whose condition holds, or else the last expression.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Function {
    pub(crate) cases: Vec<Case>,
    pub(crate) otherwise: Expr,
}

pub(crate) const N: Expr = Expr::Arg(0);

impl From<Expr> for Function {
    fn from(otherwise: Expr) -> Self {
        Self { cases: Vec::new(), otherwise }
    }
}

impl From<i128> for Expr {
    fn from(value: i128) -> Self {
        Self::Int(value)
    }
}

impl Op {
    pub(crate) fn is_condition(self) -> bool {
        matches!(self, Self::Eq | Self::Ne | Self::Lt | Self::Le | Self::Gt | Self::Both)
    }

    pub(crate) fn apply(self, a: i128, b: i128) -> Option<i128> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Sub => a.checked_sub(b),
            Self::Mul => a.checked_mul(b),
            _ if !self.is_condition() && (a | b) < 0 => None,
            Self::Div | Self::Mod => match (u64::try_from(a), u64::try_from(b)) {
                (Ok(a), Ok(b)) if self == Self::Div => a.checked_div(b).map(i128::from),
                (Ok(a), Ok(b)) => a.checked_rem(b).map(i128::from),
                _ if self == Self::Div => a.checked_div(b),
                _ => a.checked_rem(b),
            },
            Self::And => Some(a & b),
            Self::Or => Some(a | b),
            Self::Xor => Some(a ^ b),
            Self::Eq => Some((a == b).into()),
            Self::Ne => Some((a != b).into()),
            Self::Gt => Some((a > b).into()),
            Self::Lt => Some((a < b).into()),
            Self::Le => Some((a <= b).into()),
            Self::Both => Some((a != 0 && b != 0).into()),
        }
    }
}

/// The bits that it takes to write a number down.
pub(crate) fn bits(number: i128) -> u64 {
    u64::from(129 - number.unsigned_abs().leading_zeros())
}

impl Expr {
    /// An operation, in its simplest form.
    pub(crate) fn op(&self, op: Op, other: impl Into<Self>) -> Self {
        match (self, op, other.into()) {
            (&Self::Int(a), _, Self::Int(b)) if let Some(value) = op.apply(a, b) => {
                Self::Int(value)
            }
            (_, Op::Add | Op::Sub | Op::Xor, Self::Int(0))
            | (_, Op::Mul | Op::Div, Self::Int(1)) => self.clone(),
            (Self::Int(0), Op::Add | Op::Xor, other)
            | (Self::Int(1), Op::Mul | Op::Both, other) => other,
            (_, Op::Mod, Self::Int(1)) | (Self::Int(0), Op::Mul, _) => Self::Int(0),
            (_, Op::Add, Self::Int(negative @ ..0)) => self.op(Op::Sub, -negative),
            (_, _, other) => Self::Op(self.clone().into(), op, other.into()),
        }
    }

    pub(crate) fn plus(&self, other: impl Into<Self>) -> Self {
        self.op(Op::Add, other)
    }

    /// The sum of multiples of terms, with those that are added before those that are taken away.
    pub(crate) fn sum(terms: &[(i128, &Self)]) -> Self {
        let mut sum = Self::Int(0);
        for (sign, op) in [(1, Op::Add), (-1, Op::Sub)] {
            for &(factor, term) in terms.iter().filter(|term| term.0.signum() == sign) {
                sum = sum.op(op, Self::Int(factor.abs()).op(Op::Mul, term.clone()));
            }
        }
        sum
    }

    /// A helper, with this as its first number.
    pub(crate) fn call(&self, helper: Helper, more: &[i128]) -> Self {
        let numbers = [self.clone()].into_iter().chain(more.iter().map(|&it| it.into()));
        Self::Call(helper, None, numbers.collect())
    }

    pub(crate) fn with(&self, helper: Helper, other: &Self) -> Self {
        Self::Call(helper, None, vec![self.clone(), other.clone()])
    }

    /// The item of a list at this index.
    pub(crate) fn index(&self, items: &[i64]) -> Self {
        match items {
            [first, others @ ..] if others.iter().all(|other| other == first) => {
                Self::Int((*first).into())
            }
            _ => Self::Item(items.into(), self.clone().into()),
        }
    }

    pub(crate) fn operands(&self) -> Vec<&Self> {
        match self {
            Self::Int(_) | Self::Arg(_) => Vec::new(),
            Self::Op(a, _, b) => vec![a, b],
            Self::Item(_, it) | Self::Recur(it) | Self::Apply(_, it) => vec![it],
            Self::Call(_, _, all) => all.iter().collect(),
        }
    }

    /// The same with `argument` in the place of the first one.
    pub(crate) fn at(&self, argument: &Self) -> Self {
        match self {
            Self::Arg(_) => argument.clone(),
            Self::Int(_) | Self::Recur(_) => self.clone(),
            Self::Op(a, op, b) => a.at(argument).op(*op, b.at(argument)),
            Self::Item(items, it) => Self::Item(items.clone(), it.at(argument).into()),
            Self::Apply(function, it) => Self::Apply(function.clone(), it.at(argument).into()),
            Self::Call(helper, list, all) => {
                Self::Call(*helper, list.clone(), all.iter().map(|it| it.at(argument)).collect())
            }
        }
    }

    pub(crate) fn has(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.operands().iter().any(|it| it.has(test))
    }

    /// About how many bits it takes to write down.
    pub(crate) fn cost(&self) -> u64 {
        let listed = |items: &[i64]| items.iter().map(|&item| bits(item.into())).sum::<u64>();
        let own = match self {
            Self::Int(value) => bits(*value),
            Self::Arg(_) => 1,
            Self::Op(..) => 2,
            Self::Recur(_) => 3,
            Self::Item(items, _) => 2 + listed(items),
            Self::Call(_, list, _) => 4 + list.as_deref().map_or(0, listed),
            Self::Apply(function, _) => function.cost(),
        };
        own + self.operands().iter().map(|it| it.cost()).sum::<u64>()
    }

    pub(crate) fn value(&self, arguments: &[i128], run: Run) -> Option<i128> {
        match self {
            Self::Int(value) => Some(*value),
            Self::Arg(index) => Some(arguments[*index]),
            Self::Op(a, op, b) => op.apply(a.value(arguments, run)?, b.value(arguments, run)?),
            Self::Item(items, index) => {
                Series { first: 0, values: items }.get(index.value(arguments, run)?)
            }
            Self::Call(helper, list, all) => {
                let mut numbers = [0; 4];
                for (number, it) in numbers.iter_mut().zip(all) {
                    *number = it.value(arguments, run)?;
                }
                helper.value(list.as_deref().unwrap_or_default(), numbers, run.sieve)
            }
            Self::Recur(smaller) => {
                let smaller = smaller.value(arguments, run).filter(|&it| it < arguments[0])?;
                match run.recur {
                    Recur::Table(series) => series.get(smaller),
                    Recur::Function(function) => function.value(&[smaller], run.sieve),
                }
            }
            Self::Apply(function, argument) => {
                function.value(&[argument.value(arguments, run)?], run.sieve)
            }
        }
    }
}

/// Where a recursive formula gets its smaller values. To take them from the table is an induction.
#[derive(Clone, Copy)]
pub(crate) enum Recur<'a> {
    Table(Series<'a>),
    Function(&'a Function),
}

#[derive(Clone, Copy)]
pub(crate) struct Run<'a> {
    pub(crate) recur: Recur<'a>,
    pub(crate) sieve: &'a Sieve,
}

impl Function {
    pub(crate) fn expressions(&self) -> impl Iterator<Item = &Expr> {
        self.cases.iter().flat_map(|(condition, value)| [condition, value]).chain([&self.otherwise])
    }

    /// The form of a condition is a choice among few, so mostly its numbers count.
    pub(crate) fn cost(&self) -> u64 {
        let case = |(condition, value): &Case| condition.cost().max(8) - 4 + value.cost();
        self.otherwise.cost() + self.cases.iter().map(case).sum::<u64>()
    }

    pub(crate) fn value(&self, arguments: &[i128], sieve: &Sieve) -> Option<i128> {
        let run = Run { recur: Recur::Function(self), sieve };
        for (condition, value) in &self.cases {
            if condition.value(arguments, run)? != 0 {
                return value.value(arguments, run);
            }
        }
        self.otherwise.value(arguments, run)
    }

    /// This function of one argument, as an expression.
    pub(crate) fn at(&self, argument: &Expr) -> Expr {
        match self.cases.is_empty() && !self.otherwise.has(&|it| matches!(it, Expr::Recur(_))) {
            true => self.otherwise.at(argument),
            false => Expr::Apply(self.clone().into(), argument.clone().into()),
        }
    }
}
