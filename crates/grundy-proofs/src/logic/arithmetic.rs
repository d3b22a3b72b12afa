//! The operations that are not linear, each in its simplest form.

use num_bigint::{BigInt, Sign};
use num_integer::Integer;

use super::{Atom, FALSE, Formula, Logic, Op, Sum, TRUE, Term};

/// Counts of bits are compared with numbers, and reduced by moduli, up to this.
const LARGEST_COUNT: u32 = 70;
const MOST_BITS: u64 = 1 << 12;

impl Logic {
    pub(crate) fn choice(&self, condition: Formula, a: &Sum, b: &Sum) -> Sum {
        match condition {
            TRUE => a.clone(),
            _ if condition == FALSE || a == b => b.clone(),
            _ => self.atom(Term::Choice(condition, a.clone(), b.clone())),
        }
    }

    /// A truth value as 1 or 0.
    pub(crate) fn count(&self, condition: Formula) -> Sum {
        self.choice(condition, &Sum::of(1), &Sum::of(0))
    }

    pub(crate) fn min(&self, a: &Sum, b: &Sum) -> Sum {
        self.choice(self.at_most(a, b), a, b)
    }

    pub(crate) fn max(&self, a: &Sum, b: &Sum) -> Sum {
        self.choice(self.at_most(a, b), b, a)
    }

    pub(crate) fn abs(&self, a: &Sum) -> Sum {
        self.max(&-a, a)
    }

    pub(crate) fn product(&self, a: &Sum, b: &Sum) -> Sum {
        let product = match (a.as_constant(), b.as_constant()) {
            (Some(factor), _) => b * factor,
            (_, Some(factor)) => a * factor,
            _ => self.call(Op::Opaque("a product of two variables"), &[a.clone(), b.clone()]),
        };
        if product.factors.values().chain([&product.constant]).any(|it| it.bits() > MOST_BITS) {
            self.is_too_large.set(true);
            return Sum::default();
        }
        product
    }

    pub(crate) fn bit_length(&self, a: &Sum) -> Sum {
        self.call(Op::BitCount, &[self.call(Op::Smear, &[self.abs(a)])])
    }

    pub(crate) fn is_power_of_two(&self, a: &Sum) -> Formula {
        let rest = self.call(Op::And, &[a.clone(), a.plus(-1)]);
        self.and([self.less(&Sum::of(0), a), self.equal(&rest, &Sum::of(0))])
    }

    /// 2 to the power of an atom, if that is a bit length.
    fn power_of(&self, atom: Atom) -> Option<Sum> {
        let Term::Call(Op::BitCount, ones) = self.term(atom) else { return None };
        matches!(self.term(ones[0].as_atom()?), Term::Call(Op::Smear, _)).then(|| ones[0].plus(1))
    }

    /// 2 to a power that is not negative.
    pub(crate) fn power_of_two(&self, exponent: &Sum) -> Sum {
        let rest = Sum { constant: BigInt::ZERO, ..exponent.clone() };
        let power = if rest.factors.is_empty() {
            Some(Sum::of(1))
        } else {
            rest.as_atom().and_then(|it| self.power_of(it))
        };
        match (power, i16::try_from(&exponent.constant)) {
            (Some(power), Ok(more @ 0..)) => {
                self.product(&power, &Sum::of(BigInt::from(1) << more))
            }
            (Some(power), Ok(less @ -64..)) => {
                self.call(Op::Div, &[power, Sum::of(BigInt::from(1) << -less)])
            }
            _ => self.call(
                Op::Opaque("a power with a variable exponent"),
                std::slice::from_ref(exponent),
            ),
        }
    }

    pub(crate) fn counts_bits(&self, sum: &Sum) -> bool {
        sum.factors.keys().any(|&it| matches!(self.term(it), Term::Call(Op::BitCount, _)))
    }

    /// A sum that is negative just where this one is, if this compares counts of bits in a simple way.
    pub(super) fn without_bit_counts(&self, sum: &Sum) -> Option<Sum> {
        let shift =
            i32::try_from(&sum.constant).ok().filter(|it| it.unsigned_abs() < LARGEST_COUNT)?;
        let side = |factor: i32| {
            Vec::from_iter(sum.factors.iter().filter(|it| *it.1 == factor.into()).map(|it| *it.0))
        };
        let (added, taken) = (side(1), side(-1));
        let power = |side: &[Atom], shift: i32| {
            let power = match side {
                [] => Sum::of(1),
                _ => self.power_of(*side.first().filter(|_| side.len() == 1)?)?,
            };
            Some(&power * &(BigInt::from(1) << shift.max(0)))
        };
        if added.len() + taken.len() < sum.factors.len() {
            return None;
        } else if let (Some(more), Some(less)) = (power(&added, shift), power(&taken, -shift)) {
            return Some(&more - &less);
        }
        let (&count, factor) = sum.factors.first_key_value().filter(|_| sum.factors.len() == 1)?;
        let Term::Call(Op::BitCount, number) = self.term(count) else { return None };
        Some(
            (&self.call(Op::BitCountUpTo(shift.unsigned_abs() + 1), &number) * factor)
                .plus(shift.into()),
        )
    }

