//! Who wins each heap of a subtraction game, at one bit a heap.
//!
//! Each lost heap marks as won the heaps that can move to it, 64 heaps at a time.

use crate::board::ones;
use crate::budget::Meter;
use crate::{Budget, Error};

pub(super) struct Outcomes {
    won: Vec<u64>,
    _meter: Meter,
}

impl Outcomes {
    /// The outcomes of at least the heaps `0..count`, for the increasing set `takes`.
    pub(super) fn new(takes: &[u64], count: usize, budget: &Budget) -> Result<Self, Error> {
        let mut meter = Meter::new(budget);
        let words = count.div_ceil(64);
        let takes = &takes[..takes.partition_point(|&take| take / 64 < words as u64)];
        let far = &takes[takes.partition_point(|&take| take < 64)..];
        // The set as bits, with a zero word at each end for the shifts.
        let mut set = meter.filled(0u64, takes.last().map_or(0, |&take| take as usize / 64) + 3)?;
        for &take in takes {
            set[take as usize / 64 + 1] |= 1 << (take % 64);
        }
        let near = u128::from(std::mem::take(&mut set[1]));

        let mut won = meter.filled(0u64, words + 1)?;
        for word in 0..words {
            let later = &mut won[word..];
            let lost = settle_word(near, later);
            // Shift whichever is cheaper: the whole set for each lost heap, or this word for each move.
            let by_heaps = lost.count_ones() as usize * set.len().min(later.len()) / 4;
            meter.work(1 + by_heaps.min(far.len()))?;
            if by_heaps < far.len() {
                for heap in ones(lost) {
                    for (marks, pair) in later.iter_mut().zip(set.windows(2)) {
                        *marks |= pair[1] << heap | pair[0] >> 1 >> (63 - heap);
                    }
                }
            } else {
                for &take in far {
                    let Some([low, high, ..]) = later.get_mut(take as usize / 64..) else { break };
                    *low |= lost << (take % 64);
                    *high |= lost >> 1 >> (63 - take % 64);
                }
            }
        }
        won.truncate(words);
        Ok(Self { won, _meter: meter })
    }

    pub(super) fn len(&self) -> usize {
        64 * self.won.len()
    }

    #[inline]
    pub(super) fn is_lost(&self, heap: usize) -> Option<bool> {
        self.won.get(heap / 64).map(|word| word >> (heap % 64) & 1 == 0)
    }
}

/// Applies the moves below 64 from the lost heaps of `won[0]`, and returns those heaps.
fn settle_word(near: u128, won: &mut [u64]) -> u64 {
    let mut marks = u128::from(won[0]);
    let mut open = !won[0];
    while open != 0 {
        marks |= near << open.trailing_zeros();
        open &= (open - 1) & !(marks as u64);
    }
    won[0] = marks as u64;
    won[1] |= (marks >> 64) as u64;
    !won[0]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_plain_loop() {
        let mut random = fastrand::Rng::with_seed(3);
        for (span, size) in
            [(10, 3), (70, 5), (130, 60), (900, 4), (900, 300), (5000, 40)].repeat(10)
        {
            let mut takes: Vec<u64> = (0..size).map(|_| random.u64(1..=span)).collect();
            takes.sort_unstable();
            let outcomes = Outcomes::new(&takes, 3000, &Budget::default()).unwrap();
            let mut lost: Vec<bool> = Vec::new();
            for heap in 0..outcomes.len() {
                let mut options = takes.iter().filter_map(|&take| heap.checked_sub(take as usize));
                lost.push(!options.any(|option| lost[option]));
                assert_eq!(outcomes.is_lost(heap), Some(lost[heap]), "{heap} under {takes:?}");
            }
        }
    }
}
