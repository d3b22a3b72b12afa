//! A guess against all rows, and cases for the early ones at which it fails.

use std::collections::BTreeSet;

use grundy_core::Error;

use super::problem::Problem;
use super::{BITS_PER_SIZE, Enumeration, SMALL, WithSize};
use crate::domain::Domain;
use crate::evidence::bits_to_choose;
use crate::formula::{Expr, Function, Op, Recur, Run, numbers};
use crate::lists::{Aggregate, View};
use crate::table::Row;

/// So many rows at which a guess fails go into the sample.
const MOST_LEARNT: usize = 6;

pub(super) enum Verdict {
    Holds(WithSize<Function>),
    /// At these rows, or at none if it is of no use for another reason.
    Fails(Vec<Row>),
}

/// Whether no position needs two smaller ones, so that the steps are few.
fn recurs_once(function: &Function) -> bool {
    fn count(expr: &Expr) -> usize {
        usize::from(matches!(expr, Expr::Recur(_)))
            + expr.operands().into_iter().map(count).sum::<usize>()
    }
    let mut in_conditions = 0;
    let mut cases = function.cases.iter();
    cases.all(|(condition, value)| {
        in_conditions += count(condition);
        in_conditions + count(value) <= 1
    }) && in_conditions + count(&function.otherwise) <= 1
}

impl Enumeration<'_> {
    fn is_right(&self, problem: &Problem, function: &Function, recur: Recur, row: &Row) -> bool {
        let run = Run { recur, sieve: &self.sieve, position: &row.position };
        function.run(&numbers(&row.position), run) == Some(problem.target(row).into())
    }

    pub(super) fn gives_all(
        &mut self,
        problem: &Problem,
        function: &Function,
    ) -> Result<bool, Error> {
        for row in problem.all_rows() {
            self.meter.work(16)?;
            if !self.is_right(problem, function, Recur::Function(function), &row) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// `recur` gives the true smaller values, so that one wrong row does not spoil the larger.
    pub(super) fn verdict(
        &mut self,
        problem: &Problem,
        mut guess: WithSize<Function>,
        recur: Recur,
    ) -> Result<Verdict, Error> {
        if !recurs_once(&guess.item) {
            return Ok(Verdict::Fails(Vec::new()));
        }
        let (mut early, mut inner, recurs) = (Vec::new(), Vec::new(), guess.item.recurs());
        for (index, row) in problem.all_rows().enumerate() {
            self.meter.work(16)?;
            // The table may lack the smaller values of a hard row, which is tried at the end.
            let waits = recurs && index < problem.hard.len();
            if !waits && !self.is_right(problem, &guess.item, recur, &row) {
                if problem.is_early(&row) { &mut early } else { &mut inner }.push(row.into_owned());
            }
            if inner.len() == 64 * MOST_LEARNT {
                // One that is so often wrong has only learnt the sample by heart.
                if index < 12 * inner.len() && guess.size > 2 * SMALL {
                    return Ok(Verdict::Fails(Vec::new()));
                }
                break;
            }
        }
        let spread =
            |rows: &[Row]| rows.iter().step_by(rows.len() / MOST_LEARNT + 1).cloned().collect();
        if !inner.is_empty() {
            return Ok(Verdict::Fails(spread(&inner)));
        }
        if !self.each_case_counts(problem, &guess.item, recur) {
            return Ok(Verdict::Fails(Vec::new()));
        }
        let (failing, was_exact) = (spread(&early), early.is_empty());
        for axis in 0..problem.domains.len() {
            let measure = |row: &Row| problem.domains[axis].measure(&row.position[axis]);
            let measures: BTreeSet<_> = early
                .extract_if(.., |row| problem.is_early_in(axis, row))
                .map(|row| measure(&row))
                .collect();
            for measure in measures.into_iter().rev() {
                let Some(law) = self.of_slice(&problem.slice(axis, measure))? else {
                    return Ok(Verdict::Fails(failing));
                };
                let is_here =
                    measured(&problem.domains[axis], axis).op(Op::Eq, i128::from(measure));
                let cases = law
                    .item
                    .cases
                    .into_iter()
                    .map(|(condition, value)| (is_here.op(Op::Both, condition), value));
                guess.item.cases.splice(..0, cases.chain([(is_here.clone(), law.item.otherwise)]));
                guess.size += 2 + law.size;
            }
        }
        let holds = was_exact && !recurs || self.gives_all(problem, &guess.item)?;
        Ok(if holds { Verdict::Holds(guess) } else { Verdict::Fails(failing) })
    }

    /// Whether each case is shorter than a list of the rows that need it. Else it may be chance.
    fn each_case_counts(&self, problem: &Problem, function: &Function, recur: Recur) -> bool {
        function.cases.iter().enumerate().all(|(index, (condition, value))| {
            let mut without = function.clone();
            without.cases.remove(index);
            let needed: Vec<_> = problem
                .rows
                .iter()
                .filter(|row| !self.is_right(problem, &without, recur, row))
                .collect();
            let cost = condition.cost() + value.cost() + u64::from(BITS_PER_SIZE);
            let is_first_few =
                cost <= 24 && !needed.is_empty() && needed.iter().all(|row| problem.is_early(row));
            let (needed, all) = (needed.len() as u64, problem.rows.len() as u64);
            is_first_few
                || problem.table.is_none()
                || bits_to_choose(needed.min(all / 2), all) >= 2 * cost
        })
    }
}

/// A parameter's number, length or size.
fn measured(domain: &Domain, axis: usize) -> Expr {
    match domain {
        Domain::Numbers(_) => Expr::Arg(axis),
        Domain::Trees { .. } => {
            Expr::Arg(axis).view(View::Parents, None).aggregate(Aggregate::Length)
        }
        _ => Expr::Arg(axis).aggregate(Aggregate::Length),
    }
}
