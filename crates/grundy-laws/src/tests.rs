//! Laws are planted and found again, chance is not taken for one, and printed code gives the table.

mod chance;
mod domains;
mod planted;
mod printed;

use fastrand::Rng;
use grundy_core::{Budget, Error, Meter};

use self::planted::{Planted, SHAPES, plant, valuation};
use crate::helpers::Sieve;
use crate::search::find_within;
use crate::{
    About, Argument, Domain, Grid, Law, Laws, Listed, Periods, Referee, Span, Table, Wanted,
};

fn point(spans: &[Span], cell: usize) -> Vec<i64> {
    Grid { spans, values: &[] }.point(cell)[..spans.len()].iter().map(|&it| it as i64).collect()
}

fn span(first: u64, last: u64) -> Span {
    Span { first, len: (last - first + 1) as usize }
}

fn listed(domains: &[Domain]) -> Vec<Listed> {
    domains.iter().map(|it| it.listed(&mut Meter::new(&Budget::default())).unwrap()).collect()
}

fn wanted<'a>(about: About, referee: Option<&'a mut dyn Referee>) -> Wanted<'a> {
    Wanted { about, periods: Periods::Sought, known: None, referee }
}

fn laws(spans: &[Span], values: &[i64]) -> Vec<Law> {
    let domains: Vec<Listed> = spans.iter().map(|&it| it.into()).collect();
    let table = Table { domains: &domains, constants: 0, values };
    find_within(table, wanted(About::Values, None), 2, &Budget::default()).unwrap().laws
}

/// A game whose values a function gives.
struct Known<'a>(&'a dyn Fn(&[Argument]) -> i64);

impl Referee for Known<'_> {
    fn admits(&mut self, _: &[Argument]) -> Result<bool, Error> {
        Ok(true)
    }

    fn values(&mut self, positions: &[Vec<Argument>], _: u64) -> Result<Vec<i64>, Error> {
        Ok(positions.iter().map(|it| self.0(it)).collect())
    }
}

impl Known<'_> {
    fn laws(mut self, domains: &[Domain], constants: usize, about: About, budget: &Budget) -> Laws {
        let domains = &listed(domains);
        let empty = Table { domains, constants, values: &[] };
        let cells = 0..domains.iter().map(|it| it.len).product();
        let values = &Vec::from_iter(cells.map(|cell| self.0(&empty.position(cell))));
        find_within(Table { values, ..empty }, wanted(about, Some(&mut self)), 3, budget).unwrap()
    }
}

impl Planted {
    fn found(&self, random: &mut Rng) -> Option<Law> {
        let cell = |cell| match (self.about, (self.law)(&point(&self.spans, cell))) {
            (About::Values, value) => value,
            (_, 1) => 0,
            _ => random.i64(1..9),
        };
        laws(
            &self.spans,
            &(0..self.spans.iter().map(|span| span.len).product()).map(cell).collect::<Vec<_>>(),
        )
        .into_iter()
        .next()
    }

    /// Points within the table and, where the law claims to, past it.
    fn probes(&self, law: &Law, random: &mut Rng) -> Vec<Vec<i64>> {
        let mut probe = |index: i64| {
            let axis =
                |(axis, span): (usize, &Span)| match law.closed.contains(&axis) || index < 150 {
                    true => {
                        span.first as i64
                            + if self.spans.len() == 1 { index } else { random.i64(0..1000) }
                                % span.len as i64
                    }
                    false if index % 5 == 0 => 1 << random.u32(8..15),
                    false => random.i64(1..20_000),
                };
            self.spans.iter().enumerate().map(axis).collect()
        };
        (0..300).map(&mut probe).collect()
    }
}

#[test]
fn planted_laws_come_back() {
    let sieve = Sieve::new(40_000);
    for seed in 0..5 * SHAPES {
        let mut random = Rng::with_seed(seed);
        let planted = plant(seed % SHAPES, &mut random);
        let law = planted
            .found(&mut random)
            .unwrap_or_else(|| panic!("shape {}, seed {seed}", seed % SHAPES));
        let text = format!(
            "shape {}, seed {seed}: {}",
            seed % SHAPES,
            law.text(&["a", "b", "c"].map(String::from))
        );
        assert!(
            planted.kinds.contains(&law.kind) && law.about == planted.about && law.proof.is_none(),
            "{} {text}",
            law.kind
        );
        for probe in planted.probes(&law, &mut random) {
            let point: Vec<_> = probe.iter().map(|&it| it.into()).collect();
            assert_eq!(
                law.function.as_ref().unwrap().value(&point, &sieve),
                Some((planted.law)(&probe).into()),
                "{probe:?} {text}"
            );
        }
    }
}

#[test]
fn a_law_that_breaks_late_is_not_reported() {
    let mut values: Vec<_> = (1..=200_000).map(|n| valuation(n, 3) + n / 2).collect();
    let spans = [Span { first: 1, len: values.len() }];
    assert!(laws(&spans, &values).iter().any(|law| law.about == About::Values));
    values[199_990] += 1;
    assert!(laws(&spans, &values).iter().all(|law| law.about == About::Losing));
}

#[test]
fn a_law_that_breaks_past_its_table_is_not_reported() {
    let numbers = [Domain::Numbers(span(0, 300))];
    let game = |last: i64| {
        move |it: &[Argument]| it[0].items()[0] % if it[0].items()[0] <= last { 7 } else { 8 }
    };
    let Laws { laws, refuted } =
        Known(&game(404)).laws(&numbers, 0, About::Values, &Budget::default());
    assert!(laws.is_empty(), "{laws:?}");
    assert_eq!(refuted.unwrap().position, [Argument::Number(405)]);
    let laws = Known(&game(i64::MAX)).laws(&numbers, 0, About::Values, &Budget::default()).laws;
    assert!(laws[0].tried.as_ref().unwrap().count > 1000);
}
