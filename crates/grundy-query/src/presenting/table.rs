//! Tables, their losing positions and their summaries as text.

mod code;
mod grid;

use std::fmt;

use grundy_core::Natural;
use grundy_laws::Language;
use serde::Deserialize;

use crate::answering::table::{Grid, Summary, Zeros};
use crate::reading::Axis;
use crate::wording::joined;

/// How a table is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// Aligned columns.
    #[default]
    Text,
    /// The same in rows of whole periods, for a person at a terminal.
    Terminal {
        /// Whether the losing positions are coloured.
        color: bool,
    },
    /// A row for each cell.
    Csv,
    /// The terms of a sequence, as the OEIS takes them.
    Oeis,
    /// A line for each cell, with spaces between its numbers, as in a b-file of the OEIS.
    Bfile,
    /// An array to paste.
    #[serde(untagged)]
    Code(Language),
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

/// A position or a number as a field. None starts as a formula does, as a string has its quotes.
pub(super) fn csv_field(text: String) -> String {
    if text.contains([',', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

fn names(axes: &[Axis]) -> String {
    joined(axes.iter().map(|axis| &axis.name), ",")
}

impl Grid {
    fn words(&self) -> impl Iterator<Item = Word> {
        self.iter().map(|cell| match cell {
            None => Word::Text(""),
            Some(cell) if self.outcomes => Word::Text(Self::OUTCOMES[cell.to_usize().unwrap_or(1)]),
            Some(value) => Word::Value(value),
        })
    }

    pub(crate) fn write(&self, format: Format, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match format {
            Format::Text | Format::Terminal { .. } => grid::write(self, format, out),
            Format::Code(language) => code::write(self, language, out),
            Format::Oeis => code::write_terms(self, out),
            Format::Bfile => {
                let mut cells =
                    self.words().enumerate().filter(|it| !matches!(it.1, Word::Text("")));
                cells.try_for_each(|(index, word)| {
                    let ranged =
                        self.place(index).0.into_iter().zip(&self.axes).filter(|it| it.1.is_range);
                    ranged.into_iter().try_for_each(|(number, _)| write!(out, "{number} "))?;
                    writeln!(out, "{word}")
                })
            }
            Format::Csv => {
                let last = if self.outcomes { "outcome" } else { "value" };
                writeln!(out, "{},{last}", names(&self.axes))?;
                let mut words = self.words().enumerate();
                words.try_for_each(|(index, word)| writeln!(out, "{},{word}", self.place(index)))
            }
        }
    }
}

impl Zeros {
    pub(crate) fn write(&self, format: Format, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match format {
            Format::Oeis => return writeln!(out, "{}", joined(self.iter(), ", ")),
            Format::Bfile => {
                return (1..)
                    .zip(self.iter())
                    .try_for_each(|(nth, place)| writeln!(out, "{nth} {}", joined(place.0, " ")));
            }
            Format::Csv => writeln!(out, "{}", names(&self.0.axes))?,
            _ => {}
        }
        self.iter().try_for_each(|place| writeln!(out, "{place}"))
    }
}

impl Summary {
    pub(crate) fn write(&self, format: Format, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields = [
            ("count", Some(self.count.to_string())),
            ("last", self.last.as_ref().map(ToString::to_string)),
            ("max", self.max.as_ref().map(ToString::to_string)),
            ("max_at", self.max_at.as_ref().map(ToString::to_string)),
            ("zeros", Some(self.zeros.to_string())),
            ("sum", Some(self.sum.to_string())),
            ("checksum", Some(self.checksum.clone())),
        ];
        if format != Format::Csv {
            return fields.iter().try_for_each(|(name, value)| {
                writeln!(out, "{name:8}  {}", value.as_deref().unwrap_or("none"))
            });
        }
        writeln!(out, "{}", fields.each_ref().map(|(name, _)| *name).join(","))?;
        writeln!(out, "{}", fields.map(|(_, value)| csv_field(value.unwrap_or_default())).join(","))
    }
}
