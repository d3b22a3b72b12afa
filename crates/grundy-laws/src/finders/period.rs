//! A period, perhaps with a saltus, a late start or a few exceptions.

use grundy_core::heap::{CheckedPeriod, Values};

use super::{Found, Search};
use crate::evidence::information;
use crate::formula::{Expr, Op};
use crate::law::{Law, Period};
use crate::table::Series;

pub(super) fn find(series: Series, search: &mut Search) -> Found {
    let Ok(words) = series.values.iter().map(|&value| u32::try_from(value)).collect() else {
        return Ok(None);
    };
    let found =
        CheckedPeriod::find(&Values::Words(words), 0..series.values.len(), search.meter.budget())?;
    Ok(found.and_then(|CheckedPeriod { period, start, saltus, .. }| {
        // The first period is what was fitted.
        if information(&series.values[start + period..]) < 30 {
            return None;
        }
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
