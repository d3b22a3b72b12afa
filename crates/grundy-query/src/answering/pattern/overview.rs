//! What can still be said of a table that has no law.

use grundy_laws::{About, BLANK, Domain, Span, Table};

use crate::answering::space::Space;
use crate::integer::{Place, Spot};

const MOST_SHOWN: usize = 24;

/// A table in brief. A position of numbers is its parameters that have a range.
#[derive(serde::Serialize)]
pub(crate) struct Overview {
    searched_to: Place,
    /// The largest value, and the first position that has it.
    pub(crate) max: Option<i64>,
    pub(crate) max_at: Option<Spot>,
    /// How many positions are lost, and the first of them.
    pub(crate) zeros: usize,
    pub(crate) first_zeros: Vec<Spot>,
    /// For the table and some of its halves, a bound on the parameters and the largest value within.
    pub(crate) growth: Vec<(u64, i64)>,
    /// The first values, by antidiagonals if there are several parameters, as the OEIS lists them.
    pub(crate) terms: Vec<i64>,
    #[serde(skip)]
    pub(crate) domains: Vec<Domain>,
}

fn cells(values: &[i64]) -> impl DoubleEndedIterator<Item = (usize, i64)> {
    values.iter().copied().enumerate().filter(|&(_, value)| value != BLANK)
}

impl Overview {
    pub(super) fn of(space: &Space, table: Table, about: About) -> Self {
        let (spans, has_values) = (table.spans(), about == About::Values);
        let spot = |cell| match table.position(cell) {
            position if spans.is_some() => {
                Spot::Numbers(position.iter().map(|it| it.items()[0] as u64).collect())
            }
            position => Spot::Written(space.written(&position)),
        };
        let lost = || cells(table.values).filter(|&(_, value)| value == 0);
        let (cell, max) = if has_values {
            cells(table.values).rev().max_by_key(|&(_, value)| value).unzip()
        } else {
            (None, None)
        };
        let (growth, terms) = match &spans {
            Some(spans) if has_values => growth_and_terms(spans, table.values),
            _ => Default::default(),
        };
        let domains: Vec<_> = table.domains.iter().map(|it| it.domain.clone()).collect();
        Self {
            searched_to: domains.iter().map(|it| it.extent().last()).collect(),
            domains,
            max,
            max_at: cell.map(spot),
            zeros: lost().count(),
            first_zeros: lost().take(MOST_SHOWN).map(|(cell, _)| spot(cell)).collect(),
            growth,
            terms,
        }
    }
}

fn growth_and_terms(spans: &[Span], values: &[i64]) -> (Vec<(u64, i64)>, Vec<i64>) {
    let offsets = |mut cell: usize| {
        spans.iter().rev().map(move |span| {
            let offset = cell % span.len;
            cell /= span.len;
            offset
        })
    };
    let longest = spans.iter().max_by_key(|span| span.len).unwrap_or(&spans[0]);
    let mut growth: Vec<_> =
        (0..5).rev().map(|halvings| ((longest.len - 1) >> halvings, 0)).collect();
    growth.dedup();
    let mut early = Vec::new();
    for (cell, value) in cells(values) {
        let (most, sum) = offsets(cell).fold((0, 0), |(most, sum), at| (at.max(most), sum + at));
        growth.iter_mut().filter(|it| most <= it.0).for_each(|it| it.1 = value.max(it.1));
        if sum < 2 * MOST_SHOWN && spans.iter().all(|span| sum < span.len) {
            early.push((sum, cell, value));
        }
    }
    early.sort_unstable();
    let growth = growth.iter().map(|it| (longest.first + it.0 as u64, it.1));
    (growth.collect(), early.into_iter().take(36).map(|(_, _, value)| value).collect())
}
