//! The values as two planes of bytes, and the scan that compares 32 splits at a time with eight
//! values.
//!
//! Each of the three nibbles of a split's value is looked up, by a byte shuffle, in a table that
//! says which of the eight have that nibble. Those that all three name are found.

#[cfg(target_feature = "simd128")]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use super::shape::LONGEST_BLOCK;
use crate::budget::Meter;
use crate::heap::Values;
use crate::heap::values::{wide, with_list};
use crate::isa::{Isa, Level};
use crate::{Budget, Error};

/// Scans cover a multiple of this many splits.
pub(super) const STEP: usize = 64;
/// The most splits of one heap that the planes cover.
pub(super) const LONGEST_SCAN: usize = 1 << 19;
/// The last heaps of a block skip the splits that have a heap of the block.
const FARTHEST: usize = LONGEST_SCAN + LONGEST_BLOCK;
/// More than a scan can go past the middle of a block's first heap, by its rounding and the heap
/// that it is for.
pub(super) const OVERRUN: usize = 640;

/// Up to eight values below 2^12, each in a slot.
#[derive(Default)]
pub(super) struct Targets {
    /// For each nibble of a value, and each content of it, the slots that have it, as bits.
    nibbles: [[u8; 16]; 3],
    values: [u16; 8],
    used: u8,
}

impl Targets {
    /// The slots that have a value, as bits.
    #[inline(always)]
    pub(super) fn used(&self) -> u8 {
        self.used
    }

    #[inline(always)]
    pub(super) fn value(&self, slot: usize) -> usize {
        self.values[slot % 8].into()
    }

    /// Puts a value in a free slot, and says which.
    #[inline(always)]
    pub(super) fn add(&mut self, value: usize) -> usize {
        let slot = self.used.trailing_ones() as usize % 8;
        self.values[slot] = value as u16;
        self.toggle(slot);
        slot
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, slot: usize) {
        self.toggle(slot);
    }

    #[inline(always)]
    fn toggle(&mut self, slot: usize) {
        let value = self.value(slot);
        for (place, slots) in self.nibbles.iter_mut().enumerate() {
            slots[value >> (4 * place) & 15] ^= 1 << slot;
        }
        self.used ^= 1 << slot;
    }
}

/// The low and the high bytes of some values.
type Plane = [Vec<u8>; 2];

pub(super) struct Planes {
    /// The smallest heaps, from the largest of them down to heap 1, so that both halves of a split
    /// move the same way.
    smallest: Plane,
    /// The latest heaps, from `first_recent`.
    recent: Plane,
    first_recent: usize,
    kept: usize,
    largest_take: usize,
    meter: Meter,
}

#[inline(always)]
fn extend([lows, highs]: &mut Plane, values: impl Iterator<Item = u16> + Clone) {
    lows.extend(values.clone().map(|value| value as u8));
    highs.extend(values.map(|value| (value >> 8) as u8));
}

impl Planes {
    pub(super) fn new(budget: &Budget) -> Self {
        let (smallest, recent, first_recent, kept, largest_take) = Default::default();
        Self { smallest, recent, first_recent, kept, largest_take, meter: Meter::new(budget) }
    }

    /// Lays out the planes for a table that may nearly double.
    pub(super) fn rebuild(&mut self, values: &Values, largest_take: usize) -> Result<(), Error> {
        let count = values.count();
        self.kept = FARTHEST + OVERRUN + largest_take;
        self.largest_take = largest_take;
        self.first_recent = count.saturating_sub(self.kept);
        let (smallest, recent) =
            ((count - 1).min(FARTHEST + OVERRUN), 2 * count.min(self.kept) + 2 * OVERRUN);
        for (plane, room) in [(&mut self.smallest, smallest), (&mut self.recent, recent)] {
            for bytes in plane {
                bytes.clear();
                self.meter.reserve(bytes, room)?;
            }
        }
        with_list!(values, |list| {
            let short = |&value| wide(value) as u16;
            extend(&mut self.smallest, list[1..=smallest].iter().rev().map(short));
            extend(&mut self.recent, list[self.first_recent..].iter().map(short));
        });
        Ok(())
    }

    #[inline(always)]
    pub(super) fn append(&mut self, block: &[u16], values: &Values) -> Result<(), Error> {
        if self.smallest[0].len() < (values.count() / 2).min(FARTHEST) + OVERRUN {
            return self.rebuild(values, self.largest_take);
        }
        extend(&mut self.recent, block.iter().copied());
        if self.recent[0].len() >= 2 * self.kept {
            self.recent.iter_mut().for_each(|bytes| drop(bytes.drain(..self.kept)));
            self.first_recent += self.kept;
        }
        Ok(())
    }

    /// The heap at most 31 below `small` from which a scan's loads of small heaps are aligned.
    #[inline(always)]
    pub(super) fn aligned(&self, small: usize) -> usize {
        let end = self.smallest[0].as_ptr_range().end.addr() + 1 - small;
        small - (end.next_multiple_of(32) - end)
    }

    /// The slots whose values occur among `count` splits of `sum`, whose smaller heaps start at `small`.
    #[inline(always)]
    pub(super) fn find(
        &self,
        isa: Isa,
        targets: &Targets,
        sum: usize,
        small: usize,
        count: usize,
    ) -> u8 {
        let before = |end: usize| end - count..end;
        let smalls = before(self.smallest[0].len() + 1 - small);
        let larges = before(sum - small + 1 - self.first_recent);
        let ([a_lows, a_highs], [b_lows, b_highs]) = (&self.smallest, &self.recent);
        let rows =
            [&a_lows[smalls.clone()], &a_highs[smalls], &b_lows[larges.clone()], &b_highs[larges]];
        #[allow(unsafe_code, reason = "the compiler cannot see that the processor was asked")]
        match isa.level() {
            #[cfg(target_feature = "simd128")]
            Level::Portable => wasm::find(&targets.nibbles, rows),
            #[cfg(not(target_feature = "simd128"))]
            Level::Portable => find_portably(&targets.nibbles, rows),
            // SAFETY: an `Isa` has a level only if the processor does.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe { x86::find(&targets.nibbles, rows) },
        }
    }
}

/// The two planes of the smaller heaps, then those of the larger.
type Rows<'a> = [&'a [u8]; 4];

#[cfg(not(target_feature = "simd128"))]
fn find_portably(
    [first, second, third]: &[[u8; 16]; 3],
    [a_lows, a_highs, b_lows, b_highs]: Rows,
) -> u8 {
    let (smalls, larges) = (a_lows.iter().zip(a_highs), b_lows.iter().zip(b_highs));
    smalls.zip(larges).fold(0, |found, ((a_low, a_high), (b_low, b_high))| {
        let (low, high) = (usize::from(a_low ^ b_low), usize::from(a_high ^ b_high));
        found | first[low & 15] & second[low >> 4] & third[high & 15]
    })
}
