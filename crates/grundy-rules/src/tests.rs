//! The native engine against CPython, and each fast method against a plain search.

mod examples;
mod generator;
mod loops;
mod programs;
mod records;
mod subset;

use std::rc::Rc;
use std::time::Duration;

use grundy_core::{Budget, Error, Game, Natural, Search, Solver, Stop};
use grundy_syntax::{Position, Source};

use crate::solver::Methods;
use crate::{Choice, Rule, RuleSolver, Setup};

/// The seeds of a random test. `GRUNDY_SEEDS=FIRST..END` chooses others, for a longer hunt.
fn seeds(count: u64) -> std::ops::Range<u64> {
    let chosen = std::env::var("GRUNDY_SEEDS").ok();
    let ends = chosen.as_deref().and_then(|seeds| seeds.split_once(".."));
    ends.map_or(0..count, |(first, end)| first.parse().unwrap()..end.parse().unwrap())
}

fn budget() -> Budget {
    Budget::default().memory(1 << 30).timeout(Duration::from_secs(120))
}

fn try_open(text: &str, choice: Choice) -> Result<Rule, Error> {
    let source = Source::file("test.py", text.into(), &[])?;
    Rule::open(source, Setup { choice, budget: budget(), host: None, note: Rc::new(|_| {}) })
}

#[track_caller]
fn open(text: &str, choice: Choice) -> Rule {
    try_open(text, choice).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn options(rule: &Rule, position: &Position) -> Result<Vec<Vec<Position>>, Error> {
    let mut options = Vec::new();
    let listed = rule.moves(position, |parts| {
        options.push(parts.to_vec());
        Ok(())
    });
    listed.or_else(Stop::finish).map(|()| options)
}

/// The moves as a multiset. Python takes `True` for 1, and so may its engine.
fn moves(rule: &Rule, position: &Position) -> Result<Vec<String>, Error> {
    let write = |parts| format!("{parts:?}").replace("True", "1").replace("False", "0");
    let mut moves: Vec<_> = options(rule, position)?.into_iter().map(write).collect();
    moves.sort();
    Ok(moves)
}

fn points(bounds: &[(i64, i64)]) -> Vec<Position> {
    let extend = |points: Vec<Vec<i64>>, &(first, last): &(i64, i64)| {
        points
            .iter()
            .flat_map(|point| (first..=last).map(move |it| [&point[..], &[it]].concat()))
            .collect()
    };
    bounds
        .iter()
        .fold(vec![Vec::new()], extend)
        .iter()
        .map(|point| Position::from_point(point))
        .collect()
}

fn searched(rule: &Rule, bounds: &[(i64, i64)]) -> Result<Vec<Natural>, Error> {
    let mut search = Search::new(rule, &budget());
    points(bounds).iter().map(|position| search.value(position)).collect()
}

fn solver(rule: &Rule, methods: Methods) -> RuleSolver {
    let mut solver = RuleSolver::new(rule.clone(), &budget());
    solver.methods = methods;
    solver
}

fn table(solver: &mut RuleSolver, bounds: &[(i64, i64)]) -> Result<Vec<Natural>, Error> {
    let mut values = Vec::new();
    let filled = solver.table(bounds, |chunk| {
        values.extend(chunk.iter().map(|&value| Natural::from(u64::from(value))));
        Ok(())
    });
    filled.map(|()| values)
}

const SPARSE: Methods = Methods { heaps: false, dense: false, lines: false };
const DENSE: Methods = Methods { dense: true, ..SPARSE };
const LINES: Methods = Methods { lines: true, ..DENSE };
const ALL: Methods = Methods { heaps: true, ..LINES };

/// Every method gives the table of a plain search, both in order and from the far corner.
#[track_caller]
fn methods_agree(text: &str, bounds: &[(i64, i64)]) {
    let rule = open(text, Choice::Native);
    let expected = searched(&rule, bounds).unwrap_or_else(|error| panic!("{error}\n{text}"));
    for methods in [SPARSE, DENSE, LINES, ALL] {
        assert_eq!(
            table(&mut solver(&rule, methods), bounds).unwrap(),
            expected,
            "{methods:?}\n{text}"
        );
        let mut solver = solver(&rule, methods);
        for (position, value) in points(bounds).iter().zip(&expected).rev() {
            assert_eq!(solver.value(position).unwrap(), *value, "{position}, {methods:?}\n{text}");
        }
    }
}
