//! What the threads share for one round of search, which lasts until the table needs room.
//!
//! Every thread searches from the root. Near it, a thread marks the positions that it is in, and
//! the others leave those for last (Weill's ABDADA).

use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};

use super::transpositions::{Room, Transpositions};
use crate::budget::Progress;
use crate::{Budget, Game};

/// Deeper positions are too quick to solve for marks to pay.
pub(super) const SHARED_DEPTH: usize = 7;

/// Hashes of the positions that threads are in. A lost or false mark only changes an order.
pub(super) struct Marks(Vec<AtomicU32>);

impl Marks {
    pub(super) fn for_threads(threads: usize) -> Self {
        let len = if threads > 1 { (256 * threads).next_power_of_two() } else { 0 };
        Self((0..len).map(|_| AtomicU32::new(0)).collect())
    }

    pub(super) fn is_for_one(&self) -> bool {
        self.0.is_empty()
    }

    fn slot(&self, hash: u64) -> &AtomicU32 {
        &self.0[(hash >> 32) as usize & (self.0.len() - 1)]
    }
}

/// Aligned away from the stack of the thread that made it, which is written all the time.
#[repr(align(128))]
pub(super) struct Round<'a, G: Game> {
    pub(super) game: &'a G,
    pub(super) table: &'a Transpositions<G::Position>,
    pub(super) marks: &'a Marks,
    /// What each thread may add to the table.
    pub(super) quota: Room,
    pub(super) is_over: AtomicBool,
    pub(super) progress: &'a AtomicU64,
    pub(super) budget: &'a Budget,
}

impl<G: Game> Round<'_, G> {
    #[inline(always)]
    pub(super) fn is_over(&self, added: Room) -> bool {
        added.entries >= self.quota.entries
            || added.bytes > self.quota.bytes
            || self.is_over.load(Relaxed)
    }

    pub(super) fn report(&self, opened: u64) {
        let done = self.progress.fetch_add(opened, Relaxed) + opened;
        self.budget.report(Progress::Positions(done));
    }

    #[inline(always)]
    pub(super) fn is_shared(&self, depth: usize) -> bool {
        depth < SHARED_DEPTH && !self.marks.is_for_one()
    }

    #[inline(always)]
    pub(super) fn mark(&self, depth: usize, hash: u64, is_inside: bool) {
        if self.is_shared(depth) {
            self.marks.slot(hash).store(if is_inside { hash as u32 } else { 0 }, Relaxed);
        }
    }

    #[inline(always)]
    pub(super) fn is_marked(&self, depth: usize, hash: u64) -> bool {
        self.is_shared(depth) && self.marks.slot(hash).load(Relaxed) == hash as u32
    }
}
