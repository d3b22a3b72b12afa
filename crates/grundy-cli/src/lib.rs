//! The `grundy` command: arguments in, text or JSON out.
//!
//! It is a library only for the Python package and the fuzzers, and may change in any release.

mod check;
mod common;
mod count;
mod failure;
mod games;
mod json;
mod judge;
#[cfg(unix)]
mod last_resort;
mod manual;
mod nimber;
mod pattern;
mod picture;
mod play;
mod progress;
mod rules;
mod solve;
mod stress;
mod table;
mod typed;
mod watch;

use std::ffi::OsString;
use std::io::{BufWriter, ErrorKind, StdoutLock, Write};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::common::Common;
use crate::failure::{BAD_INPUT, COUNTEREXAMPLE, Failure, Outcome};
pub use crate::judge::judge_quietly;

/// Where results go.
type Out = BufWriter<StdoutLock<'static>>;

/// Who wins an impartial game, its Grundy value, and the winning moves.
#[derive(Parser)]
#[command(
    name = "grundy",
    version,
    after_help = "\
Examples:
  grundy solve nim 3 4 5
  grundy solve wythoff 3,5 + bash:3 7
  grundy table subtract:1,3,4 0..30
  grundy table -e 'n - k * k for k in range(1, isqrt(n) + 1)' 0..30
  grundy check rule.py 0..1000 --value 'n % 4'
  grundy pattern kayles
  grundy play nim 3 4 5
  grundy judge poj1067 input.txt
  grundy stress poj1067 -- ./solution
  grundy games"
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Table(table::Table),
    Pattern(pattern::Pattern),
    Check(check::Check),
    Count(count::Count),
    Play(play::PlayAgainst),
    Judge(judge::Judge),
    Stress(stress::Stress),
    Nimber(nimber::Nimber),
    Games(games::Games),
    Completions(manual::Completions),
    Man(manual::ManPage),
}

/// Runs the command with these arguments, its own name first, and returns its exit status.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    #[cfg(unix)]
    last_resort::install();
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    let mut program = Arguments::command();
    let words = typed::tidied(arguments, &program);
    let parsed = program.try_get_matches_from_mut(words);
    let outcome = match parsed.and_then(|mut matches| Arguments::from_arg_matches_mut(&mut matches))
    {
        Ok(Arguments { command, common }) => run(command, &common, &mut out),
        Err(mistake) if mistake.use_stderr() => {
            _ = mistake.print();
            return BAD_INPUT;
        }
        Err(help) => help.print().map_err(Failure::from),
    };
    // A judge's earlier cases are printed even if a later one fails.
    match (outcome, out.flush()) {
        (Ok(()), Ok(())) => 0,
        (Err(Failure::Counterexample), Err(error)) if error.kind() == ErrorKind::BrokenPipe => {
            COUNTEREXAMPLE
        }
        (Ok(()) | Err(Failure::Counterexample), Err(error)) => Failure::from(error).report(),
        (Err(failure), _) => failure.report(),
    }
}

fn run(command: Command, common: &Common, out: &mut Out) -> Outcome {
    match command {
        Command::Solve(solve) => solve.run(common, out),
        Command::Table(table) => table.run(common, out),
        Command::Check(check) => check.run(common, out),
        Command::Count(count) => count.run(common, out),
        Command::Judge(judge) => judge.run(common, out),
        Command::Pattern(pattern) => pattern.run(common, out),
        Command::Nimber(nimber) => nimber.run(common, out),
        Command::Games(games) => games.run(common, out),
        Command::Play(play) => play.run(common, out),
        Command::Stress(stress) => stress.run(common, out),
        Command::Completions(completions) => completions.run(Arguments::command(), out),
        Command::Man(page) => page.run(Arguments::command(), out),
    }
}
