//! The default memory budget.

use std::fs::read_to_string;
use std::path::{Path, PathBuf};

/// Without a ceiling, a search that cannot finish would run for minutes before it said so.
const CEILING: u64 = 4 << 30;

/// The [`budget_within`] the [`usable_memory`].
pub fn default_memory() -> usize {
    budget_within(usable_memory())
}

/// 4 GiB, or three quarters of `usable` if that is less. The rest is left for input, output and
/// the allocator.
pub fn budget_within(usable: Option<u64>) -> usize {
    let bytes = usable.map_or(CEILING, |usable| CEILING.min(usable / 4 * 3));
    usize::try_from(bytes).unwrap_or(usize::MAX)
}

/// The bytes that the system lets this process use, if it says.
pub fn usable_memory() -> Option<u64> {
    let limits = [
        number_after("/proc/meminfo", "MemTotal:").map(|kib| kib.saturating_mul(1024)),
        number_after("/proc/self/limits", "Max address space"),
        number_after("/proc/self/limits", "Max data size"),
    ];
    let groups = read_to_string("/proc/self/cgroup").unwrap_or_default();
    let of_groups = group_files(&groups).into_iter().map(|file| number_after(file, ""));
    limits.into_iter().chain(of_groups).flatten().min()
}

/// The files that hold the limits of a process's control groups and of all those around them.
fn group_files(groups: &str) -> Vec<PathBuf> {
    let files = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
        let (root, file) = match controllers {
            "" => ("/sys/fs/cgroup", "memory.max"),
            "memory" => ("/sys/fs/cgroup/memory", "memory.limit_in_bytes"),
            _ => return None,
        };
        Some(
            Path::new(group)
                .ancestors()
                .map(|group| Path::new(root).join(group).join(file))
                .collect::<Vec<_>>(),
        )
    };
    groups.lines().filter_map(files).flatten().collect()
}

fn number_after(path: impl AsRef<Path>, label: &str) -> Option<u64> {
    let text = read_to_string(path).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_enclosing_group_counts() {
        let expected =
            ["a/b/memory.max", "a/memory.max", "memory.max", "memory/memory.limit_in_bytes"];
        assert_eq!(
            group_files("0::/a/b\n3:cpu:/c\n4:memory:/\n"),
            expected.map(|file| Path::new("/sys/fs/cgroup").join(file))
        );
    }
}
