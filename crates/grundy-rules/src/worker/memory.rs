//! The memory that CPython takes for a rule.

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// How much a process has grown since it was first looked at.
pub(crate) struct Growth {
    system: Option<System>,
    process: Option<Pid>,
    start: usize,
}

impl Growth {
    /// `None` is this process.
    pub(crate) fn of(process: Option<u32>) -> Self {
        let process = process.map(Pid::from_u32).or(sysinfo::get_current_pid().ok());
        let mut growth = Self { system: System::new().ok(), process, start: 0 };
        growth.start = growth.bytes();
        growth
    }

    /// It is 0 where the system does not say.
    pub(crate) fn bytes(&mut self) -> usize {
        let (Some(system), Some(process)) = (&mut self.system, self.process) else { return 0 };
        let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
        let only_it = ProcessesToUpdate::Some(&[process]);
        system.refresh_processes_specifics(only_it, true, memory);
        let resident = system.process(process).map_or(0, |process| process.memory());
        usize::try_from(resident).unwrap_or(usize::MAX).saturating_sub(self.start)
    }
}
