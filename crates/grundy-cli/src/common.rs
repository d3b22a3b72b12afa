//! The flags that every command takes, and the limits that they set.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use clap::{Args, ValueEnum};
use grundy::Budget;
use grundy_query::{Checkpoint, Context, Header, budget_within, usable_memory};

use crate::failure::tell;
use crate::watch::Watch;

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

/// The flags of commands that may run for long.
#[derive(Args, Default)]
pub struct Saving {
    /// Save a one-heap table to FILE now and then and on Ctrl-C, and resume from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// The time between saves [default: from half a second, growing to a minute]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "checkpoint")]
    checkpoint_interval: Option<Duration>,
}

impl Common {
    /// Starts the clock. Drop the [`Watch`] once the answer is ready to print.
    pub fn start(&self) -> (Context, Watch) {
        self.start_saving(Saving::default())
    }

    pub fn start_saving(&self, saving: Saving) -> (Context, Watch) {
        let usable = usable_memory();
        #[cfg(unix)]
        if let (None, Some(bytes)) = (self.max_memory, usable) {
            crate::last_resort::cap(bytes);
        }
        self.start_any(saving.checkpoint.is_some(), saving, usable)
    }

    /// For a command that has something to clean up, and so is only ever asked to stop. Its memory
    /// is not capped, as the user's programs would inherit that.
    pub fn start_with_cleanup(&self) -> (Context, Watch) {
        self.start_any(true, Saving::default(), usable_memory())
    }

    fn start_any(&self, cleans_up: bool, saving: Saving, usable: Option<u64>) -> (Context, Watch) {
        let mut budget = Budget::default().memory(self.max_memory.unwrap_or(budget_within(usable)));
        if let Some(threads) = self.threads {
            budget = budget.threads(threads);
        }
        let (budget, watch) = Watch::start(budget, self.timeout, cleans_up);
        let bar = watch.bar.clone();
        let context = Context {
            budget,
            header: match self.header {
                None => Header::Detect,
                Some(YesOrNo::Yes) => Header::Present,
                Some(YesOrNo::No) => Header::Absent,
            },
            checkpoint: saving
                .checkpoint
                .map(|path| Checkpoint { path, interval: saving.checkpoint_interval }),
            note: Rc::new(move |note| {
                bar.clear();
                tell("note", note);
            }),
            ..Context::default()
        };
        (context, watch)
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

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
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
