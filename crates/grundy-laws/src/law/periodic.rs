//! A period as a formula, with its early exceptions.

use super::{Law, Period};
use crate::formula::{Expr, Function, N, Op};
use crate::table::Series;

/// More exceptions than this are better listed with the values between them.
const MOST_EXCEPTIONS: usize = 16;

/// `None` if the series lacks values that it needs, or they are too many.
pub(super) fn formula(period: &Period, series: Series) -> Option<Function> {
    let (length, start) = (period.period.to_usize()? as i128, i128::from(period.start));
    let (saltus, lead) = (i128::from(period.saltus), usize::try_from(start - series.first).ok()?);
    if lead as i128 + length > Law::MOST_LISTED as i128 {
        return None;
    }
    let level = |residue: i128| {
        let n = start + (residue - start).rem_euclid(length);
        i64::try_from(series.get(n)? - saltus * (n / length)).ok()
    };
    let levels: Vec<_> = (0..length).map(level).collect::<Option<_>>()?;
    let (residue, turns) = (N.op(Op::Mod, length), N.op(Op::Div, length));
    let width = levels.iter().take_while(|&&level| level == 0).count().max(1);
    let within = match (0..).zip(&levels).all(|(index, &level)| level == index / width as i64) {
        true if length > width as i128 => residue.op(Op::Div, width as i128),
        _ => residue.index(&levels),
    };
    let otherwise = Expr::Int(saltus).op(Op::Mul, turns).plus(within);

    let early = (series.first..start).zip(&series.values[..lead]);
    let odd = early.filter(|&(n, &value)| {
        i128::from(value) != saltus * (n / length) + i128::from(levels[(n % length) as usize])
    });
    let odd: Vec<_> = odd
        .map(|(n, &value)| (N.op(Op::Eq, n), Expr::Int(value.into())))
        .take(MOST_EXCEPTIONS + 1)
        .collect();
    let cases = match odd.len() <= MOST_EXCEPTIONS && 8 * odd.len() <= lead {
        true => odd,
        false => vec![prefix(series, lead)],
    };
    Some(Function { cases, otherwise })
}

/// The case that lists the first values.
pub(crate) fn prefix(series: Series, len: usize) -> (Expr, Expr) {
    (
        N.op(Op::Lt, series.first + len as i128),
        N.op(Op::Sub, series.first).index(&series.values[..len]),
    )
}
