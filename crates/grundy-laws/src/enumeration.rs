//! The search that serves every kind of position.
//!
//! It tries small expressions on a `sample` of the rows, in rounds of growing effort:
//!
//! 1. The `leaves` are numbers of a position, the `features` of its `sequences`, and `folds`.
//! 2. The `bank` has all small terms over those, and `conditions` compare them.
//! 3. `cases` and `joins` put these together so that they give the sample.
//! 4. `keys`, `additive` and `steps` derive a smaller table, which this same search then solves.
//! 5. A guess gets its `verdict` from all rows. Those at which it fails join the sample.

mod additive;
mod bank;
mod bodies;
mod cases;
mod conditions;
mod features;
mod folds;
mod joins;
mod keys;
mod lanes;
mod leaves;
mod operations;
mod problem;
mod sample;
mod sequences;
mod steps;
#[cfg(test)]
mod tests;
mod verdict;

use std::ops::Range;

use grundy_core::{Error, Meter, Progress};

use self::bank::Bank;
use self::cases::Cases;
use self::conditions::Conditions;
pub(crate) use self::problem::Problem;
use self::sample::Sample;
use self::verdict::Verdict;
use crate::domain::Domain;
use crate::finders::Finders;
use crate::formula::{Expr, Function, Op, Recur};
use crate::helpers::Sieve;
use crate::table::{Grid, Series};
use crate::trial::Trial;

/// How many terms each round builds.
const ROUNDS: [usize; 4] = [2_000, 12_000, 60_000, 250_000];
/// How often each may be made for one table, as its sample learns from guesses that fail.
const REPEATS: [u32; 4] = [48, 16, 6, 2];
pub(crate) const ALL_ROUNDS: usize = ROUNDS.len();
/// Each unit of size makes for at most 2 to this power times as many terms.
const BITS_PER_SIZE: u32 = 4;
const LARGEST_SIZE: u32 = 44;
/// A trial reaches only a little way past a table of lists, strings or trees, and cannot tell whether
/// a long law of those is more than a pile of necessary conditions.
const LARGEST_OF_OBJECTS: u32 = 26;
/// A law that is no larger is not worth the next round's search for a smaller.
const SMALL: u32 = 8;

/// Something with the size of its expression.
#[derive(Clone)]
struct WithSize<T> {
    item: T,
    size: u32,
}

impl<T> WithSize<T> {
    fn map<U>(self, change: impl FnOnce(T) -> U) -> WithSize<U> {
        WithSize { item: change(self.item), size: self.size }
    }
}

impl WithSize<Expr> {
    /// The same, counted as larger where it is hard to read.
    fn with_oddness(self) -> Self {
        Self { size: self.size + self.item.simplified().oddness(), ..self }
    }
}

fn smallest<T>(all: impl IntoIterator<Item = WithSize<T>>) -> Option<WithSize<T>> {
    all.into_iter().min_by_key(|it| it.size)
}

pub(crate) struct Enumeration<'a> {
    pub(crate) finders: Finders,
    pub(crate) trial: Trial<'a>,
    sieve: Sieve,
    meter: Meter,
    /// The round of the whole table, which bounds those of the tables that are derived from it.
    round: usize,
    /// How many tables that are being solved were derived from another.
    depth: u32,
}

impl<'a> Enumeration<'a> {
    pub(crate) fn new(finders: Finders, trial: Trial<'a>, sieve: Sieve, meter: Meter) -> Self {
        Self { finders, trial, sieve, meter, round: 0, depth: 0 }
    }

