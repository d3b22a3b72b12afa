//! Rare values whose places follow a linear recurrence, as powers and Fibonacci's numbers do.

use super::terms::Term;
use crate::formula::{Expr, N};
use crate::helpers::{Helper, terms};

const MOST_LAG: usize = 12;
/// So many of the first places may be exceptions.
const MOST_SKIPPED: usize = 3;

/// Terms that are 1 at the places of the rarer of two values, for each recurrence that those obey.
pub(super) fn find(points: &[(i128, i128)]) -> Vec<Term> {
    let last = points.last().map(|point| point.1);
    let places_of = |is_last: bool| {
        let all = points.iter().filter(|point| (Some(point.1) == last) == is_last);
        all.filter_map(|point| i64::try_from(point.0).ok()).collect::<Vec<_>>()
    };
    let rare = [true, false].map(places_of).into_iter().min_by_key(Vec::len).unwrap_or_default();
    let tails = (0..=MOST_SKIPPED).filter_map(|skipped| rare.get(skipped..));
    let calls = tails.flat_map(|places| calls(Helper::IsTerm, places));
    calls.map(|expr| Term { kind: "recurrence", expr, is_bounded: true }).collect()
}

/// A helper's call for each recurrence that some places obey.
pub(super) fn calls(helper: Helper, places: &[i64]) -> Vec<Expr> {
    let (place, mut found) = (|index: usize| i128::from(places[index]), Vec::new());
    for lag in (1..=MOST_LAG).take_while(|lag| (lag + 2..200).contains(&places.len())) {
        let factors =
            (0..=16).flat_map(|a| (-1..=if a == 0 { 64 } else { 3 }).map(move |b| (a, b)));
        for (a, b) in factors.filter(|&(_, b)| (b == 0) == (lag == 1)) {
            let c = place(lag) - a * place(lag - 1) - b * place(0);
            let all = || terms(&places[..lag], [a, b, c]);
            let fits = c.abs() <= 64
                && lag + 2 + usize::from(c != 0) <= places.len()
                && all().take(places.len()).eq(places.iter().map(|&place| place.into()));
            // It must soon pass any number, as its terms are listed to find one.
            let rising = || all().zip(all().skip(1)).take(400).take_while(|(a, b)| a < b);
            if fits && rising().any(|(term, _)| term > 1 << 64) {
                let numbers = vec![N, a.into(), b.into(), c.into()];
                found.push(Expr::Call(helper, Some(places[..lag].into()), numbers));
            }
        }
    }
    found
}
