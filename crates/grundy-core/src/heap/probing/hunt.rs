//! Hunts: the search of one heap's splits for the values that its plans left open.
//!
//! A hunt goes round the splits, a stretch at a time, and looks for the least eight open values.
//! Each that it finds makes room for the next. The first to last a whole lap is no option.

use super::Past;
use super::findings::Findings;
use super::planes::{LONGEST_SCAN, STEP, Targets};
use super::row::{BAND, Row};
use crate::board::ones;
use crate::heap::plain::Marks;
use crate::heap::values::{wide, with_list};

/// In a dense game so many splits are marked for each value that is likely.
const MARKS_FOR_A_VALUE: usize = 24;
/// The splits of one turn: after marking, the values that are left take longer to find.
const STRETCH: usize = 8 * STEP;
const STRETCH_AFTER_MARKING: usize = 64 * STEP;

/// What is known about a row of heaps without hunts.
#[derive(Clone, Copy)]
pub(super) struct Known<'a> {
    pub(super) row: &'a Row,
    pub(super) findings: &'a Findings,
}

pub(super) struct Hunt {
    /// Its place in the block.
    pub(super) heap: usize,
    /// How many splits of each way to split were marked at the start, and their values as bits.
    prefix: usize,
    marked: Vec<u32>,
    /// Each smaller value is an option, or a target.
    next: usize,
    targets: Targets,
    /// For each target, the turn at which it will have had a whole lap.
    dues: [u32; 8],
    turn: u32,
    /// The turns of a lap, and the place of this one.
    lap: u32,
    place: usize,
    stretch: usize,
}

/// For each way to split a heap of the block: the sum of the parts, the least that the smaller part
/// can be if both are in earlier blocks, and the number of splits from there.
#[inline(always)]
fn splits(heap: usize, past: &Past) -> impl Iterator<Item = (usize, usize, usize)> {
    let count = past.table.count();
    past.rules.rests(count + heap, 2).map(move |sum| {
        let least = (sum + 1).saturating_sub(count).max(1);
        (sum, least, past.rules.half(sum) + 1 - least)
    })
}

impl Hunt {
    /// In a dense game most of the first splits have a value that is still open, so all are marked.
    #[inline(always)]
    pub(super) fn after_marking(
        heap: usize,
        marks: &mut Marks,
        past: &Past,
        steps: &mut u64,
    ) -> Self {
        let prefix = MARKS_FOR_A_VALUE * past.frequencies.spread / past.rules.takes[2].len().max(1);
        marks.clear(past.frequencies.rows() as u32 - 1);
        singles(heap, past).for_each(|value| marks.mark(value));
        for (sum, least, len) in splits(heap, past) {
            marks.mark_splits(&past.table, sum, least..least + len.min(prefix));
            *steps += len.min(prefix) as u64;
        }
        Self::new(heap, prefix, marks.words(), past)
    }

    #[inline(always)]
    pub(super) fn new(heap: usize, prefix: usize, marked: Vec<u32>, past: &Past) -> Self {
        let longest = splits(heap, past).map(|(.., len)| Self::scanned(len, prefix)).max();
        let stretch = if prefix > 0 { STRETCH_AFTER_MARKING } else { STRETCH };
        let lap = longest.unwrap_or(0).div_ceil(stretch) as u32;
        let (next, targets, turn, place) = Default::default();
        Self { heap, prefix, marked, next, targets, dues: [u32::MAX; 8], turn, lap, place, stretch }
    }

    /// How many of so many splits the scans cover. Aligning makes them start a little early, and
    /// rounding up does no harm, as the splits past the middle repeat others.
    #[inline(always)]
    fn scanned(splits: usize, prefix: usize) -> usize {
        match splits.min(LONGEST_SCAN).saturating_sub(prefix) {
            0 => 0,
            left => (left + STEP).next_multiple_of(STEP),
        }
    }

    /// Goes on to the least value that is no option, or that is not for hunts to find.
    #[inline(always)]
    pub(super) fn finish(&mut self, known: Known, past: &Past, steps: &mut u64) -> usize {
        for slot in ones(self.targets.used().into()) {
            let value = self.targets.value(slot);
            if known.row.options(self.heap, value / BAND) >> (value % BAND) & 1 == 1 {
                self.drop_target(slot);
            }
        }
        loop {
            if let Some(value) = self.advance(known, past, steps) {
                return value;
            }
        }
    }

