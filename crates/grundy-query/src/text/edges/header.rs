//! The first rows of an edge list, which may be a title, column names or counts.

use super::{Dialect, EdgeList};
use crate::error::reject;
use crate::text::quoted;
use crate::text::rows::{fields, rows};
use crate::{Error, Header, Result};

impl EdgeList {
    /// Where lone vertices matter, a header such as `VERTICES EDGES` may count some that no edge names.
    pub(super) fn add_counted_vertices(&mut self, text: &str, note: &dyn Fn(&str)) -> Result<()> {
        const MOST_UNNAMED: u32 = 1 << 22;
        let header = rows(text, Header::Absent).next().unwrap_or_default().1;
        let counts: Option<Vec<u32>> =
            fields(header).map(|field| field.ok()?.text.parse().ok()).collect();
        let (listed, edges) = (self.names.len(), self.edges.len());
        let total = match counts.as_deref() {
            Some(&[total]) if total as usize != edges => total,
            Some(&[total, count]) if count as usize == edges => total,
            _ => listed,
        };
        if total.saturating_sub(listed) > MOST_UNNAMED {
            return Err(Error::too_large(format!(
                "a header counts at most {MOST_UNNAMED} vertices without an edge"
            )));
        }
        let mut unused = 1u32..;
        while self.names.len() < total {
            self.names.vertex(&unused.next().unwrap_or_default().to_string())?;
        }
        if total > listed {
            note(&format!("the header counts {total} vertices, so {} stand alone", total - listed));
        }
        Ok(())
    }

    /// A lone number on top must count the vertices or the edges.
    pub(super) fn check_count(&self, count: &str) -> Result<()> {
        let (vertices, edges) = (self.names.len() as usize, self.edges.len());
        let changes_nothing = self.names.find(count).is_some()
            && count.parse().is_ok_and(|count: usize| count <= vertices);
        if self.dialect == Dialect::WithLoneVertices && !changes_nothing {
            reject!(
                "{} may be a lone vertex, or a count; say --header no if it is a vertex, and --header yes if not",
                quoted(count)
            );
        }
        // In a directed graph, vertices without edges may be counted and never listed.
        let fits = |count: usize| {
            count == edges
                || count == vertices
                || self.dialect == Dialect::Directed && count > vertices
        };
        if !count.parse().is_ok_and(fits) {
            reject!(
                "{} counts neither the {vertices} vertices nor the {edges} edges below it; \
                 if the file is whole, skip this line with --header yes",
                quoted(count)
            );
        }
        Ok(())
    }

    /// Contest files start with `VERTICES EDGES`, which looks just like an edge.
    pub(super) fn check_first_edge(&self, row: &str) -> Result<()> {
        let numbers: Option<Vec<u64>> =
            fields(row).take(3).map(|field| field.ok()?.text.parse().ok()).collect();
        let Some(&[vertices, edges]) = numbers.as_deref() else { return Ok(()) };
        let others = self.edges.get(1..).unwrap_or_default();
        let is_counted =
            |&end: &u32| self.names.name(end).parse().is_ok_and(|end: u64| end <= vertices);
        if edges > 0 && edges == others.len() as u64 && others.as_flattened().iter().all(is_counted)
        {
            reject!(
                "{} may be an edge, or the counts of vertices and edges; \
                 say --header no if it is an edge, and --header yes if not",
                quoted(row.trim())
            );
        }
        Ok(())
    }
}

/// Whether `row` is a title or the names of columns: words above numbers, or the usual names.
pub(super) fn is_title<'a>(
    row: &str,
    below: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> bool {
    const COLUMNS: [[&str; 2]; 6] = [
        ["from", "to"],
        ["source", "target"],
        ["src", "dst"],
        ["parent", "child"],
        ["child", "parent"],
        ["node1", "node2"],
    ];
    let words: Vec<_> =
        fields(row).take(3).flatten().map(|field| field.text.to_lowercase()).collect();
    if COLUMNS.iter().any(|columns| *columns == words[..]) {
        let recurs = |(_, row)| {
            fields(row).flatten().any(|field| words.contains(&field.text.to_lowercase()))
        };
        return !below.clone().any(recurs);
    }
    let is_numeric =
        |(_, row): (usize, &str)| row.bytes().all(|byte| b"0123456789 \t,;\"->=".contains(&byte));
    let starts_with_words = words.iter().take(2).all(|word| word.starts_with(char::is_alphabetic));
    // A title may have the names of the columns under it.
    let mut data = below.peekable();
    if words.len() != 2 {
        data.next_if(|&row| !is_numeric(row));
    }
    starts_with_words && !row.contains(['-', '=']) && data.peek().is_some() && data.all(is_numeric)
}
