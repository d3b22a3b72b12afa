//! How the budget stops the loops of compiled code.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI64};

use grundy_core::{Budget, Error, Meter};

use crate::alarm::Alarm;
use crate::lower::Polls;

/// A step of a search takes about as long as so many turns of a compiled loop.
const TURNS_PER_STEP: u64 = 8;

/// Compiled code uses the flag and the count by their addresses.
pub(super) struct Limits {
    must_stop: Arc<AtomicBool>,
    turns_left: Option<Box<AtomicI64>>,
    meter: Meter,
    _alarm: Option<Alarm>,
}

impl Limits {
    pub(super) fn new(budget: &Budget) -> Self {
        let (must_stop, meter) = (Arc::new(AtomicBool::new(false)), Meter::new(budget));
        let (flag, watched) = (must_stop.clone(), Meter::new(budget));
        let alarm = meter.can_run_out().then(|| {
            Alarm::set(move || watched.check().is_err(), move || flag.store(true, Relaxed))
        });
        let turns =
            |steps: u64| steps.saturating_mul(TURNS_PER_STEP).try_into().unwrap_or(i64::MAX);
        let turns_left = meter.most_steps().map(|steps| Box::new(AtomicI64::new(turns(steps))));
        Self { must_stop, turns_left, meter, _alarm: alarm }
    }

    pub(super) fn polls(&self) -> Polls {
        Polls {
            must_stop: self.must_stop.as_ptr().expose_provenance(),
            turns_left: self.turns_left.as_ref().map(|left| left.as_ptr().expose_provenance()),
        }
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        self.meter.check()?;
        match &self.turns_left {
            Some(left) if left.load(Relaxed) < 0 => Err(Error::OutOfTime),
            _ => Ok(()),
        }
    }
}
