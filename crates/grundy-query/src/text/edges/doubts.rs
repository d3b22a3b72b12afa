//! What an edge list may have meant instead: counts or a title on top, or one vertex in two spellings.

use super::titles::TITLE_WORDS;
use super::{Dialect, EdgeList, Note};
use crate::error::reject;
use crate::text::names::is_number;
use crate::text::rows::fields;
use crate::text::{counted, quoted};
use crate::{Error, Result};

impl EdgeList {
    /// A header such as `VERTICES EDGES` may count vertices that no edge names.
    pub(super) fn add_counted_vertices(&mut self, header: &str, note: Note) -> Result<()> {
        const MOST_UNNAMED: u32 = 1 << 22;
        let counts: Option<Vec<u32>> =
            fields(header).map(|field| field.ok()?.text.parse().ok()).collect();
        let (listed, edges) = (self.names.len(), self.edges.len());
        let total = match counts.as_deref() {
            Some(&[total]) if total as usize != edges => total,
            Some(&[total, count]) if count as usize == edges => total,
            Some(&[_, count]) => {
                note(&format!(
                    "the header counts {}, and the file has {edges}",
                    counted(count, "edge")
                ));
                listed
            }
            _ => listed,
        };
        let is_unbounded = total.saturating_sub(listed) > MOST_UNNAMED;
        // A lone vertex is a move in Node-Kayles, and elsewhere at most the place of a token.
        if self.dialect != Dialect::WithLoneVertices
            && (self.dialect != Dialect::Directed || is_unbounded)
        {
            return Ok(());
        }
        if is_unbounded {
            return Err(Error::too_large(format!(
                "a header counts at most {MOST_UNNAMED} vertices without an edge"
            )));
        }
        let mut unused = 1u32..;
        while self.names.len() < total {
            self.names.vertex(&unused.next().unwrap_or_default().to_string())?;
        }
        if total > listed && self.dialect == Dialect::WithLoneVertices {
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
    pub(super) fn check_first_edge(&self, row: &str, note: Note) -> Result<()> {
        let numbers: Option<Vec<u64>> =
            fields(row).take(3).map(|field| field.ok()?.text.parse().ok()).collect();
        let Some(&[vertices, edges]) = numbers.as_deref() else { return Ok(()) };
        let others = self.edges.get(1..).unwrap_or_default();
        let below = others.len() as u64;
        let are_within = || {
            let is_past =
                |&end: &u32| self.names.name(end).parse().is_ok_and(|end: u64| end > vertices);
            !others.as_flattened().iter().any(is_past)
        };
        let are_numbers = || (0..self.names.len()).all(|vertex| is_number(self.names.name(vertex)));
        if edges > 0 && edges == below && are_within() && are_numbers() {
            reject!(
                "{} may be an edge, or the counts of vertices and edges; \
                 say --header no if it is an edge, and --header yes if not",
                quoted(row.trim())
            );
        }
        // The counts of a file that lost edges, or that ends in `0 0`.
        if below >= 2 && (edges.abs_diff(below) <= 1 || edges > vertices.max(below)) && are_within()
        {
            note(&format!(
                "{} is read as an edge; if it counts the vertices and edges, say --header yes",
                quoted(row.trim())
            ));
        }
        Ok(())
    }

    /// A first row of words that occur nowhere else may be a title, and would change the value.
    pub(super) fn check_first_words(&self, row: &str, note: Note) {
        let words = fields(row).flatten().map(|field| field.text).filter(|word| !is_number(word));
        let words: Option<Vec<u32>> = words.take(3).map(|word| self.names.find(word)).collect();
        let Some(words) = words.filter(|words| !words.is_empty()) else { return };
        let is_apart = words.len() == fields(row).count();
        let are_others_numbers = || {
            (0..self.names.len())
                .all(|vertex| words.contains(&vertex) || is_number(self.names.name(vertex)))
        };
        let own = usize::from(fields(row).count() > 1);
        let others = self.edges.get(own..).unwrap_or_default().as_flattened();
        let is_title_word = |&word: &u32| TITLE_WORDS.contains(&self.names.name(word));
        if (self.dialect == Dialect::WithLoneVertices || words.iter().any(is_title_word))
            && !others.is_empty()
            && !others.iter().any(|end| words.contains(end))
            && (is_apart || are_others_numbers())
        {
            note(&format!(
                "{} is read as part of the graph; if it is a title, say --header yes",
                quoted(row.trim())
            ));
        }
    }

    /// Points out the first two vertices that differ only by case, or by what a spreadsheet adds.
    pub(super) fn check_spellings(&self, note: Note) {
        let twin = |name: &str| {
            let bare = name.strip_suffix(".0").or(name.strip_suffix([':', '.']));
            let lower = || name.contains(char::is_uppercase).then(|| name.to_lowercase());
            let twin =
                bare.and_then(|bare| self.names.find(bare)).or_else(|| self.names.find(&lower()?));
            Some([self.names.name(twin?), name].map(quoted)).filter(|[a, b]| a != b)
        };
        if let Some([a, b]) = (0..self.names.len()).find_map(|vertex| twin(self.names.name(vertex)))
        {
            note(&format!("{a} and {b} are read as different vertices"));
        }
    }
}
