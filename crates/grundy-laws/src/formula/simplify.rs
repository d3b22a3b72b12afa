//! A formula as an editorial would write it: `a == b`, and not `(a ^ b) == 0`.
//!
//! A rewritten formula has the same value wherever the first had one.

use super::Expr::{self, Int};
use super::Op::{self, *};
use super::{Form, Function, X};
use crate::helpers::Helper::{Distance, Larger, LowPower, Smaller, TopPower};
use crate::lists::Aggregate::{self, All, Any};

impl Op {
    /// The relation that holds just where this one fails.
    fn opposite(self) -> Option<Self> {
        let pairs = [(Eq, Ne), (Lt, Ge), (Le, Gt), (Both, Either)];
        let mut both_ways = pairs.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        both_ways.find(|pair| pair.0 == self).map(|pair| pair.1)
    }

    /// The same relation with its sides exchanged.
    fn mirrored(self) -> Option<Self> {
        let pairs = [(Eq, Eq), (Ne, Ne), (Lt, Gt), (Gt, Lt), (Le, Ge), (Ge, Le), (Add, Add)];
        pairs.into_iter().find(|pair| pair.0 == self).map(|pair| pair.1)
    }
}

impl Expr {
    /// The condition that holds where this one, or this number, is 0.
    pub(crate) fn negated(&self) -> Self {
        match self {
            Self::Op(a, op @ (Both | Either), b) if let Some(opposite) = op.opposite() => {
                a.negated().op(opposite, b.negated())
            }
            Self::Op(a, op, b) if let Some(opposite) = op.opposite() => {
                a.op(opposite, b.as_ref().clone())
            }
            Self::Form(Form::Aggregate(aggregate @ (All | Any)), list) => {
                let (body, lists) = list[0].as_map();
                body.negated().over(lists).aggregate(if *aggregate == All { Any } else { All })
            }
            _ => self.op(Eq, 0),
        }
    }

    /// A list as an expression, and the lists that its variables run through.
    pub(crate) fn as_map(&self) -> (Self, &[Self]) {
        match self {
            Self::Form(Form::Map, all) => (all[0].clone(), &all[1..]),
            _ => (X, std::slice::from_ref(self)),
        }
    }

    fn is_never_negative(&self) -> bool {
        self.is_condition()
            || matches!(self, Self::Op(_, Div | Mod | And | Or | Xor, _) | Self::Call(Distance, ..))
    }

    /// The number, if this is its remainder by 2.
    fn as_parity(&self) -> Option<&Self> {
        if let Self::Op(it, Mod, by) = self { (**by == Int(2)).then_some(it) } else { None }
    }

    /// Whether it is 0 or 1 by its form.
    fn is_bit(&self) -> bool {
        self.is_condition() || self.as_parity().is_some()
    }

    /// How much harder it is to read than its size says, for its tricks with bits and truth values.
    pub(crate) fn oddness(&self) -> u32 {
        let operands = self.operands();
        let is_bits = |it: &&Self| {
            matches!(it, Self::Op(_, And | Or | Xor, _) | Self::Call(LowPower | TopPower, ..))
        };
        let own = match self {
            Self::Op(_, Both | Either, _) => 0,
            Self::Op(..) | Self::Call(..) if operands.iter().any(|it| it.is_condition()) => 2,
            Self::Op(a, op, b)
                if op.is_condition()
                    && a.is_bit() != b.is_bit()
                    && !matches!((&**a, &**b), (Int(_), _) | (_, Int(_))) =>
            {
                2
            }
            Self::Op(a, Div | Mod, _) if a.is_bit() || matches!(**a, Int(_)) => 4,
            Self::Op(_, Add | Sub | Mul | Div | Mod, _) => {
                operands.iter().filter(|it| is_bits(it)).count() as u32
            }
            Self::Op(_, And | Or, _) => 1,
            Self::Recur(_) => 2,
            _ => 0,
        };
        own + operands.into_iter().map(Self::oddness).sum::<u32>()
    }

