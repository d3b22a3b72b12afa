//! Sets of small numbers as machine words, in a few widths.

mod lanes;
mod words;

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

pub(crate) use lanes::Lanes;
pub(crate) use words::Words;

/// What one set and several in [`Lanes`] can both do. Shifts are by less than [`Bits::WIDTH`].
pub(crate) trait Bitwise:
    Copy
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

/// An unsigned number used as a set.
pub(crate) trait Bits: Bitwise + Debug + Ord + Hash + Send + Sync + 'static {
    const WIDTH: u32;
    const EMPTY: Self;

    fn only(member: u32) -> Self;
    fn count(self) -> u32;
    /// The least member of a set that has one.
    fn first(self) -> u32;
    /// The greatest member of a set that has one.
    fn last(self) -> u32;
    fn without_first(self) -> Self;
    fn reversed(self) -> Self;

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    fn of(members: impl IntoIterator<Item = u32>) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::only(member))
    }

    #[inline(always)]
    fn members(self) -> Members<Self> {
        Members(self)
    }
}

pub(crate) struct Members<B>(B);

impl<B: Bits> Iterator for Members<B> {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        if self.0.is_empty() {
            return None;
        }
        let first = self.0.first();
        self.0 = self.0.without_first();
        Some(first)
    }
}

/// A set as a position. Its loose alignment lets a table hold five of one word in a cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(Rust, packed(4))]
pub(crate) struct Packed<B>(pub(crate) B);

macro_rules! primitive {
    ($word:ty) => {
        impl Bitwise for $word {}

        impl Bits for $word {
            const WIDTH: u32 = Self::BITS;
            const EMPTY: Self = 0;

            #[inline(always)]
            fn only(member: u32) -> Self {
                1 << member
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn last(self) -> u32 {
                (self | 1).ilog2()
            }

            #[inline(always)]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn reversed(self) -> Self {
                self.reverse_bits()
            }
        }
    };
}

primitive!(u64);
primitive!(u128);
