//! Files as rows of fields.

use smallvec::SmallVec;

use crate::error::reject;
use crate::{Error, Result};

/// Whether the first row of a file is a header.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Header {
    /// Tell from the file, and refuse one that could be read both ways.
    #[default]
    Detect,
    /// Skip the first row.
    Present,
    /// The first row is data.
    Absent,
}

/// The lines that hold data, with their numbers: no blank lines, comments or declared header.
pub(crate) fn rows(text: &str, header: Header) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = (1..).zip(text.lines()).map(|(number, line)| (number, without_comment(line)));
    let rows = lines.filter(|(_, line)| !line.bytes().all(is_separator));
    rows.skip(usize::from(header == Header::Present))
}

/// Gives each of the [`rows`] to `read`, and says where one fails.
pub(crate) fn each_row(
    text: &str,
    header: Header,
    mut read: impl FnMut(&str) -> Result<()>,
) -> Result<()> {
    rows(text, header)
        .try_for_each(|(line, row)| read(row).map_err(|error| located(error, line, text, header)))
}

/// `error` with its line, and with a hint if that may be a title.
#[cold]
pub(crate) fn located(error: Error, line: usize, text: &str, header: Header) -> Error {
    let mut rows = rows(text, header);
    let is_title = |(first, row): (usize, &str)| first == line && row.contains(char::is_alphabetic);
    let may_be_title =
        header == Header::Detect && rows.next().is_some_and(is_title) && rows.next().is_some();
    let error = error.on_line(line);
    if may_be_title {
        error.and("if this line is a title, skip it with --header yes")
    } else {
        error
    }
}

/// A row without the brackets of a list that is all of it, as in `[3, 4]`.
pub(crate) fn unbracketed(row: &str) -> &str {
    row.trim().strip_prefix('[').and_then(|row| row.strip_suffix(']')).unwrap_or(row)
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | b',' | b';')
}

/// These stand where a value should be, so they must not pass for comments.
pub(crate) const SPREADSHEET_ERRORS: [&str; 7] =
    ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"];

/// A comment starts with `#`, `%` or `//` at the start of a field.
fn without_comment(line: &str) -> &str {
    let bytes = line.as_bytes();
    let mut in_quotes = false;
    for (index, &byte) in bytes.iter().enumerate() {
        in_quotes ^= byte == b'"';
        let is_marker = matches!(byte, b'#' | b'%') || bytes[index..].starts_with(b"//");
        if is_marker && !in_quotes && (index == 0 || is_separator(bytes[index - 1])) {
            let is_lost_cell =
                SPREADSHEET_ERRORS.iter().any(|error| line[index..].starts_with(error));
            return if is_lost_cell { line } else { &line[..index] };
        }
    }
    line
}

/// A field of a row, without its quotes. Between those, a quote is doubled.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub(crate) text: &'a str,
    pub(crate) is_quoted: bool,
}

/// Splits `text` around the first quote that is not doubled.
fn split_at_quote(text: &str) -> Option<(&str, &str)> {
    let mut end = text.find('"')?;
    while text[end + 1..].starts_with('"') {
        end += 2 + text[end + 2..].find('"')?;
    }
    Some((&text[..end], &text[end + 1..]))
}

/// Splits a row of a table at one delimiter alone, so that cells may be empty or hold spaces.
pub(crate) fn cells(row: &str, delimiter: char) -> impl Iterator<Item = Field<'_>> {
    let mut is_quoted = false;
    let ends_cell = move |letter| {
        is_quoted ^= letter == '"';
        letter == delimiter && !is_quoted
    };
    row.split(ends_cell).map(str::trim).map(|cell| {
        let text = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
        Field { text: text.unwrap_or(cell), is_quoted: text.is_some() }
    })
}

/// Splits a row at spaces, commas and semicolons outside double quotes.
pub(crate) fn fields(mut row: &str) -> impl Iterator<Item = Result<Field<'_>>> {
    std::iter::from_fn(move || {
        row = &row[row.bytes().position(|byte| !is_separator(byte))?..];
        let is_quoted = row.starts_with('"');
        let split = match is_quoted {
            true => split_at_quote(&row[1..]),
            false => Some(row.split_at(row.bytes().position(is_separator).unwrap_or(row.len()))),
        };
        let field = |(text, rest): (_, &str)| match rest.bytes().next() {
            Some(byte) if !is_separator(byte) => reject!("a quoted field runs into other text"),
            _ => Ok(Field { text, is_quoted }),
        };
        row = split.map_or("", |(_, rest)| rest);
        Some(split.map_or_else(|| reject!("a quote is never closed"), field))
    })
}

/// Splits a row into positions that are lists of numbers. Spaces part positions, except beside a
/// comma or inside brackets: `3,5 (4, 7)` is two.
pub(crate) fn lists(row: &str) -> SmallVec<[&str; 4]> {
    let mut lists = SmallVec::new();
    let row = Some(unbracketed(row))
        .filter(|inner| inner.trim_start().starts_with(['(', '[']))
        .unwrap_or(row);
    let mut rest = row.trim_matches(|c: char| c.is_ascii() && is_separator(c as u8));
    while !rest.is_empty() {
        let end = if rest.starts_with(['(', '[']) {
            rest.find([')', ']']).map_or(rest.len(), |close| close + 1)
        } else {
            let ends_list = |&(index, _): &(usize, &str)| {
                !rest[..index].ends_with([',', ';', ' ', '\t'])
                    && !rest[index..].trim_start().starts_with([',', ';'])
            };
            rest.match_indices([' ', '\t']).find(ends_list).map_or(rest.len(), |(index, _)| index)
        };
        lists.push(&rest[..end]);
        rest = rest[end..].trim_start_matches([' ', '\t', ',', ';']);
    }
    lists
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_skip_comments_and_keep_their_numbers() {
        let found: Vec<_> =
            rows("# title\n\nc# d // why\n,,\n\"a #b\" c", Header::Detect).collect();
        assert_eq!(found, [(3, "c# d "), (5, "\"a #b\" c")]);
    }

    #[test]
    fn fields_respect_quotes() {
        let texts: Vec<_> = fields(" \"a, b\";c\td").map(|field| field.unwrap().text).collect();
        assert_eq!(texts, ["a, b", "c", "d"]);
        assert!(fields("a \"b").any(|field| field.is_err()));
    }

    #[test]
    fn lists_part_at_spaces_away_from_commas() {
        assert_eq!(
            lists("3,5  4 , 7\t(1, 2),(3,4) 9,")[..],
            ["3,5", "4 , 7", "(1, 2)", "(3,4)", "9"]
        );
    }
}