    pub(crate) fn call(&self, op: Op, arguments: &[Sum]) -> Sum {
        let constants: Option<Vec<_>> = arguments.iter().map(Sum::as_constant).collect();
        if let Some(value) = constants.and_then(|it| evaluated(op, &it)) {
            return Sum::of(value);
        }
        let is = |sum: &Sum, constant: i64| sum.as_small() == Some(constant);
        match (op, arguments) {
            (Op::Div | Op::Mod, [a, b]) => self.division(op, a, b),
            (Op::Xor | Op::Or, [a, zero] | [zero, a]) if is(zero, 0) => a.clone(),
            (Op::Xor, [a, b]) if a == b => Sum::default(),
            (Op::And, [a, one] | [one, a]) if is(one, 1) => self.division(Op::Mod, a, &Sum::of(2)),
            _ => self.atom(Term::Call(op, arguments.into())),
        }
    }

    fn division(&self, op: Op, dividend: &Sum, divisor: &Sum) -> Sum {
        let (mut quotient, mut rest) = (Sum::default(), dividend.clone());
        let mut is_remainder = false;
        for multiple in self.multiples.borrow().iter().filter(|it| it.divisor == *divisor) {
            if let Some(factor) = rest.factors.remove(&multiple.product) {
                quotient = &quotient + &(&Sum::from(multiple.quotient) * &factor);
            }
            is_remainder |= rest.as_atom() == Some(multiple.remainder);
        }
        match divisor.as_constant() {
            Some(negative) if negative.sign() == Sign::Minus => {
                let result = self.division(op, &-dividend, &-divisor);
                return if op == Op::Div { result } else { -&result };
            }
            Some(by) if by.sign() == Sign::Plus => {
                // What is taken out leaves the least factors, with their signs.
                let whole = rest
                    .mapped(|it| if rest.factors.is_empty() { it.div_floor(by) } else { it / by });
                (quotient, rest) = (&quotient + &whole, &rest - &(&whole * by));
                is_remainder |= rest.as_constant().is_some_and(|it| it.sign() != Sign::Minus);
                if let Some(constant) = rest.as_constant().filter(|_| !is_remainder) {
                    return if op == Op::Div { quotient.plus(-1) } else { Sum::of(constant + by) };
                }
            }
            _ => {}
        }
        match (op, is_remainder) {
            (Op::Div, true) => quotient,
            (_, true) => rest,
            (Op::Div, _) => &quotient + &self.atom(Term::Call(op, vec![rest, divisor.clone()])),
            _ => self
                .atom(Term::Call(op, vec![self.reduced_counts(&rest, divisor), divisor.clone()])),
        }
    }

    /// A sum with the same remainder, in which counts of bits are reduced already.
    fn reduced_counts(&self, sum: &Sum, divisor: &Sum) -> Sum {
        let Some(modulus @ 1..=LARGEST_COUNT) =
            divisor.as_small().and_then(|it| it.try_into().ok())
        else {
            return sum.clone();
        };
        sum.factors.iter().fold(Sum::of(sum.constant.clone()), |all, (&atom, factor)| {
            let term = match self.term(atom) {
                Term::Call(Op::BitCount, number) => self.call(Op::BitCountMod(modulus), &number),
                _ => atom.into(),
            };
            &all + &(&term * factor)
        })
    }
}

fn evaluated(op: Op, arguments: &[&BigInt]) -> Option<BigInt> {
    let ones = |it: &BigInt| it.magnitude().count_ones();
    Some(match (op, arguments) {
        (Op::And, &[a, b]) => a & b,
        (Op::Or, &[a, b]) => a | b,
        (Op::Xor, &[a, b]) => a ^ b,
        (Op::Smear, [a]) => (BigInt::from(1) << a.bits()) - 1,
        (Op::BitCount, [a]) => ones(a).into(),
        (Op::BitCountMod(modulus), [a]) => (ones(a) % u64::from(modulus)).into(),
        (Op::BitCountUpTo(most), [a]) => ones(a).min(most.into()).into(),
        _ => return None,
    })
}
