//! The laws of games on one heap, whose periods can be proved.

use std::ops::Range;
use std::sync::Arc;

use grundy_core::Natural;
use grundy_core::heap::{CheckedPeriod, Goal, HeapTable, ProvedPeriod, Rules};
use grundy_laws::{About, Domain, Law, Period, Periods, Span, Table};

use super::{Findings, Search};
use crate::answering::space::{Space, Values};
use crate::answering::table::Subject;
use crate::answering::{Checkpoint, heaps};
use crate::game::{OpenGame, Sequence};
use crate::reading::Axis;
use crate::{Context, Result, catalogue};

/// Laws other than periods are sought among this many heaps at most.
const MOST_HEAPS: usize = 1 << 22;

pub(super) fn find(
    subject: &Subject,
    game: &OpenGame,
    sequence: Sequence,
    range: Option<&crate::Range>,
    context: &Context,
) -> Result<Findings> {
    let names = game.rule.as_ref().and_then(|rule| catalogue::parameters(rule, 1));
    let (names, checkpoint) =
        (names.unwrap_or(vec!["n".into()]), subject.heaps.checkpoint.as_ref());
    let range = range.map(|range| Axis::new(&names[0], range)).transpose()?;
    let (law, first, values) = match sequence {
        Sequence::Formula(_) if checkpoint.is_some() => return Err(heaps::nothing_to_save()),
        Sequence::Formula(proved) => (Some(by_formula(game, proved)?), 0, vec![0]),
        Sequence::Computed(rules) => by_table(&rules, range, checkpoint, context)?,
    };
    let span = Span { first, len: values.len() };
    let space = &Space {
        names,
        parameters: vec![Values::Ranged(Domain::Numbers(span))],
        constants: Vec::new(),
    };
    let table = Table { domains: &[span.into()], constants: 0, values: &values };
    Search { subject, space, outcomes: false, context }.run(
        table,
        About::Values,
        Periods::RuledOut,
        law,
    )
}

/// How many values its formula needs, unless they are too many to list.
fn needed(ProvedPeriod { period, start, .. }: &ProvedPeriod) -> usize {
    (period + *start as u64).to_usize().filter(|&count| count <= Law::MOST_LISTED).unwrap_or(0)
}

fn proved(ProvedPeriod { period, start, saltus, proof }: ProvedPeriod, values: &[i64]) -> Law {
    Law::of_period(Period { period, start: start as u64, saltus }, 0, values, Some(proof))
}

fn by_formula(game: &OpenGame, law: ProvedPeriod) -> Result<Law> {
    let value = |heap: Natural| game.cells.cell_value(&[heap], false);
    // Without splits, a heap is worth its size only if all smaller ones are.
    let last = &law.period - 1;
    if (law.start, law.saltus) == (0, 0) && value(last.clone())? == Some(last) {
        let period = Period { period: law.period, start: 0, saltus: 0 };
        return Ok(Law::of_remainders(period, law.proof));
    }
    let small = |heap: usize| {
        Ok(value((heap as u64).into())?.and_then(|it| it.to_u64()).unwrap_or_default() as i64)
    };
    let values = (0..needed(&law)).map(small).collect::<Result<Vec<_>>>()?;
    Ok(proved(law, &values))
}

/// The period if there is one, and the first heap with the values from it in which to seek other laws.
fn by_table(
    rules: &Arc<Rules>,
    range: Option<Axis>,
    checkpoint: Option<&Checkpoint>,
    context: &Context,
) -> Result<(Option<Law>, u64, Vec<i64>)> {
    let goal = |table: &HeapTable| {
        Ok(range.as_ref().map_or(Ok(Goal::period()), |range| table.goal_for(&range.last, true))?)
    };
    let table = heaps::compute(rules, goal, checkpoint, context)?;
    let values = |heaps: Range<usize>| {
        heaps.map(|heap| table.values().get(heap).into()).collect::<Vec<i64>>()
    };
    // The table may run past the range, and what lies past it must not count.
    let wanted = range.as_ref().and_then(|range| (&range.last + 1).to_usize());
    let end = wanted.unwrap_or(usize::MAX).min(table.values().count());
    let proof = match table.proof() {
        Some(proof) if end == table.values().count() => Some(proof.clone()),
        _ => table.proof_within(end)?,
    };
    if let Some(proof) = proof {
        let values = values(0..needed(&proof));
        return Ok((Some(proved(proof, &values)), 0, vec![0]));
    }
    let first =
        range.map_or(Ok(0), |range| table.index(&range.last).and(table.index(&range.first)))?;
    let span = Span { first: first as u64, len: end - first };
    let early = values(first..end.min(first + MOST_HEAPS));
    let Some(CheckedPeriod { period, start, saltus, .. }) =
        CheckedPeriod::find(table.values(), first..end, &context.budget)?
    else {
        return Ok((None, span.first, early));
    };
    let period = Period { period: (period as u64).into(), start: start as u64, saltus };
    let mut law = Law::of_period(period, span.first, &early, None);
    law.domains = vec![Domain::Numbers(span)];
    Ok((Some(law), span.first, early))
}
