//! Numbers and truth values on all rows of a sample at once. Each row has a lane.

use std::ops::{BitAnd, BitOr, BitXor, Not};
use std::sync::LazyLock;

pub(super) const LANES: usize = 256;
/// No lane is this large, so that sums and differences of two fit.
pub(super) const TOO_LARGE: i32 = 1 << 30;

pub(super) type Lanes = [i32; LANES];

/// A set of lanes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Bits([u64; LANES / 64]);

impl Bits {
    #[inline]
    pub(super) fn of(test: impl Fn(usize) -> bool) -> Self {
        let truths: [u8; LANES] = std::array::from_fn(|lane| test(lane).into());
        let mut bytes = [0; LANES / 8];
        for (byte, eight) in bytes.iter_mut().zip(truths.as_chunks().0) {
            // The product gathers the lowest bit of each byte in its top byte.
            *byte = (u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        }
        Self(std::array::from_fn(|word| u64::from_le_bytes(bytes.as_chunks().0[word])))
    }

    #[inline]
    pub(super) fn has(self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    pub(super) fn lanes(self) -> Vec<usize> {
        (0..LANES).filter(|&lane| self.has(lane)).collect()
    }

    #[inline]
    pub(super) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self == Self::default()
    }

    #[inline]
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| other & !own == 0)
    }

    /// Itself, or else its complement.
    #[inline]
    pub(super) fn or_not(self, holds: bool) -> Self {
        if holds { self } else { !self }
    }

    /// A hash that stands for it in sets. Two that share one only cost the search a candidate.
    #[inline]
    pub(super) fn fingerprint(self) -> u64 {
        self.0.iter().fold(1, |hash, word| {
            let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            (product as u64 ^ (product >> 64) as u64).wrapping_add(1)
        })
    }

    /// The same for it and for its complement, within a set.
    #[inline]
    pub(super) fn up_to_complement(self, within: Self) -> u64 {
        (self & within).fingerprint() ^ (!self & within).fingerprint()
    }
}

macro_rules! by_words {
    ($($trait:ident $method:ident),*) => {$(
        impl $trait for Bits {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}
by_words!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Bits {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(u64::not))
    }
}

/// A hash of some lanes, such that the hash of a sum is the wrapping sum of the hashes.
pub(super) struct LinearHash([u64; LANES]);

pub(super) static OF_ALL_LANES: LazyLock<LinearHash> =
    LazyLock::new(|| LinearHash::on(!Bits::default()));

impl LinearHash {
    pub(super) fn on(lanes: Bits) -> Self {
        let mut random = fastrand::Rng::with_seed(0);
        Self(std::array::from_fn(|lane| random.u64(..) * u64::from(lanes.has(lane))))
    }

    #[inline]
    pub(super) fn of(&self, lanes: &Lanes) -> u64 {
        let products = self.0.iter().zip(lanes).map(|(weight, &it)| weight.wrapping_mul(it as u64));
        products.fold(0, u64::wrapping_add)
    }
}
