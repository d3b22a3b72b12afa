//! Laws along the axes: a period in each parameter, or a law for each value of a short one.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Finders, Found, Plane};
use crate::evidence::{convinces, information};
use crate::formula::{Expr, Function, Op};
use crate::helpers::Helper;
use crate::law::Law;
use crate::table::Grid;

/// A parameter with at most so many values may just be listed.
const SHORT: usize = 12;
const LONGEST_PERIOD: usize = 256;

/// Where the repetition along an axis starts, and its period.
fn repetition(grid: Grid, axis: usize) -> Option<(usize, usize)> {
    let len = grid.spans[axis].len;
    let mut layers = vec![DefaultHasher::new(); len];
    for (index, cells) in grid.values.chunks(grid.stride(axis)).enumerate() {
        cells.hash(&mut layers[index % len]);
    }
    let from_last: Vec<_> = layers.iter().rev().map(Hasher::finish).collect();
    (1..=LONGEST_PERIOD.min(len / 3)).find_map(|period| {
        let pairs = from_last.iter().zip(&from_last[period..]);
        let repeated = pairs.take_while(|(a, b)| a == b).count();
        let start = len - period - repeated;
        (repeated >= (2 * period).max(6) && 2 * start <= len).then_some((start, period))
    })
}

pub(super) fn periods(plane: &Plane, finders: &mut Finders) -> Found {
    let (grid, mut index, mut cells) = (plane.grid, Expr::Int(0), vec![0]);
    let (mut closed, mut repeats) = (Vec::new(), false);
    for (axis, span) in grid.spans.iter().enumerate() {
        let offset = Expr::Arg(axis).op(Op::Sub, i128::from(span.first));
        let found = repetition(grid, axis);
        let (kept, place) = match found {
            Some((0, period)) => (period, offset.op(Op::Mod, period as i128)),
            Some((start, period)) => {
                (start + period, offset.call(Helper::Folded, &[start as i128, period as i128]))
            }
            None if span.len <= SHORT => {
                closed.push(axis);
                (span.len, offset)
            }
            None => return Ok(None),
        };
        repeats |= found.is_some_and(|(_, period)| period > 1);
        index = index.op(Op::Mul, kept as i128).plus(place);
        let stride = grid.stride(axis);
        cells = cells.iter().flat_map(|cell| (0..kept).map(move |at| cell + at * stride)).collect();
    }
    let items: Vec<_> = cells.iter().map(|&cell| grid.values[cell]).collect();
    if !repeats || !convinces(plane.information, information(&items)) {
        return Ok(None);
    }
    let law = plane.confirm("axis-periods", index.index(&items).into(), finders)?;
    Ok(law.map(|law| Law { closed, ..law }))
}

pub(super) fn slices(plane: &Plane, finders: &mut Finders) -> Found {
    let [a, b] = plane.grid.spans else { return Ok(None) };
    let (short, len) = if a.len < b.len { (0, a.len) } else { (1, b.len) };
    if len > SHORT.min(a.len.max(b.len) / 2) {
        return Ok(None);
    }
    let mut cases = Vec::new();
    for index in 0..len {
        let Some(case) = finders.line_case(plane.grid, short, index)? else { return Ok(None) };
        cases.push(case);
    }
    let Some((_, otherwise)) = cases.pop() else { return Ok(None) };
    let law = plane.confirm("slices", Function { cases, otherwise }, finders)?;
    Ok(law.map(|law| Law { closed: vec![short], ..law }))
}
