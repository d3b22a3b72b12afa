//! A period as a formula, with its early exceptions.

use super::{Law, Period};
use crate::formula::{Case, Expr, Function, N, Op};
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

    let regular = |n: i128| saltus * (n / length) + i128::from(levels[(n % length) as usize]);
    let early = (series.first..start).zip(series.values.iter().map(|&value| i128::from(value)));
    let odd = early.filter(|&(n, value)| value != regular(n)).take(MOST_EXCEPTIONS + 1);
    let odd: Vec<_> = odd.map(|(n, value)| (N.op(Op::Eq, n), Expr::Int(value))).collect();
    let are_few = odd.len() <= MOST_EXCEPTIONS && 8 * odd.len() <= lead;
    let cases = if are_few { odd } else { vec![prefix(series, lead)] };
    Some(Function { cases, otherwise })
}

/// The case that lists the first values.
pub(crate) fn prefix(series: Series, len: usize) -> Case {
    let listed = N.op(Op::Sub, series.first).index(&series.values[..len]);
    (N.op(Op::Lt, series.first + len as i128), listed)
}
