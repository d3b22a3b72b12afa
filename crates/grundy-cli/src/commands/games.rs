//! `grundy games`.

use clap::Args;
use grundy_query::{GamesRequest, Result};

use crate::flags::Rules;
use crate::session::Session;

/// List the games, or give one game's rules, syntax, theorem and limits
#[derive(Args)]
#[command(after_help = "Examples:\n  grundy games\n  grundy games wythoff")]
pub struct Arguments {
    /// The game to describe
    name: Option<String>,
}

impl Arguments {
    pub fn run(self, session: &mut Session) -> Result<()> {
        session.ask_and_print(GamesRequest { name: self.name }, Rules::default())
    }
}
