//! The heaps of one block, in order: what the plans found, and the options within the block itself.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Mutex;

use super::Past;
use super::findings::Findings;
use super::hunt::{Hunt, Known};
use super::near_options::NearOptions;
use super::plan::Plan;
use super::row::{BAND, ROW, Row};
use super::shape::Shape;
use crate::heap::plain::Marks;
use crate::heap::{Rules, Values};

#[derive(Default)]
pub(super) struct Block {
    shape: Shape,
    values: Vec<u16>,
    pub(super) findings: Findings,
    near_options: NearOptions,
    /// That of the heaps being settled.
    row: Row,
    /// Those that ran ahead of their turn, in order.
    hunts: VecDeque<Hunt>,
    /// One more than the largest value, in each of the last two blocks.
    tops: [usize; 2],
}

impl Block {
    pub(super) fn reshape(
        &mut self,
        shape: Shape,
        unplanned: usize,
        rules: &Rules,
        table: &Values,
    ) {
        self.findings = Findings::new(shape, unplanned);
        if shape != self.shape {
            (self.shape, self.values) = (shape, vec![0; shape.len()]);
            self.near_options = NearOptions::new(rules, table, shape.len());
        }
    }

    pub(super) fn values(&self) -> &[u16] {
        &self.values
    }

    /// How many values, from 0, to run the plans of before the next block. Plans that turn out to
    /// be missing run on one thread, so with help it is better to run too many.
    pub(super) fn expected_values(&self, has_help: bool) -> usize {
        if has_help { self.tops[0].max(self.tops[1]) } else { self.tops[0].min(self.tops[1]) }
    }

    /// Starts a block, whose findings will be those of so many values.
    pub(super) fn begin(&mut self, values: usize) {
        self.findings.expect(0, values);
        self.near_options.clear();
    }

    /// Ends it, and gives its largest value.
    #[inline(always)]
    pub(super) fn end(&mut self) -> u16 {
        let largest = self.values.iter().copied().max().unwrap_or(0);
        self.tops = [self.tops[1], usize::from(largest) + 1];
        largest
    }

    /// Hunts some heaps ahead of their turn. Neighbours read nearly the same bytes, so taking turns,
    /// a stretch at a time, keeps those in the nearest cache.
    pub(super) fn hunt_together(
        &self,
        heaps: Range<usize>,
        past: &Past,
        steps: &mut u64,
    ) -> Vec<Hunt> {
        past.isa.run(
            #[inline(always)]
            || {
                let (mut hunts, mut row, mut marks) =
                    (Vec::with_capacity(heaps.len()), Row::default(), Marks::default());
                self.start_row(heaps.start / ROW * ROW, &mut row);
                let known = Known { row: &row, findings: &self.findings };
                for heap in heaps {
                    hunts.push(Hunt::after_marking(heap, &mut marks, past, steps));
                }
                let mut is_over = vec![false; hunts.len()];
                while is_over.contains(&false) {
                    for (hunt, is_over) in hunts.iter_mut().zip(&mut is_over) {
                        *is_over = *is_over || hunt.advance(known, past, steps).is_some();
                    }
                }
                hunts
            },
        )
    }

    #[inline(always)]
    fn start_row(&self, first: usize, row: &mut Row) {
        self.near_options.gather(first, row);
        self.findings.add_to(first, row);
    }

    pub(super) fn resume_later(&mut self, hunts: Vec<Hunt>) {
        for hunt in hunts {
            self.hunts.insert(self.hunts.partition_point(|it| it.heap < hunt.heap), hunt);
        }
    }

    /// Computes the next heaps, which are whole rows. Adds its steps to `steps`.
    pub(super) fn settle(
        &mut self,
        heaps: Range<usize>,
        past: &Past,
        plans: &[Mutex<Plan>],
        steps: &mut u64,
    ) {
        *steps += (heaps.len() * (24 + self.findings.known() / 8)) as u64;
        past.isa.run(
            #[inline(always)]
            || {
                let mut row = std::mem::take(&mut self.row);
                for first in heaps.step_by(ROW) {
                    self.start_row(first, &mut row);
                    let mut values = [0; ROW];
                    let complete = [0, 1].map(|heap| self.findings.complete(heap, 0));
                    let settled = self.near_options.settle_small(complete, &mut row, &mut values);
                    for (heap, settled) in (first..).zip(&mut values).skip(settled) {
                        let mut value = row.first_gap(heap);
                        if self.findings.complete(heap, value / BAND) >> (value % BAND) & 1 == 0 {
                            value = self.mex(heap, &mut row, past, plans, steps);
                        }
                        *settled = value as u16;
                        self.near_options.give_within(heap, value, &mut row);
                    }
                    self.values[first..][..ROW].copy_from_slice(&values);
                    self.near_options.record(self.values[..first + ROW].as_chunks().0);
                }
                self.row = row;
            },
        );
        self.hunts.clear();
    }

    #[inline(always)]
    fn is_huntable(&self, heap: usize, value: usize) -> bool {
        self.findings.huntable(heap, value / BAND) >> (value % BAND) & 1 == 1
    }

    /// The value of a heap, with whatever hunts and further plans that takes.
    #[inline(never)]
    fn mex(
        &mut self,
        heap: usize,
        row: &mut Row,
        past: &Past,
        plans: &[Mutex<Plan>],
        steps: &mut u64,
    ) -> usize {
        let mut hunt = std::iter::from_fn(|| self.hunts.pop_front()).find(|hunt| hunt.heap == heap);
        loop {
            let known = Known { row, findings: &self.findings };
            let value = match (&mut hunt, row.first_gap(heap)) {
                (None, value) if !self.is_huntable(heap, value) => value,
                (hunt, _) => past.isa.run(
                    #[inline(always)]
                    || {
                        hunt.get_or_insert_with(|| Hunt::new(heap, 0, Vec::new(), past))
                            .finish(known, past, steps)
                    },
                ),
            };
            // No two heaps of earlier blocks have an XOR that is too large for a plan.
            let (known, period) = (self.findings.known(), self.shape.period);
            if value < known || period * known == plans.len() {
                return value;
            }
            let end = (value + 4 + known / 32).min(plans.len() / period);
            self.findings.expect(known, end);
            for (class, plan) in plans.iter().enumerate().take(period * end).skip(period * known) {
                self.findings.set(class, &Plan::lock(plan).run(past, steps));
            }
            self.findings.transpose(known, past.isa);
            self.findings.add_to(heap / ROW * ROW, row);
        }
    }
}
