//! Moves that leave three heaps.
//!
//! Three heaps are one heap and a pair. With the set of values of the pairs of each sum at hand, a
//! value is found or ruled out in one pass over the smallest heap, so a table is quadratic, not cubic.

use super::plain::Marks;
use super::{Rules, Values};
use crate::budget::Meter;
use crate::{Budget, Error};

pub(super) struct PairSets {
    /// For each sum, the values of its splits into two heaps, as bits.
    sets: Vec<Vec<u64>>,
    marks: Marks,
    meter: Meter,
}

impl PairSets {
    pub(super) fn new(budget: &Budget) -> Self {
        Self { sets: vec![Vec::new(); 2], marks: Marks::default(), meter: Meter::new(budget) }
    }

    /// Prepares for the next heap.
    pub(super) fn catch_up(&mut self, values: &Values, largest: u32) -> Result<(), Error> {
        for sum in self.sets.len()..values.count() {
            self.meter.work(sum)?;
            self.marks.clear(largest);
            self.marks.mark_splits(values, sum, 1..sum / 2 + 1);
            let word =
                |halves: &[u32]| halves.iter().rfold(0, |word, &half| word << 32 | u64::from(half));
            let set: Vec<u64> = self.marks.words().chunks(2).map(word).collect();
            self.meter.claim(8 * set.len())?;
            self.meter.push(&mut self.sets, set)?;
        }
        Ok(())
    }

    /// Whether the next heap has a move to three heaps worth `value`. Adds its steps to `work`.
    pub(super) fn reaches(
        &self,
        rules: &Rules,
        values: &Values,
        value: u32,
        work: &mut u64,
    ) -> bool {
        rules.rests(values.count(), 3).any(|rest| {
            (1..=rest / 3).any(|smallest| {
                *work += 4;
                let pair = (value ^ values.get(smallest)) as usize;
                let word = self.sets[rest - smallest].get(pair / 64);
                word.is_some_and(|word| word >> (pair % 64) & 1 == 1)
            })
        })
    }
}
