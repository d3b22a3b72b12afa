//! Edge lists: `1-2,2-3` on one line, or a file with `1 2` on each.

mod doubts;
mod file;
mod titles;

use smallvec::SmallVec;

use super::names::{Names, is_number, is_plain_name};
use super::rows::{Field, SPREADSHEET_ERRORS, fields, unbracketed};
use super::{number, quoted};
use crate::Result;
use crate::error::reject;
use grundy::Natural;

/// Takes remarks on a list that is read, but may not be what was meant.
type Note<'a> = &'a dyn Fn(&str);

/// What a list may hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// `FROM TO` or `FROM -> TO`, with any names.
    Directed,
    /// `A B` or `A-B`. A name in quotes may hold any sign.
    Undirected,
    /// The same, and `VERTEX=STONES`.
    WithStones,
    /// `A B`, `A-B`, or `A` alone.
    WithLoneVertices,
}

/// The line of each edge, in little memory where they follow one another.
#[derive(Default)]
pub struct EdgeLines {
    /// An edge and its line, wherever the line is not one past that of the edge before.
    jumps: Vec<(usize, usize)>,
    count: usize,
    expected: usize,
}

impl EdgeLines {
    /// Records the line of the next edge.
    #[inline]
    pub fn push(&mut self, line: usize) {
        if line != self.expected {
            self.jumps.push((self.count, line));
        }
        (self.count, self.expected) = (self.count + 1, line + 1);
    }

    /// The line of an edge, counted from 0 in the order of [`EdgeLines::push`].
    pub fn line(&self, edge: usize) -> usize {
        let before = &self.jumps[..self.jumps.partition_point(|&(first, _)| first <= edge)];
        before.last().map_or(0, |&(first, line)| line + edge - first)
    }
}

pub(crate) struct EdgeList {
    pub(crate) names: Names,
    pub(crate) edges: Vec<[u32; 2]>,
    pub(crate) stones: Vec<(u32, Natural)>,
    /// `None` for a list that came as an argument.
    pub(crate) lines: Option<EdgeLines>,
    has_stones: Vec<bool>,
    dialect: Dialect,
}

/// The two sides of a row such as `a: b c` or `a: [b, c]`, whose `first` field is given.
fn successors<'a>(first: Field<'a>, row: &'a str) -> Option<(Field<'a>, &'a str)> {
    let from = first.text.strip_suffix(':').filter(|_| !first.is_quoted)?;
    let all = unbracketed(row.split_once(first.text)?.1);
    let is_name = |to: Field| {
        to.is_quoted
            || to
                .text
                .split('-')
                .all(|word| !word.is_empty() && is_plain_name(word) && !word.ends_with(':'))
    };
    fields(all).all(|to| to.is_ok_and(is_name)).then_some((Field { text: from, ..first }, all))
}

impl EdgeList {
    pub(super) fn new(source: &str, dialect: Dialect) -> Self {
        let (edges, stones, lines, has_stones) = Default::default();
        Self { names: Names::new(source), edges, stones, lines, has_stones, dialect }
    }

    pub(crate) fn from_argument(text: &str, dialect: Dialect) -> Result<Self> {
        let mut list = Self::new(text, dialect);
        list.add_items(text, 0)?;
        if list.names.len() == 0 {
            reject!("there is no edge; write them as 1-2,2-3");
        }
        Ok(list)
    }

    fn add_row(&mut self, row: &str, line: usize) -> Result<()> {
        // NetworkX writes an edge's attributes after it, as `{}` if there are none.
        let attributes = row.trim_end().strip_suffix('}').and_then(|row| row.split_once(" {"));
        let is_edge = |(edge, keys): &(&str, &str)| {
            fields(edge).count() == 2 && (keys.is_empty() || keys.starts_with('\''))
        };
        let row = attributes.filter(is_edge).map_or(row, |(edge, _)| edge);
        let start: SmallVec<[Field; 3]> = fields(row).take(3).collect::<Result<_>>()?;
        match start[..] {
            [first, ..]
                if self.dialect == Dialect::Directed
                    && let Some((from, all)) = successors(first, row) =>
            {
                self.vertex(from)?;
                fields(all).try_for_each(|to| self.add_edge(from, to?, line))
            }
            [from, to] if self.item(from).is_none() && self.item(to).is_none() => {
                self.add_edge(from, to, line)
            }
            _ if start.iter().any(|&field| self.item(field).is_some()) => self.add_items(row, line),
            [lone] if self.dialect == Dialect::WithLoneVertices => self.vertex(lone).map(drop),
            [_] => reject!("{} is one vertex, and an edge needs two", quoted(row.trim())),
            _ if self.dialect == Dialect::WithLoneVertices
                && fields(row).flatten().any(|field| self.item(field).is_some()) =>
            {
                self.add_items(row, line)
            }
            _ => reject!("{} is more than the two vertices of an edge", quoted(row.trim())),
        }
    }

