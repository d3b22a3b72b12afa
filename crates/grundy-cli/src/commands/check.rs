//! `grundy check`.

use clap::{ArgGroup, Args};
use grundy_query::{CheckRequest, Claim, Result};

use crate::flags::{Domain, Rules};
use crate::session::Session;

/// Test a guessed formula against the table, and show where it first fails
#[derive(Args)]
#[command(
    group = ArgGroup::new("formula").required(true),
    after_help = "\
Examples:
  grundy check bash:3 0..1000 --value 'n % 4'
  grundy check rule.py 0..100 0..100 --loses 'a == b'
  grundy check -e 'n - k for k in (1, 3, 4) if k <= n' 0..1e6 --loses 'n % 7 in (0, 2)'"
)]
pub struct Arguments {
    #[command(flatten)]
    domain: Domain,

    /// A Python expression over the parameters, for the Grundy value
    #[arg(long, value_name = "EXPR", group = "formula", allow_hyphen_values = true)]
    value: Option<String>,

    /// One that is true just where the player to move loses
    #[arg(long, value_name = "EXPR", group = "formula", allow_hyphen_values = true)]
    loses: Option<String>,

    /// Whoever moves last loses
    #[arg(long)]
    misere: bool,

    #[command(flatten)]
    rules: Rules,
}

impl Arguments {
    pub fn run(self, session: &mut Session) -> Result<()> {
        let Self { domain: Domain { game, ranges, condition }, misere, .. } = self;
        let claim = self.value.map_or(Claim::Loses(self.loses.unwrap_or_default()), Claim::Value);
        let checked =
            session.ask(CheckRequest { game, ranges, condition, misere, claim }, self.rules)?;
        session.has_counterexample = !checked.holds;
        session.print(&checked)
    }
}
