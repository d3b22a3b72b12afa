//! The rows above an edge list: titles, and the names of columns.

use crate::text::names::is_plain_name;
use crate::text::rows::{Field, cells, fields};

/// The usual names of the columns of an edge's two ends, in any pairing.
const ENDS: [&[&str]; 2] = [
    &["from", "source", "src", "origin", "node1", "vertex1", "起点", "源"],
    &["to", "target", "dst", "dest", "destination", "node2", "vertex2", "终点", "目标"],
];
/// These say nothing of direction, so the one on the left is the start.
const RELATIVES: [&str; 4] = ["parent", "child", "父节点", "子节点"];
pub(super) const TITLE_WORDS: [&str; 9] =
    ["graph", "tree", "edges", "case", "test", "example", "sample", "边表", "样例"];

/// Where the ends of each edge stand, by the names of the columns.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    /// `None` for spaces.
    delimiter: Option<char>,
    ends: [usize; 2],
    count: usize,
}

impl Columns {
    /// `None` unless `row` has the usual names, and they name no vertex `below`.
    pub(super) fn named_in<'a>(row: &str, below: impl Iterator<Item = &'a str>) -> Option<Self> {
        let delimiter = [',', ';', '\t'].into_iter().find(|&delimiter| row.contains(delimiter));
        let names: Vec<_> = split(row, delimiter).iter().map(|it| it.text.to_lowercase()).collect();
        let places = |known: &[&str]| -> Vec<_> {
            (0..names.len()).filter(|&place| known.contains(&&names[place][..])).collect()
        };
        let ends = match (&places(ENDS[0])[..], &places(ENDS[1])[..]) {
            (&[from], &[to]) => [from, to],
            _ => places(&RELATIVES).try_into().ok()?,
        };
        // A sentence such as `edges from one to another` names no columns.
        (delimiter.is_some() || ends.iter().all(|&end| end < 2)).then_some(())?;
        let words = ends.map(|end| names[end].clone());
        (!any_occurs(&words, below)).then_some(Self { delimiter, ends, count: names.len() })
    }

    /// The ends of the edge in `row`, if that fills the columns.
    pub(super) fn edge<'a>(self, row: &'a str) -> Option<[Field<'a>; 2]> {
        let cells = split(row, self.delimiter);
        let ends = (cells.len() == self.count).then(|| self.ends.map(|end| cells[end]))?;
        // A row may still be written as a list, such as `1-2,2=4` or `(1,2)`, or hold a lone vertex.
        let name = |end: Field<'a>| {
            let is_words = || {
                end.text.contains(char::is_alphabetic)
                    && end.text.split([' ', '-']).all(is_plain_name)
            };
            let is_name = end.is_quoted || is_plain_name(end.text) || is_words();
            (is_name && !end.text.is_empty()).then_some(Field { is_quoted: true, ..end })
        };
        Some([name(ends[0])?, name(ends[1])?])
    }

    /// A blank second end leaves a lone vertex, but a blank first one is a lost cell.
    pub(super) fn lacks_start(self, row: &str) -> bool {
        let cells = split(row, self.delimiter);
        cells.len() == self.count && cells[self.ends[0]].text.is_empty()
    }

    /// Whether a row that does not fill the columns can be read from left to right.
    pub(super) fn are_plain(self, is_directed: bool) -> bool {
        self.ends == [0, 1] || self.ends == [1, 0] && !is_directed
    }
}

fn split(row: &str, delimiter: Option<char>) -> Vec<Field<'_>> {
    match delimiter {
        Some(delimiter) => cells(row, delimiter).collect(),
        None => fields(row).flatten().collect(),
    }
}

fn any_occurs<'a>(words: &[String], rows: impl Iterator<Item = &'a str>) -> bool {
    let mut fields = rows.flat_map(|row| fields(row).flatten());
    fields.any(|field| {
        field.text.starts_with(char::is_alphabetic) && words.contains(&field.text.to_lowercase())
    })
}

/// Whether `row` is a title: words above numbers or columns, or a word such as `graph` that names
/// no vertex.
pub(super) fn is_title<'a>(row: &str, below: impl Iterator<Item = &'a str> + Clone) -> bool {
    if row.trim_start_matches('"').starts_with("sep=") {
        return true;
    }
    let words: Vec<_> =
        fields(row).flatten().take(8).map(|field| field.text.to_lowercase()).collect();
    let is_word = |word: &String| word.starts_with(char::is_alphabetic);
    let Some(next) = below.clone().next().filter(|_| !row.contains(['-', '='])) else {
        return false;
    };
    if !words.first().is_some_and(is_word) {
        return false;
    }
    let known: Vec<_> = words
        .iter()
        .filter(|word| TITLE_WORDS.contains(&word.trim_end_matches(':')))
        .cloned()
        .collect();
    // In lower case, or beside just one other word as in `Tree Leaf`, it may well be a vertex.
    let is_numbered =
        !row.trim_start().starts_with(char::is_lowercase) && !words.iter().all(is_word);
    let is_heading = words.len() != 2 || is_numbered || words[0] == "my";
    if !known.is_empty() && is_heading && !any_occurs(&known, below.clone()) {
        return true;
    }
    let is_numeric = |row: &str| {
        row.split('=')
            .next()
            .unwrap_or_default()
            .bytes()
            .all(|byte| b"0123456789 \t,;\"->".contains(&byte))
    };
    // A title may have the names of the columns under it.
    let mut data =
        below.clone().skip(usize::from(words.len() != 2 && !is_numeric(next))).peekable();
    words.iter().take(2).all(is_word)
        && (Columns::named_in(next, below.skip(1)).is_some()
            || data.peek().is_some() && data.all(is_numeric))
}
