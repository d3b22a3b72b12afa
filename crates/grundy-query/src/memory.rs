//! The default memory budget.

use std::fs::read_to_string;

/// Without a ceiling, a search that cannot finish would run for minutes before it said so.
const CEILING: u64 = 4 << 30;

/// 4 GiB, or three quarters of what the system lets this process use if that is less. The rest is
/// left for input, output and the allocator.
pub fn default_memory() -> usize {
    let limits = [
        number_after("/proc/meminfo", "MemTotal:").map(|kib| kib.saturating_mul(1024)),
        number_after("/proc/self/limits", "Max address space"),
        number_after("/sys/fs/cgroup/memory.max", ""),
        number_after("/sys/fs/cgroup/memory/memory.limit_in_bytes", ""),
    ];
    let bytes = limits.into_iter().flatten().map(|limit| limit / 4 * 3).fold(CEILING, u64::min);
    usize::try_from(bytes).unwrap_or(usize::MAX)
}

fn number_after(path: &str, label: &str) -> Option<u64> {
    let text = read_to_string(path).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}
