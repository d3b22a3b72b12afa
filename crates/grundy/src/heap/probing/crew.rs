//! Threads that run the plans of each block.
//!
//! A block lasts some tens of microseconds, less than it takes to wake a thread, so helpers spin
//! between blocks where a general thread pool would sleep. A helper that gets no processor holds up
//! at most the few plans that it has claimed, since anyone may take anyone's share.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError, RwLock, RwLockWriteGuard, TryLockError};

use super::plan::Plan;
use super::{Finding, Past};

/// Plans are claimed this many at a time.
const BATCH: usize = 4;

/// One thread's own share of the plans, which stays in its cache from block to block.
#[derive(Default)]
#[repr(align(128))]
struct Share {
    claimed: AtomicUsize,
    /// The findings that this thread made, each with its value, and its steps.
    results: Mutex<(Vec<(usize, Finding)>, usize)>,
}

pub(super) struct Crew<'a> {
    past: &'a RwLock<Past>,
    plans: &'a [Mutex<Plan>],
    shares: Vec<Share>,
    /// How many plans the current block wants.
    wanted: AtomicUsize,
    blocks: AtomicUsize,
    is_dismissed: AtomicBool,
}

fn wait_for<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let mut spins = 0u32;
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        if spins < 1000 {
            spins += 1;
            std::hint::spin_loop();
        } else {
            std::thread::yield_now();
        }
    }
}

/// Ends the helpers even if the leader panics.
struct Dismissal<'a>(&'a AtomicBool);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Release);
    }
}

impl<'a> Crew<'a> {
    /// Calls `lead` with a crew of `threads`, the caller's among them.
    pub(super) fn work<R>(
        past: &'a RwLock<Past>,
        plans: &'a [Mutex<Plan>],
        threads: usize,
        lead: impl FnOnce(&Self) -> R,
    ) -> R {
        let shares = (0..threads).map(|_| Share::default()).collect();
        let (wanted, blocks, is_dismissed) = Default::default();
        let crew = &Self { past, plans, shares, wanted, blocks, is_dismissed };
        std::thread::scope(|scope| {
            let _dismissal = Dismissal(&crew.is_dismissed);
            for helper in 1..threads {
                // The share of a thread that cannot start is taken by the others.
                _ = std::thread::Builder::new().spawn_scoped(scope, move || crew.help(helper));
            }
            lead(crew)
        })
    }

    fn help(&self, me: usize) {
        let mut seen = 0;
        loop {
            let news = || match self.blocks.load(Ordering::Acquire) {
                _ if self.is_dismissed.load(Ordering::Acquire) => Some(None),
                block => (block != seen).then_some(Some(block)),
            };
            let Some(block) = wait_for(news) else { return };
            seen = block;
            // If the leader holds the lock, it has done this block alone.
            if let Ok(past) = self.past.try_read() {
                self.run_shares(me, &past);
            }
        }
    }

    fn run_shares(&self, me: usize, past: &Past) {
        let (threads, wanted) = (self.shares.len(), self.wanted.load(Ordering::Relaxed));
        let (findings, steps) =
            &mut *self.shares[me].results.lock().unwrap_or_else(PoisonError::into_inner);
        for owner in (me..threads).chain(0..me) {
            loop {
                let first = (self.shares[owner].claimed.fetch_add(1, Ordering::Relaxed) * threads
                    + owner)
                    * BATCH;
                if first >= wanted {
                    break;
                }
                for value in first..wanted.min(first + BATCH) {
                    let mut plan = self.plans[value].lock().unwrap_or_else(PoisonError::into_inner);
                    findings.push((value, plan.run(past, steps)));
                }
            }
        }
    }

    fn exclusive(&self) -> RwLockWriteGuard<'a, Past> {
        wait_for(|| match self.past.try_write() {
            Ok(past) => Some(past),
            Err(TryLockError::Poisoned(poisoned)) => Some(poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => None,
        })
    }

    /// Runs the plans of the values below `wanted` for the next block, into `findings`. Returns
    /// their steps, with the past locked for the block to be added.
    pub(super) fn run_plans(
        &self,
        wanted: usize,
        findings: &mut Vec<Finding>,
    ) -> (RwLockWriteGuard<'a, Past>, usize) {
        // Claims are reset and used up only under the lock, so a late helper finds a whole block or none.
        let past = self.exclusive();
        self.wanted.store(wanted, Ordering::Relaxed);
        self.shares.iter().for_each(|share| share.claimed.store(0, Ordering::Relaxed));
        let past = RwLockWriteGuard::downgrade(past);
        self.blocks.fetch_add(1, Ordering::Release);
        self.run_shares(0, &past);
        drop(past);

        let (past, mut total) = (self.exclusive(), 0);
        findings.resize(wanted, Finding::default());
        for share in &self.shares {
            // A poisoned share lacks findings, and going on would give wrong values.
            let (found, steps) = &mut *share.results.lock().expect("a helper panicked");
            found.drain(..).for_each(|(value, finding)| findings[value] = finding);
            total += std::mem::take(steps);
        }
        (past, total)
    }
}
