//! The flags that every command takes, and the limits that they set.

use std::num::NonZeroUsize;
use std::rc::Rc;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use clap::{Args, ValueEnum};
use grundy::Budget;
use grundy_query::{Context, Header, default_memory};

use crate::failure::{Failure, INTERRUPTED, tell};

#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,

    /// Use at most N threads
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,

    /// Memory for tables and searches, such as 512M or 4G [default: 4G, or 3/4 of what there is]
    #[arg(long, global = true, value_name = "SIZE", value_parser = size)]
    max_memory: Option<usize>,

    /// Give up after this many seconds
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,

    /// Whether the first row of an input file is a header [default: tell from the file]
    #[arg(long, global = true)]
    header: Option<YesOrNo>,
}

#[derive(Clone, Copy, ValueEnum)]
enum YesOrNo {
    Yes,
    No,
}

impl Common {
    /// Starts the clock. Until the [`Watchdog`] is dropped, passing the time limit ends the process.
    pub fn start(&self) -> (Context, Watchdog) {
        let always = Arc::new(AtomicBool::new(true));
        // If this fails, Ctrl-C still ends the process in the usual way.
        _ = signal_hook::flag::register_conditional_shutdown(
            signal_hook::consts::SIGINT,
            INTERRUPTED.into(),
            always,
        );

        let budget = Budget::default().memory(self.max_memory.unwrap_or_else(default_memory));
        let context = Context {
            budget: self.timeout.map_or(budget.clone(), |time| budget.timeout(time)),
            header: match self.header {
                None => Header::Detect,
                Some(YesOrNo::Yes) => Header::Present,
                Some(YesOrNo::No) => Header::Absent,
            },
            note: Rc::new(|note| tell("note", note)),
            ..Context::default()
        };
        (context, Watchdog::start(self.timeout))
    }
}

/// Enforces the time limit where no solver is there to check it, as in a wait for input.
pub struct Watchdog {
    is_armed: Arc<Mutex<bool>>,
}

impl Watchdog {
    /// Solvers get this long to stop by themselves.
    const GRACE: Duration = Duration::from_millis(300);

    fn start(timeout: Option<Duration>) -> Self {
        let is_armed = Arc::new(Mutex::new(true));
        if let Some(time) = timeout {
            let is_armed = is_armed.clone();
            // If no thread can start, the solvers' own checks remain.
            _ = std::thread::Builder::new().spawn(move || {
                std::thread::sleep(time.saturating_add(Self::GRACE));
                // The lock is held to the end, so that no answer can start to print meanwhile.
                if let Ok(is_armed) = is_armed.lock()
                    && *is_armed
                {
                    std::process::exit(Failure::from(grundy::Error::OutOfTime).report().into());
                }
            });
        }
        Self { is_armed }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        if let Ok(mut is_armed) = self.is_armed.lock() {
            *is_armed = false;
        }
    }
}

fn size(text: &str) -> Result<usize, &'static str> {
    const EXPECTED: &str = "expected a size such as 512M or 4G";
    let upper = text.to_ascii_uppercase();
    let (amount, unit) = upper.split_at(upper.find(char::is_alphabetic).unwrap_or(upper.len()));
    let unit = unit.strip_suffix("IB").or(unit.strip_suffix('B')).unwrap_or(unit);
    let power = ["", "K", "M", "G", "T"].iter().position(|&known| known == unit).ok_or(EXPECTED)?;
    let (whole, fraction) = amount.trim().split_once('.').unwrap_or((amount.trim(), ""));
    let digits: u64 = format!("{whole}{fraction}").parse().map_err(|_| EXPECTED)?;
    let scale = 10u128.checked_pow(fraction.len() as u32).ok_or(EXPECTED)?;
    Ok(usize::try_from((u128::from(digits) << (10 * power)) / scale).unwrap_or(usize::MAX))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("expected a number of seconds, such as 10 or 0.5")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_binary() {
        for text in ["1536M", "1.5g", "1536 MiB", "1572864KB", "1610612736"] {
            assert_eq!(size(text), Ok(3 << 29), "{text}");
        }
        for text in ["", "G", "-1", "4X", "1.2.3G"] {
            assert!(size(text).is_err(), "{text}");
        }
    }
}
