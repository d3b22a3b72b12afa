//! `grundy judge`: a judge's input in, its exact output out.
//!
//! A problem only reads a case, asks the library and prints. Problems on the same kind of position
//! share a file.

mod boards;
mod cases;
mod generate;
mod graphs;
mod heaps;
mod input;
mod pairs;
mod rows;
mod scan;

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};

use clap::Args;
use grundy::Budget;
use grundy_query::Error;
use grundy_query::text::{canonical_name, nearest, quoted};
use serde::Serialize;

use self::cases::Cases;
use self::generate::Generator;
pub use self::generate::{Size, Tape};
use self::input::Input;
use crate::common::Common;
use crate::failure::{Failure, Outcome};
use crate::{Out, json};

/// Answer a judge problem's input with its exact output
#[derive(Args)]
#[command(after_help = "\
Examples:
  grundy judge                       list the problems
  grundy judge hdu1524 input.txt
  grundy judge poj1067 < input.txt
  grundy judge hdu3094 --generate --size limit > input.txt")]
pub struct Judge {
    /// The problem, such as poj1067; without one, list them
    problem: Option<String>,

    /// The input [default: standard input]
    file: Option<String>,

    /// Print a random valid input instead
    #[arg(long, requires = "problem", conflicts_with = "file")]
    generate: bool,

    /// How large that input is [default: small]
    #[arg(long, value_enum, requires = "generate")]
    size: Option<Size>,

    /// The same seed gives the same input [default: a new one each time]
    #[arg(long, value_name = "N", requires = "generate")]
    seed: Option<u64>,
}

#[derive(Serialize)]
pub struct Problem {
    id: &'static str,
    game: &'static str,
    #[serde(skip)]
    answer: fn(&mut Cases) -> Outcome,
    #[serde(skip)]
    pub generator: &'static Generator,
}

impl Problem {
    pub fn answer_text(&self, input: &str, budget: &Budget) -> Result<String, Failure> {
        let mut output = Vec::new();
        self.answer_stream(
            Box::new(io::Cursor::new(input.to_owned())),
            &mut output,
            budget,
            false,
        )?;
        Ok(String::from_utf8_lossy(&output).into())
    }

    fn answer_stream(
        &self,
        source: Box<dyn Read>,
        out: &mut dyn Write,
        budget: &Budget,
        is_typed: bool,
    ) -> Outcome {
        let mut cases = Cases::new(Input::new(source), out, budget, is_typed);
        let outcome = (self.answer)(&mut cases);
        outcome.and(cases.finish())
    }
}

const fn problem(
    id: &'static str,
    game: &'static str,
    answer: fn(&mut Cases) -> Outcome,
    generator: &'static Generator,
) -> Problem {
    Problem { id, game, answer, generator }
}

static PROBLEMS: &[Problem] = &[
    problem("cf1498f", "tree-staircase --all-roots", graphs::cf1498f, &generate::graphs::CF1498F),
    problem("cses1098", "bash:3", heaps::cses1098, &generate::heaps::CSES1730),
    problem("cses1099", "staircase", rows::cses1099, &generate::rows::CSES1099),
    problem("cses1729", "subtract", heaps::cses1729, &generate::heaps::CSES1729),
    problem("cses1730", "nim", heaps::cses1730, &generate::heaps::CSES1730),
    problem("cses2207", "grundys-game", heaps::cses2207, &generate::heaps::CSES2207),
    problem("hdu1404", "digits", rows::hdu1404, &generate::rows::HDU1404),
    problem("hdu1524", "graph", graphs::hdu1524, &generate::graphs::HDU1524),
    problem("hdu1536", "subtract", heaps::hdu1536, &generate::heaps::HDU1536),
    problem("hdu1729", "boxes", pairs::hdu1729, &generate::pairs::HDU1729),
    problem("hdu1760", "blocks", boards::hdu1760, &generate::boards::HDU1760),
    problem("hdu1809", "blocks", boards::hdu1809, &generate::boards::HDU1809),
    problem("hdu1846", "bash", heaps::hdu1846, &generate::heaps::HDU1846),
    problem("hdu1907", "nim --misere", heaps::hdu1907, &generate::heaps::HDU1907),
    problem("hdu2516", "fibonacci", heaps::hdu2516, &generate::heaps::HDU2516),
    problem("hdu2873", "bombs", boards::hdu2873, &generate::boards::HDU2873),
    problem("hdu3094", "hackenbush", graphs::hdu3094, &generate::graphs::HDU3094),
    problem("hdu3537", "coins:mock-turtles", rows::hdu3537, &generate::rows::HDU3537),
    problem("hdu3595", "euclid --every", pairs::hdu3595, &generate::pairs::HDU3595),
    problem("luogu-p2197", "nim", heaps::luogu_p2197, &generate::heaps::LUOGU_P2197),
    problem("luogu-p4279", "nim --misere", heaps::hdu1907, &generate::heaps::HDU1907),
    problem("poj1067", "wythoff", pairs::poj1067, &generate::pairs::POJ1067),
    problem("poj1704", "silver-dollar", rows::poj1704, &generate::rows::POJ1704),
    problem("poj3710", "hackenbush", graphs::poj3710, &generate::graphs::POJ3710),
    problem(
        "yosupo-nim-product-64",
        "nim product",
        pairs::yosupo_nim_product_64,
        &generate::pairs::YOSUPO_NIM_PRODUCT_64,
    ),
];

/// Answers `input` as the problem at some place in the list, for a fuzzer.
pub fn judge_quietly(place: usize, input: &[u8], budget: &Budget) {
    let source = Box::new(io::Cursor::new(input.to_owned()));
    _ = PROBLEMS[place % PROBLEMS.len()].answer_stream(source, &mut io::sink(), budget, false);
}

pub fn ids() -> impl Iterator<Item = &'static str> {
    PROBLEMS.iter().map(|problem| problem.id)
}

pub fn find(typed: &str) -> Result<&'static Problem, Error> {
    let id = canonical_name(typed);
    let matches = |problem: &&Problem| {
        problem.id.replace('-', "") == id.replace('-', "")
            || problem.id.strip_prefix("luogu-") == Some(&id)
    };
    PROBLEMS.iter().find(matches).ok_or_else(|| {
        let near = nearest(&id, ids());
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
        if self.generate {
            let mut random = self.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
            let cases =
                problem.generate(self.size.unwrap_or(Size::Small), &mut random, &context.budget)?;
            return Ok(out.write_all(problem.generator.text(&cases).as_bytes())?);
        }
        let path = self.file.filter(|path| path != "-");
        let source: Box<dyn Read> = match &path {
            Some(path) => Box::new(
                File::open(path)
                    .map_err(|error| Error::bad_input(format!("cannot read {path}: {error}")))?,
            ),
            None => Box::new(io::stdin().lock()),
        };
        let is_typed = path.is_none() && io::stdin().is_terminal();
        problem.answer_stream(source, out, &context.budget, is_typed)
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
