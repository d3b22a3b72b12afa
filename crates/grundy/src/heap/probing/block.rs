//! The heaps of one block, in order: what the plans found, and the options within the block itself.

use std::sync::{Mutex, PoisonError};

use super::hunt;
use super::plan::Plan;
use super::{Finding, LANES, Past};
use crate::board::ones;
use crate::heap::{Rules, Values};

/// Options within the block are tabulated for values below this, and searched for above it.
const LOW: usize = 32;
/// Vectors of lanes start at multiples of this.
const ALIGN: usize = 16;
const PADDED: usize = 256;

#[derive(Clone, Copy)]
#[repr(align(32))]
struct LowOptions([u32; PADDED]);

/// What is known of a lane's values that its plans left open: those `below` are options, but for
/// the `gaps`, which no earlier block gives.
#[derive(Clone, Copy, Default)]
pub(super) struct Hunted {
    below: u16,
    gaps: [Option<u16>; 2],
}

impl Hunted {
    /// The guess that every open value is an option, which in a sparse game is nearly always right.
    pub(super) const HOPEFUL: Self = Self { below: u16::MAX, gaps: [None; 2] };

    pub(super) fn has_gap(self) -> bool {
        self.gaps[0].is_some()
    }
}

pub(super) struct Block {
    pub(super) hunted: [Hunted; LANES],
    /// For even and odd lanes, the values whose findings are complete, as bits.
    complete: Vec<[u64; 2]>,
    /// How many lanes of the last block took a value that only a hunt could show to be missing.
    pub(super) hunted_values: usize,
    /// The values of its heaps.
    values: [u16; PADDED],
    /// One for each value from 0 whose plan has run.
    findings: Vec<Finding>,
    /// The findings turned round: `by_lane[w][lane % 64][lane / 64]` holds 64 values from `64 w`.
    by_lane: Vec<[[u64; 4]; 64]>,
    /// `echoes[v][ALIGN + d]`: the low options that a heap worth v gives the heap d above it.
    echoes: Vec<[u32; ALIGN + PADDED]>,
    /// The values of the heaps from `PADDED` down to 1, and then a number that no value matches.
    smallest: [u16; 2 * PADDED],
    /// One more than the largest value, in each of the last two blocks.
    tops: [usize; 2],
}

impl Default for Block {
    fn default() -> Self {
        let (findings, by_lane, echoes, tops, complete, hunted_values) = Default::default();
        let (values, smallest, hunted) =
            ([0; PADDED], [u16::MAX; 2 * PADDED], [Hunted::default(); LANES]);
        Self { hunted, complete, hunted_values, values, findings, by_lane, echoes, smallest, tops }
    }
}

impl Block {
    /// Tabulates what the smallest heaps contribute, as they are the other half of every split that
    /// has a heap in the block.
    pub(super) fn prepare(&mut self, rules: &Rules, values: &Values) {
        if !self.echoes.is_empty() {
            return;
        }
        (1..=PADDED).for_each(|heap| self.smallest[PADDED - heap] = values.get(heap) as u16);
        let singles = rules.takes[1].iter().map(|&take| (take as usize, 0));
        let splits = rules.takes[2].iter().flat_map(|&take| {
            (1..LANES).map(move |heap| (take as usize + heap, values.get(heap) as usize))
        });
        for (distance, other) in singles.chain(splits).filter(|&(distance, _)| distance < LANES) {
            self.echoes.resize(self.echoes.len().max((other | (LOW - 1)) + 1), [0; ALIGN + PADDED]);
            (0..LOW)
                .for_each(|option| self.echoes[option ^ other][ALIGN + distance] |= 1 << option);
        }
    }

    /// How many values, from 0, the next block is likely to ask about.
    pub(super) fn expected_values(&self) -> usize {
        self.tops[0].min(self.tops[1])
    }

    /// Starts a block with the findings of the values from 0, and gives back an empty list.
    pub(super) fn begin(&mut self, findings: &mut Vec<Finding>, past: &Past) {
        std::mem::swap(&mut self.findings, findings);
        findings.clear();
        self.hunted.fill(Hunted::default());
        self.by_lane.clear();
        self.complete.clear();
        past.isa.run(
            #[inline(always)]
            || self.turn_findings(0),
        );
    }

