//! The rows that terms are told apart on.

use fastrand::Rng;

use super::WithSize;
use super::bank::Term;
use super::lanes::{Bits, LANES, Lanes, TOO_LARGE};
use super::problem::Problem;
use crate::formula::{Expr, Recur, Run, Slots, numbers};
use crate::helpers::Sieve;
use crate::table::Row;

const MOST_HARD: usize = 96;
const MOST_EARLY: usize = 24;

pub(super) struct Sample<'a> {
    /// One for each lane: the inner rows, the early ones, and the first again to fill up.
    pub(super) rows: Vec<&'a Row>,
    pub(super) numbers: Vec<Slots>,
    pub(super) inner: usize,
    len: usize,
    pub(super) target: Lanes,
    pub(super) run: Run<'a>,
}

impl<'a> Sample<'a> {
    /// `None` if its values are too large for lanes.
    pub(super) fn new(problem: &'a Problem, recur: Recur<'a>, sieve: &'a Sieve) -> Option<Self> {
        let mut random = Rng::with_seed(0);
        let mut rest: Vec<_> = problem.rows.iter().collect();
        rest.sort_by_cached_key(|row| row.magnitude());
        // A quarter are small. The others are lost, worth 1 and worth more, in turn.
        let (small, large) =
            rest.split_at_mut((problem.rows.len() / 16).max(LANES / 8).min(problem.rows.len()));
        let mut classes: [Vec<&Row>; 4] = [small.into(), Vec::new(), Vec::new(), Vec::new()];
        large.iter().for_each(|row| classes[1 + problem.target(row).min(2) as usize].push(row));
        classes.iter_mut().for_each(|class| class.sort_by_cached_key(|_| random.u64(..)));
        let longest = classes.iter().map(Vec::len).max().unwrap_or(0);
        let in_turn = (0..longest)
            .flat_map(|nth| classes.iter().filter_map(move |class| class.get(nth).copied()));

        let (mut inner, mut early) = (Vec::new(), Vec::new());
        for row in problem.hard.iter().rev().take(MOST_HARD).chain(in_turn) {
            let (rows, most) =
                if problem.is_early(row) { (&mut early, MOST_EARLY) } else { (&mut inner, LANES) };
            if rows.len() < most && !rows.contains(&row) {
                rows.push(row);
            }
            if inner.len() + early.len() == LANES {
                break;
            }
        }
        if inner.is_empty() {
            inner.append(&mut early);
        }
        let (mut rows, inner) = ([&inner[..], &early].concat(), inner.len());
        let len = rows.len();
        rows.resize(LANES, *rows.first()?);
        let mut target = [0; LANES];
        for (lane, row) in target.iter_mut().zip(&rows) {
            *lane = problem.target(row).try_into().ok().filter(|&it| it < TOO_LARGE)?;
        }
        let numbers = rows.iter().map(|row| numbers(&row.position)).collect();
        Some(Self { rows, numbers, inner, len, target, run: Run { recur, sieve, position: &[] } })
    }

    /// The inner lanes, and all.
    pub(super) fn masks(&self) -> [Bits; 2] {
        [self.inner, self.len].map(|len| Bits::of(|lane| lane < len))
    }

    pub(super) fn run(&self, lane: usize) -> Run<'a> {
        Run { position: &self.rows[lane].position, ..self.run }
    }

    /// The lanes of what has a value on all inner rows. An early row may get a case of its own.
    #[inline]
    pub(super) fn lanes(&self, mut value: impl FnMut(usize) -> Option<i128>) -> Option<Lanes> {
        let mut lanes = [0; LANES];
        for (lane, slot) in lanes.iter_mut().enumerate() {
            match value(lane).and_then(|it| it.try_into().ok()) {
                Some(value) => *slot = value,
                None if (self.inner..self.len).contains(&lane) => {}
                None => return None,
            }
        }
        Some(lanes)
    }

    pub(super) fn leaf(&self, expr: WithSize<Expr>) -> Option<Term> {
        // A smaller position may lie outside the table on a few lanes, which a case can then keep from it.
        let mut spare = if matches!(expr.item, Expr::Recur(_)) { 0..LANES / 4 } else { 0..0 };
        let value = |lane: usize| expr.item.value(&self.numbers[lane], self.run(lane));
        let lanes = self.lanes(|lane| value(lane).or_else(|| spare.next().map(|_| 0)))?;
        Term::leaf(expr, &lanes, self.inner)
    }
}
