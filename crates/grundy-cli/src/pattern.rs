//! `grundy pattern`.

use std::io::{self, Write};

use clap::Args;
use grundy_query::{Findings, Period, Status, find_patterns};
use serde::Serialize;

use crate::Out;
use crate::common::{Common, Saving};
use crate::failure::Outcome;
use crate::json::{self, Exact};
use crate::rules::Rules;

/// Find the period of a one-heap game, and say whether it is proved or only checked
#[derive(Args)]
#[command(after_help = "\
Examples:
  grundy pattern kayles
  grundy pattern subtract:2,4,7 --json
  grundy pattern octal:0.6 0..1e8 --checkpoint officers.grundy")]
pub struct Pattern {
    /// A game from `grundy games`, a rule FILE.py, or -e EXPR
    game: String,

    /// The heaps to look at, A..B [default: as many as a few seconds allow]
    #[arg(value_name = "RANGE", allow_negative_numbers = true)]
    ranges: Vec<String>,

    #[command(flatten)]
    saving: Saving,

    #[command(flatten)]
    rules: Rules,
}

impl Pattern {
    pub fn run(self, common: &Common, out: &mut Out) -> Outcome {
        let (context, watch) = common.start_saving(self.saving);
        let context = self.rules.applied_to(context);
        let findings = find_patterns(&self.game, &self.ranges, &context)?;
        drop(watch);
        Ok(if common.json { print_json(&findings, out) } else { print_text(&findings, out) }?)
    }
}

fn print_text(findings: &Findings, out: &mut Out) -> io::Result<()> {
    if let ([], Some(last)) = (&findings.patterns[..], findings.searched_to) {
        writeln!(out, "No period shows in the heaps up to {last}. A wider RANGE looks further.")?;
    }
    for pattern in &findings.patterns {
        let saltus = if pattern.saltus > 0 {
            format!(" with saltus {}", pattern.saltus)
        } else {
            String::new()
        };
        writeln!(
            out,
            "Period {}{saltus} from {}: {}.",
            pattern.period,
            pattern.start,
            pattern.text()
        )?;
        match &pattern.status {
            Status::Proved(proof) => writeln!(out, "Proved by {proof}.")?,
            Status::CheckedTo(last) => {
                writeln!(out, "Checked up to {last}, not proved: it may fail further on.")?
            }
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct JsonPattern<'a> {
    kind: &'static str,
    about: &'static str,
    period: Exact,
    start: usize,
    saltus: u64,
    #[serde(flatten)]
    status: JsonStatus<'a>,
    text: String,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum JsonStatus<'a> {
    Proved { proof: &'a str },
    Checked { checked_to: usize },
}

impl<'a> From<&'a Period> for JsonPattern<'a> {
    fn from(pattern: &'a Period) -> Self {
        Self {
            kind: "period",
            about: "values",
            period: Exact(pattern.period.clone()),
            start: pattern.start,
            saltus: pattern.saltus,
            status: match &pattern.status {
                Status::Proved(proof) => JsonStatus::Proved { proof },
                &Status::CheckedTo(checked_to) => JsonStatus::Checked { checked_to },
            },
            text: pattern.text(),
        }
    }
}

fn print_json(findings: &Findings, out: &mut Out) -> io::Result<()> {
    #[derive(Serialize)]
    struct All<'a> {
        patterns: Vec<JsonPattern<'a>>,
    }

    json::print(out, &All { patterns: findings.patterns.iter().map(JsonPattern::from).collect() })
}