    pub(super) fn values(&self) -> &[u16; LANES] {
        self.values.first_chunk().expect("a block is shorter than its padding")
    }

    /// Computes the block. Adds its steps to `steps`.
    pub(super) fn settle(&mut self, past: &Past, plans: &[Mutex<Plan>], steps: &mut usize) {
        self.hunted_values = 0;
        past.isa.run(
            #[inline(always)]
            || {
                let mut low = LowOptions(std::array::from_fn(|lane| {
                    self.by_lane[0][lane % 64][lane / 64] as u32
                }));
                let complete = self.complete[0].map(|values| values & ((1 << LOW) - 1));
                for lane in 0..LANES {
                    let mut value = low.0[lane].trailing_ones() as usize;
                    if complete[lane % 2] >> value & 1 == 0 {
                        value = self.mex(lane, low.0[lane], past, plans, steps);
                    }
                    self.values[lane] = value as u16;
                    if let Some(echo) = self.echoes.get(value) {
                        let first = (lane + 1) / ALIGN * ALIGN;
                        let (lanes, _) = low.0[first..].as_chunks_mut::<ALIGN>();
                        let (echo, _) = echo[ALIGN + first - lane..].as_chunks::<ALIGN>();
                        for (options, echo) in lanes.iter_mut().zip(echo) {
                            *options = std::array::from_fn(|index| options[index] | echo[index]);
                        }
                    }
                }
                *steps += LANES * (24 + self.by_lane.len() * 4);
                let largest = self.values().iter().copied().max().unwrap_or(0);
                self.tops = [self.tops[1], usize::from(largest) + 1];
            },
        );
    }

    /// Turns the findings from `first` on. Each 64 are transposed by swapping ever smaller squares,
    /// in all four words at once.
    #[inline(always)]
    fn turn_findings(&mut self, first: usize) {
        let words = self.findings.len().div_ceil(64).max(1);
        self.by_lane.resize(words, [[0; 4]; 64]);
        self.complete.resize(words, [0; 2]);
        for word in first / 64..words {
            let (square, findings) = (&mut self.by_lane[word], &self.findings[64 * word..]);
            for (index, row) in square.iter_mut().enumerate() {
                *row = findings.get(index).map_or([0; 4], |finding| finding.hit);
            }
            swap_squares::<32>(square);
            swap_squares::<16>(square);
            swap_squares::<8>(square);
            swap_squares::<4>(square);
            swap_squares::<2>(square);
            swap_squares::<1>(square);
            self.complete[word] = [0, 1].map(|parity| {
                findings
                    .iter()
                    .take(64)
                    .rev()
                    .fold(0, |set, finding| set << 1 | u64::from(finding.is_complete[parity]))
            });
        }
    }

    /// The values of one word, within `from..end`, that no plan found for a lane: those that are
    /// surely missing from earlier blocks, and those that are still open.
    #[inline(always)]
    fn missed(&self, lane: usize, word: usize, from: usize, end: usize) -> (u64, u64) {
        let below =
            |limit: usize| !u64::MAX.unbounded_shl(limit.saturating_sub(64 * word).min(64) as u32);
        let missed = !self.by_lane[word][lane % 64][lane / 64] & below(end) & !below(from);
        let Hunted { below: hunted, gaps } = self.hunted[lane];
        let gaps = gaps.into_iter().flatten().filter(|&gap| usize::from(gap) / 64 == word);
        let sure = gaps.fold(self.complete[word][lane % 2], |sure, gap| sure | 1 << (gap % 64));
        (missed & sure, missed & !sure & !below(hunted.into()))
    }

    /// The open values of a lane within `from..end`, in increasing order, but for the `low` options.
    #[inline(always)]
    fn open_values(
        &self,
        lane: usize,
        low: u32,
        from: usize,
        end: usize,
    ) -> impl Iterator<Item = usize> {
        (from / 64..end.div_ceil(64)).flat_map(move |word| {
            let low = if word == 0 { low.into() } else { 0 };
            ones(self.missed(lane, word, from, end).1 & !low).map(move |bit| 64 * word + bit)
        })
    }

