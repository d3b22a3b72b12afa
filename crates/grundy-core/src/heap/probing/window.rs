//! For each value, a row of bits that says which of the recent heaps have it.

use super::LANES;
use crate::budget::Meter;
use crate::heap::Values;
use crate::{Budget, Error};

/// The rows take at most this much, and one byte for each heap of the table.
const FIXED_BYTES: usize = 36 << 20;
/// Longer rows would only spread the probes of sparse games over more memory.
const LONGEST_ROW: usize = 1 << 17;
/// The same where blocks cost so little that keeping up long rows would be much of the work.
const LONGEST_LIGHT_ROW: usize = 1 << 14;
/// Room at the end of a row for the block being written and for a load that starts in it.
const MARGIN: usize = 64;

pub(super) struct Window {
    /// A row for each value, then one that stays empty.
    bytes: Vec<u8>,
    rows: usize,
    stride: usize,
    /// The byte of each row at which the next block starts.
    cursor: usize,
    /// How many bytes before the cursor stay whole.
    reach: usize,
    meter: Meter,
}

impl Window {
    pub(super) fn new(budget: &Budget) -> Self {
        let (bytes, rows, stride, cursor, reach) = Default::default();
        Self { bytes, rows, stride, cursor, reach, meter: Meter::new(budget) }
    }

    /// Lays out rows for the values below `rows`, for use until the heap `end`.
    pub(super) fn rebuild(
        &mut self,
        values: &Values,
        rows: usize,
        end: usize,
        largest_take: usize,
        is_light: bool,
    ) -> Result<(), Error> {
        let count = values.count();
        let behind = (count + largest_take).div_ceil(8);
        let whole = behind + (end - count).div_ceil(8) + LANES / 8;
        let longest = if is_light { LONGEST_LIGHT_ROW } else { LONGEST_ROW };
        let affordable = ((FIXED_BYTES + count).min(1 << 30) / rows).min(longest);
        let length = whole.min(affordable);
        self.reach = if whole <= affordable { whole } else { affordable / 5 * 4 };
        self.cursor = behind.min(self.reach);
        // An odd number of cache lines keeps the rows out of each other's cache sets.
        self.stride = ((length + MARGIN).div_ceil(64) | 1) * 64;
        self.rows = rows;

        self.bytes.clear();
        self.meter.reserve(&mut self.bytes, (rows + 1) * self.stride)?;
        self.bytes.resize((rows + 1) * self.stride, 0);
        // Heap 0 stays out, since a move leaves no empty heap.
        for heap in count.saturating_sub(8 * self.cursor).max(1)..count {
            let bit = 8 * self.cursor + heap - count;
            self.bytes[values.get(heap) as usize * self.stride + bit / 8] |= 1 << (bit % 8);
        }
        Ok(())
    }

    /// Records a block, whose values must all have rows.
    #[inline(always)]
    pub(super) fn append(&mut self, block: &[u16; LANES]) {
        for (lane, &value) in block.iter().enumerate() {
            self.bytes[usize::from(value) * self.stride + self.cursor + lane / 8] |=
                1 << (lane % 8);
        }
        self.cursor += LANES / 8;
        if self.cursor + MARGIN > self.stride {
            for row in self.bytes.chunks_exact_mut(self.stride) {
                row.copy_within(self.cursor - self.reach..self.cursor, 0);
                row[self.reach..].fill(0);
            }
            self.cursor = self.reach;
        }
    }

    pub(super) fn rows(&self) -> usize {
        self.rows
    }

    /// Where, from the cursor, to load the heaps worth `value` that lie `distance` before those of
    /// the block, and how many bits of that load to skip. `None` if it is too far back.
    #[inline]
    pub(super) fn address(&self, value: usize, distance: usize) -> Option<(i32, usize)> {
        let back = distance.div_ceil(8);
        (back <= self.reach)
            .then(|| ((value * self.stride) as i32 - back as i32, 8 * back - distance))
    }

    /// An address at which nothing is ever found.
    pub(super) fn nowhere(&self) -> i32 {
        (self.rows * self.stride) as i32
    }

    /// All rows, and the cursor from which addresses count.
    #[inline]
    pub(super) fn bytes(&self) -> (&[u8], usize) {
        (&self.bytes, self.cursor)
    }
}
