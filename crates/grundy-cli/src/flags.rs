//! The flags that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use grundy_query::reading::normalise_python;
use grundy_query::{Choice, Claim, GameName, Header, Range};
use serde::de::DeserializeOwned;

use crate::typed::game_name;

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,

    /// Use at most N threads
    #[arg(long, global = true, value_name = "N")]
    pub threads: Option<NonZeroUsize>,

    /// Memory for tables and searches, such as 512M or 4G [default: 4G, or 3/4 of what there is]
    #[arg(long, global = true, value_name = "SIZE", value_parser = size)]
    pub max_memory: Option<usize>,

    /// Give up after this many seconds
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,

    /// Whether the first row of an input file is a header [default: tell from the file]
    #[arg(long, global = true, value_parser = keyword::<Header>(["yes", "no"]))]
    pub header: Option<Header>,
}

/// The arguments that say what a table is of.
#[derive(Args)]
pub struct Domain {
    /// A game from `grundy games`, a rule FILE.py, or -e EXPR
    #[arg(value_parser = |word: &str| Ok::<_, String>(game_name(word)))]
    pub game: GameName,

    /// For each parameter of the game, A..B (both ends included) or one fixed value. A rule also takes
    /// list:1..4,0..6 (lengths, entries), string:1..9,abc, tree:1..9 or tree:1..6,0..2 (sizes, labels)
    #[arg(value_name = "RANGE", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| Ok::<_, String>(Range::Text(text.into())))]
    pub ranges: Vec<Range>,

    /// Keep only the positions for which this Python expression is true
    #[arg(long = "where", value_name = "EXPR", allow_hyphen_values = true)]
    pub condition: Option<String>,
}

/// The formula that is to be tested or proved.
#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct Formula {
    /// A Python expression over the parameters, for the Grundy value
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    value: Option<String>,

    /// One that is true just where the player to move loses
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    loses: Option<String>,
}

impl From<Formula> for Claim {
    fn from(Formula { value, loses }: Formula) -> Self {
        value.map_or(Self::Loses(loses.unwrap_or_default()), Self::Value)
    }
}

#[derive(Args, Default)]
pub struct Rules {
    /// Give a name in a rule file another value, which is Python, or for a table a range A..B
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = setting, help_heading = "Rules")]
    pub settings: Vec<(String, String)>,

    /// What runs a rule: compiled code, CPython, or the first where it can
    #[arg(long, default_value = "auto", help_heading = "Rules")]
    #[arg(value_parser = keyword::<Choice>(["auto", "native", "python"]))]
    pub engine: Choice,
}

/// The flags of commands that may run for long.
#[derive(Args)]
pub struct Saving {
    /// Save a one-heap table to FILE now and then and on Ctrl-C, and resume from it
    #[arg(long, value_name = "FILE")]
    pub checkpoint: Option<PathBuf>,

    /// The time between saves [default: from half a second, growing to a minute]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "checkpoint")]
    pub checkpoint_interval: Option<Duration>,
}

/// Reads one of these words as a request's JSON would have it.
pub fn keyword<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    words: impl IntoIterator<Item: Into<PossibleValue>>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(words).try_map(|word| serde_json::from_value(word.into()))
}

fn setting(text: &str) -> Result<(String, String), &'static str> {
    let is_name = |name: &str| {
        name.starts_with(|c: char| !c.is_numeric())
            && name.chars().all(|c| c == '_' || c.is_alphanumeric())
    };
    match normalise_python(text).split_once('=') {
        Some((name, value)) if is_name(name.trim()) => Ok((name.trim().into(), value.into())),
        _ => Err("expected a name and a value, as in K=5"),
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
