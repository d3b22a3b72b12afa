//! A period, perhaps with a saltus, a late start or a few exceptions.

use grundy_core::heap::{CheckedPeriod, Values};

use super::{Finders, Found};
use crate::evidence::information;
use crate::formula::{Case, Expr, Op};
use crate::law::{Law, Period};
use crate::table::Series;

pub(super) fn find(series: Series, finders: &mut Finders) -> Found {
    let Ok(words) = series.values.iter().map(|&value| u32::try_from(value)).collect() else {
        return Ok(None);
    };
    let found =
        CheckedPeriod::find(&Values::Words(words), 0..series.values.len(), finders.meter.budget())?;
    let Some(CheckedPeriod { period, start, saltus, .. }) = found else { return Ok(None) };
    // The first period is what was fitted.
    if information(&series.values[start + period..]) < 30 {
        return Ok(None);
    }
    let first = series.first as u64;
    let period = Period { period: (period as u64).into(), start: first + start as u64, saltus };
    let law = Law::of_period(period, first, series.values, None);
    Ok((!may_break_again(&law, series.last())).then_some(law))
}

/// Whether its exceptions thin out so that the next would lie past the table, as powers do.
fn may_break_again(law: &Law, last: i128) -> bool {
    let place = |(condition, _): &Case| match condition {
        Expr::Op(_, Op::Eq, place) if let Expr::Int(place) = **place => Some(place),
        _ => None,
    };
    let places: Vec<_> =
        law.function.iter().flat_map(|function| &function.cases).filter_map(place).collect();
    matches!(places[..], [.., a, b, c] if 2 * b >= 3 * a && 2 * c >= 3 * b && c * c >= last * b)
}
