//! Tries to break a law on positions outside its table, with the game's real values.

mod probes;

use grundy_core::{Error, Meter};

use self::probes::Probes;
use crate::domain::{Argument, Domain};
use crate::formula::Function;
use crate::helpers::{LARGEST_SIEVE, Sieve};
use crate::law::{About, Law, Tried};
use crate::table::{BLANK, Row};

/// The steps of one trial, which take about a second. They are counted and not timed, so that every
/// run tries the same positions.
const STEPS: u64 = 1 << 24;

/// The game that a table is of.
pub trait Referee {
    /// Whether the user asks about a position, or would if the ranges had it.
    fn admits(&mut self, position: &[Argument]) -> Result<bool, Error>;

    /// What the table would have for each of some positions, of which the first are the quickest. It
    /// is [`BLANK`] for those that so many steps of work do not reach, or where the game fails.
    fn values(&mut self, positions: &[Vec<Argument>], steps: u64) -> Result<Vec<i64>, Error>;

    /// Tries to prove a law for all positions that the table's ranges go on to.
    fn prove(&mut self, _law: &Law) -> Result<Attempt, Error> {
        Ok(Attempt::Suspects(Vec::new()))
    }
}

/// What came of trying to prove a law.
pub enum Attempt {
    /// How it was proved, as what follows "proved by".
    Proved(String),
    /// Positions at which it may be wrong, the quickest first.
    Suspects(Vec<Vec<Argument>>),
}

/// A law that gives a whole table, and a position outside it at which it is wrong.
pub struct Refuted {
    /// The law.
    pub law: Law,
    /// The position.
    pub position: Vec<Argument>,
}

pub(crate) struct Trial<'a> {
    referee: Option<&'a mut dyn Referee>,
    /// How many of the last parameters are constants.
    constants: usize,
    /// The rows at which laws have failed.
    pub(crate) counterexamples: Vec<Row>,
    /// All rows around the place where a proof last failed for good reason. A law that merely patches
    /// the counterexamples among them is wrong at the others.
    suspected: Vec<Row>,
    /// The first law that failed.
    pub(crate) refuted: Option<Refuted>,
    sieve: Sieve,
    meter: Meter,
}

fn is_right(function: &Function, about: About, row: &Row, sieve: &Sieve) -> bool {
    let target = if about == About::Losing { (row.value == 0).into() } else { row.value };
    function.value_at(&row.position, sieve) == Some(target.into())
}

impl<'a> Trial<'a> {
    pub(crate) fn new(
        referee: Option<&'a mut dyn Referee>,
        constants: usize,
        sieve: Sieve,
        meter: Meter,
    ) -> Self {
        let (counterexamples, suspected) = Default::default();
        Self { referee, constants, counterexamples, suspected, refuted: None, sieve, meter }
    }

    pub(crate) fn has_referee(&self) -> bool {
        self.referee.is_some()
    }

    /// The values of the first of some positions, as far as a few steps reach.
    pub(crate) fn values(&mut self, positions: Vec<Vec<Argument>>) -> Result<Vec<Row>, Error> {
        match &mut self.referee {
            Some(referee) if !positions.is_empty() => solved(*referee, positions, STEPS / 16),
            _ => Ok(Vec::new()),
        }
    }

    /// The law, with what it was tried on, unless it is wrong or has no value somewhere.
    pub(crate) fn survivor(&mut self, mut law: Law) -> Result<Option<Law>, Error> {
        const MOST_LEARNT: usize = 8;
        let (Some(function), None) = (&law.function, &law.proof) else { return Ok(Some(law)) };
        let (sieve, about) = (&self.sieve, law.about);
        let is_open = |row: &&Row| {
            law.closed.iter().all(|&axis| law.domains[axis].contains(&row.position[axis]))
        };
        if !self
            .counterexamples
            .iter()
            .filter(is_open)
            .all(|row| is_right(function, about, row, sieve))
        {
            return Ok(None);
        }
        let suspects = match &mut self.referee {
            Some(referee) if law.closed.is_empty() => match referee.prove(&law)? {
                Attempt::Proved(proof) => return Ok(Some(Law { proof: Some(proof), ..law })),
                Attempt::Suspects(positions) => positions,
            },
            _ => Vec::new(),
        };
        let mut probes = Probes::new(&law, function, self.constants, sieve);
        for position in probes.without_value().into_iter().take(16) {
            if self.referee.as_mut().map_or(Ok(!law.has_blanks), |it| it.admits(&position))? {
                return Ok(None);
            }
        }
        let Some(referee) = &mut self.referee else { return Ok(Some(law)) };

        let (mut tried, mut wrong) = (Tried { count: 0, within: law.domains.clone() }, Vec::new());
        let is_wrong = |row: &&Row| is_open(row) && !is_right(function, about, row, sieve);
        if !suspects.is_empty() && !self.suspected.iter().any(|row| is_wrong(&row)) {
            let rows = solved(*referee, suspects, STEPS)?;
            if rows.iter().any(|row| is_wrong(&row)) {
                self.suspected = rows;
            }
        }
        let mut at_suspects =
            Vec::from_iter(self.suspected.iter().filter(is_wrong).take(MOST_LEARNT).cloned());
        let directions = probes.directions();
        for direction in &directions {
            let positions = probes.along(direction, &mut |position| referee.admits(position))?;
            let mut rows = solved(*referee, positions, STEPS / directions.len() as u64)?;
            rows.append(&mut at_suspects);
            for row in rows {
                self.meter.work(64)?;
                if wrong.len() < MOST_LEARNT && !is_past_sieve(function, &row) {
                    tried.count += 1;
                    tried
                        .within
                        .iter_mut()
                        .zip(&row.position)
                        .for_each(|(domain, it)| domain.include(it));
                    wrong.extend((!is_right(function, about, &row, sieve)).then_some(row));
                }
            }
            if let Some(Row { position, .. }) = wrong.first() {
                self.refuted
                    .get_or_insert(Refuted { position: position.clone(), law: law.clone() });
                self.counterexamples.append(&mut wrong);
                return Ok(None);
            }
        }
        law.tried = Some(tried).filter(|it| it.count > 0);
        Ok(Some(law))
    }
}

fn solved(
    referee: &mut dyn Referee,
    positions: Vec<Vec<Argument>>,
    steps: u64,
) -> Result<Vec<Row>, Error> {
    let values = referee.values(&positions, steps)?;
    let rows = positions.into_iter().zip(values).map(|(position, value)| Row { position, value });
    Ok(rows.filter(|row| row.value != BLANK).collect())
}

fn is_past_sieve(function: &Function, row: &Row) -> bool {
    row.position.iter().flat_map(Argument::items).any(|&it| i128::from(it) > LARGEST_SIEVE / 4)
        && function.needs_primes()
}

/// How far the sieve must reach for the positions that a trial tries.
pub(crate) fn sieve_for(domains: &[Domain]) -> Sieve {
    let largest = |domain: &Domain| domain.entries().unwrap_or(domain.extent()).last();
    Sieve::new(domains.iter().map(|it| i128::from(largest(it)) + 64).sum::<i128>() * 64)
}
