//! The plain loop: mark the value of every option, and take the first gap. It starts every table,
//! and does better than probing where values are very large for the size of the heaps.

use super::values::{Narrow, wide, with_list};
use super::{Rules, Values};

#[derive(Default)]
pub(super) struct Marks {
    /// A power of two long, and longer than any value, so that every XOR has a place.
    seen: Vec<bool>,
}

impl Marks {
    /// Starts a heap, when no value so far is above `largest`.
    pub(super) fn clear(&mut self, largest: u32) {
        self.seen.clear();
        self.seen.resize((largest as usize + 1).next_power_of_two(), false);
    }

    /// Marks every split of `sum` whose smaller heap is at most `half`.
    pub(super) fn mark_splits(&mut self, values: &Values, sum: usize, half: usize) {
        fn mark<T: Narrow>(seen: &mut [bool], list: &[T], sum: usize, half: usize) {
            let mask = seen.len() - 1;
            for (&small, &large) in list[1..=half].iter().zip(list[..sum].iter().rev()) {
                seen[wide(small ^ large) as usize & mask] = true;
            }
        }
        with_list!(values, |list| mark(&mut self.seen, list, sum, half));
    }

    /// Marks the options of the next heap that leave at most two heaps.
    pub(super) fn mark_options(&mut self, rules: &Rules, values: &Values) {
        let heap = values.count();
        self.seen[0] |= rules.clears(heap as u64);
        for rest in rules.rests(heap, 1) {
            self.seen[values.get(rest) as usize] = true;
        }
        for rest in rules.rests(heap, 2) {
            self.mark_splits(values, rest, rules.half(rest));
        }
    }

    pub(super) fn seen(&self) -> &[bool] {
        &self.seen
    }

    /// The unmarked values, in increasing order and without end.
    pub(super) fn gaps(&self) -> impl Iterator<Item = u32> {
        (0..).filter(|&value| self.seen.get(value as usize) != Some(&true))
    }
}

/// How many options the plain loop looks at for one heap.
pub(super) fn cost(rules: &Rules, heap: usize) -> u64 {
    let splits = rules.rests(heap, 2).map(|rest| rest as u64 / 2);
    1 + rules.rests(heap, 1).count() as u64 + splits.sum::<u64>()
}
