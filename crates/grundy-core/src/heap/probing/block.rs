//! The heaps of one block, in order: what the plans found, and the options within the block itself.

use std::sync::Mutex;

use super::hunt;
use super::near_options::NearOptions;
use super::plan::Plan;
use super::planes::{GROUP, ValueSet};
use super::{Finding, LANES, Past};

/// This many lanes are hunted together.
pub(super) const BATCH: usize = 8;

/// What is known of a lane's values that its plans left open: those `below` are options, but for
/// the `gaps`, which no earlier block gives and which lie in the group just below that.
#[derive(Clone, Copy, Default)]
pub(super) struct Hunted {
    below: usize,
    gaps: ValueSet,
}

impl Hunted {
    /// The guess that every open value is an option, which in a sparse game is nearly always right.
    pub(super) const OPTIMISTIC: Self = Self { below: usize::MAX, gaps: [0; 4] };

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
    pub(super) values: [u16; LANES],
    /// One for each value from 0 whose plan has run.
    findings: Vec<Finding>,
    /// The findings turned round: `by_lane[w][lane % 64][lane / 64]` holds 64 values from `64 w`.
    by_lane: Vec<[[u64; 4]; 64]>,
    pub(super) near_options: NearOptions,
    /// One more than the largest value, in each of the last two blocks.
    tops: [usize; 2],
}

impl Default for Block {
    fn default() -> Self {
        let (findings, by_lane, near_options, tops, complete, hunted_values) = Default::default();
        let (values, hunted) = ([0; LANES], [Hunted::default(); LANES]);
        Self { hunted, complete, hunted_values, values, findings, by_lane, near_options, tops }
    }
}

impl Block {
    /// How many values, from 0, to run the plans of before the next block. Plans that turn out to
    /// be missing run on one thread, so with help it is better to run too many.
    pub(super) fn expected_values(&self, has_help: bool) -> usize {
        if has_help { self.tops[0].max(self.tops[1]) } else { self.tops[0].min(self.tops[1]) }
    }

    /// The largest of its values.
    pub(super) fn largest(&self) -> usize {
        self.tops[1] - 1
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

    /// Computes the block. Adds its steps to `steps`.
    pub(super) fn settle(&mut self, past: &Past, plans: &[Mutex<Plan>], steps: &mut u64) {
        self.hunted_values = 0;
        past.isa.run(
            #[inline(always)]
            || {
                self.near_options.clear();
                for lane in 0..LANES {
                    let value = match self.first_gap_if_sure(lane) {
                        Some(value) => value,
                        None => self.mex(lane, past, plans, steps),
                    };
                    self.values[lane] = value as u16;
                    self.near_options.add(lane, value);
                }
                *steps += (LANES * (24 + self.by_lane.len() * 4)) as u64;
                let largest = self.values.iter().copied().max().unwrap_or(0);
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
                let backwards = findings.iter().take(64).rev();
                backwards.fold(0, |set, finding| set << 1 | u64::from(finding.is_complete[parity]))
            });
        }
    }

    /// The values of one word that no plan found for a lane: those that are surely missing from
    /// earlier blocks, and those that are still open.
    #[inline(always)]
    fn missed(&self, lane: usize, word: usize) -> (u64, u64) {
        let Some(square) = self.by_lane.get(word) else { return (0, 0) };
        let (missed, hunted) = (!square[lane % 64][lane / 64], &self.hunted[lane]);
        let has_gaps = hunted.below.saturating_sub(1) / GROUP == word / 4;
        let gaps = if has_gaps { hunted.gaps[word % 4] } else { 0 };
        let sure = self.complete[word][lane % 2] | gaps;
        (missed & sure, missed & !sure & !below(hunted.below, word))
    }

