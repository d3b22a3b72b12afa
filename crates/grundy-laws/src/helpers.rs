//! The functions that formulas may call. `emit/helpers.py` has each as it is printed.

use std::iter::successors;
use std::sync::{Arc, OnceLock};

use grundy_core::Nimber;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Helper {
    Smaller,
    Larger,
    Distance,
    CommonDivisor,
    SquareRoot,
    TriangularRoot,
    Valuation,
    LowPower,
    TopPower,
    DigitCount,
    DigitSum,
    DigitPlace,
    LeastPrime,
    PrimeFactors,
    PrimeCount,
    Folded,
    RunIndex,
    IsTerm,
    CountTerms,
    NimProduct,
}

/// Primes are looked up, so laws about them are sought only below this.
pub(crate) const LARGEST_SIEVE: i128 = 1 << 24;

/// For each number up to a limit, its least prime factor and the count of primes up to it.
#[derive(Clone)]
pub(crate) struct Sieve {
    limit: usize,
    entries: Arc<OnceLock<Vec<[u32; 2]>>>,
}

impl Sieve {
    pub(crate) fn new(limit: i128) -> Self {
        Self { limit: limit.clamp(0, LARGEST_SIEVE) as usize + 8, entries: Arc::default() }
    }

    fn get(&self, n: u64) -> Option<[u32; 2]> {
        let n = usize::try_from(n).ok().filter(|&n| n <= self.limit)?;
        let entries = self.entries.get_or_init(|| {
            let mut entries: Vec<_> = (0..=self.limit as u32).map(|n| [n, 0]).collect();
            for n in 2..entries.len() {
                let is_prime = entries[n][0] == n as u32;
                entries[n][1] = entries[n - 1][1] + u32::from(is_prime);
                if is_prime {
                    for multiple in entries.iter_mut().skip(n.saturating_mul(n)).step_by(n) {
                        multiple[0] = multiple[0].min(n as u32);
                    }
                }
            }
            entries
        });
        Some(entries[n])
    }
}

/// The name of a variant, as a function is called.
pub(crate) fn snake_case(variant: impl std::fmt::Debug) -> String {
    let mut name = String::new();
    for letter in format!("{variant:?}").chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

pub(crate) fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b > 0 {
        (a, b) = (b, a % b);
    }
    a
}

impl Helper {
    /// Its name, which `emit/helpers.py` defines.
    pub(crate) fn name(self) -> String {
        snake_case(self)
    }

    /// Most have no value for a negative number.
    pub(crate) fn value(self, list: &[i64], numbers: [i128; 4], sieve: &Sieve) -> Option<i128> {
        let [n, b, c, d] = numbers;
        Some(match self {
            Self::Smaller => n.min(b),
            Self::Larger => n.max(b),
            Self::Distance => n.checked_sub(b)?.checked_abs()?,
            _ if n < 0 => return None,
            Self::SquareRoot => u64::try_from(n).map_or_else(|_| n.isqrt(), |it| it.isqrt().into()),
            Self::TriangularRoot => ((8 * n + 1).isqrt() - 1) / 2,
            Self::Folded if n < b => n,
            Self::Folded => b + (n - b) % c,
            Self::RunIndex => list.partition_point(|&item| i128::from(item) <= n) as i128,
            Self::IsTerm => (terms(list, [b, c, d]).find(|&term| term >= n)? == n).into(),
            Self::CountTerms => terms(list, [b, c, d]).position(|term| term >= n)? as i128,
            Self::Valuation
            | Self::LowPower
            | Self::TopPower
            | Self::DigitCount
            | Self::DigitSum
                if b < 2 =>
            {
                return None;
            }
            _ => self.word_value(n.try_into().ok()?, b.try_into().ok()?, c, sieve)?.into(),
        })
    }

    /// The helpers that divide again and again, which is much faster in 64 bits.
    fn word_value(self, n: u64, base: u64, digit: i128, sieve: &Sieve) -> Option<u64> {
        let quotients = || successors(Some(n), |n| Some(n / base)).take_while(|&n| n > 0);
        let digits = || quotients().map(|n| n % base);
        let valuation = || digits().take_while(|&it| it == 0).count() as u32;
        Some(match self {
            Self::CommonDivisor => gcd(n, base),
            Self::NimProduct => (Nimber(n) * Nimber(base)).0,
            Self::Valuation => valuation().into(),
            Self::LowPower => base.pow(valuation()),
            Self::TopPower => base.pow(n.max(1).ilog(base)),
            Self::DigitCount => n.checked_ilog(base).map_or(0, |log| log + 1).into(),
            Self::DigitSum if base == 2 => n.count_ones().into(),
            Self::DigitSum => digits().sum(),
            Self::DigitPlace => digits().take_while(|&it| i128::from(it) != digit).count() as u64,
            Self::LeastPrime => sieve.get(n)?[0].into(),
            Self::PrimeCount => sieve.get(n)?[1].into(),
            _ => {
                let (mut rest, mut factors) = (n, 0);
                while rest > 1 {
                    (rest, factors) = (rest / u64::from(sieve.get(rest)?[0]), factors + 1);
                }
                factors
            }
        })
    }
}

/// The seeds, and then each term as `a` times the last, plus `b` times the one as many back as there
/// are seeds, plus `c`. It ends before it overflows.
pub(crate) fn terms(seeds: &[i64], [a, b, c]: [i128; 3]) -> impl Iterator<Item = i128> {
    const MOST_SEEDS: usize = 16;
    let mut ring = [0; MOST_SEEDS];
    (0..).map_while(move |index: usize| {
        let back = |steps: usize| ring[(index - steps) % MOST_SEEDS];
        let next = || {
            a.checked_mul(back(1))?.checked_add(b.checked_mul(back(seeds.len()))?)?.checked_add(c)
        };
        ring[index % MOST_SEEDS] = seeds.get(index).map(|&seed| seed.into()).or_else(next)?;
        Some(ring[index % MOST_SEEDS])
    })
}
