//! `grundy judge`: a judge's input in, its exact output out.
//!
//! A problem only reads a case, asks the library and prints. Problems on the same kind of position
//! share a file.

mod boards;
mod cases;
mod graphs;
mod heaps;
mod input;
mod pairs;
mod rows;
mod scan;

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};

use clap::Args;
use grundy_query::Error;
use grundy_query::text::{canonical_name, nearest, quoted};
use serde::Serialize;

use self::cases::Cases;
use self::input::Input;
use crate::common::Common;
use crate::failure::Outcome;
use crate::{Out, json};

/// Answer a judge problem's input with its exact output
#[derive(Args)]
#[command(after_help = "\
Examples:
  grundy judge                       list the problems
  grundy judge hdu1524 input.txt
  grundy judge poj1067 < input.txt")]
pub struct Judge {
    /// The problem, such as poj1067; without one, list them
    problem: Option<String>,

    /// The input [default: standard input]
    file: Option<String>,
}

#[derive(Serialize)]
struct Problem {
    id: &'static str,
    game: &'static str,
    #[serde(skip)]
    answer: fn(&mut Cases) -> Outcome,
}

const fn problem(
    id: &'static str,
    game: &'static str,
    answer: fn(&mut Cases) -> Outcome,
) -> Problem {
    Problem { id, game, answer }
}

static PROBLEMS: &[Problem] = &[
    problem("cf1498f", "tree-staircase --all-roots", graphs::cf1498f),
    problem("cses1098", "bash:3", heaps::cses1098),
    problem("cses1099", "staircase", rows::cses1099),
    problem("cses1729", "subtract", heaps::cses1729),
    problem("cses1730", "nim", heaps::cses1730),
    problem("cses2207", "grundys-game", heaps::cses2207),
    problem("hdu1404", "digits", rows::hdu1404),
    problem("hdu1524", "graph", graphs::hdu1524),
    problem("hdu1536", "subtract", heaps::hdu1536),
    problem("hdu1729", "boxes", pairs::hdu1729),
    problem("hdu1760", "blocks", boards::hdu1760),
    problem("hdu1809", "blocks", boards::hdu1809),
    problem("hdu1846", "bash", heaps::hdu1846),
    problem("hdu1907", "nim --misere", heaps::hdu1907),
    problem("hdu2516", "fibonacci", heaps::hdu2516),
    problem("hdu2873", "bombs", boards::hdu2873),
    problem("hdu3094", "hackenbush", graphs::hdu3094),
    problem("hdu3537", "coins:mock-turtles", rows::hdu3537),
    problem("hdu3595", "euclid --every", pairs::hdu3595),
    problem("luogu-p2197", "nim", heaps::luogu_p2197),
    problem("luogu-p4279", "nim --misere", heaps::hdu1907),
    problem("poj1067", "wythoff", pairs::poj1067),
    problem("poj1704", "silver-dollar", rows::poj1704),
    problem("poj3710", "hackenbush", graphs::poj3710),
    problem("yosupo-nim-product-64", "nim product", pairs::yosupo_nim_product_64),
];

fn find(typed: &str) -> Result<&'static Problem, Error> {
    let id = canonical_name(typed);
    let matches = |problem: &&Problem| problem.id.replace('-', "") == id.replace('-', "");
    PROBLEMS.iter().find(matches).ok_or_else(|| {
        let near = nearest(&id, PROBLEMS.iter().map(|problem| problem.id));
        let typed = quoted(typed);
        Error::bad_input(format!(
            "there is no problem {typed}; did you mean `{near}`? `grundy judge` lists them all"
        ))
    })
}

impl Judge {
    pub fn run(self, common: &Common, out: &mut Out) -> Outcome {
        let Some(problem) = self.problem else { return Ok(list(common.json, out)?) };
        let problem = find(&problem)?;
        if common.json {
            return Err(Error::bad_input(
                "a judge's output has one exact form, so --json does not apply",
            )
            .into());
        }
        let (context, _watch) = common.start();
        let path = self.file.filter(|path| path != "-");
        let source: Box<dyn Read> = match &path {
            Some(path) => Box::new(
                File::open(path)
                    .map_err(|error| Error::bad_input(format!("cannot read {path}: {error}")))?,
            ),
            None => Box::new(io::stdin().lock()),
        };
        let is_typed = path.is_none() && io::stdin().is_terminal();
        (problem.answer)(&mut Cases::new(Input::new(source), out, &context.budget, is_typed))
    }
}

fn list(as_json: bool, out: &mut Out) -> io::Result<()> {
    #[derive(Serialize)]
    struct All {
        problems: &'static [Problem],
    }

    if as_json {
        return json::print(out, &All { problems: PROBLEMS });
    }
    let width = PROBLEMS.iter().map(|problem| problem.id.len()).max().unwrap_or(0);
    PROBLEMS.iter().try_for_each(|problem| writeln!(out, "{:width$}  {}", problem.id, problem.game))
}
