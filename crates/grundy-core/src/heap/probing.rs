//! The kernel for games that leave at most two heaps. It computes a block of 248 heaps at a time.
//!
//! **Probes.** The [`Window`] keeps, for each value, the recent heaps that have it, as bits. Which
//! heaps of the block can split off a heap `a` and be left with the value `c`? Those at distance
//! `a` from a heap worth `g(a) ^ c`: one unaligned 256-bit load answers for all of them.
//!
//! **Plans.** A split worth `c` has heaps worth `v` and `v ^ c`, so probing the heaps of the rarer
//! of each such two values finds every split. Where those are few, the [`Plan`] of `c` is complete,
//! and a heap that it misses has no such option. This is the classical sparse space, whose rare
//! heaps are the plan of every common value, but it needs no mask. Heaps are classed by parity too,
//! as some games are sparse only so. For other values a plan is a sample of likely probes.
//!
//! **Hunts.** A value that a sample missed is hunted through the heap's splits. In a sparse game
//! hunts are few and short; in a dense one they are most of the work.
//!
//! **The block.** Plans and hunts see only earlier blocks, so they run on any number of threads.
//! One thread takes the heaps in order, and adds the few splits that involve the block itself.

mod block;
mod frequencies;
mod hunt;
mod near_options;
mod plan;
mod planes;
mod probes;
mod window;
mod worker_pool;

use std::sync::{Arc, Mutex};

use self::block::{BATCH, Block, Hunted};
use self::frequencies::Frequencies;
use self::near_options::NearOptions;
use self::plan::Plan;
use self::planes::{OVERRUN, Planes};
use self::window::Window;
use self::worker_pool::{Held, Job, WorkerPool};
use super::{Rules, Values};
use crate::budget::Meter;
use crate::isa::Isa;
use crate::{Budget, Error};

/// 256 bits, less the 8 that loading at a byte's boundary may lose.
const LANES: usize = 248;

/// One bit for each heap of a block.
type Lanes = [u64; 4];

/// Hunts match 12 bits.
const LARGEST_VALUE: u32 = (1 << 12) - 1;

/// Fewer steps than this for a block do not repay handing half of them to another thread.
const STEPS_FOR_THREADS: u64 = 30_000;

/// The earlier blocks, in each form that is read.
struct Past {
    rules: Arc<Rules>,
    /// Borrowed from the caller for the length of a run.
    table: Values,
    window: Window,
    planes: Planes,
    frequencies: Frequencies,
    /// Whether nearly every heap is hunted through all its splits, so that samples would save little.
    is_dense: bool,
    isa: Isa,
}

impl Past {
    /// Whether, for some of these distances and values, the heap that far before `lane` has that value.
    fn has_partner(&self, lane: usize, probes: &[(u32, u16)], steps: &mut u64) -> bool {
        let count = self.table.count();
        let finds = |&(distance, value): &(u32, u16)| {
            let heap = (count + lane).saturating_sub(distance as usize);
            (1..count).contains(&heap) && self.table.get(heap) == value.into()
        };
        let found = probes.iter().position(finds);
        *steps += 2 * found.unwrap_or(probes.len()) as u64;
        found.is_some()
    }
}

/// What a plan found out about one value.
#[derive(Clone, Copy, Default)]
struct Finding {
    /// Heaps that have an option of this value.
    hit: Lanes,
    /// For even and for odd lanes, whether a miss proves that no earlier block gives such an option.
    is_complete: [bool; 2],
}

/// What the threads are doing.
#[derive(Clone, Copy)]
enum Stage {
    Plans,
    Hunts { is_settled: bool },
}

enum Output {
    Found(Finding),
    Hunted(Box<[Hunted; BATCH]>),
}

pub(super) struct Prober {
    past: Past,
    plans: Vec<Mutex<Plan>>,
    block: Block,
    stage: Stage,
    findings: Vec<Finding>,
    /// Frequencies drift, so at this heap they are ranked again and the plans are dropped.
    epoch_end: usize,
    largest: u32,
    steps_in_a_block: u64,
    plan_memory: Meter,
}

impl Job for &mut Prober {
    type Output = Output;

    fn items(&self) -> usize {
        match self.stage {
            Stage::Plans => self.findings.len(),
            Stage::Hunts { .. } => LANES / BATCH,
        }
    }

    fn run(&self, item: usize, steps: &mut u64) -> Output {
        match self.stage {
            Stage::Plans => Output::Found(Plan::lock(&self.plans[item]).run(&self.past, steps)),
            Stage::Hunts { is_settled } => {
                Output::Hunted(self.block.hunt_ahead(item, is_settled, &self.past, steps).into())
            }
        }
    }
}

impl Prober {
    /// The most that a table can end past the heap that was asked for.
    pub(super) const OVERSHOOT: usize = LANES;

    /// Probing starts where no move can remove a whole heap, nor leave two heaps of one block, and
    /// where a hunt has room to round its scan up.
    pub(super) fn first_heap(rules: &Rules) -> usize {
        usize::try_from(rules.largest_take())
            .map_or(usize::MAX, |take| take.saturating_mul(3).saturating_add(2 * OVERRUN + LANES))
    }

