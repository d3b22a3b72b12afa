//! `grundy pattern`.

use clap::Args;
use grundy_query::{Language, PatternRequest, Result};

use crate::flags::{Domain, Rules, Saving, keyword};
use crate::session::Session;

/// Find the law behind a table, say whether it is proved or only checked, and print it as code
#[derive(Args)]
#[command(after_help = "\
Without a RANGE, the table is as wide as a fixed amount of work allows.

Examples:
  grundy pattern kayles
  grundy pattern rule.py 0..1000 --emit cpp
  grundy pattern wythoff 0..60 0..60 --json
  grundy pattern octal:0.6 0..1e8 --checkpoint officers.grundy")]
pub struct Arguments {
    #[command(flatten)]
    domain: Domain,

    /// Print the best law as a function to paste
    #[arg(long, value_name = "LANGUAGE", value_parser = keyword::<Language>(["python", "cpp", "rust"]))]
    emit: Option<Language>,

    /// Whoever moves last loses
    #[arg(long)]
    misere: bool,

    /// Seek only laws of the losing positions
    #[arg(long)]
    outcomes: bool,

    #[command(flatten)]
    saving: Saving,

    #[command(flatten)]
    rules: Rules,
}

impl Arguments {
    pub fn run(self, session: &mut Session) -> Result<()> {
        let Self { domain: Domain { game, ranges }, misere, outcomes, emit, .. } = self;
        let checkpoint = session.saving(self.saving);
        let request =
            PatternRequest { game, ranges, misere, checkpoint, outcomes, emit, all_code: false };
        session.ask_and_print(request, self.rules)
    }
}
