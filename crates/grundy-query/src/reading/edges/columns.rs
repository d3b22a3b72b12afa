//! An edge list as CSV, whose header names the columns of an edge's ends.

use csv::{ReaderBuilder, StringRecord};

use super::{Dialect, EdgeList};
use crate::error::reject;
use crate::reading::names::{in_quotes, is_number};
use crate::reading::rows::{Field, fields, is_comment, rows};
use crate::wording::quoted;
use crate::{Error, Header, Result};

/// The usual names of the two columns, in any pairing.
const ENDS: [&[&str]; 2] = [
    &["from", "source", "src", "origin", "node1", "vertex1", "起点", "源"],
    &["to", "target", "dst", "dest", "destination", "node2", "vertex2", "终点", "目标"],
];
/// These say nothing of direction, so the one on the left is the start.
const RELATIVES: [&str; 4] = ["parent", "child", "父节点", "子节点"];

pub(super) struct Columns {
    pub(super) delimiter: u8,
    pub(super) names: Vec<String>,
    /// The places of the two ends.
    pub(super) ends: [usize; 2],
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// The cells of a record, which the reader gives without saying if they were in quotes. `None` if a
/// quote does not stand as CSV has it.
fn cells<'a>(record: &'a StringRecord, mut written: &str) -> Option<Vec<Field<'a>>> {
    let cell = |text: &'a str| {
        let is_quoted = written.starts_with('"');
        let rest = written.strip_prefix(&if is_quoted { in_quotes(text) } else { text.into() });
        written = rest?.get(1..).unwrap_or_default();
        let text = if is_quoted { text } else { text.trim() };
        (is_quoted || !text.starts_with('"')).then_some(Field { text, is_quoted })
    };
    record.iter().map(cell).collect()
}

/// Whether a bare cell has a comment. `room #2` has none, and `#a` or `b #why` may or may not.
fn has_comment(text: &str) -> Result<bool> {
    let mut starts = [0].into_iter().chain(text.match_indices(' ').map(|(at, _)| at + 1));
    let Some(at) = starts.find(|&at| is_comment(&text[at..])) else { return Ok(false) };
    let (before, after) = (text[..at].trim_end(), text[at..].trim_start_matches(['#', '%', '/']));
    let is_numbered = !before.is_empty() && after.trim_start().starts_with(char::is_numeric);
    if !is_numbered && !is_number(before) && after.starts_with(char::is_alphanumeric) {
        let text = quoted(text);
        reject!("{text} may be a name or a comment; quote it, or put a space after its sign");
    }
    Ok(!is_numbered || is_number(before))
}

impl Columns {
    pub(super) fn named_in(row: &str) -> Option<Self> {
        let row = row.replace('，', ",");
        let delimiter =
            b",;\t| ".iter().copied().find(|byte| row.trim().as_bytes().contains(byte))?;
        let record = reader(&row, delimiter).into_records().next()?.ok()?;
        let names = record.iter().map(|name| name.trim().trim_matches('"').to_owned());
        let names: Vec<_> = names.filter(|name| delimiter != b' ' || !name.is_empty()).collect();
        let places = |known: &[&str]| -> Vec<_> {
            (0..names.len()).filter(|&at| known.contains(&&*names[at].to_lowercase())).collect()
        };
        let ends: [usize; 2] = match (&places(ENDS[0])[..], &places(ENDS[1])[..]) {
            (&[from], &[to]) => [from, to],
            _ => places(&RELATIVES).try_into().ok()?,
        };
        // A sentence such as `edges from one to another` names no columns.
        let is_sentence = delimiter == b' ' && ends.iter().any(|&end| end > 1);
        (!is_sentence).then_some(Self { delimiter, names, ends })
    }

    /// Adds the rows of `body`, which starts on this line.
    pub(super) fn read(&self, body: &str, mut line: usize, list: &mut EdgeList) -> Result<()> {
        if self.delimiter == b' ' {
            return self.add_rows(body, line, list);
        }
        let (mut reader, mut record) = (reader(body, self.delimiter), StringRecord::new());
        let mut start = 0;
        while reader.read_record(&mut record).map_err(|it| Error::bad_input(it.to_string()))? {
            let whole = &body[start..reader.position().byte() as usize];
            let written = whole.trim_start_matches(['\r', '\n']);
            line += whole[..whole.len() - written.len()].matches('\n').count();
            let cells = cells(&record, written).unwrap_or_default();
            if !self.add_cells(&cells, line, list).map_err(|error| error.on_line(line))? {
                self.add_rows(written, line, list)?;
            }
            (start, line) = (start + whole.len(), line + written.matches('\n').count());
        }
        Ok(())
    }

    /// Adds the edge in a row, if its cells fill the columns with names.
    fn add_cells(&self, cells: &[Field], line: usize, list: &mut EdgeList) -> Result<bool> {
        let ends = self.ends.map(|end| cells.get(end));
        let [Some(from), Some(to)] = ends else { return Ok(false) };
        if from.text.is_empty() && !to.text.is_empty() {
            reject!("the first vertex of this edge is blank");
        }
        // The row may instead be a lone vertex, or a list such as `1-2,2=4`, `(a,b)` or `a -> b`.
        let is_list = |text: &str| {
            let is_numeric = text.bytes().all(|byte| b"0123456789-> ".contains(&byte));
            is_numeric && !is_number(text.strip_prefix('-').unwrap_or(text))
                || text.ends_with(';')
                || text.starts_with('(')
                    && !text.contains(')')
                    && cells[cells.len() - 1].text.ends_with(')')
                || self.delimiter == b' ' && text.contains([':', '：', '>', '→'])
                || list.dialect == Dialect::WithStones && text.contains('=')
        };
        let mut is_edge = cells.iter().skip(self.names.len()).all(|cell| cell.text.is_empty())
            && (cells[0].is_quoted || !cells[0].text.starts_with("# "));
        for end in [from, to].iter().filter(|end| !end.is_quoted) {
            is_edge = is_edge && !is_list(end.text) && !has_comment(end.text)?;
        }
        if is_edge {
            let edge = [list.named(from.text)?, list.named(to.text)?];
            list.push_edge(edge, line);
        }
        Ok(is_edge)
    }

    /// Adds rows that are not CSV: those with a comment, with other separators, or with a list.
    fn add_rows(&self, text: &str, line: usize, list: &mut EdgeList) -> Result<()> {
        let may_swap = self.ends == [1, 0] && list.dialect != Dialect::Directed;
        let mut add = |row: &str, line| {
            let bare = |text| Field { text: str::trim(text), is_quoted: false };
            let cells: Vec<_> = if self.delimiter == b' ' || row.contains(['"', '“']) {
                fields(row).collect::<Result<_>>()?
            } else {
                row.split([self.delimiter.into(), '，']).map(bare).collect()
            };
            if !row.contains("\"\"") && self.add_cells(&cells, line, list)? {
                return Ok(());
            } else if self.ends != [0, 1] && !may_swap && !row.contains('=') {
                reject!("{} does not fill the columns of the header", quoted(row.trim()));
            }
            list.add_row(row, line)
        };
        let mut rows = rows(text, Header::Absent).map(|(nth, row)| (line + nth - 1, row));
        rows.try_for_each(|(line, row)| add(row, line).map_err(|error| error.on_line(line)))
    }
}
