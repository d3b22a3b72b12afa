//! A law of two parameters whose first row and first column go their own way, as 0 often makes them.

use super::{Finders, Found, Plane, first_open};
use crate::domain::Span;
use crate::law::Law;
use crate::table::Grid;

pub(super) fn find(plane: &Plane, finders: &mut Finders) -> Found {
    const SHORTEST: usize = 16;
    let grid @ Grid { spans: &[a, b], .. } = plane.grid else { return Ok(None) };
    if a.first.max(b.first) > 1 || a.len.min(b.len) < SHORTEST {
        return Ok(None);
    }
    let Some(row) = finders.line_case(grid, 0, 0)? else { return Ok(None) };
    let Some(column) = finders.line_case(grid, 1, 0)? else { return Ok(None) };
    let spans = [a, b].map(|span| Span { first: span.first + 1, len: span.len - 1 });
    let rows = grid.values.chunks(b.len).skip(1);
    let values: Vec<_> = rows.flat_map(|row| &row[1..]).copied().collect();
    let inner = Plane::new(Grid { spans: &spans, values: &values }, plane.about);
    let law = first_open(finders.in_several(&inner)?);
    let Some(Law { kind, function: Some(mut function), .. }) = law else { return Ok(None) };
    function.cases.splice(..0, [row, column]);
    plane.confirm(kind, function, finders)
}
