//! A period, perhaps with a saltus, a late start or a few exceptions.

use grundy::internal::{CheckedPeriod, Values};

use super::{Found, Search};
use crate::evidence::information;
use crate::formula::{Expr, Function, N, Op};
use crate::law::{Law, Period};
use crate::table::Series;

/// More exceptions than this are better listed with the values between them.
const MOST_EXCEPTIONS: usize = 16;

pub(super) fn find(series: Series, search: &mut Search) -> Found {
    let Ok(words) = series.values.iter().map(|&value| u32::try_from(value)).collect() else {
        return Ok(None);
    };
    let found =
        CheckedPeriod::find(&Values::Words(words), 0..series.values.len(), search.meter.budget())?;
    Ok(found.and_then(|CheckedPeriod { period, start, saltus, .. }| {
        // The first period is what was fitted.
        (information(&series.values[start + period..]) >= 30).then_some(())?;
        let first = series.first as u64;
        let period = Period { period: (period as u64).into(), start: first + start as u64, saltus };
        Some(Law::of_period(period, first, series.values, None))
            .filter(|law| !may_break_again(law, series.last()))
    }))
}

/// Whether its exceptions thin out so that the next would lie past the table, as powers do.
fn may_break_again(law: &Law, last: i128) -> bool {
    let place = |(condition, _): &(Expr, Expr)| match condition {
        Expr::Op(_, Op::Eq, place) if let Expr::Int(place) = **place => Some(place),
        _ => None,
    };
    let places: Vec<_> =
        law.function.iter().flat_map(|function| &function.cases).filter_map(place).collect();
    matches!(places[..], [.., a, b, c] if 2 * b >= 3 * a && 2 * c >= 3 * b && c * c >= last * b)
}

/// `None` if the series lacks values that it needs, or they are too many.
pub(crate) fn formula(period: &Period, series: Series) -> Option<Function> {
    let (length, start) = (period.period.to_usize()? as i128, i128::from(period.start));
    let (saltus, lead) = (i128::from(period.saltus), usize::try_from(start - series.first).ok()?);
    (lead as i128 + length <= Law::MOST_LISTED as i128).then_some(())?;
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
pub(super) fn prefix(series: Series, len: usize) -> (Expr, Expr) {
    (
        N.op(Op::Lt, series.first + len as i128),
        N.op(Op::Sub, series.first).index(&series.values[..len]),
    )
}
