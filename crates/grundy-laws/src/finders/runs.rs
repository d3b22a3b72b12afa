//! A few long runs of one value each. This says nothing of what comes after the table.

use crate::formula::{Expr, N};
use crate::helpers::Helper;
use crate::law::{About, Law};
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
    let run = Expr::Call(Helper::RunOf, Some(ends.into()), vec![N]);
    Some(Law { closed: vec![0], ..Law::new(KIND, run.index(&values).into()) })
}
