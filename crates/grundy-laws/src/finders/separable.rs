//! The XOR or the sum of a law for each parameter.

use super::{Finders, Found, Plane};
use crate::formula::{Expr, Op};
use crate::law::About;
use crate::table::{BLANK, Series};

pub(super) fn find(plane: &Plane, finders: &mut Finders) -> Found {
    if plane.about == About::Losing {
        return zero_xor(plane, finders);
    }
    match joined_by(Op::Xor, plane, finders)? {
        None => joined_by(Op::Add, plane, finders),
        found => Ok(found),
    }
}

fn joined_by(op: Op, plane: &Plane, finders: &mut Finders) -> Found {
    let (grid, axes) = (plane.grid, 0..plane.grid.spans.len());
    let lines: Vec<_> = axes.clone().map(|axis| grid.line(axis, 0)).collect();
    let corner = grid.values[0];
    let join = |a: i64, b: i64| if op == Op::Xor { a ^ b } else { a.wrapping_add(b) };
    let undo = |a: i64, b: i64| if op == Op::Xor { a ^ b } else { a.wrapping_sub(b) };
    let strides: Vec<_> = axes.clone().map(|axis| grid.stride(axis)).collect();
    let is_joined = |(cell, value): (usize, i64)| {
        let parts = lines.iter().zip(&strides).map(|(line, step)| line[cell / step % line.len()]);
        parts.fold(corner, |whole, part| join(whole, undo(part, corner))) == value
    };
    if grid.values.contains(&BLANK) || !grid.cells().rev().all(is_joined) {
        return Ok(None);
    }
    let (mut whole, mut rest) = (Expr::Int(0), corner);
    for (axis, line) in lines.iter().enumerate() {
        // A line shows its law but for what the other parameters add, which for XOR must be guessed.
        let least = line.iter().copied().min().unwrap_or_default();
        let mut offsets =
            if op == Op::Xor { [corner].into_iter().chain(0..8).collect() } else { vec![least] };
        offsets.dedup();
        let mut found = Vec::new();
        for offset in offsets {
            let values: Vec<_> = line.iter().map(|&value| undo(value, offset)).collect();
            let series = Series { first: grid.spans[axis].first.into(), values: &values };
            found.extend(finders.formula_for(series)?.map(|function| (function, values[0])));
        }
        let Some((function, at_corner)) = found.into_iter().min_by_key(|it| it.0.cost()) else {
            return Ok(None);
        };
        (whole, rest) = (whole.op(op, function.at(&[Expr::Arg(axis)])), undo(rest, at_corner));
    }
    let kind = if op == Op::Xor { "xor" } else { "sum" };
    plane.confirm(kind, whole.op(op, i128::from(rest)).into(), finders)
}

/// Lost where the parameters, each shifted or by its remainder, XOR to 0.
fn zero_xor(plane: &Plane, finders: &mut Finders) -> Found {
    let (axes, mut formulas) = (plane.grid.spans.len(), Vec::new());
    for modulus in [None].into_iter().chain((2..=12).map(Some)) {
        for choice in 0..4usize.pow(axes as u32) {
            let part = |axis: usize| {
                let shifted = Expr::Arg(axis).plus(*[0, 1, -1].get(choice >> (2 * axis) & 3)?);
                Some(modulus.map_or(shifted.clone(), |modulus: i128| shifted.op(Op::Mod, modulus)))
            };
            let all = (0..axes).filter_map(part).fold(Expr::Int(0), |all, it| all.op(Op::Xor, it));
            formulas.push(("xor", all.op(Op::Eq, 0).into()));
        }
    }
    plane.first_of(formulas, finders)
}
