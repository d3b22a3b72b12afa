//! Folds whose state is the Grundy value itself. The game then shows their step: the value of a list
//! from that of its rest, or of a tree from that of its only child. That table has a law of its own.

use std::sync::Arc;

use grundy_core::Error;
use hashbrown::HashMap;

use super::problem::Problem;
use super::{Enumeration, WithSize};
use crate::domain::{Argument, Domain, trees};
use crate::formula::{Expr, Form, Function, G, X, Y};
use crate::lists::{Aggregate, View};
use crate::table::Row;

const MOST_ROWS: usize = 3000;

/// Parts a list or a tree into a smaller one and the numbers that it then lacks.
type Parting = fn(&[i64]) -> Option<(&[i64], Vec<i64>)>;

fn without_root(tree: &[i64]) -> Option<(&[i64], Vec<i64>)> {
    let parents = trees::parents(&Vec::from_iter(tree.iter().map(|&it| i128::from(it))));
    let has_one_child = parents[1..].iter().filter(|&&parent| parent == 0).count() == 1;
    has_one_child.then(|| (&tree[1..tree.len() - 1], vec![tree[1], tree[0]]))
}

impl Enumeration<'_> {
    pub(super) fn by_steps(&mut self, problem: &Problem) -> Result<Vec<WithSize<Function>>, Error> {
        let Some(axis) = problem.domains.iter().position(|it| !it.is_numbers()) else {
            return Ok(Vec::new());
        };
        let (own, mut found) = (Expr::Arg(axis), Vec::new());
        let mut add = |form, all, size| {
            found.push(WithSize { item: Expr::Form(form, all).into(), size: size + 3 })
        };
        match problem.domains[axis] {
            Domain::Lists { .. } => {
                let ends: [(Parting, Expr); 2] = [
                    (|list| list.split_last().map(|(&last, rest)| (rest, vec![last])), own.clone()),
                    (
                        |list| list.split_first().map(|(&first, rest)| (rest, vec![first])),
                        own.view(View::Reversed, None),
                    ),
                ];
                for (parting, list) in ends {
                    if let Some(step) = self.step(problem, axis, parting, &[G, X])? {
                        add(Form::Fold, vec![step.item, Expr::Int(0), list], step.size);
                    }
                }
            }
            Domain::Trees { .. }
                if let Some(step) = self.step(problem, axis, without_root, &[G, X, Y])? =>
            {
                for aggregate in [Aggregate::XorAll, Aggregate::Total] {
                    add(
                        Form::TreeFold(aggregate),
                        vec![step.item.clone(), G, own.clone()],
                        step.size,
                    );
                }
            }
            _ => {}
        }
        Ok(found)
    }

    /// The value from that of the smaller position and the numbers, which are these variables.
    fn step(
        &mut self,
        problem: &Problem,
        axis: usize,
        parting: Parting,
        variables: &[Expr],
    ) -> Result<Option<WithSize<Expr>>, Error> {
        let parted = |row: &Row| {
            let (smaller, numbers) = parting(row.position[axis].items())?;
            let mut position = row.position.clone();
            position[axis] = Argument::Items(Arc::from(smaller));
            Some((position, numbers, row.value))
        };
        let mut rows: Vec<_> = problem.rows.iter().filter_map(parted).collect();
        rows = rows
            .iter()
            .step_by(rows.len() / MOST_ROWS + 1)
            .cloned()
            .chain(problem.hard.iter().filter_map(parted))
            .collect();
        let is_empty = |position: &[Argument]| position[axis].items().is_empty();
        let mut known: HashMap<_, _> =
            problem.rows.iter().map(|row| (row.position.clone(), row.value)).collect();
        let unknown = rows
            .iter()
            .map(|it| it.0.clone())
            .filter(|it| !is_empty(it) && !known.contains_key(it));
        let asked = self.trial.values(unknown.collect())?;
        known.extend(asked.into_iter().map(|row| (row.position, row.value)));

        let (scalars, mut values) = (problem.scalars(), HashMap::new());
        for (smaller, numbers, value) in &rows {
            let Some(&before) = (if is_empty(smaller) { Some(&0) } else { known.get(smaller) })
            else {
                continue;
            };
            let scalars = scalars.iter().map(|&it| smaller[it].items()[0]);
            let key: Vec<_> =
                [before].into_iter().chain(numbers.iter().copied()).chain(scalars).collect();
            if values.entry(key).or_insert(*value) != value {
                return Ok(None);
            }
        }
        if rows.len() < 2 * values.len() {
            return Ok(None);
        }
        let arguments: Vec<_> =
            variables.iter().cloned().chain(scalars.iter().map(|&it| Expr::Arg(it))).collect();
        Ok(self.of_derived(values, scalars.len())?.map(|law| law.map(|law| law.at(&arguments))))
    }
}
