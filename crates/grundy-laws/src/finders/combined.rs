//! A law of one number that the parameters combine to, such as their XOR or their difference.

use super::{Found, Plane, Search};
use crate::formula::{Expr, Function, Op};
use crate::helpers::Helper::{CommonDivisor, Larger, Smaller};
use crate::law::About;
use crate::table::{BLANK, Series};

const KIND: &str = "combined";
const LARGEST_KEY: usize = 1 << 21;

/// Each way to combine them, and whether it can be smaller past the table than within it.
fn keys(axes: usize) -> Vec<(Expr, bool)> {
    let mut keys = Vec::new();
    for (chosen, shift) in (1..1usize << axes).flat_map(|it| [0, -1, 1].map(|shift| (it, shift))) {
        let chosen = (0..axes).filter(|axis| chosen >> axis & 1 == 1);
        let all = chosen.map(|axis| Expr::Arg(axis).plus(shift));
        let fold =
            |join: &dyn Fn(Expr, Expr) -> Expr| all.clone().reduce(join).unwrap_or(Expr::Int(0));
        keys.extend([Op::Xor, Op::And, Op::Or].map(|op| (fold(&|a, b| a.op(op, b)), true)));
        if shift == 0 {
            let [low, high, divisor] =
                [Smaller, Larger, CommonDivisor].map(|helper| fold(&|a, b| a.with(helper, &b)));
            keys.extend([Op::Add, Op::Mul].map(|op| (fold(&|a, b| a.op(op, b)), false)));
            keys.extend([Op::Sub, Op::Div, Op::Mod].map(|op| (high.op(op, low.clone()), true)));
            keys.extend([(low, false), (high, false), (divisor, true)]);
        }
    }
    for (a, b) in (0..axes).flat_map(|a| (0..axes).map(move |b| (a, b))).filter(|(a, b)| a != b) {
        let (a, b) = (Expr::Arg(a), Expr::Arg(b));
        for more in [0, 1] {
            keys.extend([Op::Mod, Op::Div].map(|op| (a.op(op, b.plus(more)), true)));
        }
        keys.push((a.op(Op::Sub, b), true));
    }
    keys.sort_by_cached_key(|(key, _)| key.cost());
    keys.dedup();
    keys
}

pub(super) fn find(plane: &Plane, search: &mut Search) -> Found {
    let keys = keys(plane.grid.spans.len());
    let mut plain: Vec<_> = keys.iter().map(|(key, _)| key.clone()).collect();
    if plane.about == About::Losing {
        plain = plain.iter().flat_map(|key| [0, 1].map(|it| key.op(Op::Eq, it))).collect();
    }
    let formulas = plain.into_iter().map(|it| (KIND, it.into())).collect();
    if let Some(law) = plane.first_of(formulas, search)? {
        return Ok(Some(law));
    }
    for (key, may_fall) in keys {
        search.meter.work(1 << 12)?;
        let Some(values) = by_key(plane, &key.clone().into(), search) else { continue };
        let first = values.iter().take_while(|&&value| value == BLANK).count();
        let len = values[first..].iter().take_while(|&&value| value != BLANK).count();
        let series = Series { first: first as i128, values: &values[first..first + len] };
        if (!may_fall || first == 0 || matches!(key, Expr::Call(..)) && first == 1)
            && let Some(function) = search.formula_for(series)?
            && let Some(law) = plane.confirm(KIND, function.at(&key).into(), search)?
        {
            return Ok(Some(law));
        }
    }
    Ok(None)
}

/// The value for each key, if all cells with one key have one value.
fn by_key(plane: &Plane, key: &Function, search: &Search) -> Option<Vec<i64>> {
    let mut values = Vec::new();
    for (cell, value) in plane.grid.cells() {
        let key = key.value(&plane.grid.point(cell), &search.sieve)?;
        let key = usize::try_from(key).ok().filter(|&key| key < LARGEST_KEY)?;
        values.resize(values.len().max(key + 1), BLANK);
        if ![BLANK, value].contains(&std::mem::replace(&mut values[key], value)) {
            return None;
        }
    }
    Some(values)
}
