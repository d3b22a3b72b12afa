//! Threads that share out the work of each block.
//!
//! A block lasts some tens of microseconds, less than it takes to wake a thread, so helpers spin
//! between blocks where a general thread pool would sleep. A helper that gets no processor holds up
//! at most the few items that it has claimed, since anyone may take anyone's share.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError, RwLock, RwLockWriteGuard, TryLockError};

use crate::raise_on_drop::RaiseOnDrop;

/// Work that falls into independent items.
pub(super) trait Job: Send + Sync {
    type Output: Send;

    fn items(&self) -> usize;

    /// Does one item, and adds its steps to `steps`.
    fn run(&self, item: usize, steps: &mut u64) -> Self::Output;
}

/// One thread's own share of the items, whose data stays in its cache from block to block.
#[repr(align(128))]
struct Share<T> {
    claimed: AtomicUsize,
    /// What this thread made, each with its item, and its steps.
    results: Mutex<(Vec<(usize, T)>, u64)>,
}

pub(super) struct WorkerPool<J: Job> {
    job: RwLock<J>,
    shares: Vec<Share<J::Output>>,
    rounds: AtomicUsize,
    is_done: AtomicBool,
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

/// The leader's hold on the job, which it may change between rounds.
pub(super) type Held<'a, J> = RwLockWriteGuard<'a, J>;

impl<J: Job> WorkerPool<J> {
    /// Calls `lead` with a pool of `threads`, the caller's among them.
    pub(super) fn work<R>(
        job: J,
        threads: usize,
        lead: impl for<'a> FnOnce(&'a Self, Held<'a, J>) -> R,
    ) -> R {
        let share = |_| Share { claimed: AtomicUsize::new(0), results: Mutex::default() };
        let shares = (0..threads).map(share).collect();
        let (rounds, is_done) = Default::default();
        let pool = &Self { job: RwLock::new(job), shares, rounds, is_done };
        std::thread::scope(|scope| {
            let _ends_helpers = RaiseOnDrop(&pool.is_done);
            for helper in 1..threads {
                // The share of a thread that cannot start is taken by the others.
                _ = std::thread::Builder::new().spawn_scoped(scope, move || pool.help(helper));
            }
            lead(pool, pool.hold())
        })
    }

    fn help(&self, me: usize) {
        let mut seen = 0;
        loop {
            let news = || match self.rounds.load(Ordering::Acquire) {
                _ if self.is_done.load(Ordering::Acquire) => Some(None),
                round => (round != seen).then_some(Some(round)),
            };
            let Some(round) = wait_for(news) else { return };
            seen = round;
            // If the leader holds the job, it has done this round alone.
            if let Ok(job) = self.job.try_read() {
                self.run_shares(me, &job);
            }
        }
    }

    fn run_shares(&self, me: usize, job: &J) {
        let (threads, items) = (self.shares.len(), job.items());
        // Enough batches for the threads to end together, and few enough to claim cheaply.
        let batch = (items / (16 * threads)).max(1);
        let (results, steps) =
            &mut *self.shares[me].results.lock().unwrap_or_else(PoisonError::into_inner);
        for owner in (me..threads).chain(0..me) {
            loop {
                let claimed = self.shares[owner].claimed.fetch_add(1, Ordering::Relaxed);
                let first = (claimed * threads + owner) * batch;
                if first >= items {
                    break;
                }
                let end = items.min(first + batch);
                results.extend((first..end).map(|item| (item, job.run(item, steps))));
            }
        }
    }

    fn hold(&self) -> Held<'_, J> {
        wait_for(|| match self.job.try_write() {
            Ok(job) => Some(job),
            Err(TryLockError::Poisoned(poisoned)) => Some(poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => None,
        })
    }

    /// Runs every item of the job, and passes the results to `collect` in any order.
    pub(super) fn round<'a>(
        &'a self,
        job: Held<'a, J>,
        steps: &mut u64,
        mut collect: impl FnMut(&mut J, usize, J::Output),
    ) -> Held<'a, J> {
        // Claims are reset and used up only under the lock, so a late helper finds a whole round or none.
        self.shares.iter().for_each(|share| share.claimed.store(0, Ordering::Relaxed));
        let job = RwLockWriteGuard::downgrade(job);
        self.rounds.fetch_add(1, Ordering::Release);
        self.run_shares(0, &job);
        drop(job);

        let mut job = self.hold();
        for share in &self.shares {
            // A poisoned share lacks results, and going on would give wrong values.
            let (results, its_steps) = &mut *share.results.lock().expect("a helper panicked");
            results.drain(..).for_each(|(item, output)| collect(&mut job, item, output));
            *steps += std::mem::take(its_steps);
        }
        job
    }
}
