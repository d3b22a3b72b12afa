//! Laws as small programs over integers, which mean the same in Python, C++ and Rust.
//!
//! Those languages differ on dividing negative numbers, so here that has no value at all.

mod simplify;
mod value;

use std::sync::Arc;

pub(crate) use self::value::{Recur, Run, fold_tree, numbers};
use crate::helpers::Helper;
use crate::lists::{Aggregate, View};
use crate::table::MOST_AXES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    Ge,
    Both,
    Either,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Expr {
    Int(i128),
    /// A character, as its code point.
    Symbol(char),
    Arg(usize),
    Op(Arc<Expr>, Op, Arc<Expr>),
    Item(Arc<[i64]>, Arc<Expr>),
    /// A helper, the list that it takes first if any, and its numbers.
    Call(Helper, Option<Arc<[i64]>>, Vec<Expr>),
    /// The function at hand, at arguments that have a smaller sum.
    Recur(Vec<Expr>),
    Apply(Arc<Function>, Vec<Expr>),
    Form(Form, Vec<Expr>),
}

/// What makes or takes a list. Each comment lists its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    /// The entries.
    List,
    /// A list or a number, and perhaps a number.
    View(View),
    /// An expression in [`X`] and perhaps [`Y`], and the one or two lists that they run through.
    Map,
    /// A list.
    Aggregate(Aggregate),
    /// The next [`G`] from the last and the entry [`X`]; the first `G`; and a list.
    Fold,
    /// What a child gives its parent, from its value [`G`], its label [`X`] and the parent's label
    /// [`Y`]; a vertex's value, from the aggregate `G` of those and its label `X`; and a tree.
    TreeFold(Aggregate),
}

/// A condition, and the value where it holds.
pub(crate) type Case = (Expr, Expr);

/// The value of the first case whose condition holds, or else the last expression.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Function {
    pub(crate) cases: Vec<Case>,
    pub(crate) otherwise: Expr,
}

pub(crate) const N: Expr = Expr::Arg(0);
/// The variables that a [`Form`] binds come after all parameters.
pub(crate) const X: Expr = Expr::Arg(MOST_AXES);
pub(crate) const Y: Expr = Expr::Arg(MOST_AXES + 1);
pub(crate) const G: Expr = Expr::Arg(MOST_AXES + 2);
/// A value for each parameter and each of those.
pub(crate) type Slots<T = i128> = [T; MOST_AXES + 3];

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
        use Op::*;
        matches!(self, Eq | Ne | Lt | Le | Gt | Ge | Both | Either)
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
            Self::Ge => Some((a >= b).into()),
            Self::Both => Some((a != 0 && b != 0).into()),
            Self::Either => Some((a != 0 || b != 0).into()),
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

    pub(crate) fn view(&self, view: View, with: Option<Self>) -> Self {
        Self::Form(Form::View(view), [self.clone()].into_iter().chain(with).collect())
    }

    pub(crate) fn aggregate(&self, aggregate: Aggregate) -> Self {
        Self::Form(Form::Aggregate(aggregate), vec![self.clone()])
    }

    /// The list of its values as [`X`] and perhaps [`Y`] run through these lists.
    pub(crate) fn over(&self, lists: &[Self]) -> Self {
        let lists = if self.has(&|it| *it == Y) { lists } else { &lists[..1] };
        if *self == X {
            return lists[0].clone();
        }
        Self::Form(Form::Map, [self].into_iter().chain(lists).cloned().collect())
    }

    /// Whether it is a truth value by its form.
    pub(crate) fn is_condition(&self) -> bool {
        match self {
            Self::Op(_, op, _) => op.is_condition(),
            _ => matches!(self, Self::Form(Form::Aggregate(Aggregate::All | Aggregate::Any), _)),
        }
    }

    pub(crate) fn operands(&self) -> Vec<&Self> {
        match self {
            Self::Int(_) | Self::Symbol(_) | Self::Arg(_) => Vec::new(),
            Self::Op(a, _, b) => vec![a, b],
            Self::Item(_, it) => vec![it],
            Self::Call(_, _, all) | Self::Recur(all) | Self::Apply(_, all) | Self::Form(_, all) => {
                all.iter().collect()
            }
        }
    }

    /// The same with each operand changed.
    pub(crate) fn rebuilt(&self, change: &impl Fn(&Self) -> Self) -> Self {
        let all = || self.operands().into_iter().map(change).collect();
        match self {
            Self::Int(_) | Self::Symbol(_) | Self::Arg(_) => self.clone(),
            Self::Op(a, op, b) => change(a).op(*op, change(b)),
            Self::Item(items, it) => Self::Item(items.clone(), change(it).into()),
            Self::Call(helper, list, _) => Self::Call(*helper, list.clone(), all()),
            Self::Recur(_) => Self::Recur(all()),
            Self::Apply(function, _) => Self::Apply(function.clone(), all()),
            Self::Form(form, _) => Self::Form(*form, all()),
        }
    }

    /// The same with these in the places of its first arguments.
    pub(crate) fn at(&self, arguments: &[Self]) -> Self {
        match self {
            Self::Arg(index) if let Some(argument) = arguments.get(*index) => argument.clone(),
            _ => self.rebuilt(&|it| it.at(arguments)),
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
            Self::Symbol(_) | Self::Form(..) => 3,
            Self::Op(..) => 2,
            Self::Recur(_) => 3,
            Self::Item(items, _) => 2 + listed(items),
            Self::Call(_, list, _) => 4 + list.as_deref().map_or(0, listed),
            Self::Apply(function, _) => function.cost(),
        };
        own + self.operands().iter().map(|it| it.cost()).sum::<u64>()
    }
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

    /// Whether it, or a function that it applies, has such an expression.
    pub(crate) fn has(&self, test: &dyn Fn(&Expr) -> bool) -> bool {
        let is_found =
            |it: &Expr| test(it) || matches!(it, Expr::Apply(inner, _) if inner.has(test));
        self.expressions().any(|it| it.has(&is_found))
    }

    pub(crate) fn recurs(&self) -> bool {
        self.expressions().any(|it| it.has(&|it| matches!(it, Expr::Recur(_))))
    }

    pub(crate) fn needs_primes(&self) -> bool {
        use Helper::{LeastPrime, PrimeCount, PrimeFactors};
        self.has(&|it| match it {
            Expr::Call(helper, ..) => matches!(helper, LeastPrime | PrimeCount | PrimeFactors),
            _ => matches!(it, Expr::Form(Form::View(View::Primes), _)),
        })
    }

    /// The same with each expression changed.
    pub(crate) fn rebuilt(&self, change: impl Fn(&Expr) -> Expr) -> Self {
        let cases = self.cases.iter().map(|(condition, value)| (change(condition), change(value)));
        Self { cases: cases.collect(), otherwise: change(&self.otherwise) }
    }

    /// Its value at some arguments, as an expression.
    pub(crate) fn at(&self, arguments: &[Expr]) -> Expr {
        // A form would take the variables of the arguments for its own.
        let needs_own_scope = |it: &Expr| matches!(it, Expr::Recur(_) | Expr::Form(..));
        match self.cases.is_empty() && !self.otherwise.has(&needs_own_scope) {
            true => self.otherwise.at(arguments),
            false => Expr::Apply(self.clone().into(), arguments.into()),
        }
    }
}
