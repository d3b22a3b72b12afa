//! Several sets that take the same steps, which the compiler makes vector instructions.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::{Bits, Bitwise};

#[derive(Clone, Copy)]
pub(crate) struct Lanes<B, const N: usize>(pub(crate) [B; N]);

impl<B: Bits, const N: usize> Lanes<B, N> {
    pub(crate) const EMPTY: Self = Self([B::EMPTY; N]);

    #[inline(always)]
    pub(crate) fn map(mut self, change: impl Fn(B) -> B) -> Self {
        for set in &mut self.0 {
            *set = change(*set);
        }
        self
    }

    #[inline(always)]
    pub(crate) fn are_empty(self) -> bool {
        self.0.iter().fold(B::EMPTY, |all, &set| all | set).is_empty()
    }
}

macro_rules! lanewise {
    ($operator:ident, $method:ident, $other:ident: $type:ty, $lane:ident => $operand:expr) => {
        impl<B: Bits, const N: usize> $operator<$type> for Lanes<B, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, $other: $type) -> Self {
                for ($lane, set) in self.0.iter_mut().enumerate() {
                    *set = set.$method($operand);
                }
                self
            }
        }
    };
}

lanewise!(BitAnd, bitand, other: Self, lane => other.0[lane]);
lanewise!(BitOr, bitor, other: Self, lane => other.0[lane]);
lanewise!(BitXor, bitxor, other: Self, lane => other.0[lane]);
lanewise!(Shl, shl, by: u32, _lane => by);
lanewise!(Shr, shr, by: u32, _lane => by);

impl<B: Bits, const N: usize> Not for Lanes<B, N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(B::not)
    }
}

impl<B: Bits, const N: usize> Bitwise for Lanes<B, N> {}
