//! The heaps of one block, in order: what the plans found, and the options within the block itself.

use std::sync::{Mutex, PoisonError};

use super::hunt::find_split;
use super::plan::Plan;
use super::{Finding, LANES, Past};
use crate::heap::{Rules, Values};

/// Options within the block are tabulated for values below this, and searched for above it.
const LOW: usize = 32;
/// Vectors of lanes start at multiples of this.
const ALIGN: usize = 16;
const PADDED: usize = 256;

#[derive(Clone, Copy)]
#[repr(align(32))]
struct LowOptions([u32; PADDED]);

pub(super) struct Block {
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
        let (findings, by_lane, echoes, tops) = Default::default();
        Self {
            values: [0; PADDED],
            findings,
            by_lane,
            echoes,
            smallest: [u16::MAX; 2 * PADDED],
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

    pub(super) fn findings(&mut self) -> &mut Vec<Finding> {
        &mut self.findings
    }

    pub(super) fn values(&self) -> &[u16; LANES] {
        self.values.first_chunk().expect("a block is shorter than its padding")
    }

    /// Computes the block after `table`, and returns its largest value. Adds its steps to `steps`.
    ///
    /// A value without a row in the window spoils nothing, as only later blocks would probe for it.
    pub(super) fn settle(
        &mut self,
        past: &Past,
        plans: &[Mutex<Plan>],
        table: &Values,
        steps: &mut usize,
    ) -> u32 {
        past.isa.run(
            #[inline(always)]
            || {
                self.turn_findings();
                let mut low = LowOptions(std::array::from_fn(|lane| {
                    self.by_lane[0][lane % 64][lane / 64] as u32
                }));
                let is_complete = [0, 1].map(|parity| {
                    let findings = self.findings.iter().take(LOW).rev();
                    findings.fold(0u64, |set, finding| {
                        set << 1 | u64::from(finding.is_complete[parity])
                    })
                });
                for lane in 0..LANES {
                    let mut value = low.0[lane].trailing_ones() as usize;
                    if is_complete[lane % 2] >> value & 1 == 0 {
                        value = self.mex(lane, low.0[lane], past, plans, table, steps);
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
                largest.into()
            },
        )
    }

    /// Transposes each 64 findings by swapping ever smaller squares, in all four words at once.
    #[inline(always)]
    fn turn_findings(&mut self) {
        self.by_lane.resize(self.findings.len().div_ceil(64).max(1), [[0; 4]; 64]);
        for (word, square) in self.by_lane.iter_mut().enumerate() {
            for (index, row) in square.iter_mut().enumerate() {
                *row = self.findings.get(64 * word + index).map_or([0; 4], |finding| finding.hit);
            }
            swap_squares::<32>(square);
            swap_squares::<16>(square);
            swap_squares::<8>(square);
            swap_squares::<4>(square);
            swap_squares::<2>(square);
            swap_squares::<1>(square);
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
        table: &Values,
        steps: &mut usize,
    ) -> usize {
        for word in 0.. {
            let turned = self.by_lane.get(word).map_or(0, |square| square[lane % 64][lane / 64]);
            let seen = if word == 0 { turned | u64::from(low) } else { turned };
            for value in crate::board::ones(!seen).map(|bit| 64 * word + bit) {
                *steps += 16;
                if value >= LOW && self.reaches_within(lane, value as u16, &past.rules) {
                    continue;
                }
                // No two heaps of earlier blocks have an XOR that is too large for a plan.
                let Some(plan) = plans.get(value) else { return value };
                for plan in &plans[self.findings.len().min(value + 1)..=value] {
                    self.findings
                        .push(plan.lock().unwrap_or_else(PoisonError::into_inner).run(past, steps));
                }
                let finding = &self.findings[value];
                let is_hit = finding.hit[lane / 64] >> (lane % 64) & 1 == 1;
                if !is_hit
                    && (finding.is_complete[lane % 2]
                        || !reaches_unprobed(plan, lane, value, past, table, steps))
                {
                    return value;
                }
            }
        }
        unreachable!("a heap has finitely many options")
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

/// Whether a lane has an option of this value in the earlier blocks that its plan did not probe.
#[inline(never)]
fn reaches_unprobed(
    plan: &Mutex<Plan>,
    lane: usize,
    value: usize,
    past: &Past,
    table: &Values,
    steps: &mut usize,
) -> bool {
    let mut plan = plan.lock().unwrap_or_else(PoisonError::into_inner);
    let heap = table.count() + lane;
    let is_worth = |rest: usize, value: usize| {
        (1..table.count()).contains(&rest) && table.get(rest) as usize == value
    };
    if let Some(distant) = plan.remaining(lane) {
        let finds = |&(distance, partner): &(u32, u16)| {
            heap.checked_sub(distance as usize).is_some_and(|rest| is_worth(rest, partner.into()))
        };
        let found = distant.iter().position(finds);
        *steps += 2 * found.unwrap_or(distant.len());
        return found.is_some();
    }
    if past.rules.rests(heap, 1).any(|rest| is_worth(rest, value)) {
        return true;
    }
    past.rules.rests(heap, 2).any(|sum| {
        let half = past.rules.half(sum);
        let small = past.isa.run(
            #[inline(always)]
            || find_split(table, sum, half, value as u32, steps),
        );
        let learn = |&small: &usize| {
            plan.learn(heap - (sum - small), table.get(sum - small) as usize, lane, past)
        };
        small.inspect(learn).is_some()
    })
}
