//! Filling a table on several threads.
//!
//! A *slice* is all cells with one first argument. Each thread sweeps the next free slice, and where
//! it misses a cell it waits for the threads on the slices before. Anything else that a sweep pauses
//! for stops them all, and is left to the one thread that goes over the cells afterwards.
#![expect(unsafe_code, reason = "it runs compiled code, which shares the cells")]

use std::rc::Rc;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU8, AtomicU32};
use std::time::Duration;

use grundy_core::{Budget, Meter};

use grundy_syntax::tree::Record;

use super::Dense;
use super::marks::Marks;
use crate::native::{Code, Native};
use crate::region::{LONGEST_SWEEP, Stretch};
use crate::runtime::sweep_state::{KNOWN, SPARE_STAMPS, Status, SweepState};
use crate::runtime::{Heap, Machine};

/// Threads on shorter slices, or on cells that take less time, would mostly wait for each other.
const SHORTEST_SLICE: usize = 32;
const QUICKEST_CELL: Duration = Duration::from_nanos(if cfg!(test) { 0 } else { 20 });
/// The threads go about this far ahead of the cells that were asked for, which may be the last.
const CELLS_AHEAD: usize = 32 * LONGEST_SWEEP;

#[derive(Default)]
pub(crate) struct Pace {
    /// Whether the cells have been slow since the threads were last stopped.
    is_slow: bool,
    /// The threads have done the slices before this one.
    pub(crate) next_slice: Option<i64>,
}

impl Pace {
    pub(super) fn note(&mut self, cells: usize, time: Duration) {
        self.is_slow |= time >= QUICKEST_CELL * cells.max(LONGEST_SWEEP) as u32;
    }
}

/// What the threads share.
struct Team<'a> {
    records: &'a [Record],
    code: Code,
    /// The address of the cells, and the bound of their values.
    table: usize,
    is_wide: bool,
    limit: usize,
    /// Any one slice.
    slice: Stretch,
    next_slice: AtomicI64,
    last_slice: i64,
    /// No thread is on a slice before its own entry here.
    slices: Vec<AtomicI64>,
    is_stopped: AtomicBool,
}

impl Dense {
    /// Computes the slices from that of a stretch on several threads, if that is likely to pay.
    pub(super) fn fill_ahead(&mut self, native: &Native, stretch: Stretch) {
        let budget = self.meter.budget();
        let is_due =
            self.pace.is_slow && self.pace.next_slice.is_none_or(|next| next <= stretch.at[0] + 1);
        let is_held = [stretch.first, stretch.last].iter().all(|it| self.grid.cell(it).is_some());
        // Long lines have a faster way of their own.
        if !is_due || !is_held || self.lines_met > 0 || native.counts_turns() {
            return;
        }
        let threads = budget.thread_count();
        let len = |axis: usize| (stretch.last[axis] - stretch.first[axis] + 1) as usize;
        let count: usize = (1..stretch.axes).map(len).product();
        let slices = (CELLS_AHEAD / count).max(4 * threads) as i64;
        let last_slice = stretch.last[0].min(stretch.at[0] + slices);
        if threads == 1
            || !(SHORTEST_SLICE..=CELLS_AHEAD).contains(&count)
            || self.pace.next_slice > Some(last_slice)
        {
            return;
        }
        let team = &Team {
            records: &native.module().program().records,
            code: self.code,
            table: self.grid.address(),
            is_wide: self.grid.layout.is_wide,
            limit: self.state.limit,
            slice: Stretch { at: stretch.first, count, ..stretch },
            next_slice: stretch.at[0].into(),
            last_slice,
            slices: (0..threads).map(|_| i64::MAX.into()).collect(),
            is_stopped: false.into(),
        };
        std::thread::scope(|scope| {
            // If a thread cannot start, the others take its slices.
            for member in 1..threads {
                _ = std::thread::Builder::new()
                    .spawn_scoped(scope, move || team.work(member, budget));
            }
            team.work(0, budget);
        });
        match team.is_stopped.load(Relaxed) {
            true => self.pace.is_slow = false,
            false => self.pace.next_slice = Some(last_slice + 1),
        }
    }
}

impl Team<'_> {
    fn work(&self, member: usize, budget: &Budget) {
        if self.sweep_slices(member, budget).is_none() {
            self.is_stopped.store(true, SeqCst);
        }
        self.slices[member].store(i64::MAX, SeqCst);
    }

    fn sweep_slices(&self, member: usize, budget: &Budget) -> Option<()> {
        let (mut meter, mut miss) = (Meter::new(budget), 0usize);
        let mut marks = Marks { seen: meter.filled(0, self.limit + SPARE_STAMPS).ok()?, stamp: 0 };
        let mut machine = Machine::new(Rc::new(Heap::new(budget, 1)), self.records, budget);
        let Stretch { first, last, .. } = self.slice;
        let (table, limit) = (self.table, self.limit);
        let mut state = Box::new(SweepState {
            table,
            limit,
            one: 1,
            first,
            last,
            most_misses: 1,
            ..SweepState::default()
        });
        self.slices[member].store(i64::MIN, SeqCst);
        loop {
            let mut rest = self.slice;
            rest.at[0] = self.next_slice.fetch_add(1, SeqCst);
            let slice = rest.at[0];
            self.slices[member].store(slice, SeqCst);
            if slice > self.last_slice {
                return Some(());
            }
            while rest.count > 0 {
                let count = rest.count.min(LONGEST_SWEEP);
                (state.at, state.left) = (rest.at, count);
                state.misses = std::ptr::from_mut(&mut miss).expose_provenance();
                marks.lend_to(&mut state);
                machine.reset();
                // SAFETY: as for a sweep on one thread. The code changes no constant, and of the
                // table only the cells of this slice, each by one store that is all that others need.
                let status =
                    unsafe { self.code.run(&mut machine, std::ptr::from_mut(&mut *state).cast()) };
                let is_done = status == Status::Done as i64;
                let has_missed = status == Status::Paused as i64 && state.miss_count > 0;
                if self.is_stopped.load(Relaxed)
                    || !(is_done || has_missed && self.wait_for(miss, slice))
                {
                    return None;
                }
                rest.advance(count - state.left);
            }
        }
    }

    /// Whether the threads on earlier slices give a cell its value.
    fn wait_for(&self, cell: usize, slice: i64) -> bool {
        loop {
            let is_first = self.slices.iter().all(|other| other.load(SeqCst) >= slice);
            if self.is_known(cell) {
                return true;
            } else if is_first || self.is_stopped.load(Relaxed) {
                return false;
            }
            std::thread::yield_now();
        }
    }

    fn is_known(&self, cell: usize) -> bool {
        let table = std::ptr::with_exposed_provenance_mut::<u8>(self.table);
        // SAFETY: the sweep has just read this cell, and no one has a reference to the table.
        unsafe {
            match self.is_wide {
                true => {
                    AtomicU32::from_ptr(table.cast::<u32>().add(cell)).load(SeqCst) & KNOWN != 0
                }
                false => AtomicU8::from_ptr(table.add(cell)).load(SeqCst) & 0x80 != 0,
            }
        }
    }
}