    /// The smallest function that these rounds find to give all rows, with the round that found it.
    /// `on_trust` is a size that needs no evidence in the table, since a trial will follow.
    pub(crate) fn find(
        &mut self,
        problem: &mut Problem,
        rounds: Range<usize>,
        on_trust: u32,
    ) -> Result<Option<(Function, usize)>, Error> {
        let evidence = problem.information().saturating_sub(24) / u64::from(BITS_PER_SIZE);
        let largest = if problem.domains.iter().all(Domain::is_numbers) {
            LARGEST_SIZE
        } else {
            LARGEST_OF_OBJECTS
        };
        let Some((found, round)) =
            self.in_rounds(problem, rounds, on_trust.max(evidence.min(largest.into()) as u32))?
        else {
            return Ok(None);
        };
        let joined = problem.is_losing.then(|| found.item.simplified().as_condition());
        for plainer in joined.into_iter().chain([found.item.simplified()]) {
            if self.gives_all(problem, &plainer)? {
                return Ok(Some((plainer, round)));
            }
        }
        Ok(Some((found.item, round)))
    }

    fn in_rounds(
        &mut self,
        problem: &mut Problem,
        rounds: Range<usize>,
        largest: u32,
    ) -> Result<Option<(WithSize<Function>, usize)>, Error> {
        for round in rounds.clone().filter(|_| largest > 0) {
            let Some(found) = self.in_round(problem, round, largest)? else { continue };
            let may_shrink = found.size > SMALL && round + 1 < rounds.end.min(ALL_ROUNDS - 1);
            let smaller =
                if may_shrink { self.in_round(problem, round + 1, found.size - 1)? } else { None };
            return Ok(Some((smaller.unwrap_or(found), round)));
        }
        Ok(None)
    }

    fn in_round(
        &mut self,
        problem: &mut Problem,
        round: usize,
        largest: u32,
    ) -> Result<Option<WithSize<Function>>, Error> {
        if self.depth == 0 {
            self.round = round;
            self.meter.budget().report(Progress::Rounds(round, ALL_ROUNDS));
        }
        let spans = problem.table.and_then(|table| table.spans().zip(Some(table.values)));
        let grid = spans.as_ref().map(|(spans, values)| Grid { spans, values });
        let recur = grid.map_or(Recur::Nowhere, |grid| Recur::Grid(grid, problem.is_losing));
        let mut best = None;
        for attempt in 0..[6, 4, 3, 2][round] {
            if problem.rounds_made[round] == REPEATS[round] {
                break;
            }
            problem.rounds_made[round] += 1;
            let largest = best.as_ref().map_or(largest, |it: &WithSize<_>| it.size - 1);
            let mut guesses = self.guesses(problem, round, largest, recur, attempt == 0)?;
            guesses.sort_by_key(|it| it.size);
            let mut failing = Vec::new();
            for guess in guesses.into_iter().filter(|it| it.size <= largest) {
                if best.as_ref().is_some_and(|it: &WithSize<_>| it.size <= guess.size) {
                    break;
                }
                match self.verdict(problem, guess, recur)? {
                    Verdict::Holds(law) => best = smallest(best.into_iter().chain([law])),
                    Verdict::Fails(rows) => failing.extend(rows),
                }
            }
            let known = problem.hard.len();
            problem.learn(failing.into_iter().take(16));
            if problem.hard.len() == known {
                break;
            }
        }
        Ok(best)
    }

