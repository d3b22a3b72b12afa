//! The arguments that concern rule files.

use clap::{Args, ValueEnum};
use grundy_query::text::normalise_python;
use grundy_query::{Choice, Context, RuleOptions};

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
        for (name, value) in &self.settings {
            if value.contains('^')
                && value.chars().all(|c| c.is_ascii_digit() || "^+- ".contains(c))
            {
                let power = value.replace('^', "**");
                (context.note)(&format!(
                    "--set {name} is Python, where ^ is XOR; for a power write `{power}`"
                ));
            }
        }
        Context { rules: RuleOptions::new(engine, self.settings), ..context }
    }
}

fn setting(text: &str) -> Result<(String, String), &'static str> {
    let is_name = |name: &str| {
        name.starts_with(|c: char| !c.is_numeric())
            && name.chars().all(|c| c == '_' || c.is_alphanumeric())
    };
    let text = normalise_python(text);
    let setting = text.split_once('=').filter(|(name, _)| is_name(name.trim()));
    setting
        .map(|(name, value)| (name.trim().into(), value.into()))
        .ok_or("expected a name and a value, as in K=5")
}
