//! `grundy solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use grundy_query::{Answer, Context, Play, Position, RootAnswer, Step, Winner};
use serde::Serialize;

use crate::Out;
use crate::common::Common;
use crate::failure::Outcome;
use crate::json::{self, Exact};
use crate::picture::PictureFile;
use crate::rules::Rules;

/// Say who wins a position, its Grundy value and the winning moves
#[derive(Args)]
#[command(
    override_usage = "grundy solve [OPTIONS] GAME POSITION... [+ GAME POSITION...]...",
    after_help = "\
Examples:
  grundy solve nim 3 4 5 --explain
  grundy solve nim 3 4 + bash:3 7 + wythoff 3,5
  grundy solve staircase 1,2,3 --moves all
  grundy solve rule.py 100 --set K=5
  grundy solve hackenbush @edges.txt --json"
)]
pub struct Solve {
    /// A game from `grundy games`, a rule FILE.py or -e EXPR, then its independent parts. @FILE reads them from a file
    #[arg(required = true, value_name = "GAME POSITION", allow_negative_numbers = true)]
    words: Vec<String>,

    /// Whoever moves last loses
    #[arg(long)]
    misere: bool,

    /// A turn moves in every part that still has a move
    #[arg(long, conflicts_with = "misere")]
    every: bool,

    /// How many winning moves to list
    #[arg(long, value_name = "N|all", default_value = "1", value_parser = count_or_all)]
    moves: usize,

    /// Show the reasoning: the theorem, each part's value, and how they add up
    #[arg(long)]
    explain: bool,

    /// Draw a tree or a graph, with its values and the winning move, to FILE.svg or FILE.png
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,

    /// Solve a tree-staircase with each vertex in turn as the root
    #[arg(long, conflicts_with_all = ["misere", "every", "explain", "plot"])]
    all_roots: bool,

    #[command(flatten)]
    rules: Rules,
}

fn count_or_all(text: &str) -> Result<usize, &'static str> {
    if text.eq_ignore_ascii_case("all") {
        return Ok(usize::MAX);
    }
    let count = grundy_query::text::number(text).map_err(|_| "expected a count, or `all`")?;
    Ok(count.to_usize().unwrap_or(usize::MAX))
}

impl Solve {
    pub fn run(self, common: &Common, out: &mut Out) -> Outcome {
        let picture = self.plot.map(PictureFile::new).transpose()?;
        let (context, watch) = common.start();
        let context = self.rules.applied_to(context);
        let position =
            Position::read(&self.words, &Context { all_roots: self.all_roots, ..context })?;
        if self.all_roots {
            let roots = position.all_roots()?;
            drop(watch);
            return Ok(print_roots(roots, common.json, out)?);
        }
        let answer = position.solve(Play::of(self.misere, self.every), self.moves)?;
        let explanation = self.explain.then(|| position.explain(&answer)).transpose()?;
        let scene = picture.as_ref().map(|_| position.plot(&answer)).transpose()?;
        drop(watch);
        picture.zip(scene).map(|(file, scene)| file.write(&scene)).transpose()?;
        Ok(match explanation {
            _ if common.json => json::print(out, &JsonAnswer::new(&answer, explanation)),
            Some(explanation) => writeln!(out, "{answer}\n{explanation}"),
            None => write!(out, "{answer}"),
        }?)
    }
}

fn print_roots(roots: Vec<RootAnswer>, as_json: bool, out: &mut Out) -> io::Result<()> {
    #[derive(Serialize)]
    struct Root {
        root: String,
        winner: &'static str,
        value: Exact,
    }
    #[derive(Serialize)]
    struct Roots {
        roots: Vec<Root>,
    }

    let mut roots = roots.into_iter().map(|RootAnswer { root, value }| Root {
        root,
        winner: Winner::of(value != 0).name(),
        value: Exact(value),
    });
    if as_json {
        return json::print(out, &Roots { roots: roots.collect() });
    }
    roots.try_for_each(|Root { root, winner, value }| {
        writeln!(out, "Root {root}: the {winner} player wins; the Grundy value is {}.", value.0)
    })
}

#[derive(Serialize)]
struct JsonAnswer<'a> {
    winner: &'static str,
    value: Option<Exact>,
    engine: &'static str,
    moves: Vec<JsonTurn<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum JsonTurn<'a> {
    InOnePart(JsonMove<'a>),
    InEveryPart(Vec<JsonMove<'a>>),
}

#[derive(Serialize)]
struct JsonMove<'a> {
    part: usize,
    from: &'a str,
    to: &'a [String],
    says: &'a str,
}

impl<'a> JsonAnswer<'a> {
    fn new(answer: &'a Answer, explanation: Option<String>) -> Self {
        let step =
            |Step { part, from, to, says, .. }: &'a Step| JsonMove { part: *part, from, to, says };
        let turn = |turn: &'a Vec<Step>| match &turn[..] {
            [only] if answer.play != Play::Every => JsonTurn::InOnePart(step(only)),
            steps => JsonTurn::InEveryPart(steps.iter().map(step).collect()),
        };
        Self {
            winner: answer.winner.name(),
            value: answer.value.clone().map(Exact),
            engine: answer.engine.name(),
            moves: answer.turns.iter().map(turn).collect(),
            explanation,
        }
    }
}
