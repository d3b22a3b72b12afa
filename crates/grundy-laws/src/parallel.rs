//! Work on all threads, with the same result as on one.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use grundy_core::{Error, Meter};

/// What `work` gives for each job, in their order. It checks the clock between jobs.
pub(crate) fn each<T: Sync, R: Send>(
    jobs: &[T],
    meter: &Meter,
    work: impl Fn(&T) -> R + Sync,
) -> Result<Vec<R>, Error> {
    let next = AtomicUsize::new(0);
    let take_jobs = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let taken = taken.take_while(|&index| index < jobs.len());
        taken.map(|index| meter.check().map(|()| (index, work(&jobs[index])))).collect()
    };
    let mut done: Vec<(usize, R)> = std::thread::scope(|scope| {
        // A thread that the system refuses leaves its share to the others.
        let start = |_| std::thread::Builder::new().spawn_scoped(scope, take_jobs).ok();
        let others: Vec<_> =
            (1..meter.budget().thread_count().min(jobs.len())).map_while(start).collect();
        let own: Result<Vec<_>, Error> = take_jobs();
        others.into_iter().try_fold(own?, |mut done, other| {
            done.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
            Ok::<_, Error>(done)
        })
    })?;
    done.sort_unstable_by_key(|it| it.0);
    Ok(done.into_iter().map(|it| it.1).collect())
}
