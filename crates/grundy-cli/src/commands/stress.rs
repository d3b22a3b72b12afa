//! `grundy stress`.

use std::ffi::OsString;
use std::num::NonZeroU32;
use std::time::Duration;

use clap::Args;
use grundy_judges::StressRequest;
use grundy_query::Result;

use crate::flags::{Rules, seconds};
use crate::session::{Cleanup, Session};
use crate::status::COUNTEREXAMPLE;

/// Find a small input on which your solution to a judge problem is wrong, crashes or hangs
#[derive(Args)]
#[command(after_help = "\
Examples:
  grundy stress poj1067 -- ./solution
  grundy stress hdu3595 --runs 1000 --seed 7 -- python3 solution.py")]
pub struct Arguments {
    /// The problem, such as poj1067; `grundy judge` lists them
    problem: String,

    /// Your program and its arguments, after --
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,

    /// How many inputs to try; the last few are at the judge's limits
    #[arg(long, value_name = "N", default_value = "200")]
    runs: NonZeroU32,

    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,

    /// How long your program may take on one input
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,
}

impl Arguments {
    pub fn run(self, session: &mut Session) -> Result<()> {
        let Self { problem, runs, seed, time_limit, .. } = self;
        let command = self.command.into_iter().map(Into::into).collect();
        let request = StressRequest { problem, command, runs, seed, time_limit: Some(time_limit) };
        session.cleanup = Cleanup::Programs;
        let report = session.ask(request, Rules::default())?;
        session.status = if report.holds { 0 } else { COUNTEREXAMPLE };
        session.print(&report)
    }
}
