//! The values as planes of low and high bytes, and the scan that tests 32 splits for eight values
//! with three byte shuffles.

use crate::budget::Meter;
use crate::heap::Values;
use crate::heap::isa::Isa;
use crate::{Budget, Error};

/// The splits in one step of a scan.
pub(super) const STEP: usize = 128;
/// The most splits of one heap that a scan covers.
const LONGEST_SCAN: usize = 1 << 20;
/// More than a scan can go past the middle of a heap, by its rounding and the lane that it is for.
pub(super) const OVERRUN: usize = 640;

/// Up to eight values of 12 bits. Bit s of `0[k][d]` says that the value in slot s has d as its
/// k-th hexadecimal digit, so the AND over a number's digits has the slots that hold it.
#[derive(Default)]
pub(super) struct Filter([[u8; 16]; 3]);

impl Filter {
    /// Puts `value` in an empty slot, and returns it.
    #[inline(always)]
    pub(super) fn insert(&mut self, slot: usize, value: usize) -> usize {
        for (place, digits) in self.0.iter_mut().enumerate() {
            digits[value >> (4 * place) & 15] |= 1 << slot;
        }
        value
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, slots: u8) {
        self.0.as_flattened_mut().iter_mut().for_each(|digit| *digit &= !slots);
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
    meter: Meter,
}

fn extend(plane: &mut Plane, values: impl Iterator<Item = u16> + Clone) {
    plane[0].extend(values.clone().map(|value| value as u8));
    plane[1].extend(values.map(|value| (value >> 8) as u8));
}

impl Planes {
    pub(super) fn new(budget: &Budget) -> Self {
        let (smallest, recent, first_recent, kept) = Default::default();
        Self { smallest, recent, first_recent, kept, meter: Meter::new(budget) }
    }

    /// Lays out the planes for heaps up to `end`, which must be `2 * OVERRUN` short of twice the table.
    pub(super) fn rebuild(
        &mut self,
        values: &Values,
        end: usize,
        largest_take: usize,
    ) -> Result<(), Error> {
        let count = values.count();
        self.kept = LONGEST_SCAN + OVERRUN + largest_take;
        self.first_recent = count.saturating_sub(self.kept);
        let (smallest, recent) =
            ((count - 1).min(LONGEST_SCAN + OVERRUN), end.min(2 * self.kept) + OVERRUN);
        for (plane, room) in [(&mut self.smallest, smallest), (&mut self.recent, recent)] {
            for bytes in plane {
                bytes.clear();
                self.meter.reserve(bytes, room)?;
            }
        }
        extend(&mut self.smallest, (1..=smallest).rev().map(|heap| values.get(heap) as u16));
        extend(&mut self.recent, (self.first_recent..count).map(|heap| values.get(heap) as u16));
        Ok(())
    }

    #[inline]
    pub(super) fn append(&mut self, block: &[u16]) {
        extend(&mut self.recent, block.iter().copied());
        if self.recent[0].len() >= 2 * self.kept {
            self.recent.iter_mut().for_each(|bytes| drop(bytes.drain(..self.kept)));
            self.first_recent += self.kept;
        }
    }

    pub(super) fn reach(&self) -> usize {
        LONGEST_SCAN
    }

    /// Scans the splits of `sum` whose smaller heap is `small` or more, for up to `most` steps, and
    /// stops after one that matches. Returns the steps taken and the slots that matched.
    #[inline(always)]
    pub(super) fn scan(
        &self,
        isa: Isa,
        filter: &Filter,
        sum: usize,
        small: usize,
        most: usize,
    ) -> (usize, u8) {
        let ends = [self.smallest[0].len() + 1 - small, sum - small + 1 - self.first_recent];
        let rows = [&self.smallest[0], &self.smallest[1], &self.recent[0], &self.recent[1]];
        let rows: Rows = std::array::from_fn(|row| {
            rows[row][ends[row / 2] - most * STEP..ends[row / 2]].as_chunks().0
        });
        #[cfg(target_arch = "x86_64")]
        #[expect(unsafe_code, reason = "the compiler cannot see that the processor was asked")]
        if isa.has_avx2() {
            // SAFETY: an `Isa` has AVX2 only if the processor does.
            return unsafe { avx2::scan(filter, rows) };
        }
        let _ = isa;
        scan_portably(filter, rows)
    }
}

/// The low and high bytes of the smaller heaps, then of the larger, to be scanned from the end.
type Rows<'a> = [&'a [[u8; STEP]]; 4];

fn scan_portably(Filter(digits): &Filter, rows: Rows) -> (usize, u8) {
    let count = rows[0].len();
    for step in (0..count).rev() {
        let [a_low, a_high, b_low, b_high] = rows.map(|row| &row[step]);
        let found = (0..STEP).fold(0, |found, index| {
            let [low, high] =
                [a_low[index] ^ b_low[index], a_high[index] ^ b_high[index]].map(usize::from);
            found | digits[0][low % 16] & digits[1][low / 16] & digits[2][high % 16]
        });
        if found != 0 {
            return (count - step, found);
        }
    }
    (count, 0)
}

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "vectors are made from bytes by transmuting")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Filter, Rows, STEP};

    #[target_feature(enable = "avx2")]
    pub(super) fn scan(filter: &Filter, rows: Rows) -> (usize, u8) {
        // SAFETY: any 16 bytes are a vector.
        let digits = filter.0.map(|digits| {
            _mm256_broadcastsi128_si256(unsafe { transmute::<[u8; 16], __m128i>(digits) })
        });
        // SAFETY: any 128 bytes are four vectors.
        let vectors = |bytes: &[u8; STEP]| unsafe { transmute::<[u8; STEP], [__m256i; 4]>(*bytes) };
        let nibble = _mm256_set1_epi8(15);
        let count = rows[0].len();
        let steps = rows[0]
            .iter()
            .zip(&rows[1][..count])
            .zip(rows[2][..count].iter().zip(&rows[3][..count]));
        for (step, ((a_low, a_high), (b_low, b_high))) in steps.enumerate().rev() {
            let (a_low, a_high, b_low, b_high) =
                (vectors(a_low), vectors(a_high), vectors(b_low), vectors(b_high));
            let mut found = _mm256_setzero_si256();
            for part in 0..4 {
                let low = _mm256_xor_si256(a_low[part], b_low[part]);
                let first = _mm256_shuffle_epi8(digits[0], _mm256_and_si256(low, nibble));
                let second = _mm256_shuffle_epi8(
                    digits[1],
                    _mm256_and_si256(_mm256_srli_epi16::<4>(low), nibble),
                );
                let third =
                    _mm256_shuffle_epi8(digits[2], _mm256_xor_si256(a_high[part], b_high[part]));
                found = _mm256_or_si256(
                    found,
                    _mm256_and_si256(_mm256_and_si256(first, second), third),
                );
            }
            if _mm256_testz_si256(found, found) == 0 {
                let half = _mm_or_si128(
                    _mm256_castsi256_si128(found),
                    _mm256_extracti128_si256::<1>(found),
                );
                let word = (_mm_cvtsi128_si64(half) | _mm_extract_epi64::<1>(half)) as u64;
                return (
                    count - step,
                    [32, 16, 8].into_iter().fold(word, |word, shift| word | word >> shift) as u8,
                );
            }
        }
        (count, 0)
    }
}
