//! The kernel for games that leave at most two heaps. It computes a block of 248 heaps at a time.
//!
//! **Probes.** The [`Window`] keeps, for each value, the recent heaps that have it, as bits. Which
//! heaps of the block can split off a heap `a` and be left with the value `c`? Those at distance
//! `a` from a heap worth `g(a) ^ c`: one unaligned 256-bit load answers for all of them.
//!
//! **Plans.** A split worth `c` has heaps worth `v` and `v ^ c`, so probing the heaps of the rarer
//! of each such two values finds every split. A [`Plan`] lists those probes, the likeliest to hit
//! first, and stops once the whole block is hit. A value that is easy to reach stops early; one
//! that is hard to reach has few such heaps, which is why it is hard. This holds the classical
//! sparse space, whose rare heaps are the plan of every common value, but needs no mask and works
//! as well where no mask exists. Heaps are classed by parity too, as some games are sparse only so.
//!
//! **The block.** Plans see only earlier blocks, so they run on any number of threads. Then one
//! thread takes the heaps in order, and adds the few splits that involve the block itself. Where a
//! plan was cut short, the value that it left open is hunted through the table before it is believed.

mod block;
mod census;
mod crew;
mod hunt;
mod plan;
mod probes;
mod window;

use std::sync::{Arc, Mutex, PoisonError, RwLock};

use self::block::Block;
use self::census::Census;
use self::crew::Crew;
use self::plan::Plan;
use self::window::Window;
use super::isa::Isa;
use super::{Rules, Values};
use crate::budget::Meter;
use crate::{Budget, Error};

/// 256 bits, less the 8 that loading at a byte's boundary may lose.
const LANES: usize = 248;

/// One bit for each heap of a block.
type Lanes = [u64; 4];

/// Above this, a row of bits for each value is too much, and the plain loop is quicker anyway.
const LARGEST_VALUE: u32 = 1 << 14;

/// Fewer steps than this for a block do not repay handing half of them to another thread.
const STEPS_FOR_THREADS: usize = 12_000;

/// All that plans read.
struct Past {
    rules: Arc<Rules>,
    window: Window,
    census: Census,
    isa: Isa,
}

/// What a plan found out about one value.
#[derive(Clone, Copy, Default)]
struct Finding {
    /// The heaps that have an option of this value.
    hit: Lanes,
    /// For even and for odd lanes, whether a miss proves that no earlier block gives such an option.
    is_complete: [bool; 2],
}

pub(super) struct Prober {
    past: RwLock<Past>,
    plans: Vec<Mutex<Plan>>,
    block: Block,
    /// Frequencies drift, so at this heap the census is ranked again and the plans are dropped.
    epoch_end: usize,
    largest: u32,
    steps_in_a_block: usize,
    plan_memory: Meter,
}

impl Prober {
    /// The most that a table can end past the heap that was asked for.
    pub(super) const OVERSHOOT: usize = LANES;

    /// Probing starts where no move can remove a whole heap, nor leave two heaps of one block.
    pub(super) fn first_heap(rules: &Rules) -> usize {
        usize::try_from(rules.largest_take())
            .map_or(usize::MAX, |take| take.saturating_add(2 * LANES))
    }

    pub(super) fn new(rules: Arc<Rules>, isa: Isa, budget: &Budget) -> Self {
        let past = Past { rules, window: Window::new(budget), census: Census::new(budget), isa };
        Self {
            past: RwLock::new(past),
            plans: Vec::new(),
            block: Block::default(),
            epoch_end: 0,
            largest: 0,
            steps_in_a_block: 0,
            plan_memory: Meter::new(budget),
        }
    }

    /// The largest value that it has seen.
    pub(super) fn largest(&self) -> u32 {
        self.largest
    }

    /// Appends blocks until `end`, or for about `most_steps`; none if the values are too large for
    /// it. Returns the steps taken. After an error it must be dropped.
    pub(super) fn extend(
        &mut self,
        values: &mut Values,
        end: usize,
        most_steps: usize,
        meter: &mut Meter,
    ) -> Result<usize, Error> {
        if values.count() >= self.epoch_end && !self.start_epoch(values)? {
            return Ok(0);
        }
        let threads = if self.steps_in_a_block < STEPS_FOR_THREADS {
            1
        } else {
            meter.budget().thread_count()
        };
        let (start, mut steps) = (values.count(), 0);
        Crew::work(&self.past, &self.plans, threads, |crew| {
            while values.count() < end.min(self.epoch_end) && steps < most_steps {
                let (mut past, mut cost) =
                    crew.run_plans(self.block.expected_values(), self.block.findings());
                let largest = self.block.settle(&past, &self.plans, values, &mut cost);
                values.extend(self.block.values(), meter)?;
                self.largest = self.largest.max(largest);
                if (largest as usize) < past.window.rows() {
                    past.window.append(self.block.values());
                    past.census.append(self.block.values());
                } else {
                    self.epoch_end = 0;
                }
                steps += cost;
                meter.work(cost)?;
            }
            Ok::<_, Error>(())
        })?;
        self.steps_in_a_block = steps / ((values.count() - start) / LANES).max(1);

        let bytes = self
            .plans
            .iter_mut()
            .map(|plan| plan.get_mut().unwrap_or_else(PoisonError::into_inner).bytes());
        self.plan_memory.release(usize::MAX);
        self.plan_memory.claim(bytes.sum())?;
        Ok(steps)
    }

    /// False if the values are too large for probing.
    fn start_epoch(&mut self, values: &Values) -> Result<bool, Error> {
        let Past { rules, window, census, .. } =
            self.past.get_mut().unwrap_or_else(PoisonError::into_inner);
        if self.plans.is_empty() {
            self.largest = values.largest();
        }
        if self.largest > LARGEST_VALUE {
            return Ok(false);
        }
        let rows = (self.largest as usize * 9 / 8 + 8).next_multiple_of(8);
        self.epoch_end = values.count() + values.count() / 2;
        // The mex can be one more than any XOR of two values.
        self.plans =
            (0..=rows.next_power_of_two()).map(|value| Mutex::new(Plan::new(value))).collect();
        census.rank(values, rows)?;
        window.rebuild(values, rows, self.epoch_end, rules.largest_take() as usize)?;
        self.block.prepare(rules, values);
        Ok(true)
    }
}
