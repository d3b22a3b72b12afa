//! Integer expressions as functions of the heap.

use grundy_syntax::tree::{CmpOp, Expr, Kind, Operator, Var};
use grundy_syntax::{Constant, Module, library};

use Rounding::{Quotient, Root};

/// Stands for a heap without bound: no term with small numbers changes its sign beyond it.
pub(super) const FAR: i128 = 1 << 90;
const TOO_LARGE: i128 = 1 << 32;

/// Why an expression has no one term for a range of heaps.
pub(super) enum Undecided {
    /// It may have one below this heap, and another from it.
    Cut(i128),
    Other,
}

pub(super) type Decided<T> = Result<T, Undecided>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rounding {
    /// Rounds down a division by this positive number, and then adds the other.
    Quotient(i128, i128),
    /// Takes the integer square root, and then adds this.
    Root(i128),
}

/// `heap * n + counter * k + fixed`, perhaps rounded, where `k` counts in a loop of splits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Term {
    pub(super) heap: i128,
    pub(super) counter: i128,
    pub(super) fixed: i128,
    pub(super) rounding: Option<Rounding>,
}

impl Term {
    pub(super) fn of(value: i64) -> Decided<Self> {
        Self::constant(value.into()).checked()
    }

    pub(super) const HEAP: Self = Self { heap: 1, ..Self::constant(0) };
    pub(super) const COUNTER: Self = Self { counter: 1, ..Self::constant(0) };

    pub(super) const fn constant(fixed: i128) -> Self {
        Self { heap: 0, counter: 0, fixed, rounding: None }
    }

    pub(super) fn known(self) -> Option<i128> {
        (self == Self::constant(self.fixed)).then_some(self.fixed)
    }

    /// A bound on all its numbers.
    pub(super) fn size(self) -> i128 {
        let added = self.rounding.map_or(0, |(Quotient(_, added) | Root(added))| added);
        self.heap.abs() + self.counter.abs() + self.fixed.abs() + added.abs()
    }

    pub(super) fn checked(self) -> Decided<Self> {
        if self.size() < TOO_LARGE { Ok(self) } else { Err(Undecided::Other) }
    }

    /// Its value, with the counter at 0.
    pub(super) fn at(self, heap: i128) -> i128 {
        let linear = self.heap * heap + self.fixed;
        match self.rounding {
            None => linear,
            Some(Quotient(divisor, added)) => linear.div_euclid(divisor) + added,
            Some(Root(added)) => linear.max(0).isqrt() + added,
        }
    }

    fn scaled(self, factor: i128) -> Decided<Self> {
        if self.rounding.is_some() {
            return Err(Undecided::Other);
        }
        let [heap, counter, fixed] = [self.heap, self.counter, self.fixed].map(|it| it * factor);
        Self { heap, counter, fixed, rounding: None }.checked()
    }

    pub(super) fn combined(self, operator: Operator, other: Self) -> Decided<Self> {
        let is_plain = self.rounding.is_none() && self.counter == 0;
        let rounded = |rounding| Self { rounding: Some(rounding), ..self };
        match (operator, self.known(), other.known()) {
            (Operator::Sub, ..) => return self.combined(Operator::Add, other.scaled(-1)?),
            (Operator::Add | Operator::Mult, Some(_), None) => {
                return other.combined(operator, self);
            }
            (Operator::Add, _, more) => match (self.rounding, more, other.rounding) {
                (Some(Quotient(by, added)), Some(more), _) => rounded(Quotient(by, added + more)),
                (Some(Root(added)), Some(more), _) => rounded(Root(added + more)),
                (None, _, None) => Self {
                    heap: self.heap + other.heap,
                    counter: self.counter + other.counter,
                    fixed: self.fixed + other.fixed,
                    rounding: None,
                },
                _ => return Err(Undecided::Other),
            },
            (Operator::Mult, _, Some(factor)) => self.scaled(factor)?,
            (Operator::LShift, _, Some(by @ 0..32)) => self.scaled(1 << by)?,
            (Operator::FloorDiv, Some(a), Some(b @ 1..)) => Self::constant(a.div_euclid(b)),
            (Operator::FloorDiv, _, Some(by @ 1..)) if is_plain => rounded(Quotient(by, 0)),
            (Operator::Mod, Some(a), Some(b @ 1..)) => Self::constant(a.rem_euclid(b)),
            (Operator::Pow, Some(a), Some(b @ 0..64)) => {
                Self::constant(a.saturating_pow(b as u32).clamp(-TOO_LARGE, TOO_LARGE))
            }
            _ => return Err(Undecided::Other),
        }
        .checked()
    }
}

/// The variables, as they are for a range of heaps.
#[derive(Clone, Default)]
pub(super) struct State {
    pub(super) heaps: (i128, i128),
    pub(super) variables: Vec<(Var, Term)>,
    /// The variable that collects the moves.
    pub(super) list: Option<Var>,
}

pub(super) fn library_name(callee: &Expr, module: &dyn Module) -> Option<&'static str> {
    match &callee.kind {
        Kind::Library(name) => Some(name),
        Kind::Var(var) if let Constant::Library(name) = module.constant(*var, 0)? => Some(name),
        Kind::Attribute(owner, name) => library::member(library_name(owner, module)?, name),
        _ => None,
    }
}

