//! The kernel for games that leave at most two heaps. It computes a block of heaps at a time.
//!
//! **Probes.** The [`Window`] keeps, for each value, the recent heaps that have it, as bits. Which
//! heaps of the block can split off a heap `a` and be left with the value `c`? Those at distance
//! `a` from a heap worth `g(a) ^ c`: one unaligned load of 512 bits answers for all of them.
//!
//! **Plans.** A split worth `c` has heaps worth `v` and `v ^ c`, so probing the heaps of the rarer
//! of each such two values finds every split. Where those are few, the [`Plan`] of `c` is complete,
//! and a heap that it misses has no such option. This is the classical sparse space, whose rare
//! heaps are the plan of every common value, but it needs no mask. Some games are sparse only if
//! even and odd heaps are kept apart, which the [`Shape`] of a block then does. For other values a
//! plan is a sample of likely probes.
//!
//! **Hunts.** A value that a sample missed is hunted through the heap's splits. In a sparse game
//! hunts are few and short. A dense game has no plans: each heap marks its first splits, and hunts
//! for the rest.
//!
//! **The block.** Plans and hunts see only earlier blocks, so they run on any number of threads.
//! One thread takes the heaps in order, and adds the few splits that involve the block itself.

mod block;
mod findings;
mod frequencies;
mod hunt;
mod near_options;
mod plan;
mod planes;
mod probes;
mod row;
mod shape;
mod window;
mod worker_pool;

use std::ops::Range;
use std::sync::{Arc, Mutex};

use self::block::Block;
use self::findings::Finding;
use self::frequencies::Frequencies;
use self::hunt::Hunt;
use self::plan::Plan;
use self::planes::{OVERRUN, Planes};
use self::shape::{LONGEST_BLOCK, Shape};
use self::window::Window;
use self::worker_pool::{Held, Job, WorkerPool};
use super::{Rules, Values};
use crate::budget::Meter;
use crate::isa::Isa;
use crate::{Budget, Error};

/// Hunts match 12 bits.
const LARGEST_VALUE: u32 = (1 << 12) - 1;

/// With fewer steps than this for a heap, blocks are short and run on one thread.
const HEAVY_HEAP: u64 = 80;
/// A game is dense if more values than this are likely, or if making its plans would take more
/// steps than this for each heap.
const DENSE_SPREAD: usize = 150;
const DEAR_PLANS: usize = 50;

/// This many heaps are hunted together, and so many such batches by each thread in a round.
const BATCH: usize = 8;
const BATCHES_IN_A_ROUND: usize = 8;

/// The earlier blocks, in each form that is read.
struct Past {
    rules: Arc<Rules>,
    /// Borrowed from the caller for the length of a run.
    table: Values,
    shape: Shape,
    window: Window,
    planes: Planes,
    frequencies: Frequencies,
    /// Whether the values are so many that there are no plans.
    is_dense: bool,
    isa: Isa,
}

/// What the threads are doing.
enum Stage {
    /// The plans of this many classes.
    Plans(usize),
    /// The hunts of these heaps of the block.
    Hunts(Range<usize>),
}

enum Output {
    Found(Finding),
    Hunted(Vec<Hunt>),
}

pub(super) struct Prober {
    past: Past,
    /// One for each class: a value, and the residue of the heaps that are asked for it.
    plans: Vec<Mutex<Plan>>,
    block: Block,
    stage: Stage,
    /// Frequencies drift, so at this heap they are ranked again and the plans are dropped.
    epoch_end: usize,
    largest: u32,
    steps_for_a_heap: u64,
    plan_memory: Meter,
}

impl Job for &mut Prober {
    type Output = Output;

    fn items(&self) -> usize {
        match &self.stage {
            Stage::Plans(count) => *count,
            Stage::Hunts(heaps) => heaps.len().div_ceil(BATCH),
        }
    }

    fn run(&self, item: usize, steps: &mut u64) -> Output {
        match &self.stage {
            Stage::Plans(_) => Output::Found(Plan::lock(&self.plans[item]).run(&self.past, steps)),
            Stage::Hunts(heaps) => {
                let first = heaps.start + BATCH * item;
                let batch = first..heaps.end.min(first + BATCH);
                Output::Hunted(self.block.hunt_together(batch, &self.past, steps))
            }
        }
    }
}

impl Prober {
    /// The most that a table can end past the heap that was asked for.
    pub(super) const OVERSHOOT: usize = LONGEST_BLOCK;

    /// Probing starts where no move can remove a whole heap, nor leave two heaps of one block, and
    /// where a hunt has room to round its scan up. It starts only at an even heap.
    pub(super) fn first_heap(rules: &Rules) -> usize {
        usize::try_from(rules.largest_take())
            .map_or(usize::MAX, |take| take.saturating_mul(4).saturating_add(2 * OVERRUN + 256))
    }

