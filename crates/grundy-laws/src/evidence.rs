//! How much a table says for a law.
//!
//! A law that takes `c` bits to write down is one of about 2^c. If the values hold `e` bits of
//! surprise, one of those fits them by chance about once in 2^(e - c) times.

use hashbrown::HashMap;

/// Logarithms are counted in these parts of a bit.
const PARTS: u64 = 1 << 16;

/// The logarithm of `whole / part`, a little too low.
fn surprise(whole: u64, part: u64) -> u64 {
    let ratio = (u128::from(whole) * u128::from(PARTS) / u128::from(part)) as u64;
    let log = ratio.ilog2() - PARTS.ilog2();
    u64::from(log) * PARTS + (ratio >> log) - PARTS
}

/// The bits in values that are drawn one by one, each as often as it occurs.
fn by_frequency(values: impl Iterator<Item = i64>) -> u64 {
    let mut counts: HashMap<i64, u64> = HashMap::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    let whole = counts.values().sum();
    counts.values().map(|&count| count * surprise(whole, count)).sum::<u64>() / PARTS
}

/// The bits in some values, to one who knows how often each occurs and how long runs tend to be.
pub(crate) fn information(values: &[i64]) -> u64 {
    /// More than this many add nothing to a case that they make.
    const ENOUGH: usize = 1 << 20;
    let values = &values[..values.len().min(ENOUGH)];
    let runs = || values.chunk_by(|a, b| a == b).map(|run| run[0]);
    let count = runs().count() as u64;
    if count <= 1 {
        return 0;
    }
    let by_runs =
        (count - 1) * (surprise(values.len() as u64, count) + PARTS) / PARTS + by_frequency(runs());
    by_runs.min(by_frequency(values.iter().copied()))
}

/// About how many bits it takes to say which `chosen` of `all` are meant.
pub(crate) fn bits_to_choose(chosen: u64, all: u64) -> u64 {
    let part = |count: u64| if count == 0 { 0 } else { count * surprise(all, count) };
    (part(chosen) + part(all - chosen)) / PARTS
}

/// Whether so many bits are far more than a law of this cost could fit by chance.
pub(crate) fn convinces(information: u64, cost: u64) -> bool {
    information >= cost + cost / 2 + 20
}
