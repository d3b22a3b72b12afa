//! `grundy count`.

use std::io::Write;

use clap::Args;
use grundy::Natural;
use grundy_query::{Counts, Tuples, count};

use crate::Out;
use crate::common::Common;
use crate::failure::Outcome;
use crate::rules::Rules;

/// Count the sums of K positions that the player to move loses
#[derive(Args)]
#[command(after_help = "\
Examples:
  grundy count nim 1..100 --parts 3
  grundy count rule.py 0..1e5 --parts 3 --unordered
  grundy count kayles 1..1e18 --parts 1e9 --mod 1000000007")]
pub struct Count {
    /// A game from `grundy games`, a rule FILE.py, or -e EXPR
    game: String,

    /// For each parameter of the game, A..B (both ends included) or one fixed value
    #[arg(value_name = "RANGE", allow_negative_numbers = true)]
    ranges: Vec<String>,

    /// How many positions make a sum
    #[arg(long, value_name = "K", value_parser = number)]
    parts: Natural,

    /// Count sums that differ only in order once
    #[arg(long)]
    unordered: bool,

    /// Give the counts modulo M
    #[arg(long = "mod", value_name = "M", value_parser = number)]
    modulus: Option<Natural>,

    #[command(flatten)]
    rules: Rules,
}

fn number(text: &str) -> Result<Natural, String> {
    grundy_query::text::number(text).map_err(|error| error.to_string())
}

impl Count {
    pub fn run(self, common: &Common, out: &mut Out) -> Outcome {
        let (context, watch) = common.start();
        let suffix =
            self.modulus.as_ref().map(|modulus| format!(" (mod {modulus})")).unwrap_or_default();
        let tuples =
            Tuples { parts: self.parts, is_unordered: self.unordered, modulus: self.modulus };
        let counts = count(&self.game, &self.ranges, &tuples, &self.rules.applied_to(context));
        drop(watch);
        let Counts { losing, winning } = counts?;
        Ok(match common.json {
            true => writeln!(out, r#"{{"losing": {losing}, "winning": {winning}}}"#),
            false => writeln!(out, "losing   {losing}{suffix}\nwinning  {winning}{suffix}"),
        }?)
    }
}