    pub(super) fn new(rules: Arc<Rules>, isa: Isa, budget: &Budget) -> Self {
        let (window, planes, frequencies) =
            (Window::new(budget), Planes::new(budget), Frequencies::new(budget));
        let (table, shape) = Default::default();
        Self {
            past: Past { rules, table, shape, window, planes, frequencies, is_dense: false, isa },
            plans: Vec::new(),
            block: Block::default(),
            stage: Stage::Plans(0),
            epoch_end: 0,
            largest: 0,
            steps_for_a_heap: 0,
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
        most_steps: u64,
        meter: &mut Meter,
    ) -> Result<u64, Error> {
        if values.count() >= self.epoch_end && !self.start_epoch(values)? {
            return Ok(0);
        }
        let is_light = self.past.shape.is_short() && !self.past.is_dense;
        let threads = if is_light { 1 } else { meter.budget().thread_count() };
        let (start, mut steps) = (values.count(), 0);
        std::mem::swap(values, &mut self.past.table);
        let worked = WorkerPool::work(&mut *self, threads, |pool, mut prober| {
            while prober.past.table.count() < end.min(prober.epoch_end) && steps < most_steps {
                let before = steps;
                prober = Self::compute_block(pool, prober, threads, &mut steps);
                prober.past.isa.run(
                    #[inline(always)]
                    || prober.append_block(meter),
                )?;
                meter.work_long(steps - before)?;
            }
            Ok::<_, Error>(())
        });
        std::mem::swap(values, &mut self.past.table);
        worked?;
        self.steps_for_a_heap = steps / (values.count() - start).max(1) as u64;

        let bytes = self.plans.iter().map(|plan| Plan::lock(plan).bytes());
        self.plan_memory.release(usize::MAX);
        self.plan_memory.claim(bytes.sum())?;
        Ok(steps)
    }

    fn compute_block<'a, 'b>(
        pool: &'a WorkerPool<&'b mut Self>,
        mut prober: Held<'a, &'b mut Self>,
        threads: usize,
        steps: &mut u64,
    ) -> Held<'a, &'b mut Self> {
        let collect = |prober: &mut &mut Self, item: usize, output| match output {
            Output::Found(finding) => prober.block.findings.set(item, &finding),
            Output::Hunted(hunts) => prober.block.resume_later(hunts),
        };
        let shape = prober.past.shape;
        let expected = shape.period * prober.block.expected_values(threads > 1);
        let classes = expected.min(prober.plans.len());
        prober.block.begin(classes / shape.period);
        prober.stage = Stage::Plans(classes);
        prober = pool.round(prober, steps, collect);
        let isa = prober.past.isa;
        prober.block.findings.transpose(0, isa);

        // A dense game is hunted ahead, but not far: a hunt may stop at a value that the heaps just
        // before it then give, and must go on alone.
        let is_dense = prober.past.is_dense;
        let round = match threads {
            _ if !is_dense => shape.len(),
            1 => row::ROW,
            _ => BATCH * BATCHES_IN_A_ROUND * threads,
        };
        for first in (0..shape.len()).step_by(round) {
            let heaps = first..shape.len().min(first + round);
            if is_dense {
                prober.stage = Stage::Hunts(heaps.clone());
                prober = pool.round(prober, steps, collect);
            }
            let Self { past, block, plans, .. } = &mut **prober;
            block.settle(heaps, past, plans, steps);
        }
        prober
    }

    #[inline(always)]
    fn append_block(&mut self, meter: &mut Meter) -> Result<(), Error> {
        self.largest = self.largest.max(self.block.end().into());
        let (past, block) = (&mut self.past, self.block.values());
        past.table.extend(block, meter)?;
        if self.largest as usize >= past.frequencies.rows() {
            self.epoch_end = past.table.count();
        } else if !past.is_dense {
            past.window.append(block);
            past.frequencies.append(block);
        }
        past.planes.append(block, &past.table)
    }

    /// False if the values are too large for probing.
    fn start_epoch(&mut self, values: &Values) -> Result<bool, Error> {
        let Past { rules, shape, window, planes, frequencies, is_dense, .. } = &mut self.past;
        if self.epoch_end == 0 {
            self.largest = values.largest();
        }
        if self.largest > LARGEST_VALUE {
            return Ok(false);
        }
        let (count, take) = (values.count(), rules.largest_take() as usize);
        let rows =
            (self.largest as usize * 5 / 4 + 8).next_multiple_of(8).min(LARGEST_VALUE as usize + 1);
        // A long block takes fewer steps, which must not make it look light.
        let is_light = self.steps_for_a_heap < HEAVY_HEAP / if shape.is_short() { 1 } else { 2 };
        self.epoch_end = count.saturating_mul(2);

        frequencies.rank(values, rows)?;
        let planning = (rows * rows * frequencies.period()).saturating_mul(rules.takes[2].len());
        *is_dense = frequencies.spread > DENSE_SPREAD || planning / count > DEAR_PLANS;
        *shape = Shape::new(frequencies.period(), is_light || *is_dense);
        let limit = rows.next_power_of_two();
        self.block.reshape(*shape, if *is_dense { limit } else { 0 }, rules, values);
        self.plans.resize_with(if *is_dense { 0 } else { shape.period * limit }, Mutex::default);
        self.plans.iter().enumerate().for_each(|(class, plan)| Plan::lock(plan).reset(class));
        if !*is_dense {
            window.rebuild(values, rows, *shape, self.epoch_end, take, is_light)?;
        }
        planes.rebuild(values, take)?;
        Ok(true)
    }
}
