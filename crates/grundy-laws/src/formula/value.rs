//! What a formula is worth at a position. `None` is the value of what has none.

use super::{Expr, Form, Function, Slots};
use crate::domain::Argument;
use crate::helpers::Sieve;
use crate::lists::{Aggregate, View};
use crate::table::{Grid, MOST_AXES, Point, Series};

/// Where a recursive formula gets its smaller values. To take them from the table is an induction.
#[derive(Clone, Copy)]
pub(crate) enum Recur<'a> {
    Series(Series<'a>),
    /// A grid, and whether the formula gives 1 for its zeros and 0 for the rest.
    Grid(Grid<'a>, bool),
    Function(&'a Function),
    Nowhere,
}

#[derive(Clone, Copy)]
pub(crate) struct Run<'a> {
    pub(crate) recur: Recur<'a>,
    pub(crate) sieve: &'a Sieve,
    /// Where the parameters that are no numbers get their items.
    pub(crate) position: &'a [Argument],
}

/// The arguments of a position that are numbers, each in its place.
pub(crate) fn numbers(position: &[Argument]) -> Slots {
    let mut slots = Slots::default();
    for (slot, argument) in slots.iter_mut().zip(position) {
        if let Argument::Number(number) = argument {
            *slot = (*number).into();
        }
    }
    slots
}

impl Expr {
    pub(crate) fn value(&self, arguments: &[i128], run: Run) -> Option<i128> {
        let fill = |numbers: &mut [i128], all: &[Self]| {
            let mut pairs = numbers.iter_mut().zip(all);
            pairs.try_for_each(|(number, it)| it.value(arguments, run).map(|value| *number = value))
        };
        match self {
            Self::Int(value) => Some(*value),
            Self::Symbol(symbol) => Some(u32::from(*symbol).into()),
            Self::Arg(index) => Some(arguments[*index]),
            Self::Op(a, op, b) => op.apply(a.value(arguments, run)?, b.value(arguments, run)?),
            Self::Item(items, index) => {
                Series { first: 0, values: items }.get(index.value(arguments, run)?)
            }
            Self::Call(helper, list, all) => {
                let mut numbers = [0; 4];
                fill(&mut numbers, all)?;
                helper.value(list.as_deref().unwrap_or_default(), numbers, run.sieve)
            }
            Self::Recur(all) => {
                let mut point = Point::default();
                fill(&mut point, all)?;
                let smaller = &point[..all.len()];
                if smaller.iter().sum::<i128>() >= arguments[..all.len()].iter().sum() {
                    return None;
                }
                match run.recur {
                    Recur::Series(series) => series.get(point[0]),
                    Recur::Grid(grid, true) => grid.get(smaller).map(|it| (it == 0).into()),
                    Recur::Grid(grid, false) => grid.get(smaller),
                    Recur::Function(function) => function.value(smaller, run.sieve),
                    Recur::Nowhere => None,
                }
            }
            Self::Apply(function, all) => {
                let mut point = Point::default();
                fill(&mut point, all)?;
                function.value(&point, run.sieve)
            }
            Self::Form(form, all) => match (form, &all[..]) {
                (Form::Aggregate(aggregate), [list]) => {
                    aggregate.apply(list.list(arguments, run)?.into_iter())
                }
                (Form::Fold, [step, start, list]) => {
                    let (start, list) = (start.value(arguments, run)?, list.list(arguments, run)?);
                    list.into_iter().try_fold(start, |g, x| step.bound([x, 0, g], arguments, run))
                }
                (Form::TreeFold(aggregate), [inner, outer, tree]) => {
                    let [parents, labels] = [View::Parents, View::Labels]
                        .map(|view| view.apply(tree.list(arguments, run)?, 0, run.sieve));
                    let [inner, outer] =
                        [inner, outer].map(|it| move |bound| it.bound(bound, arguments, run));
                    fold_tree(&parents?, &labels?, *aggregate, inner, outer)
                }
                _ => None,
            },
        }
    }

    /// Its value where `X`, `Y` and `G` are these.
    pub(crate) fn bound(&self, bound: [i128; 3], arguments: &[i128], run: Run) -> Option<i128> {
        let (mut slots, given) = (Slots::default(), arguments.len().min(MOST_AXES));
        slots[..given].copy_from_slice(&arguments[..given]);
        slots[MOST_AXES..].copy_from_slice(&bound);
        self.value(&slots, run)
    }

    /// Its entries, if it is a list.
    pub(crate) fn list(&self, arguments: &[i128], run: Run) -> Option<Vec<i128>> {
        let (form, all) = match self {
            Self::Form(form, all) => (form, &all[..]),
            Self::Arg(index) => {
                return Some(run.position[*index].items().iter().map(|&it| it.into()).collect());
            }
            _ => return None,
        };
        match (form, all) {
            (Form::List, _) => all.iter().map(|it| it.value(arguments, run)).collect(),
            (Form::View(view), [of, with @ ..]) => {
                let items = if view.is_of_number() {
                    vec![of.value(arguments, run)?]
                } else {
                    of.list(arguments, run)?
                };
                let with = with.first().map_or(Some(0), |it| it.value(arguments, run))?;
                view.apply(items, with, run.sieve)
            }
            (Form::Map, [body, list]) => {
                let entries = list.list(arguments, run)?.into_iter();
                entries.map(|x| body.bound([x, 0, 0], arguments, run)).collect()
            }
            (Form::Map, [body, list, partner]) => {
                let pairs =
                    list.list(arguments, run)?.into_iter().zip(partner.list(arguments, run)?);
                pairs.map(|(x, y)| body.bound([x, y, 0], arguments, run)).collect()
            }
            _ => None,
        }
    }
}

/// The value of the root, as [`Form::TreeFold`] says. The steps take `[X, Y, G]`.
pub(crate) fn fold_tree(
    parents: &[i128],
    labels: &[i128],
    aggregate: Aggregate,
    mut inner: impl FnMut([i128; 3]) -> Option<i128>,
    mut outer: impl FnMut([i128; 3]) -> Option<i128>,
) -> Option<i128> {
    let mut gathered = vec![0; parents.len()];
    for vertex in (1..parents.len()).rev() {
        let (parent, label) = (parents[vertex] as usize, labels[vertex]);
        let given = inner([label, labels[parent], outer([label, 0, gathered[vertex]])?])?;
        gathered[parent] = aggregate.step(gathered[parent], given)?;
    }
    outer([labels[0], 0, gathered[0]])
}

impl Function {
    /// Its value where all arguments are numbers.
    pub(crate) fn value(&self, arguments: &[i128], sieve: &Sieve) -> Option<i128> {
        self.run(arguments, Run { recur: Recur::Function(self), sieve, position: &[] })
    }

    pub(crate) fn value_at(&self, position: &[Argument], sieve: &Sieve) -> Option<i128> {
        self.run(&numbers(position), Run { recur: Recur::Function(self), sieve, position })
    }

    pub(crate) fn run(&self, arguments: &[i128], run: Run) -> Option<i128> {
        for (condition, value) in &self.cases {
            if condition.value(arguments, run)? != 0 {
                return value.value(arguments, run);
            }
        }
        self.otherwise.value(arguments, run)
    }
}