    /// Functions that give a sample, or else its inner rows.
    fn guesses(
        &mut self,
        problem: &Problem,
        round: usize,
        largest: u32,
        recur: Recur,
        may_derive: bool,
    ) -> Result<Vec<WithSize<Function>>, Error> {
        let (sieve, meter, most) =
            (self.sieve.clone(), &Meter::new(self.meter.budget()), ROUNDS[round]);
        let Some(sample) = &Sample::new(problem, recur, &sieve) else { return Ok(Vec::new()) };
        let scalars: Vec<_> = problem.scalars().into_iter().map(Expr::Arg).collect();
        let has_objects = scalars.len() < problem.domains.len();
        // Beside a list, any number is a constant of its entries.
        let constants = &scalars[if has_objects { 0 } else { scalars.len() - problem.constants }..];
        let sequences =
            sequences::all(problem, sample, [2, 2, 3, 3][round] + u32::from(!has_objects));

        let mut leaves: Vec<_> =
            leaves::of(problem).into_iter().filter_map(|it| sample.leaf(it)).collect();
        leaves.extend(features::all(
            &sequences,
            constants,
            if has_objects { most } else { most / 8 },
            sample,
            meter,
        )?);
        leaves.extend(folds::of_lists(&sequences, constants, most, sample, meter)?);
        leaves.extend(folds::of_trees(problem, constants, most, sample, meter)?);
        let bank = Bank::new(leaves, most, sample.inner, meter)?;
        let conditions = Conditions::new(&bank, meter)?;
        let cases = Cases::new(&bank, &conditions, &sample.target, problem.is_losing, meter);

        let mut guesses: Vec<WithSize<Function>> = Vec::new();
        let bound = |guesses: &[WithSize<Function>]| {
            guesses.iter().map(|it| it.size).min().unwrap_or(largest)
        };
        let [inner, all] = sample.masks();
        guesses.extend(cases.fitting(inner, largest)?);
        if inner != all && !guesses.is_empty() {
            guesses.extend(cases.fitting(all, largest.min(bound(&guesses) + 8))?);
        }
        if self.depth == 0 && may_derive && bound(&guesses) > SMALL {
            guesses.extend(self.by_keys(problem, sample, &bank)?);
            let mut of_values = self.additive(problem, &sequences)?;
            of_values.extend(self.by_steps(problem)?);
            let is_zero = |it: Function| it.otherwise.op(Op::Eq, 0).into();
            guesses.extend(
                of_values
                    .into_iter()
                    .map(|it| if problem.is_losing { it.map(is_zero) } else { it }),
            );
        }
        Ok(guesses)
    }

    fn of_part(
        &mut self,
        mut problem: Problem,
        last_round: usize,
        largest: u32,
    ) -> Result<Option<WithSize<Function>>, Error> {
        self.depth += 1;
        let found = self.in_rounds(&mut problem, 0..last_round + 1, largest);
        self.depth -= 1;
        Ok(found?.map(|it| it.0))
    }

    /// The law of a derived table, which must be shorter than that table.
    fn of_derived(
        &mut self,
        values: impl IntoIterator<Item = (Vec<i64>, i64)>,
        constants: usize,
    ) -> Result<Option<WithSize<Function>>, Error> {
        let Some(problem) =
            Problem::derived(values, constants).filter(|it| it.domains.len() <= crate::MOST_AXES)
        else {
            return Ok(None);
        };
        let mut found = Vec::new();
        if let [domain] = &problem.domains[..] {
            // The keys of a table thin out towards its end.
            let first = domain.extent().first as i64;
            let gapless = problem
                .rows
                .iter()
                .zip(first..)
                .take_while(|(row, key)| row.position[0].items() == [*key]);
            let values: Vec<_> = gapless.map(|it| it.0.value).collect();
            let law = self.finders.formula_for(Series { first: first.into(), values: &values })?;
            found.extend(law.map(|item| WithSize {
                size: (item.cost() as u32 / 2).min(LARGEST_SIZE / 2),
                item,
            }));
        }
        let largest = (problem.information() as u32 / BITS_PER_SIZE + 2)
            .min(found.first().map_or(LARGEST_SIZE, |it| it.size));
        found.extend(self.of_part(problem, self.round.min(1), largest)?);
        Ok(smallest(found.into_iter().rev()))
    }

    /// The law of the rows that have one early number or length.
    fn of_slice(&mut self, problem: &Problem) -> Result<Option<WithSize<Function>>, Error> {
        let mut targets = problem.rows.iter().map(|row| problem.target(row));
        match targets.next() {
            Some(first) if targets.all(|it| it == first) => {
                Ok(Some(WithSize { item: Expr::Int(first.into()).into(), size: 1 }))
            }
            _ if self.depth > 1 => Ok(None),
            _ => self.of_part(problem.clone(), 0, SMALL + 4),
        }
    }
}
