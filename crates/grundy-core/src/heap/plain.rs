//! The plain loop: mark the value of every option, and take the first gap. It starts every table,
//! and does better than probing where values are very large for the size of the heaps.

use std::ops::Range;

use super::values::{Narrow, wide, with_list};
use super::{Rules, Values};

#[derive(Default)]
pub(super) struct Marks {
    /// A power of two long, and longer than any value, so that every XOR has a place. Processors
    /// store words at random twice as fast as bytes.
    seen: Vec<u32>,
}

impl Marks {
    /// Starts a heap, when no value so far is above `largest`.
    pub(super) fn clear(&mut self, largest: u32) {
        self.seen.clear();
        self.seen.resize((largest as usize + 1).next_power_of_two().max(32), 0);
    }

    pub(super) fn mark(&mut self, value: usize) {
        self.seen[value] = 1;
    }

    /// Marks the splits of `sum` that have one of these smaller heaps.
    #[inline(always)]
    pub(super) fn mark_splits(&mut self, values: &Values, sum: usize, smalls: Range<usize>) {
        #[inline(always)]
        fn mark<T: Narrow>(seen: &mut [u32], smalls: &[T], larges: &[T]) {
            let mask = seen.len().checked_sub(1).expect("a heap was started") as u32;
            // Apart from the stores, the XORs are vectorised.
            let mut xors = [0; 512];
            for (smalls, larges) in smalls.chunks(xors.len()).zip(larges.rchunks(xors.len())) {
                for ((xor, &small), &large) in xors.iter_mut().zip(smalls).zip(larges.iter().rev())
                {
                    *xor = wide(small ^ large) & mask;
                }
                for &xor in &xors[..smalls.len()] {
                    #[expect(unsafe_code, reason = "a bounds check would double the cost")]
                    // SAFETY: each is 0, or was cut to the mask, which is below the length.
                    let mark = unsafe { seen.get_unchecked_mut(xor as usize) };
                    *mark = 1;
                }
            }
        }
        with_list!(values, |list| mark(
            &mut self.seen,
            &list[smalls.clone()],
            &list[..=sum - smalls.start]
        ));
    }

    /// Marks the options of the next heap that leave at most two heaps.
    #[inline(always)]
    pub(super) fn mark_options(&mut self, rules: &Rules, values: &Values) {
        let heap = values.count();
        self.seen[0] |= u32::from(rules.clears(heap as u64));
        for rest in rules.rests(heap, 1) {
            self.mark(values.get(rest) as usize);
        }
        for rest in rules.rests(heap, 2) {
            self.mark_splits(values, rest, 1..rules.half(rest) + 1);
        }
    }

    /// The marks as bits, 32 values to a word.
    #[inline(always)]
    pub(super) fn words(&self) -> Vec<u32> {
        let mut words = vec![0; self.seen.len() / 32];
        for (word, marks) in words.iter_mut().zip(self.seen.as_chunks::<32>().0) {
            let bits = marks.iter().enumerate().map(|(bit, mark)| mark << bit);
            *word = bits.fold(0, |word, bit| word | bit);
        }
        words
    }

    /// The unmarked values, in increasing order and without end.
    pub(super) fn gaps(&self) -> impl Iterator<Item = u32> {
        (0..).filter(|&value| self.seen.get(value as usize) != Some(&1))
    }
}

/// How many options the plain loop looks at for one heap.
pub(super) fn cost(rules: &Rules, heap: usize) -> u64 {
    let splits = rules.rests(heap, 2).map(|rest| rest as u64 / 2);
    1 + rules.rests(heap, 1).count() as u64 + splits.sum::<u64>()
}
