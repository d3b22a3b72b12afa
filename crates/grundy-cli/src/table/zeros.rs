//! `grundy table --zeros`: the losing positions.

use std::io::{self, Write};

use grundy_query::{Cells, Table};

use super::{Format, position};
use crate::Out;

pub(super) fn print(table: &Table, cells: &Cells, format: Format, out: &mut Out) -> io::Result<()> {
    let lost =
        cells.iter().enumerate().filter(|(_, cell)| cell.as_ref().is_some_and(|value| *value == 0));
    let mut positions = lost.map(|(index, _)| position(table, index, format));
    if format == Format::Json {
        write!(out, "{{\"zeros\": [{}", positions.next().unwrap_or_default())?;
        positions.try_for_each(|position| write!(out, ", {position}"))?;
        return writeln!(out, "]}}");
    }
    if format == Format::Oeis {
        return writeln!(out, "{}", positions.collect::<Vec<_>>().join(", "));
    }
    if format == Format::Csv {
        writeln!(
            out,
            "{}",
            table.axes().iter().map(|axis| &axis.name[..]).collect::<Vec<_>>().join(",")
        )?;
    }
    positions.try_for_each(|position| writeln!(out, "{position}"))
}
