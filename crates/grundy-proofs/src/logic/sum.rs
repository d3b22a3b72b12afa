//! Linear combinations with integers of any size.

use std::collections::BTreeMap;
use std::ops::{Add, Mul, Neg, Sub};

use num_bigint::BigInt;

use super::Atom;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Sum {
    /// No factor is 0.
    pub(crate) factors: BTreeMap<Atom, BigInt>,
    pub(crate) constant: BigInt,
}

impl Sum {
    pub(crate) fn of(constant: impl Into<BigInt>) -> Self {
        Self { factors: BTreeMap::new(), constant: constant.into() }
    }

    pub(crate) fn as_constant(&self) -> Option<&BigInt> {
        self.factors.is_empty().then_some(&self.constant)
    }

    pub(crate) fn as_small(&self) -> Option<i64> {
        self.as_constant()?.try_into().ok()
    }

    pub(crate) fn as_atom(&self) -> Option<Atom> {
        self.factors.keys().next().copied().filter(|&atom| *self == atom.into())
    }

    pub(crate) fn plus(&self, constant: i64) -> Self {
        self + &Self::of(constant)
    }

    pub(crate) fn times(&self, factor: i64) -> Self {
        self * &factor.into()
    }

    /// The same with each factor, and the constant, changed.
    pub(crate) fn mapped(&self, change: impl Fn(&BigInt) -> BigInt) -> Self {
        let factors = self.factors.iter().map(|(&atom, factor)| (atom, change(factor)));
        Self {
            factors: factors.filter(|it| it.1 != BigInt::ZERO).collect(),
            constant: change(&self.constant),
        }
    }
}

impl From<Atom> for Sum {
    fn from(atom: Atom) -> Self {
        Self { factors: [(atom, 1.into())].into(), constant: BigInt::ZERO }
    }
}

impl Add for &Sum {
    type Output = Sum;

    fn add(self, other: Self) -> Sum {
        let mut factors = self.factors.clone();
        other
            .factors
            .iter()
            .for_each(|(&atom, factor)| *factors.entry(atom).or_default() += factor);
        factors.retain(|_, factor| *factor != BigInt::ZERO);
        Sum { factors, constant: &self.constant + &other.constant }
    }
}

impl Sub for &Sum {
    type Output = Sum;

    fn sub(self, other: Self) -> Sum {
        self + &-other
    }
}

impl Neg for &Sum {
    type Output = Sum;

    fn neg(self) -> Sum {
        self.times(-1)
    }
}

impl Mul<&BigInt> for &Sum {
    type Output = Sum;

    fn mul(self, factor: &BigInt) -> Sum {
        self.mapped(|own| own * factor)
    }
}
