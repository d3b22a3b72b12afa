//! The XOR of a value for each set bit, as when the bits are coins to turn.

use super::{Finders, Found};
use crate::evidence::{convinces, information};
use crate::formula::{Expr, Function, N, Op};
use crate::helpers::Helper::{LowPower, Valuation};
use crate::law::Law;
use crate::table::Series;

pub(super) fn find(series: Series, finders: &mut Finders) -> Found {
    let value = |n: i128| if n == 0 { Some(series.get(0).unwrap_or(0)) } else { series.get(n) };
    let splits =
        |n: i128| value(n & -n).zip(value(n & (n - 1))).map(|(low, rest)| low ^ rest) == value(n);
    if series.first > 1 || series.values.len() < 64 || !(series.first..=series.last()).all(splits) {
        return Ok(None);
    }
    let coins: Vec<_> = (0..).map_while(|bit| Some(series.get(1 << bit)? as i64)).collect();
    let place = N.call(Valuation, &[2]);
    let formula = finders.formula_for(Series { first: 0, values: &coins })?;
    let coin = formula
        .as_ref()
        .map_or_else(|| place.index(&coins), |formula| formula.at(std::slice::from_ref(&place)));
    let rest = Expr::Recur(vec![N.op(Op::Sub, N.call(LowPower, &[2]))]);
    let cases = vec![(N.op(Op::Eq, 0), Expr::Int(0))];
    let function = Function { cases, otherwise: coin.op(Op::Xor, rest) };
    let closed = if formula.is_some() { Vec::new() } else { vec![0] };
    let law = Law { closed, ..Law::new("bits", function) };
    Ok(convinces(information(series.values), law.cost).then_some(law))
}
