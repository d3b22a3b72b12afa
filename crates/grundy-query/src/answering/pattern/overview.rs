//! What can still be said of a table that has no law.

use grundy_laws::{About, BLANK, Grid, Span};

use crate::integer::Place;

const MOST_SHOWN: usize = 24;

/// A table in brief. A position is its parameters that have a range.
#[derive(serde::Serialize)]
pub(crate) struct Overview {
    searched_to: Place,
    /// The largest value, and the first position that has it.
    pub(crate) max: Option<i64>,
    pub(crate) max_at: Option<Place>,
    /// How many positions are lost, and the first of them.
    pub(crate) zeros: usize,
    pub(crate) first_zeros: Vec<Place>,
    /// For the table and some of its halves, a bound on the parameters and the largest value within.
    pub(crate) growth: Vec<(u64, i64)>,
    /// The first values, by antidiagonals if there are several parameters, as the OEIS lists them.
    pub(crate) terms: Vec<i64>,
    #[serde(skip)]
    pub(crate) spans: Vec<Span>,
}

impl Overview {
    pub(super) fn of(grid: Grid, about: About) -> Self {
        let offsets = |mut cell: usize| {
            grid.spans.iter().rev().map(move |span| {
                let offset = cell % span.len;
                cell /= span.len;
                (span, offset)
            })
        };
        let position = |cell| {
            let last_first: Vec<_> =
                offsets(cell).map(|(span, at)| span.first + at as u64).collect();
            Place::from_iter(last_first.into_iter().rev())
        };
        let cells = || grid.values.iter().copied().enumerate().filter(|&(_, value)| value != BLANK);
        let lost = || cells().filter(|&(_, value)| value == 0);

        let longest = grid.spans.iter().max_by_key(|span| span.len).unwrap_or(&grid.spans[0]);
        let mut growth: Vec<_> =
            (0..5).rev().map(|halvings| ((longest.len - 1) >> halvings, 0)).collect();
        growth.dedup();
        let mut early = Vec::new();
        for (cell, value) in cells() {
            let (most, sum) =
                offsets(cell).fold((0, 0), |(most, sum), (_, at)| (at.max(most), sum + at));
            growth.iter_mut().filter(|it| most <= it.0).for_each(|it| it.1 = value.max(it.1));
            if sum < 2 * MOST_SHOWN && grid.spans.iter().all(|span| sum < span.len) {
                early.push((sum, cell, value));
            }
        }
        early.sort_unstable();
        let (cell, max) = cells().rev().max_by_key(|&(_, value)| value).unzip();
        let overview = Self {
            searched_to: grid.spans.iter().map(|span| span.last()).collect(),
            spans: grid.spans.into(),
            max,
            max_at: cell.map(position),
            zeros: lost().count(),
            first_zeros: lost().take(MOST_SHOWN).map(|(cell, _)| position(cell)).collect(),
            growth: growth.iter().map(|it| (longest.first + it.0 as u64, it.1)).collect(),
            terms: early.into_iter().take(36).map(|(_, _, value)| value).collect(),
        };
        match about {
            About::Values => overview,
            About::Losing => {
                Self { max: None, max_at: None, growth: Vec::new(), terms: Vec::new(), ..overview }
            }
        }
    }
}