    /// Takes one turn, or gives what [`Hunt::finish`] would.
    #[inline(always)]
    pub(super) fn advance(&mut self, known: Known, past: &Past, steps: &mut u64) -> Option<usize> {
        self.take_up_targets(known, past, steps);
        if self.targets.used() == 0 {
            return Some(self.next);
        } else if self.dues.iter().fold(false, |any, &due| any | (due <= self.turn)) {
            let slot =
                ones(self.targets.used().into()).min_by_key(|&slot| self.targets.value(slot))?;
            if !self.is_past_the_scans(self.targets.value(slot), past, steps) {
                return Some(self.targets.value(slot));
            }
            self.drop_target(slot);
            return None;
        }
        let mut found = 0;
        for (sum, least, len) in splits(self.heap, past) {
            let start = least + self.prefix;
            let small =
                if self.place == 0 { start } else { past.planes.aligned(start + self.place) };
            let len = Self::scanned(len, self.prefix).saturating_sub(self.place).min(self.stretch);
            if len > 0 {
                found |= past.planes.find(past.isa, &self.targets, sum, small, len);
            }
            *steps += 16 + len as u64 / 16;
        }
        ones(found.into()).for_each(|slot| self.drop_target(slot));
        self.turn += 1;
        self.place += self.stretch;
        if self.place == self.lap as usize * self.stretch {
            self.place = 0;
        }
        None
    }

    #[inline(always)]
    fn drop_target(&mut self, slot: usize) {
        self.targets.remove(slot);
        self.dues[slot % 8] = u32::MAX;
    }

    /// Fills the free slots with the next open values, up to one that is not for hunts.
    #[inline(always)]
    fn take_up_targets(&mut self, known: Known, past: &Past, steps: &mut u64) {
        while self.targets.used() != u8::MAX {
            let band = self.next / BAND;
            let found =
                known.row.options(self.heap, band) | self.marked.get(band).copied().unwrap_or(0);
            let open = !found & u32::MAX << (self.next % BAND);
            self.next = BAND * band + open.trailing_zeros() as usize;
            if open == 0 {
                continue;
            } else if known.findings.huntable(self.heap, band) >> (self.next % BAND) & 1 == 0 {
                return;
            }
            // Scans pass the middle, where the split is worth 0 but may be no move.
            if self.next == 0 && past.rules.unequal {
                if !has_split(self.heap, 0, 0, past, steps)
                    && singles(self.heap, past).all(|value| value != 0)
                {
                    return;
                }
            } else {
                self.dues[self.targets.add(self.next)] = self.turn + self.lap;
            }
            self.next += 1;
        }
    }

    /// Whether an option has this value that no scan covers.
    fn is_past_the_scans(&self, value: usize, past: &Past, steps: &mut u64) -> bool {
        singles(self.heap, past).any(|single| single == value)
            || has_split(self.heap, value, LONGEST_SCAN, past, steps)
    }
}

/// The values of the moves to one heap of an earlier block.
#[inline(always)]
fn singles(heap: usize, past: &Past) -> impl Iterator<Item = usize> {
    let count = past.table.count();
    let rests = past.rules.rests(count + heap, 1).filter(move |&rest| rest < count);
    rests.map(|rest| past.table.get(rest) as usize)
}

/// The plain search of the splits, after the first few of each way to split.
fn has_split(heap: usize, value: usize, skipped: usize, past: &Past, steps: &mut u64) -> bool {
    splits(heap, past).filter(|&(.., len)| len > skipped).any(|(sum, least, len)| {
        let found = with_list!(&past.table, |list| {
            let (smalls, larges) =
                (&list[least + skipped..least + len], &list[..=sum - least - skipped]);
            let mut pairs = smalls.iter().zip(larges.iter().rev());
            pairs.position(|(&small, &large)| wide(small ^ large) as usize == value)
        });
        *steps += found.unwrap_or(len) as u64;
        found.is_some()
    })
}
