//! An edge list as a whole file, with whatever stands above its edges.

use super::titles::{Columns, is_title};
use super::{Dialect, EdgeLines, EdgeList, Note};
use crate::error::reject;
use crate::text::names::is_number;
use crate::text::quoted;
use crate::text::rows::{located, rows};
use crate::{Header, Result};

fn below<'a>(
    rows: &(impl Iterator<Item = (usize, &'a str)> + Clone),
) -> impl Iterator<Item = &'a str> + Clone {
    rows.clone().map(|(_, row)| row)
}

/// Each title costs a pass over the file.
const MOST_TITLES: usize = 4;

impl EdgeList {
    pub(crate) fn from_file(
        text: &str,
        dialect: Dialect,
        header: Header,
        note: Note,
    ) -> Result<Self> {
        let mut rows = rows(text, Header::Absent).peekable();
        let declared = rows.next_if(|_| header == Header::Present);
        let mut columns = declared.and_then(|(_, row)| Columns::named_in(row, below(&rows)));
        for _ in 0..MOST_TITLES {
            let Some(&(line, row)) =
                rows.peek().filter(|_| header == Header::Detect && columns.is_none())
            else {
                break;
            };
            columns = Columns::named_in(row, below(&rows).skip(1));
            if columns.is_none() && !is_title(row, below(&rows).skip(1)) {
                break;
            }
            note(&format!("line {line}, {}, is read as a header", quoted(row.trim())));
            rows.next();
        }
        let counted = rows.next_if(|(_, row)| header == Header::Detect && is_number(row.trim()));
        let first = rows.peek().copied();
        if let Some((line, row)) = first.filter(|_| declared.is_some())
            && Columns::named_in(row, below(&rows).skip(1)).is_some()
        {
            note(&format!(
                "line {line}, {}, is read as an edge, as --header yes skips one row",
                quoted(row.trim())
            ));
        }

        let mut list = Self::new(text, dialect);
        list.lines = Some(EdgeLines::default());
        for (line, row) in rows {
            list.add_row_in(columns, row, line)
                .map_err(|error| located(error, line, text, header))?;
        }
        if list.names.len() == 0 || dialect == Dialect::WithLoneVertices && list.edges.is_empty() {
            reject!("there is no edge");
        }
        if let Some((line, row)) = counted {
            list.check_count(row.trim()).map_err(|error| error.on_line(line))?;
        }
        match (declared.or(counted), first) {
            (Some((_, row)), _) => list.add_counted_vertices(row, note)?,
            (None, Some((line, row))) if header == Header::Detect && columns.is_none() => {
                let note: Note = &|remark| note(&format!("line {line}: {remark}"));
                list.check_first_edge(row, note).map_err(|error| error.on_line(line))?;
                list.check_first_words(row, note);
            }
            _ => {}
        }
        list.check_spellings(note);
        list.names.shrink();
        Ok(list)
    }

    fn add_row_in(&mut self, columns: Option<Columns>, row: &str, line: usize) -> Result<()> {
        match columns {
            Some(columns) if let Some([from, to]) = columns.edge(row) => {
                self.add_edge(from, to, line)
            }
            Some(columns)
                if !columns.are_plain(self.dialect == Dialect::Directed) && !row.contains('=') =>
            {
                reject!("{} does not fill the columns of the header", quoted(row.trim()))
            }
            Some(columns) if columns.lacks_start(row) => {
                reject!("the first vertex of this edge is blank")
            }
            _ => self.add_row(row, line),
        }
    }
}