    /// Hunts a batch of lanes ahead of their turn: each up to the value that it has if `is_settled`,
    /// else to the end of its first group with a gap.
    pub(super) fn hunt_ahead(
        &self,
        batch: usize,
        is_settled: bool,
        past: &Past,
        steps: &mut u64,
    ) -> [Hunted; BATCH] {
        let first = BATCH * batch;
        let end = |lane: usize| {
            self.findings.len().min(if is_settled { self.values[lane].into() } else { usize::MAX })
        };
        let mut hunted: [Hunted; BATCH] =
            std::array::from_fn(|member| Hunted { below: end(first + member), gaps: [0; 4] });
        for group in 0..self.findings.len().div_ceil(GROUP) {
            let mut open = [[0; 4]; BATCH];
            for ((lane, hunted), open) in (first..).zip(&hunted).zip(&mut open) {
                for word in 4 * group..hunted.below.div_ceil(64).min(4 * group + 4) {
                    let within = if is_settled { self.near_options.options(lane, word) } else { 0 };
                    open[word % 4] =
                        self.missed(lane, word).1 & below(hunted.below, word) & !within;
                }
            }
            if open != [[0; 4]; BATCH] {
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

    /// The usual case in a sparse game: the first value not known to be an option surely is none.
    #[inline(always)]
    fn first_gap_if_sure(&self, lane: usize) -> Option<usize> {
        let assumed =
            if self.hunted[lane].below == Hunted::OPTIMISTIC.below { u64::MAX } else { 0 };
        for (word, (square, complete)) in self.by_lane.iter().zip(&self.complete).enumerate() {
            let found = square[lane % 64][lane / 64] | self.near_options.options(lane, word);
            let bit = (found | assumed & !complete[lane % 2]).trailing_ones();
            if bit < 64 {
                return (complete[lane % 2] >> bit & 1 == 1).then_some(64 * word + bit as usize);
            }
        }
        None
    }

    /// The least value of a group, from `from` and among those with findings, that a lane lacks.
    #[inline(always)]
    fn gap_in(
        &self,
        group: usize,
        from: usize,
        lane: usize,
        past: &Past,
        steps: &mut u64,
    ) -> Option<usize> {
        let (mut open, mut sure_gap) = ([0; 4], None);
        for word in 4 * group..self.by_lane.len().min(4 * group + 4) {
            let wanted = below(self.findings.len(), word)
                & !below(from, word)
                & !self.near_options.options(lane, word);
            let (sure, unsure) = self.missed(lane, word);
            open[word % 4] = unsure & wanted;
            if sure & wanted != 0 {
                let bit = (sure & wanted).trailing_zeros();
                (open[word % 4], sure_gap) =
                    (unsure & wanted & ((1 << bit) - 1), Some(64 * word + bit as usize));
                break;
            }
        }
        *steps += 32;
        if open == [0; 4] {
            return sure_gap;
        }
        hunt::keep_missing(lane, group, std::slice::from_mut(&mut open), past, steps);
        hunt::members(group, open).next().or(sure_gap)
    }

    /// The value of a lane, with whatever hunts and further plans that takes.
    #[inline(always)]
    fn mex(&mut self, lane: usize, past: &Past, plans: &[Mutex<Plan>], steps: &mut u64) -> usize {
        let mut from = 0;
        loop {
            let known = self.findings.len();
            for group in from / GROUP..known.div_ceil(GROUP) {
                if let Some(gap) = self.gap_in(group, from, lane, past, steps) {
                    self.hunted_values +=
                        usize::from(self.complete[gap / 64][lane % 2] >> (gap % 64) & 1 == 0);
                    return gap;
                }
            }
            if known == plans.len() {
                // No two heaps of earlier blocks have an XOR that is too large for a plan.
                let is_gap = |&value: &usize| {
                    self.near_options.options(lane, value / 64) >> (value % 64) & 1 == 0
                };
                return (known..).find(is_gap).unwrap_or(known);
            }
            for plan in plans[known..].iter().take(4 + known / 32) {
                self.findings.push(Plan::lock(plan).run(past, steps));
            }
            self.turn_findings(known);
            from = known;
        }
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
