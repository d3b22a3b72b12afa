//! Nimbers and the mex rule.

mod field;

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign};

/// The nim heap `*n`. By the Sprague-Grundy theorem every finite impartial game equals one.
///
/// The sum of nimbers is the XOR of their sizes. With Conway's nim product they form a field.
///
/// ```
/// use grundy::Nimber;
///
/// assert_eq!(Nimber(3) + Nimber(5), Nimber(6));
/// assert_eq!(Nimber(2) * Nimber(3), Nimber(1));
/// assert_eq!(Nimber::mex([0, 1, 3].map(Nimber)), Nimber(2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nimber(pub u64);

impl Nimber {
    /// The least nimber that is not among `options`: the value of a position with those options.
    ///
    /// Takes time and memory linear in their number, however large they are.
    pub fn mex(options: impl IntoIterator<Item = Self>) -> Self {
        let sizes: Vec<u32> =
            options.into_iter().filter_map(|option| option.0.try_into().ok()).collect();
        Self(Mex::default().of(sizes.iter().copied()).into())
    }
}

impl Add for Nimber {
    type Output = Self;

    #[expect(clippy::suspicious_arithmetic_impl, reason = "nim addition is XOR")]
    fn add(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl AddAssign for Nimber {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Nimber {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self(0), Add::add)
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "*{}", self.0)
    }
}

/// Scratch space for taking one mex after another.
#[derive(Default)]
pub struct Mex {
    seen: Vec<bool>,
}

impl Mex {
    /// The least number missing from `values`, of which there are fewer than 2^32.
    #[inline]
    pub fn of(&mut self, values: impl ExactSizeIterator<Item = u32>) -> u32 {
        // The mex is at most the count, so larger values can share the last slot.
        let count = values.len();
        self.seen.clear();
        self.seen.resize(count + 1, false);
        for value in values {
            self.seen[count.min(value as usize)] = true;
        }
        self.seen[..count].iter().position(|&seen| !seen).unwrap_or(count) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mex_is_the_least_missing() {
        let mut random = fastrand::Rng::with_seed(1);
        for count in (0..12).cycle().take(2000) {
            let options: Vec<Nimber> = (0..count).map(|_| Nimber(random.u64(..7))).collect();
            let least = (0..).map(Nimber).find(|n| !options.contains(n));
            assert_eq!(Some(Nimber::mex(options)), least);
        }
        assert_eq!(Nimber::mex([u64::MAX, 0, 1 << 32 | 1].map(Nimber)), Nimber(1));
    }
}
