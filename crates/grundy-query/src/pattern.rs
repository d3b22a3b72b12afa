//! The law behind a one-heap game's table.

use std::sync::Arc;

use grundy::Natural;
use grundy::internal::{CheckedPeriod, Goal, HeapTable, ProvedPeriod, Rules};

use crate::error::reject;
use crate::sequence::{self, Sequence};
use crate::table::Axis;
use crate::{Context, Result, catalogue, rule};

/// How sure a law is.
#[derive(Debug)]
pub enum Status {
    /// It holds for ever, by the theorem and the checked conditions that the text names.
    Proved(String),
    /// It holds up to this heap, and may fail past it.
    CheckedTo(usize),
}

/// g(n + period) = g(n) + saltus, from a start.
#[derive(Debug)]
pub struct Period {
    /// The least period.
    pub period: Natural,
    /// The least heap from which it holds.
    pub start: usize,
    /// What each period adds.
    pub saltus: u64,
    /// How sure it is.
    pub status: Status,
}

impl Period {
    /// The law in words.
    pub fn text(&self) -> String {
        let Self { period, start, saltus, status } = self;
        let added = if *saltus > 0 { format!(" + {saltus}") } else { String::new() };
        match status {
            Status::Proved(_) => format!("g(n + {period}) = g(n){added} for all n >= {start}"),
            Status::CheckedTo(last) => {
                format!("g(n + {period}) = g(n){added} for n >= {start}, as far as g({last})")
            }
        }
    }
}

impl From<ProvedPeriod> for Period {
    fn from(ProvedPeriod { period, start, saltus, proof }: ProvedPeriod) -> Self {
        Self { period, start, saltus, status: Status::Proved(proof) }
    }
}

impl From<CheckedPeriod> for Period {
    fn from(CheckedPeriod { period, start, saltus, checked_to }: CheckedPeriod) -> Self {
        Self {
            period: (period as u64).into(),
            start,
            saltus,
            status: Status::CheckedTo(checked_to),
        }
    }
}

/// What a search for laws found.
#[derive(Debug)]
pub struct Findings {
    /// The laws, the best first.
    pub patterns: Vec<Period>,
    /// The last heap that was looked at; `None` if a formula made a table needless.
    pub searched_to: Option<usize>,
}

/// Looks for a period in the given range of heaps, or in a table as wide as a few seconds allow.
pub fn find_patterns(
    game: &str,
    ranges: &[impl AsRef<str>],
    context: &Context,
) -> Result<Findings> {
    let (entry, family) = catalogue::open(game, context)?;
    context.rules.check_settings()?;
    let game = rule::label(game);
    let Some(sequence) = family.sequence() else {
        let name = entry.map_or(game, |entry| entry.name());
        reject!("patterns are found for take-and-break games on one heap, and {name} is not one");
    };
    let range = match ranges {
        [] => None,
        [range] => Some(Axis::read("n", range.as_ref())?),
        _ => reject!("give at most one range, as in `grundy pattern {game} 0..1000`"),
    };
    match sequence {
        Sequence::Formula(_) if context.checkpoint.is_some() => Err(sequence::nothing_to_save()),
        Sequence::Formula(period) => {
            Ok(Findings { patterns: vec![period.into()], searched_to: None })
        }
        Sequence::Computed(rules) => search(&rules, range, context),
    }
}

fn search(rules: &Arc<Rules>, range: Option<Axis>, context: &Context) -> Result<Findings> {
    let goal = |table: &HeapTable| {
        Ok(range.as_ref().map_or(Ok(Goal::period()), |range| table.goal_for(&range.last, true))?)
    };
    let table = sequence::compute(rules, goal, context)?;
    // The table may run past the range, and what lies past it must not count.
    let wanted = range.as_ref().and_then(|range| (&range.last + 1).to_usize());
    let end = wanted.unwrap_or(usize::MAX).min(table.values().count());
    let proof = match table.proof() {
        Some(proof) if end == table.values().count() => Some(proof.clone()),
        _ => table.proof_within(end)?,
    };
    let pattern = match (proof, &range) {
        (Some(proof), _) => Some(proof.into()),
        (None, None) => {
            CheckedPeriod::find(table.values(), 0..end, &context.budget)?.map(Period::from)
        }
        (None, Some(range)) => {
            table.index(&range.last)?;
            let first = table.index(&range.first)?;
            CheckedPeriod::find(table.values(), first..end, &context.budget)?.map(Period::from)
        }
    };
    Ok(Findings { patterns: pattern.into_iter().collect(), searched_to: end.checked_sub(1) })
}
