//! `grundy table`.

mod code;
mod grid;
mod summary;
mod zeros;

use std::fmt;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use grundy::Natural;
use grundy_query::{Axis, Cells, Context, Error, Language};

use crate::Out;
use crate::common::{Common, Saving};
use crate::failure::Outcome;
use crate::picture::PictureFile;
use crate::rules::Rules;

/// Print the Grundy values over a range of positions
#[derive(Args)]
#[command(after_help = "\
Examples:
  grundy table subtract:1,3,4 0..30
  grundy table wythoff 0..8 0..8
  grundy table wythoff 0..100 0..100 --zeros
  grundy table rule.py 0..100 --set K=5
  grundy table wythoff 0..200 0..200 --plot wythoff.png
  grundy table coins:ruler 1..1e6 --summary --json")]
pub struct Table {
    /// A game from `grundy games`, a rule FILE.py, or -e EXPR
    game: String,

    /// For each parameter of the game, A..B (both ends included) or one fixed value
    #[arg(value_name = "RANGE", allow_negative_numbers = true)]
    ranges: Vec<String>,

    /// How to print it
    #[arg(long, value_enum)]
    format: Option<Format>,

    /// Give win or lose in place of values
    #[arg(long)]
    outcomes: bool,

    /// List the losing positions
    #[arg(long, conflicts_with = "outcomes")]
    zeros: bool,

    /// Give only statistics and a checksum
    #[arg(long, conflicts_with_all = ["outcomes", "zeros"])]
    summary: bool,

    /// Draw the values to FILE.svg or FILE.png
    #[arg(long, value_name = "FILE", conflicts_with_all = ["format", "outcomes", "zeros", "summary"])]
    plot: Option<PathBuf>,

    /// Whoever moves last loses
    #[arg(long)]
    misere: bool,

    /// Compute every heap, without using a proved period
    #[arg(long)]
    no_period: bool,

    #[command(flatten)]
    saving: Saving,

    #[command(flatten)]
    rules: Rules,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
    Cpp,
    Python,
    Rust,
    Oeis,
}

impl Table {
    pub fn run(self, common: &Common, out: &mut Out) -> Outcome {
        let format = match (self.format, common.json) {
            (None | Some(Format::Json), true) => Format::Json,
            (format, false) => format.unwrap_or(Format::Text),
            _ => {
                return Err(
                    Error::bad_input("--json and --format ask for different formats").into()
                );
            }
        };
        let is_code = matches!(format, Format::Cpp | Format::Python | Format::Rust);
        if (self.summary || self.zeros) && is_code || self.summary && format == Format::Oeis {
            return Err(Error::bad_input(
                "this format is for the table itself, not for --summary or --zeros",
            )
            .into());
        }
        let picture = self.plot.map(PictureFile::new).transpose()?;
        let (context, watch) = common.start_saving(self.saving);
        let context = self.rules.applied_to(context);
        let context = Context { use_period: !self.no_period, ..context };
        let table = grundy_query::Table::read(&self.game, &self.ranges, self.misere, &context)?;
        if let Some(file) = picture {
            let scene = table.plot();
            drop(watch);
            return Ok(file.write(&scene?)?);
        } else if self.summary {
            let summary = table.summary();
            drop(watch);
            return Ok(summary::print(&table, &summary?, format, out)?);
        }
        let cells = if self.outcomes || self.zeros { table.outcomes() } else { table.values() };
        drop(watch);
        let cells = cells?;
        if matches!(format, Format::Cpp | Format::Rust)
            && cells.iter().flatten().any(|value| value.bits() > 63)
        {
            return Err(
                Error::too_large("an array in C++ or Rust takes values of up to 63 bits").into()
            );
        }
        let shown = Shown { table: &table, cells: &cells, outcomes: self.outcomes };
        Ok(match format {
            _ if self.zeros => zeros::print(&table, &cells, format, out),
            Format::Text => grid::print(&shown, out),
            Format::Csv => shown.print_csv(out),
            Format::Json => shown.print_json(out),
            Format::Cpp => code::print(&shown, Language::Cpp, out),
            Format::Python => code::print(&shown, Language::Python, out),
            Format::Rust => code::print(&shown, Language::Rust, out),
            Format::Oeis => code::print_terms(&shown, out),
        }?)
    }
}

/// A computed table, ready to print.
struct Shown<'a> {
    table: &'a grundy_query::Table,
    cells: &'a Cells,
    outcomes: bool,
}

impl Shown<'_> {
    /// Each cell as a value, or as one of the `words` for blank, lost, won and drawn.
    fn words(&self, words: [&'static str; 4]) -> impl Iterator<Item = Word> {
        self.cells.iter().map(move |cell| match cell {
            None => Word::Text(words[0]),
            Some(value) if self.outcomes => Word::Text(words[1 + value.to_usize().unwrap_or(1)]),
            Some(value) => Word::Value(value),
        })
    }

    fn ranges(&self) -> Vec<&Axis> {
        self.table.axes().iter().filter(|axis| axis.is_range).collect()
    }

    fn print_csv(&self, out: &mut Out) -> io::Result<()> {
        self.table.axes().iter().try_for_each(|axis| write!(out, "{},", axis.name))?;
        writeln!(out, "{}", if self.outcomes { "outcome" } else { "value" })?;
        for (index, word) in self.words(["", "lose", "win", "draw"]).enumerate() {
            self.table
                .parameters(index)
                .iter()
                .try_for_each(|parameter| write!(out, "{parameter},"))?;
            writeln!(out, "{word}")?;
        }
        Ok(())
    }

    fn print_json(&self, out: &mut Out) -> io::Result<()> {
        let ranges = self.ranges();
        // How many cells each level of lists holds, from the innermost.
        let sizes = ranges.iter().rev().scan(1, |size, axis| {
            *size *= axis.len;
            Some(*size)
        });
        let sizes: Vec<usize> = sizes.collect();
        write!(out, "{{\"values\": {}", "[".repeat(sizes.len()))?;
        for (index, word) in self.words(["null", "\"lose\"", "\"win\"", "\"draw\""]).enumerate() {
            match sizes.iter().take_while(|&size| index % size == 0).count() {
                _ if index == 0 => {}
                0 => out.write_all(b", ")?,
                ended => write!(out, "{}, {}", "]".repeat(ended), "[".repeat(ended))?,
            }
            write!(out, "{word}")?;
        }
        writeln!(out, "{}}}", "]".repeat(sizes.len()))
    }
}

enum Word {
    Value(Natural),
    Text(&'static str),
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(value) => value.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// A cell's position as `solve` and CSV take it, `3,5`; or in JSON, a number or a list.
fn position(table: &grundy_query::Table, index: usize, format: Format) -> String {
    let parameters: Vec<_> = table.parameters(index).iter().map(Natural::to_string).collect();
    match format {
        Format::Json if parameters.len() > 1 => format!("[{}]", parameters.join(", ")),
        _ => parameters.join(","),
    }
}
