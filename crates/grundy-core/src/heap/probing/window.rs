//! For each class, a row of bits that says which of the recent heaps of its residue have its value.

use super::shape::Shape;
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
const MARGIN: usize = 128;

pub(super) struct Window {
    /// A row for each class, then one that stays empty.
    bytes: Vec<u8>,
    shape: Shape,
    stride: usize,
    /// The byte of each row at which the next block starts.
    cursor: usize,
    /// How many bytes before the cursor stay whole.
    reach: usize,
    meter: Meter,
}

impl Window {
    pub(super) fn new(budget: &Budget) -> Self {
        let (bytes, shape, stride, cursor, reach) = Default::default();
        Self { bytes, shape, stride, cursor, reach, meter: Meter::new(budget) }
    }

    /// Lays out rows for the values below `rows`, for use until the heap `end`.
    pub(super) fn rebuild(
        &mut self,
        values: &Values,
        rows: usize,
        shape: Shape,
        end: usize,
        largest_take: usize,
        is_light: bool,
    ) -> Result<(), Error> {
        let (count, rows, heaps_in_a_byte) =
            (values.count(), shape.period * rows, 8 * shape.period);
        let behind = (count + largest_take).div_ceil(heaps_in_a_byte);
        let whole = behind + (end - count).div_ceil(heaps_in_a_byte) + shape.lanes / 8;
        let longest = if is_light { LONGEST_LIGHT_ROW } else { LONGEST_ROW } / shape.period;
        let affordable = ((FIXED_BYTES + count).min(1 << 30) / rows).min(longest);
        let length = whole.min(affordable);
        self.reach = if whole <= affordable { whole } else { affordable / 5 * 4 };
        self.cursor = behind.min(self.reach);
        // An odd number of cache lines keeps the rows out of each other's cache sets.
        self.stride = ((length + MARGIN).div_ceil(64) | 1) * 64;
        self.shape = shape;

        self.bytes.clear();
        self.meter.reserve(&mut self.bytes, (rows + 1) * self.stride)?;
        crate::isa::ask_for_large_pages(self.bytes.spare_capacity_mut());
        self.bytes.resize((rows + 1) * self.stride, 0);
        // Heap 0 stays out, since a move leaves no empty heap.
        for heap in count.saturating_sub(heaps_in_a_byte * self.cursor).max(1)..count {
            let (bit, _) = shape.divide(heaps_in_a_byte * self.cursor + heap - count);
            let row = shape.class(values.get(heap) as usize, heap);
            self.bytes[row * self.stride + bit / 8] |= 1 << (bit % 8);
        }
        Ok(())
    }

    /// Records a block, whose values must all have rows.
    #[inline(always)]
    pub(super) fn append(&mut self, block: &[u16]) {
        let (period, stride) = (self.shape.period, self.stride);
        let bytes = &mut self.bytes[self.cursor..];
        for (byte, heaps) in block.chunks_exact(8 * period).enumerate() {
            for residue in 0..period {
                let row =
                    |bit: usize| period * usize::from(heaps[period * bit + residue]) + residue;
                let places: [usize; 8] = std::array::from_fn(|bit| row(bit) * stride + byte);
                places.into_iter().enumerate().for_each(|(bit, place)| bytes[place] |= 1 << bit);
            }
        }
        self.cursor += self.shape.lanes / 8;
        if self.cursor + MARGIN > self.stride {
            for row in self.bytes.chunks_exact_mut(self.stride) {
                row.copy_within(self.cursor - self.reach..self.cursor, 0);
                row[self.reach..].fill(0);
            }
            self.cursor = self.reach;
        }
    }

    /// Where, from the cursor, to load the heaps of a class that lie `distance` before those of the
    /// block with a residue, and how many bits of that load to skip. `None` if it is too far back.
    #[inline(always)]
    pub(super) fn address(
        &self,
        class: usize,
        distance: usize,
        residue: usize,
    ) -> Option<(i32, usize)> {
        let (lanes, _) = self.shape.divide(distance + self.shape.period - 1 - residue);
        let back = lanes.div_ceil(8);
        (back <= self.reach).then(|| ((class * self.stride) as i32 - back as i32, 8 * back - lanes))
    }

    /// An address at which nothing is ever found.
    pub(super) fn nowhere(&self) -> i32 {
        (self.bytes.len() - self.stride) as i32
    }

    /// All rows, and the cursor from which addresses count.
    #[inline]
    pub(super) fn bytes(&self) -> (&[u8], usize) {
        (&self.bytes, self.cursor)
    }
}
