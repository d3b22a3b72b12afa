//! Tables as aligned text.

use std::fmt;

use super::Format;
use crate::answering::Grid;
use crate::wording::joined;

/// A table of one parameter is folded into rows of this many cells; on a terminal, of whole periods.
const FOLD: usize = 10;
const LONGEST_FOLD: usize = 40;
/// What a terminal needs around a losing cell, to show it in bold vermilion.
const LOST: [&str; 2] = ["\x1b[1;38;5;166m", "\x1b[0m"];

pub(super) fn write(grid: &Grid, format: Format, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let has_color = format == Format::Terminal { color: true };
    let mut words = grid.words();
    // The corner, the labels of the columns, and the parameter and step of the rows.
    let (corner, columns, (down, step)): (_, Vec<_>, _) = match grid.ranges()[..] {
        [] => return words.try_for_each(|word| writeln!(out, "{word}")),
        [axis] => {
            let period = if format == Format::Text { None } else { grid.cells.period() };
            let fold = FOLD.next_multiple_of(period.filter(|&it| it <= LONGEST_FOLD).unwrap_or(1));
            let columns = (0..axis.len.min(fold)).map(|offset| format!("+{offset}"));
            (axis.name.to_owned(), columns.collect(), (axis, fold))
        }
        [.., down, across] => {
            let columns = (0..across.len).map(|index| across.at(index).to_string());
            (format!("{}/{}", down.name, across.name), columns.collect(), (down, 1))
        }
    };
    let widest = match grid.iter().flatten().max() {
        _ if grid.outcomes => "lose".len(),
        largest => largest.map_or(0, |value| value.to_string().len()),
    };
    let width = columns.iter().map(String::len).fold(widest, usize::max);
    let margin = corner.chars().count().max(down.at(down.len - 1).to_string().len());

    // Padded by hand, since a format's width cannot be as large as a number may be.
    let row = |label: &str, cells: &mut dyn Iterator<Item = String>| {
        let mut line = " ".repeat(margin - label.chars().count()) + label + " |";
        for cell in cells {
            let is_lost = has_color && label != corner && matches!(&cell[..], "0" | "lose");
            let [on, off] = if is_lost { LOST } else { [""; 2] };
            line.extend(std::iter::repeat_n(" ", width + 1 - cell.len()).chain([on, &cell, off]));
        }
        line
    };
    // With more than two ranges, there is a page for each choice of the first ones.
    let ranges = grid.ranges();
    let outer = &ranges[..ranges.len().saturating_sub(2)];
    for page in 0..outer.iter().map(|axis| axis.len).product() {
        if !outer.is_empty() {
            let parameters = grid.place(page * down.len * columns.len()).0;
            let named = grid.axes.iter().zip(parameters).filter(|(axis, _)| axis.is_range);
            let named =
                named.take(outer.len()).map(|(axis, value)| format!("{} = {value}", axis.name));
            writeln!(out, "{}{}", if page > 0 { "\n" } else { "" }, joined(named, ", "))?;
        }
        writeln!(out, "{}", row(&corner, &mut columns.iter().cloned()))?;
        for first in (0..down.len).step_by(step) {
            let mut cells = words.by_ref().take(columns.len()).map(|word| word.to_string());
            writeln!(out, "{}", row(&down.at(first).to_string(), &mut cells).trim_end())?;
        }
    }
    Ok(())
}
