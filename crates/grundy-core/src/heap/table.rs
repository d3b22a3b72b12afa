//! A table that grows on demand, by whichever kernel suits the game, until its period is proved.

use std::ops::Range;
use std::sync::Arc;

use super::plain::{self, Marks};
use super::probing::Prober;
use super::triples::PairSets;
use super::{ProvedPeriod, Rules, Values, sieve};
use crate::budget::{Meter, Progress};
use crate::isa::Isa;
use crate::{Budget, Error, Natural};

/// Heaps are numbered in 32 bits.
const LARGEST_HEAP: usize = 4_000_000_000;
/// Tables with three-way splits take quadratic time, and often quadratic memory.
const LARGEST_HEAP_WITH_TRIPLES: usize = 1_000_000;

/// A step is about one table lookup. This many take a few hundredths of a second.
const STEPS_IN_A_SLICE: u64 = 1 << 25;
/// Each such slice starts its threads anew, and they take milliseconds to reach their processors.
const STEPS_IN_A_PROBED_SLICE: u64 = 1 << 28;

/// How far a [`HeapTable`] should grow.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    count: usize,
    steps: u64,
    stops_at_a_proof: bool,
}

impl Goal {
    /// The heaps `0..count`, or fewer if they prove a period.
    pub fn heaps(count: usize) -> Self {
        Self { count, steps: u64::MAX, stops_at_a_proof: true }
    }

    /// The heaps `0..count`, each one computed.
    pub(crate) fn every_heap(count: usize) -> Self {
        Self { stops_at_a_proof: false, ..Self::heaps(count) }
    }

    /// A proved period, unless that takes more than a few seconds. The effort is counted in steps,
    /// not in time, so that the answer does not depend on the machine's speed.
    pub fn period() -> Self {
        Self { steps: 5_000_000_000, ..Self::heaps(1 << 26) }
    }

    /// The same, among no more heaps than these.
    #[must_use]
    pub fn at_most(self, heaps: Option<usize>) -> Self {
        Self { count: self.count.min(heaps.unwrap_or(usize::MAX)), ..self }
    }

    /// A proved period, if a few hundredths of a second find it.
    pub(crate) fn easy_period() -> Self {
        Self { steps: STEPS_IN_A_SLICE, ..Self::heaps(1 << 20) }
    }
}

/// The values of a game's heaps, from 0.
pub struct HeapTable {
    pub(crate) rules: Arc<Rules>,
    values: Values,
    largest: u32,
    proof: Option<ProvedPeriod>,
    /// How many heaps there were at the last search for a proof.
    tried_at: usize,
    steps: u64,
    prober: Option<Prober>,
    /// The plain loop computes the heaps below this.
    plain_until: usize,
    #[cfg(test)]
    pub(super) probed: usize,
    pair_sets: Option<PairSets>,
    pub(super) isa: Isa,
    pub(crate) meter: Meter,
}

impl HeapTable {
    /// A table with no heaps yet.
    pub fn new(rules: Arc<Rules>, budget: &Budget) -> Self {
        Self {
            values: Values::default(),
            largest: 0,
            proof: None,
            tried_at: 0,
            steps: 0,
            prober: None,
            plain_until: Prober::first_heap(&rules),
            #[cfg(test)]
            probed: 0,
            pair_sets: (!rules.takes[3].is_empty()).then(|| PairSets::new(budget)),
            isa: Isa::best(),
            meter: Meter::new(budget),
            rules,
        }
    }

    /// Appends values that an earlier run computed for the same rules.
    pub fn restore(&mut self, values: &[u32]) -> Result<(), Error> {
        self.prober = None;
        self.append(values)
    }

    /// All values so far, which may be more than were asked for.
    pub fn values(&self) -> &Values {
        &self.values
    }

    /// The period, once it is proved.
    pub fn proof(&self) -> Option<&ProvedPeriod> {
        self.proof.as_ref()
    }

    /// The heaps whose values repeat for ever, once that is proved.
    #[inline]
    pub fn cycle(&self) -> Option<Range<usize>> {
        let proof = self.proof.as_ref()?;
        Some(proof.start..proof.start + proof.period.to_usize()?)
    }

    /// The goal that gives the value of `heap`: past the limit, only a period can.
    pub fn goal_for(&self, heap: &Natural, use_period: bool) -> Result<Goal, Error> {
        match heap.to_usize().filter(|&heap| heap <= self.largest_heap()) {
            Some(heap) if use_period => Ok(Goal::heaps(heap + 1)),
            Some(heap) => Ok(Goal::every_heap(heap + 1)),
            None if use_period && !self.rules.unequal => Ok(Goal::period()),
            None => Err(self.past_the_limit()),
        }
    }

    fn largest_heap(&self) -> usize {
        if self.pair_sets.is_some() { LARGEST_HEAP_WITH_TRIPLES } else { LARGEST_HEAP }
    }

    fn past_the_limit(&self) -> Error {
        let searched = match self.tried_at {
            0 => String::new(),
            count => say!("the first {count} heaps prove no period, and "),
        };
        let largest = self.largest_heap();
        Error::TooLarge(say!(
            "{searched}without a proved period this game's table goes up to a heap of {largest}"
        ))
    }

    /// A heap in the table with the value of `heap`, once its [`HeapTable::goal_for`] is reached.
    #[inline]
    pub fn index(&self, heap: &Natural) -> Result<usize, Error> {
        self.known_index(heap).ok_or_else(|| self.past_the_limit())
    }

