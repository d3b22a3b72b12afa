//! `grundy nimber`.

use std::io::Write;

use clap::Args;

use crate::Out;
use crate::common::Common;
use crate::failure::Outcome;

/// Calculate with nimbers below 2^64: + * / ** sqrt()
#[derive(Args)]
#[command(after_help = "Examples:\n  grundy nimber '2 * 3 + 4'\n  grundy nimber 'sqrt(5) / 7**3'")]
pub struct Nimber {
    /// The expression; the exponent after ** is an ordinary integer
    #[arg(required = true, value_name = "EXPR", allow_negative_numbers = true)]
    words: Vec<String>,
}

impl Nimber {
    pub fn run(self, common: &Common, out: &mut Out) -> Outcome {
        let (_, watch) = common.start();
        let value = grundy_query::evaluate_nimber(&self.words.join(" "))?.0;
        drop(watch);
        Ok(if common.json {
            writeln!(out, "{{\"value\": {value}}}")
        } else {
            writeln!(out, "{value}")
        }?)
    }
}