impl State {
    pub(super) fn with(mut self, var: Var, term: Term) -> Option<Self> {
        self.variables.retain(|&(held, _)| held != var);
        self.variables.insert(self.variables.partition_point(|&(held, _)| held < var), (var, term));
        (self.list != Some(var)).then_some(self)
    }

    pub(super) fn start_list(&mut self, var: Var) {
        self.variables.retain(|&(held, _)| held != var);
        self.list = Some(var);
    }

    pub(super) fn variable(&self, var: Var, module: &dyn Module) -> Decided<Term> {
        match self.variables.iter().find(|&&(held, _)| held == var) {
            Some(&(_, term)) => Ok(term),
            None if let Some(Constant::Integer(value)) = module.constant(var, 0) => Term::of(value),
            None => Err(Undecided::Other),
        }
    }

    pub(super) fn term(&self, expression: &Expr, module: &dyn Module) -> Decided<Term> {
        let term = |expression| self.term(expression, module);
        match &expression.kind {
            Kind::Int(value) => Term::of(*value),
            Kind::Var(var) => self.variable(*var, module),
            Kind::Binary(a, operator, b) => term(a)?.combined(*operator, term(b)?),
            Kind::If(parts) => term(&parts[if self.holds(&parts[0], module)? { 1 } else { 2 }]),
            Kind::Call(callee, arguments, keywords) if keywords.is_empty() => {
                match (library_name(callee, module), &arguments[..]) {
                    (Some(name @ ("min" | "max")), [a, b]) => {
                        let (a, b) = (term(a)?, term(b)?);
                        Ok(if self.relates(a, CmpOp::Lt, b)? == (name == "min") { a } else { b })
                    }
                    (Some("isqrt"), [square]) => self.root(term(square)?),
                    // The heaps of a table are small enough for floating-point roots to be exact.
                    (Some("int"), [root])
                        if self.heaps.1 < TOO_LARGE
                            && let Some([square]) = super::arguments_of(root, "sqrt", module)
                            && term(square)? == Term::HEAP =>
                    {
                        self.root(Term::HEAP)
                    }
                    _ => Err(Undecided::Other),
                }
            }
            _ => Err(Undecided::Other),
        }
    }

    pub(super) fn terms(&self, all: &[Expr], module: &dyn Module) -> Decided<Vec<Term>> {
        all.iter().map(|expression| self.term(expression, module)).collect()
    }

    fn root(&self, square: Term) -> Decided<Term> {
        if square.rounding.is_some() || !self.relates(square, CmpOp::GtE, Term::constant(0))? {
            return Err(Undecided::Other);
        }
        let rounded = Term { rounding: Some(Root(0)), ..square };
        Ok(square.known().map_or(rounded, |square| Term::constant(square.isqrt())))
    }

    pub(super) fn holds(&self, condition: &Expr, module: &dyn Module) -> Decided<bool> {
        match &condition.kind {
            Kind::Bool(truth) => Ok(*truth),
            Kind::Not(inner) => self.holds(inner, module).map(|holds| !holds),
            Kind::And(all) => {
                all.iter().try_fold(true, |holds, it| Ok(holds && self.holds(it, module)?))
            }
            Kind::Or(all) => {
                all.iter().try_fold(false, |holds, it| Ok(holds || self.holds(it, module)?))
            }
            Kind::Compare(first, links) => {
                let mut left = self.term(first, module)?;
                for (relation, right) in links {
                    let right = self.term(right, module)?;
                    if !self.relates(std::mem::replace(&mut left, right), *relation, right)? {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
            _ => self.relates(self.term(condition, module)?, CmpOp::NotEq, Term::constant(0)),
        }
    }

    pub(super) fn relates(&self, a: Term, relation: CmpOp, b: Term) -> Decided<bool> {
        // The order must change one way only as the heap grows.
        let is_monotone = a.rounding.or(b.rounding).is_none() || a.known().or(b.known()).is_some();
        if !is_monotone || a.counter != 0 || b.counter != 0 {
            return Err(Undecided::Other);
        }
        let order = |heap| a.at(heap).cmp(&b.at(heap));
        let (mut same, mut other) = self.heaps;
        let first = order(same);
        if order(other) != first {
            let mut stride = 1;
            while other - same > 1 {
                let probe = same + stride.min((other - same) / 2);
                *(if order(probe) == first { &mut same } else { &mut other }) = probe;
                stride = stride.min(FAR) * 2;
            }
            return Err(Undecided::Cut(other));
        }
        match relation {
            CmpOp::Eq => Ok(first.is_eq()),
            CmpOp::NotEq => Ok(first.is_ne()),
            CmpOp::Lt => Ok(first.is_lt()),
            CmpOp::LtE => Ok(first.is_le()),
            CmpOp::Gt => Ok(first.is_gt()),
            CmpOp::GtE => Ok(first.is_ge()),
            _ => Err(Undecided::Other),
        }
    }
}
