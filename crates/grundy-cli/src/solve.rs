//! `grundy solve`.

use std::io::{self, Write};

use clap::Args;
use grundy_query::text::shortened;
use grundy_query::{Answer, Context, Play, Position, RootAnswer, Step, Winner};
use serde::Serialize;

use crate::Out;
use crate::common::Common;
use crate::failure::Outcome;
use crate::json::{self, Exact};
use crate::rules::Rules;

/// Say who wins a position, its Grundy value and the winning moves
#[derive(Args)]
#[command(
    override_usage = "grundy solve [OPTIONS] GAME POSITION... [+ GAME POSITION...]...",
    after_help = "\
Examples:
  grundy solve nim 3 4 5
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

    /// Solve a tree-staircase with each vertex in turn as the root
    #[arg(long, conflicts_with_all = ["misere", "every"])]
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
        let (context, watch) = common.start();
        let context = self.rules.applied_to(context);
        let position =
            Position::read(&self.words, &Context { all_roots: self.all_roots, ..context })?;
        if self.all_roots {
            let roots = position.all_roots()?;
            drop(watch);
            return Ok(print_roots(roots, common.json, out)?);
        }
        let play = match (self.misere, self.every) {
            (true, _) => Play::Misere,
            (_, true) => Play::Every,
            _ => Play::Normal,
        };
        let answer = position.solve(play, self.moves);
        drop(watch);
        let answer = answer?;
        if common.json {
            Ok(json::print(out, &JsonAnswer::new(&answer, play))?)
        } else {
            Ok(print_answer(&answer, play, position.parts() > 1, out)?)
        }
    }
}

fn print_answer(answer: &Answer, play: Play, is_sum: bool, out: &mut Out) -> io::Result<()> {
    match answer.winner {
        Winner::Draw => return writeln!(out, "It is a draw: with best play the game never ends."),
        winner => writeln!(out, "The {} player wins.", winner.name())?,
    }
    match (&answer.value, play) {
        (_, Play::Every) => {}
        (Some(value), Play::Misere) => writeln!(out, "The misere Grundy value is {value}.")?,
        (Some(value), _) => writeln!(out, "The Grundy value is {value}.")?,
        (None, _) if answer.repeats => {
            writeln!(out, "There is no Grundy value, as play can repeat.")?
        }
        (None, _) => writeln!(out, "The Grundy value is past this game's limit for values.")?,
    }
    let describe = |step: &Step| {
        let part = if is_sum { format!("part {}: ", step.part + 1) } else { String::new() };
        let to: Vec<_> = step.to.iter().map(|part| shortened(part)).collect();
        let to = if to.is_empty() { "nothing".into() } else { to.join(" + ") };
        let lines = step.picture.iter().flat_map(|picture| picture.lines());
        let picture: String = lines.map(|line| format!("\n  {line}")).collect();
        format!("{} ({part}{} -> {to}){picture}", step.says, shortened(&step.from))
    };
    for turn in &answer.turns {
        if let [step] = &turn[..] {
            writeln!(out, "Winning move: {}", describe(step))?;
        } else {
            writeln!(out, "Winning turn:")?;
            turn.iter().try_for_each(|step| writeln!(out, "  {}", describe(step)))?;
        }
    }
    Ok(())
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
    fn new(answer: &'a Answer, play: Play) -> Self {
        let step =
            |Step { part, from, to, says, .. }: &'a Step| JsonMove { part: *part, from, to, says };
        let turn = |turn: &'a Vec<Step>| match &turn[..] {
            [only] if play != Play::Every => JsonTurn::InOnePart(step(only)),
            steps => JsonTurn::InEveryPart(steps.iter().map(step).collect()),
        };
        Self {
            winner: answer.winner.name(),
            value: answer.value.clone().map(Exact),
            engine: answer.engine.name(),
            moves: answer.turns.iter().map(turn).collect(),
        }
    }
}