    pub(super) fn new(rules: Arc<Rules>, isa: Isa, budget: &Budget) -> Self {
        let (window, planes, frequencies) =
            (Window::new(budget), Planes::new(budget), Frequencies::new(budget));
        let table = Values::default();
        Self {
            past: Past { rules, table, window, planes, frequencies, is_dense: false, isa },
            plans: Vec::new(),
            block: Block::default(),
            stage: Stage::Plans,
            findings: Vec::new(),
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
        most_steps: u64,
        meter: &mut Meter,
    ) -> Result<u64, Error> {
        if values.count() >= self.epoch_end && !self.start_epoch(values)? {
            return Ok(0);
        }
        let is_light = self.steps_in_a_block < STEPS_FOR_THREADS;
        let threads = if is_light { 1 } else { meter.budget().thread_count() };
        let (start, mut steps) = (values.count(), 0);
        std::mem::swap(values, &mut self.past.table);
        let worked = WorkerPool::work(&mut *self, threads, |pool, mut prober| {
            while prober.past.table.count() < end.min(prober.epoch_end) && steps < most_steps {
                let before = steps;
                prober = Self::compute_block(pool, prober, threads > 1, &mut steps);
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
        self.steps_in_a_block = steps / ((values.count() - start) / LANES).max(1) as u64;

        let bytes = self.plans.iter().map(|plan| Plan::lock(plan).bytes());
        self.plan_memory.release(usize::MAX);
        self.plan_memory.claim(bytes.sum())?;
        Ok(steps)
    }

    fn compute_block<'a, 'b>(
        pool: &'a WorkerPool<&'b mut Self>,
        mut prober: Held<'a, &'b mut Self>,
        has_help: bool,
        steps: &mut u64,
    ) -> Held<'a, &'b mut Self> {
        let collect = |prober: &mut &mut Self, item: usize, output| match output {
            Output::Found(finding) => prober.findings[item] = finding,
            Output::Hunted(hunted) => {
                prober.block.hunted[BATCH * item..][..BATCH].copy_from_slice(&*hunted)
            }
        };
        let expected = prober.block.expected_values(has_help).min(prober.plans.len());
        prober.findings.resize(expected, Finding::default());
        prober.stage = Stage::Plans;
        prober = pool.round(prober, steps, collect);
        let Self { past, block, findings, plans, .. } = &mut **prober;
        block.begin(findings, past);

        // In a dense game every heap needs long hunts, which go faster together. In a sparse one a
        // lone thread hunts just what each heap turns out to need; several threads must know that
        // beforehand, and learn it by settling the block as if all hunts succeed.
        let is_settled = !block.is_dense();
        if has_help || !is_settled {
            if is_settled {
                block.hunted.fill(Hunted::OPTIMISTIC);
                block.settle(past, plans, steps);
                block.hunted.fill(Hunted::default());
            }
            prober.stage = Stage::Hunts { is_settled };
            prober = pool.round(prober, steps, collect);
            if is_settled {
                if !prober.block.hunted.iter().any(Hunted::has_gap) {
                    return prober;
                }
                // The hunts relied on options within the block, which may now change.
                prober.block.hunted.fill(Hunted::default());
            }
        }
        let Self { past, block, plans, .. } = &mut **prober;
        block.settle(past, plans, steps);
        prober
    }

    #[inline(always)]
    fn append_block(&mut self, meter: &mut Meter) -> Result<(), Error> {
        let (past, block) = (&mut self.past, &self.block.values);
        past.table.extend(block, meter)?;
        past.is_dense = self.block.is_dense();
        self.largest = self.largest.max(self.block.largest() as u32);
        if (self.largest as usize) < past.window.rows() {
            past.window.append(block);
            past.planes.append(block);
            past.frequencies.append(block);
        } else {
            self.epoch_end = 0;
        }
        Ok(())
    }

    /// False if the values are too large for probing.
    fn start_epoch(&mut self, values: &Values) -> Result<bool, Error> {
        let Past { rules, window, planes, frequencies, .. } = &mut self.past;
        if self.plans.is_empty() {
            self.largest = values.largest();
            self.block.near_options = NearOptions::new(rules, values);
        }
        if self.largest > LARGEST_VALUE {
            return Ok(false);
        }
        let (count, take) = (values.count(), rules.largest_take() as usize);
        let rows =
            (self.largest as usize * 9 / 8 + 8).next_multiple_of(8).min(LARGEST_VALUE as usize + 1);
        let is_light = (1..STEPS_FOR_THREADS).contains(&self.steps_in_a_block);
        // Making the plans takes time quadratic in the rows, which a short epoch would not repay.
        let length = if is_light || count < rows * rows / 4 { count } else { count / 2 };
        self.epoch_end = count + length.min(count - 2 * OVERRUN - take);
        self.plans =
            (0..rows.next_power_of_two()).map(|value| Mutex::new(Plan::new(value))).collect();
        frequencies.rank(values, rows)?;
        window.rebuild(values, rows, self.epoch_end, take, is_light)?;
        planes.rebuild(values, self.epoch_end, take)?;
        Ok(true)
    }
}
