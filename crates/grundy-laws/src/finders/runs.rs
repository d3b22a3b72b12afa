//! A few long runs of one value each. This says nothing of what comes after the table, unless
//! their values repeat and their ends obey a recurrence.

use super::recurrences;
use crate::formula::{Expr, Function, N, Op};
use crate::helpers::Helper;
use crate::helpers::Sieve;
use crate::law::{About, Law, prefix};
use crate::table::Series;

pub(super) const KIND: &str = "runs";

pub(super) fn find(series: Series, about: About) -> Option<Law> {
    let (len, shortest) = (series.values.len(), if about == About::Values { 100 } else { 400 });
    let (mut ends, mut values, mut end) = (Vec::new(), Vec::new(), 0);
    for run in series.values.chunk_by(|a, b| a == b) {
        end += run.len();
        // Chance makes short runs anywhere, and a law only at the start, or where the table cuts one.
        let is_long = run.len() >= (end / 16).max(2) || end <= 8 || end == len && run.len() > 1;
        if len < shortest || !is_long || values.len() >= 2 * len.ilog2() as usize {
            return None;
        }
        ends.push(i64::try_from(series.first + end as i128).ok()?);
        values.push(run[0]);
    }
    // Where values are large, chance alone may put no loss after the first few.
    let late_runs = ends.iter().filter(|&&end| i128::from(end) > series.first + 8).count();
    if about == About::Losing && late_runs <= 2 {
        return None;
    }
    ends.pop();
    if let Some(function) = going_on(series, &ends, &values) {
        return Some(Law::new("recurrence", function));
    }
    let run = Expr::Call(Helper::RunIndex, Some(ends.into()), vec![N]);
    Some(Law { closed: vec![0], ..Law::new(KIND, run.index(&values).into()) })
}

/// The function for runs that go on as they began. Each ends just before one of `ends`.
fn going_on(series: Series, ends: &[i64], values: &[i64]) -> Option<Function> {
    let lasts: Vec<_> = ends.iter().map(|end| end - 1).collect();
    (0..lasts.len().saturating_sub(4).min(3)).find_map(|skipped| {
        let values = &values[skipped..];
        let period =
            (2..=values.len() / 2).find(|&it| values[it..] == values[..values.len() - it])?;
        let run = recurrences::calls(Helper::CountTerms, &lasts[skipped..]).into_iter().next()?;
        let lead = ends[..skipped].last().map(|&end| (i128::from(end) - series.first) as usize);
        let cases = lead.map(|lead| prefix(series, lead)).into_iter().collect();
        let function =
            Function { cases, otherwise: run.op(Op::Mod, period as i128).index(&values[..period]) };
        // The recurrence must not end the last run within the table.
        (function.value(&[series.last()], &Sieve::new(0)) == series.get(series.last()))
            .then_some(function)
    })
}
