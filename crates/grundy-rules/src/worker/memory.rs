//! The memory that CPython takes for a rule.

use grundy_core::{Error, Meter};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use web_time::Instant;

use crate::alarm::INTERVAL;

/// How much a process has grown since it was first looked at.
pub(crate) struct Growth {
    system: Option<System>,
    process: Option<Pid>,
    start: usize,
    /// How much of it is claimed, and when it was last measured for that.
    claimed: usize,
    measured: Instant,
}

impl Growth {
    /// `None` is this process.
    pub(crate) fn of(process: Option<u32>) -> Self {
        let process = process.map(Pid::from_u32).or(sysinfo::get_current_pid().ok());
        let (system, measured) = (System::new().ok(), Instant::now());
        let mut growth = Self { system, process, start: 0, claimed: 0, measured };
        growth.start = growth.bytes();
        growth
    }

    /// Claims what it has grown by, unless it was measured a moment ago.
    pub(crate) fn claim(&mut self, meter: &mut Meter) -> Result<(), Error> {
        if self.measured.elapsed() >= INTERVAL {
            let more = self.bytes().saturating_sub(self.claimed);
            meter.claim(more)?;
            (self.claimed, self.measured) = (self.claimed + more, Instant::now());
        }
        Ok(())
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
