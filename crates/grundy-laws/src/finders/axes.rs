//! Laws along the axes: a period in each parameter, or a law for each value of a short one.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Found, Plane, Search};
use crate::evidence::{convinces, information};
use crate::formula::{Expr, Function, Op};
use crate::helpers::Helper;
use crate::law::Law;
use crate::table::{Grid, Series};

/// A parameter with at most so many values may just be listed.
const SHORT: usize = 12;
const LONGEST_PERIOD: usize = 256;

/// Where the repetition along an axis starts, and its period.
fn repetition(grid: Grid, axis: usize) -> Option<(usize, usize)> {
    let len = grid.spans[axis].len;
    let mut layers = vec![DefaultHasher::new(); len];
    grid.values
        .chunks(grid.stride(axis))
        .enumerate()
        .for_each(|(index, it)| it.hash(&mut layers[index % len]));
    let layers: Vec<_> = layers.iter().map(Hasher::finish).collect();
    (1..=LONGEST_PERIOD.min(len / 3)).find_map(|period| {
        let repeated = layers
            .iter()
            .rev()
            .zip(layers.iter().rev().skip(period))
            .take_while(|(a, b)| a == b)
            .count();
        let start = len - period - repeated;
        (repeated >= (2 * period).max(6) && 2 * start <= len).then_some((start, period))
    })
}

pub(super) fn periods(plane: &Plane, search: &mut Search) -> Found {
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
            None if span.len <= SHORT => (span.len, offset),
            None => return Ok(None),
        };
        closed.extend(found.is_none().then_some(axis));
        repeats |= found.is_some_and(|(_, period)| period > 1);
        index = index.op(Op::Mul, kept as i128).plus(place);
        cells = cells
            .iter()
            .flat_map(|cell| (0..kept).map(move |at| cell + at * grid.stride(axis)))
            .collect();
    }
    let items: Vec<_> = cells.iter().map(|&cell| grid.values[cell]).collect();
    if !repeats || !convinces(plane.information, information(&items)) {
        return Ok(None);
    }
    Ok(plane
        .confirm("axis-periods", index.index(&items).into(), search)?
        .map(|law| Law { closed, ..law }))
}

pub(super) fn slices(plane: &Plane, search: &mut Search) -> Found {
    let grid = plane.grid;
    let Some(short) = (0..2).find(|&axis| {
        grid.spans.len() == 2 && grid.spans[axis].len <= SHORT.min(grid.spans[1 - axis].len / 2)
    }) else {
        return Ok(None);
    };
    let (long, mut cases) = (1 - short, Vec::new());
    for index in 0..grid.spans[short].len {
        let values = grid.line(long, index * grid.stride(short));
        let Some(function) =
            search.formula_for(Series { first: grid.spans[long].first.into(), values: &values })?
        else {
            return Ok(None);
        };
        let is_here =
            Expr::Arg(short).op(Op::Eq, i128::from(grid.spans[short].first) + index as i128);
        cases.push((is_here, function.at(&Expr::Arg(long))));
    }
    let Some((_, otherwise)) = cases.pop() else { return Ok(None) };
    Ok(plane
        .confirm("slices", Function { cases, otherwise }, search)?
        .map(|law| Law { closed: vec![short], ..law }))
}
