//! Losing pairs that lie on two rays or fill a cone, with a slope such as the golden ratio.

use super::{Finders, Found, Plane};
use crate::formula::{Expr, Function, Op};
use crate::helpers::Helper::{Larger, Smaller, SquareRoot};
use crate::law::About;

/// (p + sqrt(d)) / 2, for small numbers that make it irrational and above 1.
fn slopes() -> impl Iterator<Item = (i128, i128)> {
    let all = (-4..=6).flat_map(|p: i128| (2..=72).map(move |d: i128| (p, d)));
    all.filter(|&(p, d)| d.isqrt().pow(2) != d && p + d.isqrt() >= 2 && (d - p * p) % 4 == 0)
}

/// The slope times `x`, rounded down. It is exact, since `p * x` is whole.
fn times((p, d): (i128, i128), x: &Expr) -> Expr {
    let (p, d, divisor) = if p % 2 == 0 { (p / 2, d / 4, 1) } else { (p, d, 2) };
    let root = Expr::Int(d).op(Op::Mul, x.clone()).op(Op::Mul, x.clone()).call(SquareRoot, &[]);
    Expr::sum(&[(p, x), (1, &root)]).op(Op::Div, divisor)
}

pub(super) fn find(plane: &Plane, finders: &mut Finders) -> Found {
    if plane.about != About::Losing || plane.grid.spans.len() != 2 {
        return Ok(None);
    }
    let (a, b) = (Expr::Arg(0), Expr::Arg(1));
    let (low, high) = (a.with(Smaller, &b), a.with(Larger, &b));
    let (gap, mut formulas) = (high.op(Op::Sub, low.clone()), Vec::new());
    for (slope, step) in slopes().flat_map(|slope| (1..=6).map(move |step| (slope, step))) {
        for shift in [0, 1, -1] {
            let on_a_ray = low.op(Op::Eq, times(slope, &gap.op(Op::Div, step)).plus(shift));
            let is_lost = gap.op(Op::Mod, step).op(Op::Eq, 0).op(Op::Both, on_a_ray);
            formulas.push(("beatty", is_lost.into()));
        }
    }
    let multiples =
        (1..=4).flat_map(|factor| [0, -1, 1].map(|more| Expr::sum(&[(factor, &low)]).plus(more)));
    // The axes and the diagonal often go their own way.
    let special = |line: Expr| [None, Some(0), Some(1)].map(|it| Some((line.clone(), it?.into())));
    let (axes, diagonals) = (special(low.op(Op::Eq, 0)), special(a.op(Op::Eq, b)));
    for edge in slopes().map(|slope| times(slope, &low)).chain(multiples) {
        for side in [high.op(Op::Le, edge.clone()), edge.op(Op::Lt, high.clone())] {
            for on_axes in &axes {
                for on_diagonal in &diagonals {
                    let cases = on_axes.iter().chain(on_diagonal).cloned().collect();
                    formulas.push(("cone", Function { cases, otherwise: side.clone() }));
                }
            }
        }
    }
    plane.first_of(formulas, finders)
}