    pub(crate) fn simplified(&self) -> Self {
        let expr = match self.rebuilt(&Self::simplified) {
            Self::Apply(function, all) => function.rebuilt(Self::simplified).at(&all),
            expr => expr,
        };
        let Self::Op(a, op, b) = &expr else { return expr };
        simpler(a, *op, b).map_or(expr, |it| it.simplified())
    }
}

/// One step towards the plainest form of an operation.
fn simpler(a: &Expr, op: Op, b: &Expr) -> Option<Expr> {
    let of = |a: &Expr, op, b: &Expr| a.op(op, b.clone());
    Some(match (a, op, b) {
        (Int(_), And | Or | Xor, _) if !matches!(b, Int(_)) => of(b, op, a),
        (Int(_) | Expr::Symbol(_), _, _) if !matches!(b, Int(_) | Expr::Symbol(_)) && op != Mul => {
            of(b, op.mirrored()?, a)
        }
        (_, Gt | Ge, _) if !matches!(b, Int(_)) => of(b, op.mirrored()?, a),
        (_, Mul, Int(_)) if !matches!(a, Int(_)) => of(b, Mul, a),
        (_, Add, _) if a == b => of(&Int(2), Mul, a),
        (_, And, &Int(ones)) if ones & (ones + 1) == 0 => a.op(Mod, ones + 1),
        (_, Add | Mul | Xor | And | Or | Both | Either, Expr::Op(c, same, d)) if *same == op => {
            of(&of(a, op, c), op, d)
        }
        (Expr::Op(c, Add, d), Add | Sub, _) if matches!(**d, Int(_)) => match b {
            Int(_) => of(c, Add, &of(d, op, b)),
            _ => of(&of(c, op, b), Add, d),
        },
        (Expr::Op(c, Sub, d), Sub, Int(_)) if matches!(**d, Int(_)) => of(c, Sub, &of(d, Add, b)),
        (Expr::Op(c, Div, d), Div, Int(_)) if matches!(**d, Int(_)) => of(c, Div, &of(d, Mul, b)),
        (Expr::Op(c, Sub, d), Eq | Ne, Int(_)) if matches!(**c, Int(_)) => {
            of(d, op, &of(c, Sub, b))
        }
        (_, Both | Either, _) if a == b && a.is_condition() => a.clone(),
        (_, Add, Expr::Op(c, Sub, d)) => of(&of(a, Add, c), Sub, d),
        (Expr::Op(c, Eq, c_bit), Eq, Expr::Op(d, Eq, d_bit))
            if let (Some(c), Some(d), Int(c_bit @ (0 | 1)), Int(d_bit @ (0 | 1))) =
                (c.as_parity(), d.as_parity(), &**c_bit, &**d_bit) =>
        {
            of(c, Add, d).op(Mod, 2).op(Eq, c_bit ^ d_bit)
        }
        (_, Or, _) if a.is_condition() && b.is_condition() => of(a, Either, b),
        (_, And | Mul, _) if a.is_condition() && b.is_condition() => of(a, Both, b),
        (Expr::Op(c, shift @ (Add | Sub), d), _, Int(_))
            if op.mirrored().is_some() && op != Add && matches!(**d, Int(_)) =>
        {
            of(c, op, &of(b, if *shift == Add { Sub } else { Add }, d))
        }
        (_, Lt, Expr::Op(c, Add, one)) if **one == Int(1) => of(a, Le, c),
        (_, Le, Expr::Op(c, Sub, one)) if **one == Int(1) => of(a, Lt, c),
        (Expr::Op(c, Add, one), Le, _) if **one == Int(1) => of(c, Lt, b),
        (Expr::Op(c, Sub, one), Lt, _) if **one == Int(1) => of(c, Le, b),
        (_, Lt, Int(1)) | (_, Le, Int(0)) if a.is_never_negative() => a.op(Eq, 0),
        (_, Ge, Int(1)) | (_, Gt, Int(0)) if a.is_never_negative() => a.op(Ne, 0),
        (_, Ne, Int(bit @ (0 | 1))) if a.is_bit() => a.op(Eq, 1 - bit),
        (_, Eq, Int(0)) if a.is_condition() => a.negated(),
        (_, Eq, Int(1)) if a.is_condition() => a.clone(),
        (_, Eq, Int(bit @ (0 | 1)))
            if let Some(Expr::Op(c, Add | Sub, one)) = a.as_parity()
                && **one == Int(1) =>
        {
            c.op(Mod, 2).op(Eq, 1 - bit)
        }
        (_, Eq | Ne, Int(0)) => {
            let plain = is_zero(a)?;
            if op == Eq { plain } else { plain.negated() }
        }
        (_, Eq, Int(1)) => is_one(a)?,
        _ => return None,
    })
}

