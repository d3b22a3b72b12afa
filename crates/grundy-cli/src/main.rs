//! The `grundy` command: arguments in, text or JSON out.

mod check;
mod common;
mod count;
mod failure;
mod games;
mod json;
mod judge;
mod nimber;
mod pattern;
mod progress;
mod rules;
mod solve;
mod table;
mod watch;

use std::io::{BufWriter, StdoutLock, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::common::Common;
use crate::failure::Outcome;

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
  grundy judge poj1067 input.txt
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
    Judge(judge::Judge),
    Nimber(nimber::Nimber),
    Games(games::Games),
}

fn main() -> ExitCode {
    let Arguments { command, common } = Arguments::parse_from(rules::arguments());
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    let outcome = run(command, &common, &mut out);
    // A judge's earlier cases are printed even if a later one fails.
    let flushed = out.flush();
    match outcome.and(flushed.map_err(Into::into)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report().into(),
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
    }
}
