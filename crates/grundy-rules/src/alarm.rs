//! A watch on the budget, for code that cannot look at it itself.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use grundy::Budget;
use grundy::internal::Meter;

/// It stops watching when it is dropped.
pub(crate) struct Alarm(#[expect(dead_code, reason = "it is only dropped")] mpsc::Sender<()>);

impl Alarm {
    /// Calls `ring` on another thread once the time is up or the user interrupts.
    pub(crate) fn set(budget: &Budget, ring: impl FnOnce() + Send + 'static) -> Self {
        const INTERVAL: Duration = Duration::from_millis(20);
        let ((sender, dropped), meter) = (mpsc::channel(), Meter::new(budget));
        // Without this thread a rule still runs, and only cannot be stopped within one position.
        if meter.can_run_out() {
            _ = std::thread::Builder::new().spawn(move || {
                while dropped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    if meter.check().is_err() {
                        return ring();
                    }
                }
            });
        }
        Self(sender)
    }
}
