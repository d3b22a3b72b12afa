//! The default memory budget.

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

/// Without a ceiling, a search that cannot finish would run for minutes before it said so.
const CEILING: u64 = 4 << 30;

/// The [`budget_within`] the [`usable_memory`].
pub(crate) fn default_memory() -> usize {
    budget_within(usable_memory())
}

/// 4 GiB, or three quarters of `usable` if that is less. The rest is left for input, output and
/// the allocator.
pub fn budget_within(usable: Option<u64>) -> usize {
    let bytes = usable.map_or(CEILING, |usable| CEILING.min(usable / 4 * 3));
    usize::try_from(bytes).unwrap_or(usize::MAX)
}

/// The bytes that the machine, the control group and the process's own limits allow, if they say.
pub fn usable_memory() -> Option<u64> {
    let (mut system, own) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let nothing = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, nothing);
    let group = system.process(own).and_then(|process| process.cgroup_limits());
    let limits = [Some(system.total_memory()), group.map(|group| group.total_memory)].into_iter();
    #[cfg(unix)]
    let limits = {
        use rustix::process::{Resource, getrlimit};
        limits.chain([Resource::As, Resource::Data].map(|resource| getrlimit(resource).current))
    };
    limits.flatten().filter(|&bytes| bytes > 0).min()
}