    /// Hunts a lane ahead of its turn: up to the value that it has if `is_settled`, else to its
    /// second gap, since the block itself may fill the first.
    pub(super) fn hunt_ahead(
        &self,
        lane: usize,
        is_settled: bool,
        past: &Past,
        steps: &mut usize,
    ) -> Hunted {
        let end =
            self.findings.len().min(if is_settled { self.values[lane].into() } else { usize::MAX });
        let mut first = None;
        let second =
            hunt::least_missing(lane, self.open_values(lane, 0, 0, end), past, steps, |gap| {
                first.is_none() && first.replace(gap as u16).is_none()
            });
        Hunted {
            below: second.map_or(end, |gap| gap + 1) as u16,
            gaps: [first, second.map(|gap| gap as u16)],
        }
    }

    /// The value of a lane whose first gap among the `low` options is not known to be a true one.
    #[inline(always)]
    fn mex(
        &mut self,
        lane: usize,
        low: u32,
        past: &Past,
        plans: &[Mutex<Plan>],
        steps: &mut usize,
    ) -> usize {
        let mut from = 0;
        loop {
            let known = self.findings.len();
            let is_filled = |value: usize| match value {
                ..LOW => low >> value & 1 == 1,
                _ => self.reaches_within(lane, value as u16, &past.rules),
            };
            let (mut gap, mut any_open) = (known, 0);
            for word in from / 64..known.div_ceil(64) {
                let (sure, open) = self.missed(lane, word, from, known);
                let low = if word == 0 { low.into() } else { 0 };
                if let Some(bit) = ones(sure & !low).find(|bit| !is_filled(64 * word + bit)) {
                    (gap, any_open) = (64 * word + bit, any_open | open & !low & ((1 << bit) - 1));
                    break;
                }
                any_open |= open & !low;
            }
            *steps += 32;
            if any_open != 0 {
                gap = hunt::least_missing(
                    lane,
                    self.open_values(lane, low, from, gap),
                    past,
                    steps,
                    is_filled,
                )
                .unwrap_or(gap);
            }
            if gap < known {
                self.hunted_values += usize::from(!self.findings[gap].is_complete[lane % 2]);
                return gap;
            }
            if known == plans.len() {
                // No two heaps of earlier blocks have an XOR that is too large for a plan.
                return (known..).find(|&value| !is_filled(value)).unwrap_or(known);
            }
            for plan in plans[known..].iter().take(4 + known / 32) {
                self.findings
                    .push(plan.lock().unwrap_or_else(PoisonError::into_inner).run(past, steps));
            }
            self.turn_findings(known);
            from = known;
        }
    }

    /// Whether a lane has an option of this value with a heap in the block.
    #[inline(always)]
    fn reaches_within(&self, lane: usize, value: u16, rules: &Rules) -> bool {
        if rules.rests(lane + 1, 1).any(|rest| self.values[rest - 1] == value) {
            return true;
        }
        let mut found = [0u16; ALIGN];
        for others in rules.rests(lane + 1, 2).map(|rest| rest - 1) {
            // Lane j, below `others`, pairs with the heap `others - j`. Later lanes meet the padding.
            let (values, _) = self.values[..others.next_multiple_of(ALIGN)].as_chunks::<ALIGN>();
            let (smalls, _) = self.smallest[PADDED - others..].as_chunks::<ALIGN>();
            for (values, smalls) in values.iter().zip(smalls) {
                found =
                    std::array::from_fn(|j| found[j] | u16::from(values[j] ^ smalls[j] == value));
            }
        }
        found != [0; ALIGN]
    }
}

#[inline(always)]
fn swap_squares<const SIDE: usize>(rows: &mut [[u64; 4]; 64]) {
    let left = u64::MAX / ((1 << SIDE) + 1);
    for pair in rows.chunks_exact_mut(2 * SIDE) {
        let (uppers, lowers) = pair.split_at_mut(SIDE);
        for (upper, lower) in uppers.iter_mut().zip(lowers) {
            let swapped: [u64; 4] =
                std::array::from_fn(|word| (upper[word] >> SIDE ^ lower[word]) & left);
            *upper = std::array::from_fn(|word| upper[word] ^ swapped[word] << SIDE);
            *lower = std::array::from_fn(|word| lower[word] ^ swapped[word]);
        }
    }
}
