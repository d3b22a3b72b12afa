//! A law of two parameters whose first row and first column go their own way, as 0 often makes them.

use super::{Found, Plane, Search};
use crate::formula::{Expr, Op};
use crate::law::Law;
use crate::table::{Grid, Series, Span};

pub(super) fn find(plane: &Plane, search: &mut Search) -> Found {
    const SHORTEST: usize = 16;
    let grid = plane.grid;
    if grid.spans.len() != 2 || grid.spans.iter().any(|span| span.first > 1 || span.len < SHORTEST)
    {
        return Ok(None);
    }
    let mut cases = Vec::new();
    for (axis, other) in [(0, 1), (1, 0)] {
        let series = Series { first: grid.spans[other].first.into(), values: &grid.line(other, 0) };
        let Some(function) = search.formula_for(series)? else { return Ok(None) };
        cases.push((
            Expr::Arg(axis).op(Op::Eq, i128::from(grid.spans[axis].first)),
            function.at(&Expr::Arg(other)),
        ));
    }
    let spans: Vec<_> =
        grid.spans.iter().map(|span| Span { first: span.first + 1, len: span.len - 1 }).collect();
    let values: Vec<_> =
        grid.values.chunks(grid.spans[1].len).skip(1).flat_map(|row| &row[1..]).copied().collect();
    let inner =
        search.in_several(&Plane::new(Grid { spans: &spans, values: &values }, plane.about))?;
    let Some(Law { kind, function: Some(mut function), .. }) =
        inner.into_iter().find(|law| law.closed.is_empty())
    else {
        return Ok(None);
    };
    function.cases.splice(..0, cases);
    plane.confirm(kind, function, search)
}
