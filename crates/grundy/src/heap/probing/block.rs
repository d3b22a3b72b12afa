//! The heaps of one block, in order: what the plans found, and the options within the block itself.

use std::sync::{Mutex, PoisonError};

use super::hunt;
use super::plan::Plan;
use super::planes::{GROUP, ValueSet};
use super::{Finding, LANES, Past};
use crate::board::ones;
use crate::heap::{Rules, Values};

/// Options within the block are tabulated for values below this, and searched for above it.
const LOW: usize = 32;
/// Vectors of lanes start at multiples of this.
const ALIGN: usize = 16;
const PADDED: usize = 256;
/// This many lanes are hunted together.
pub(super) const PARTY: usize = 8;

#[derive(Clone, Copy)]
#[repr(align(32))]
struct LowOptions([u32; PADDED]);

/// What is known of a lane's values that its plans left open: those `below` are options, but for
/// the `gaps`, which no earlier block gives and which lie in the group just below that.
#[derive(Clone, Copy, Default)]
pub(super) struct Hunted {
    below: usize,
    gaps: ValueSet,
}

impl Hunted {
    /// The guess that every open value is an option, which in a sparse game is nearly always right.
    pub(super) const HOPEFUL: Self = Self { below: usize::MAX, gaps: [0; 4] };

    pub(super) fn has_gap(&self) -> bool {
        self.gaps != [0; 4]
    }
}

/// The values of a word that are less than `limit`.
#[inline(always)]
fn below(limit: usize, word: usize) -> u64 {
    !u64::MAX.unbounded_shl(limit.saturating_sub(64 * word).min(64) as u32)
}

pub(super) struct Block {
    pub(super) hunted: [Hunted; LANES],
    /// For even and odd lanes, the values whose findings are complete, as bits.
    complete: Vec<[u64; 2]>,
    /// How many lanes of the last block took a value that only a hunt could show to be missing.
    hunted_values: usize,
    /// The values of its heaps.
    values: [u16; PADDED],
    /// For each lane, the low values among its options.
    low: [u32; PADDED],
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
        Self {
            low: [0; PADDED],
            hunted,
            complete,
            hunted_values,
            values,
            findings,
            by_lane,
            echoes,
            smallest,
            tops,
        }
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

    /// Whether the plans left the values of many heaps to hunts in the last block.
    pub(super) fn is_dense(&self) -> bool {
        self.hunted_values > LANES / 4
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
                self.low = low.0;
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

    /// The values of one word that no plan found for a lane: those that are surely missing from
    /// earlier blocks, and those that are still open.
    #[inline(always)]
    fn missed(&self, lane: usize, word: usize) -> (u64, u64) {
        let Some(square) = self.by_lane.get(word) else { return (0, 0) };
        let (missed, hunted) = (!square[lane % 64][lane / 64], &self.hunted[lane]);
        let gaps = if hunted.below.saturating_sub(1) / GROUP == word / 4 {
            hunted.gaps[word % 4]
        } else {
            0
        };
        let sure = self.complete[word][lane % 2] | gaps;
        (missed & sure, missed & !sure & !below(hunted.below, word))
    }

    /// Hunts a party of lanes ahead of their turn: each up to the value that it has if `is_settled`,
    /// else to the end of its first group with a gap.
    pub(super) fn hunt_ahead(
        &self,
        party: usize,
        is_settled: bool,
        past: &Past,
        steps: &mut usize,
    ) -> [Hunted; PARTY] {
        let first = PARTY * party;
        let end = |lane: usize| {
            self.findings.len().min(if is_settled { self.values[lane].into() } else { usize::MAX })
        };
        let mut hunted: [Hunted; PARTY] =
            std::array::from_fn(|member| Hunted { below: end(first + member), gaps: [0; 4] });
        for group in 0..self.findings.len().div_ceil(GROUP) {
            let mut open = [[0; 4]; PARTY];
            for ((lane, hunted), open) in (first..).zip(&hunted).zip(&mut open) {
                for word in 4 * group..hunted.below.div_ceil(64).min(4 * group + 4) {
                    open[word % 4] = self.missed(lane, word).1 & below(hunted.below, word);
                }
                open[0] &= !u64::from(if is_settled && group == 0 { self.low[lane] } else { 0 });
            }
            if open != [[0; 4]; PARTY] {
                hunt::keep_missing(first, group, &mut open, past, steps);
            }
            for ((lane, hunted), gaps) in (first..).zip(&mut hunted).zip(open) {
                let has_sure_gap = || {
                    !is_settled
                        && (4 * group..4 * group + 4).any(|word| self.missed(lane, word).0 != 0)
                };
                if hunted.below > GROUP * group && (gaps != [0; 4] || has_sure_gap()) {
                    *hunted = Hunted { below: hunted.below.min(GROUP * (group + 1)), gaps };
                }
            }
        }
        hunted
    }

    /// The least value of a group, from `from` and among those with findings, that a lane lacks.
    #[inline(always)]
    fn gap_in(
        &self,
        group: usize,
        from: usize,
        lane: usize,
        low: u32,
        past: &Past,
        steps: &mut usize,
    ) -> Option<usize> {
        let (mut open, mut sure_gap) = ([0; 4], None);
        for word in 4 * group..self.by_lane.len().min(4 * group + 4) {
            let wanted = below(self.findings.len(), word)
                & !below(from, word)
                & if word == 0 { !u64::from(low) } else { u64::MAX };
            let (sure, unsure) = self.missed(lane, word);
            sure_gap = self.first_unfilled(lane, word, sure & wanted, &past.rules);
            open[word % 4] = unsure & wanted & below(sure_gap.unwrap_or(usize::MAX), word);
            if sure_gap.is_some() {
                break;
            }
        }
        *steps += 32;
        if open == [0; 4] {
            return sure_gap;
        }
        hunt::keep_missing(lane, group, std::slice::from_mut(&mut open), past, steps);
        for (word, missing) in (4 * group..).zip(open) {
            if let Some(gap) = self.first_unfilled(lane, word, missing, &past.rules) {
                return Some(gap);
            }
        }
        sure_gap
    }

    /// The least of a word of values, none of them a low option, that the block does not give a lane.
    #[inline(always)]
    #[expect(
        clippy::manual_find,
        reason = "a closure would be compiled without vector instructions"
    )]
    fn first_unfilled(
        &self,
        lane: usize,
        word: usize,
        values: u64,
        rules: &Rules,
    ) -> Option<usize> {
        for value in ones(values).map(|bit| 64 * word + bit) {
            if value < LOW || !self.reaches_within(lane, value as u16, rules) {
                return Some(value);
            }
        }
        None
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
            for group in from / GROUP..known.div_ceil(GROUP) {
                if let Some(gap) = self.gap_in(group, from, lane, low, past, steps) {
                    self.hunted_values +=
                        usize::from(self.complete[gap / 64][lane % 2] >> (gap % 64) & 1 == 0);
                    return gap;
                }
            }
            if known == plans.len() {
                // No two heaps of earlier blocks have an XOR that is too large for a plan.
                return (known..)
                    .find(|&value| !self.reaches_within(lane, value as u16, &past.rules))
                    .unwrap_or(known);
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
                found = std::array::from_fn(|j| {
                    found[j] | if values[j] ^ smalls[j] == value { u16::MAX } else { 0 }
                });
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