    /// Splits a field such as `1-2` or `2=4` around its sign.
    fn item<'a>(&self, field: Field<'a>) -> Option<[&'a str; 3]> {
        let text = field.text;
        if field.is_quoted || !text.bytes().any(|byte| byte == b'-' || byte == b'=') {
            return None;
        }
        let around =
            |sign: &'static str| text.split_once(sign).map(|(left, right)| [left, sign, right]);
        match self.dialect {
            // Names such as `new-york` keep their hyphens.
            Dialect::Directed => {
                around("->").or(around("-").filter(|[a, _, b]| is_number(a) && is_number(b)))
            }
            _ => ["=", "--", "-"].into_iter().find_map(around),
        }
    }

    fn add_items(&mut self, text: &str, line: usize) -> Result<()> {
        let plain = |text| Field { text, is_quoted: false };
        let mut fields = fields(text).peekable();
        while let Some(field) = fields.next().transpose()? {
            // The sign may stand alone between spaces.
            let is_sign = |next: &Result<Field>| matches!(next, Ok(sign) if matches!(self.item(*sign), Some(["", _, ""])));
            let item = match self.item(field) {
                Some([left, sign, right]) => Some((plain(left), sign, plain(right))),
                None if let Some(sign) = fields.next_if(is_sign).transpose()? => {
                    fields.next().transpose()?.map(|right| (field, sign.text, right))
                }
                None if self.dialect == Dialect::WithLoneVertices => {
                    // `1 2, 2 3` is meant as edges.
                    let after = text.as_ptr().addr().abs_diff(field.text.as_ptr().addr())
                        + field.text.len();
                    let rest = text[after..].trim_start_matches('"').trim_start();
                    if rest.is_empty() || rest.starts_with([',', ';']) {
                        self.vertex(field)?;
                        continue;
                    }
                    None
                }
                None => None,
            };
            match item {
                Some((vertex, "=", stones)) if self.dialect == Dialect::WithStones => {
                    self.add_stones(vertex, stones.text)?
                }
                Some((from, sign, to))
                    if sign != "="
                        && [from, to].iter().all(|end| end.is_quoted || !end.text.is_empty()) =>
                {
                    self.add_edge(from, to, line)?
                }
                _ if self.dialect == Dialect::Directed => {
                    reject!("{} is not an edge such as `a b`", quoted(field.text))
                }
                _ => reject!("{} is not an edge such as 1-2", quoted(field.text)),
            }
        }
        Ok(())
    }

    fn vertex(&mut self, Field { text: name, is_quoted }: Field) -> Result<u32> {
        if is_number(name) {
            return self.names.vertex(name);
        }
        let is_plain = is_quoted || self.dialect == Dialect::Directed || is_plain_name(name);
        // In a file these are slips, and in an argument they are names that were read from DOT.
        let is_odd = name.is_empty() || name.contains("->") || SPREADSHEET_ERRORS.contains(&name);
        if !is_plain
            || name.contains(char::is_control)
            || is_odd && (!is_quoted || self.lines.is_some())
        {
            reject!("{} cannot name a vertex", quoted(name));
        }
        match is_quoted && name.contains('"') {
            true => self.names.vertex(&name.replace("\"\"", "\"")),
            false => self.names.vertex(name),
        }
    }

    fn add_edge(&mut self, from: Field, to: Field, line: usize) -> Result<()> {
        let edge = [self.vertex(from)?, self.vertex(to)?];
        self.edges.push(edge);
        if let Some(lines) = &mut self.lines {
            lines.push(line);
        }
        Ok(())
    }

    fn add_stones(&mut self, name: Field, stones: &str) -> Result<()> {
        let vertex = self.vertex(name)?;
        self.has_stones.resize(self.names.len() as usize, false);
        if std::mem::replace(&mut self.has_stones[vertex as usize], true) {
            reject!("the stones of vertex {} are given twice", quoted(name.text));
        }
        self.stones.push((vertex, number(stones)?));
        Ok(())
    }
}
