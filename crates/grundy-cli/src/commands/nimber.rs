//! `grundy nimber`.

use clap::Args;
use grundy_query::{NimberRequest, Result};

use crate::flags::Rules;
use crate::session::Session;

/// Calculate with nimbers below 2^64: + * / ** sqrt()
#[derive(Args)]
#[command(after_help = "Examples:\n  grundy nimber '2 * 3 + 4'\n  grundy nimber 'sqrt(5) / 7**3'")]
pub struct Arguments {
    /// The expression; the exponent after ** is an ordinary integer
    #[arg(required = true, value_name = "EXPR", allow_negative_numbers = true)]
    words: Vec<String>,
}

impl Arguments {
    pub fn run(self, session: &mut Session) -> Result<()> {
        session.ask_and_print(NimberRequest { expression: self.words.join(" ") }, Rules::default())
    }
}
