//! The arguments that concern rule files.

use std::ffi::OsString;

use clap::{Args, ValueEnum};
use grundy_query::{Choice, Context, EXPRESSION, RuleOptions};

pub const TAKE_A_GAME: [&str; 6] = ["solve", "play", "table", "pattern", "check", "count"];

#[derive(Args)]
pub struct Rules {
    /// Give a name in a rule file another value, which is Python
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = setting, help_heading = "Rules")]
    settings: Vec<(String, String)>,

    /// What runs a rule: compiled code, CPython, or the first where it can
    #[arg(long, value_enum, default_value = "auto", help_heading = "Rules")]
    engine: Engine,
}

#[derive(Clone, Copy, ValueEnum)]
enum Engine {
    Auto,
    Native,
    Python,
}

impl Rules {
    pub fn applied_to(self, context: Context) -> Context {
        let engine = match self.engine {
            Engine::Auto => Choice::Auto,
            Engine::Native => Choice::Native,
            Engine::Python => Choice::Python,
        };
        Context { rules: RuleOptions::new(engine, self.settings), ..context }
    }
}

fn setting(text: &str) -> Result<(String, String), &'static str> {
    let is_name = |name: &str| {
        name.starts_with(|c: char| !c.is_numeric())
            && name.chars().all(|c| c == '_' || c.is_alphanumeric())
    };
    let setting = text.split_once('=').filter(|(name, _)| is_name(name.trim()));
    setting
        .map(|(name, value)| (name.trim().into(), value.into()))
        .ok_or("expected a name and a value, as in K=5")
}

/// The program's arguments, with each `-e EXPR` made one word, as it stands in the place of a game.
pub fn joined(arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let (mut given, mut joined) = (arguments.into_iter(), Vec::<OsString>::new());
    while let Some(argument) = given.next() {
        if argument == "--" {
            joined.extend([argument].into_iter().chain(given.by_ref()));
        } else if argument == "-e"
            && joined.iter().any(|word| TAKE_A_GAME.iter().any(|command| word == command))
        {
            joined.push(
                [EXPRESSION.into(), given.next().unwrap_or_default()]
                    .join("".as_ref() as &std::ffi::OsStr),
            );
        } else {
            joined.push(argument);
        }
    }
    joined
}
