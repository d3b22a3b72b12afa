//! Sets that are wider than any number type.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::{Bits, Bitwise};

/// `N` words, the lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Words<const N: usize>([u64; N]);

impl<const N: usize> Words<N> {
    /// The word at `index`, and 0 beyond either end.
    #[inline(always)]
    fn word(&self, index: usize) -> u128 {
        self.0.get(index).map_or(0, |&word| word.into())
    }
}

macro_rules! wordwise {
    ($operator:ident, $method:ident) => {
        impl<const N: usize> $operator for Words<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|index| self.0[index].$method(other.0[index])))
            }
        }
    };
}

wordwise!(BitAnd, bitand);
wordwise!(BitOr, bitor);
wordwise!(BitXor, bitxor);

impl<const N: usize> Not for Words<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

impl<const N: usize> Shl<u32> for Words<N> {
    type Output = Self;

    #[inline]
    fn shl(self, by: u32) -> Self {
        Self(std::array::from_fn(|index| {
            let from = index.wrapping_sub(by as usize / 64);
            let pair = self.word(from) << 64 | self.word(from.wrapping_sub(1));
            (pair << (by % 64) >> 64) as u64
        }))
    }
}

impl<const N: usize> Shr<u32> for Words<N> {
    type Output = Self;

    #[inline]
    fn shr(self, by: u32) -> Self {
        Self(std::array::from_fn(|index| {
            let from = index + by as usize / 64;
            ((self.word(from + 1) << 64 | self.word(from)) >> (by % 64)) as u64
        }))
    }
}

impl<const N: usize> Bitwise for Words<N> {}

impl<const N: usize> Bits for Words<N> {
    const WIDTH: u32 = 64 * N as u32;
    const EMPTY: Self = Self([0; N]);

    #[inline(always)]
    fn only(member: u32) -> Self {
        let mut words = [0; N];
        words[member as usize / 64] = 1 << (member % 64);
        Self(words)
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn first(self) -> u32 {
        let index = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        64 * index as u32 + self.0[index].first()
    }

    #[inline(always)]
    fn last(self) -> u32 {
        let index = self.0.iter().rposition(|&word| word != 0).unwrap_or(0);
        64 * index as u32 + self.0[index].last()
    }

    #[inline(always)]
    fn without_first(mut self) -> Self {
        if let Some(word) = self.0.iter_mut().find(|word| **word != 0) {
            *word = word.without_first();
        }
        self
    }

    #[inline(always)]
    fn reversed(self) -> Self {
        Self(std::array::from_fn(|index| self.0[N - 1 - index].reverse_bits()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_words_act_as_one_wide_number() {
        let mut random = fastrand::Rng::with_seed(6);
        let split = |number: u128| Words([number as u64, (number >> 64) as u64]);
        for by in (0..128).cycle().take(2000) {
            let (a, b) = ((random.u128(..) | 1) << random.u32(..128), random.u128(..));
            let (x, y) = (split(a), split(b));
            assert_eq!([x << by, x >> by, !x], [a << by, a >> by, !a].map(split));
            assert_eq!([x & y, x | y, x ^ y], [a & b, a | b, a ^ b].map(split));
            assert_eq!([x.reversed(), Bits::only(by)], [a.reversed(), 1 << by].map(split));
            assert_eq!([x.count(), x.first(), x.last()], [a.count(), a.first(), a.last()]);
            assert!(x.members().eq(a.members()));
        }
    }
}