    #[inline]
    pub(crate) fn known_index(&self, heap: &Natural) -> Option<usize> {
        heap.to_usize().filter(|&heap| heap < self.values.count()).or_else(|| {
            let cycle = self.cycle()?;
            Some(cycle.start + ((heap - cycle.start as u64) % cycle.len() as u64).to_usize()?)
        })
    }

    /// The value of `heap`, for which the table grows as far as it must.
    #[inline]
    pub(crate) fn worth(&mut self, heap: &Natural) -> Result<u32, Error> {
        if self.known_index(heap).is_none() {
            self.reach(self.goal_for(heap, true)?)?;
        }
        Ok(self.values.get(self.index(heap)?))
    }

    pub(crate) fn reach(&mut self, goal: Goal) -> Result<(), Error> {
        while self.advance(goal)? {}
        Ok(())
    }

    /// Works towards `goal` for a moment; false once there is nothing left to do. After an error
    /// the values so far are still whole and right.
    pub fn advance(&mut self, goal: Goal) -> Result<bool, Error> {
        let count = self.values.count();
        let is_over = count >= goal.count || self.steps >= goal.steps;
        let seeks_proof = goal.stops_at_a_proof && !self.rules.unequal;
        // Searching again only after growth by half keeps the searches linear in all.
        let next_try = (self.tried_at + self.tried_at / 2).max(64);
        let is_last_chance = is_over && goal.steps < u64::MAX && count > self.tried_at;
        if seeks_proof && self.proof.is_none() && (is_last_chance || !is_over && count >= next_try)
        {
            self.proof = self.proof_within(count)?;
            self.tried_at = count;
            return Ok(true);
        }
        if is_over || seeks_proof && self.proof.is_some() {
            return Ok(false);
        }
        let end = if seeks_proof { goal.count.min(next_try) } else { goal.count };
        if end > count + count / 8 {
            self.values.reserve(end + Prober::OVERSHOOT, &mut self.meter)?;
        }
        self.steps += self.compute_slice(end)?;
        let done = self.values.count().min(goal.count);
        self.meter.budget().report(Progress::Heaps(done, goal.count));
        Ok(true)
    }

    /// The period that the first `count` values prove, if they do.
    pub fn proof_within(&self, count: usize) -> Result<Option<ProvedPeriod>, Error> {
        let count = count.min(self.values.count());
        ProvedPeriod::find(&self.rules, &self.values, count, self.meter.budget())
    }

    fn append(&mut self, new: &[u32]) -> Result<(), Error> {
        self.values.extend(new, &mut self.meter)?;
        self.largest = new.iter().copied().fold(self.largest, u32::max);
        Ok(())
    }

    /// Computes some heaps towards `end`, and returns the steps taken.
    fn compute_slice(&mut self, end: usize) -> Result<u64, Error> {
        let count = self.values.count();
        if let Some(takes) = self.rules.subtraction_set() {
            // Each run sieves again the known heaps within reach, so it must be long beside them.
            let again = count.min(self.rules.largest_take().try_into().unwrap_or(usize::MAX));
            let most = count.saturating_add(again.saturating_mul(4).max(1 << 18));
            let end = end.max(count + again).min(most);
            let mut scratch = Meter::new(self.meter.budget());
            let (new, steps) =
                sieve::next_values(takes, &self.values, end, self.isa, &mut scratch)?;
            self.append(&new)?;
            Ok(steps)
        } else if self.pair_sets.is_some() {
            self.compute_plainly(end)
        } else if count < self.plain_until || count % 2 == 1 {
            self.compute_plainly(end.min(self.plain_until.max(count + 1)))
        } else {
            self.probe(end)
        }
    }

    fn compute_plainly(&mut self, end: usize) -> Result<u64, Error> {
        let (mut marks, mut steps) = (Marks::default(), 0);
        while self.values.count() < end && steps < STEPS_IN_A_SLICE {
            let mut cost = plain::cost(&self.rules, self.values.count()) + u64::from(self.largest);
            marks.clear(self.largest);
            self.isa.run(
                #[inline(always)]
                || marks.mark_options(&self.rules, &self.values),
            );
            let value = match &mut self.pair_sets {
                None => marks.gaps().next(),
                Some(sets) => {
                    sets.catch_up(&self.values, self.largest)?;
                    cost += self.values.count() as u64 / 2;
                    marks
                        .gaps()
                        .find(|&value| !sets.reaches(&self.rules, &self.values, value, &mut cost))
                }
            };
            self.append(value.as_slice())?;
            self.meter.work_long(cost)?;
            steps += cost;
        }
        Ok(steps)
    }

    fn probe(&mut self, end: usize) -> Result<u64, Error> {
        let start = self.values.count();
        let new = || Prober::new(self.rules.clone(), self.isa, self.meter.budget());
        let mut prober = self.prober.take().unwrap_or_else(new);
        let probed = prober.extend(&mut self.values, end, STEPS_IN_A_PROBED_SLICE, &mut self.meter);
        self.largest = self.largest.max(prober.largest());
        let steps = probed?;

        // Where probing was measured to cost far more than marking every option, do that for a while.
        let count = self.values.count();
        #[cfg(test)]
        {
            self.probed += count - start;
        }
        let plainly = plain::cost(&self.rules, count) + u64::from(self.largest);
        if count == start || steps / (count - start) as u64 > 4 * plainly.max(256) {
            self.plain_until = count + count / 2;
        } else {
            self.prober = Some(prober);
        }
        Ok(steps)
    }
}