/// A plainer way to say that a number is 0.
fn is_zero(number: &Expr) -> Option<Expr> {
    let is_operand = |it: &Expr| !matches!(it, Expr::Op(_, Xor, _));
    Some(match number {
        Expr::Op(a, Xor, b) if is_operand(a) && is_operand(b) => a.op(Eq, b.as_ref().clone()),
        Expr::Op(a, Sub, b) => a.op(Eq, b.as_ref().clone()),
        Expr::Op(a, Div, b) => a.op(Lt, b.as_ref().clone()),
        Expr::Op(a, Mul, b) => a.op(Eq, 0).op(Either, b.op(Eq, 0)),
        Expr::Call(Distance, _, both) => both[0].op(Eq, both[1].clone()),
        Expr::Call(helper @ (Smaller | Larger), _, both) if both.iter().all(Expr::is_bit) => {
            both[0].op(Eq, 0).op(if *helper == Smaller { Either } else { Both }, both[1].op(Eq, 0))
        }
        Expr::Form(Form::Aggregate(aggregate), list) => {
            let (body, lists) = list[0].as_map();
            let quantifier = match aggregate {
                _ if !body.is_never_negative() => return None,
                Aggregate::Total | Aggregate::Largest | Aggregate::OrAll | Aggregate::GcdAll => All,
                Aggregate::Smallest => Any,
                _ => return None,
            };
            body.op(Eq, 0).over(lists).aggregate(quantifier)
        }
        _ if let Some(Expr::Op(a, op @ (Or | And | Mul), b)) = number.as_parity() => {
            let [a, b] = [a, b].map(|it| it.op(Mod, 2).op(Eq, 0));
            a.op(if *op == Or { Both } else { Either }, b)
        }
        _ => {
            // The last bit of an OR is that of any entry.
            let Expr::Form(Form::Aggregate(Aggregate::OrAll), list) = number.as_parity()? else {
                return None;
            };
            let (body, lists) = list[0].as_map();
            body.op(Mod, 2).op(Eq, 0).over(lists).aggregate(All)
        }
    })
}

/// The same for 1, where it is the other of two values.
fn is_one(number: &Expr) -> Option<Expr> {
    let is_bit = match number {
        Expr::Form(Form::Aggregate(Aggregate::Total), _) => false,
        Expr::Form(Form::Aggregate(_), list) => list[0].as_map().0.is_bit(),
        _ => number.as_parity().is_some(),
    };
    if is_bit { Some(is_zero(number)?.negated()) } else { None }
}

impl Function {
    pub(crate) fn simplified(&self) -> Self {
        self.rebuilt(Expr::simplified)
    }

    /// A function of truth values with its last cases as one condition, as far as `and` and `or`
    /// say them. It then has no value where a case guarded the next from a division by zero.
    pub(crate) fn as_condition(&self) -> Self {
        let Self { mut cases, mut otherwise } = self.clone();
        while let Some((condition, value)) = cases.last() {
            otherwise = match (value, &otherwise) {
                (Int(1), Int(0)) => condition.clone(),
                (Int(0), Int(1)) => condition.negated(),
                (Int(1), rest) if rest.is_condition() => condition.op(Either, otherwise),
                (Int(0), rest) if rest.is_condition() => condition.negated().op(Both, otherwise),
                (_, Int(0)) if value.is_condition() => condition.op(Both, value.clone()),
                (_, Int(1)) if value.is_condition() => {
                    condition.negated().op(Either, value.clone())
                }
                _ => break,
            };
            cases.pop();
        }
        Self { cases, otherwise }.simplified()
    }
}
