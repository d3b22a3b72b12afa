//! Folds along a list and over a tree whose steps are small terms. They become leaves, so that a
//! law may test a state that the table does not show.

use grundy_core::{Error, Meter};
use hashbrown::{HashMap, HashSet};

use super::bank::Term;
use super::problem::Problem;
use super::sample::Sample;
use super::sequences::Sequence;
use super::{WithSize, bodies};
use crate::domain::Domain;
use crate::formula::{Expr, Form, G, X, Y, fold_tree};
use crate::lists::{Aggregate, View};
use crate::parallel;

/// A step with the values that it has had, since a sample asks for few different ones.
struct Step<'a> {
    expr: &'a Expr,
    sample: &'a Sample<'a>,
    uses_constants: bool,
    known: HashMap<[i32; 3], Option<i128>>,
}

impl<'a> Step<'a> {
    fn new(expr: &'a Expr, constants: &[Expr], sample: &'a Sample) -> Self {
        Self {
            expr,
            sample,
            uses_constants: expr.has(&|it| constants.contains(it)),
            known: HashMap::new(),
        }
    }

    fn value(&mut self, bound: [i128; 3], lane: usize) -> Option<i128> {
        let value = || {
            self.expr
                .bound(bound, &self.sample.numbers[lane], self.sample.run)
                .filter(|it| it.abs() < 1 << 16)
        };
        if self.uses_constants {
            value()
        } else {
            *self.known.entry(bound.map(|it| it as i32)).or_insert_with(value)
        }
    }
}

/// The distinct ones among the leaves for some jobs.
fn leaves<T: Sync>(
    jobs: &[T],
    meter: &Meter,
    leaf: impl Fn(&T) -> Option<Term> + Sync,
) -> Result<Vec<Term>, Error> {
    let of_chunk = |chunk: &&[T]| {
        let mut seen = HashSet::new();
        Vec::from_iter(chunk.iter().filter_map(&leaf).filter(|it| seen.insert(it.hash)))
    };
    Ok(parallel::each(&Vec::from_iter(jobs.chunks(256)), meter, of_chunk)?
        .into_iter()
        .flatten()
        .collect())
}

pub(super) fn of_lists(
    sequences: &[Sequence],
    constants: &[Expr],
    most: usize,
    sample: &Sample,
    meter: &Meter,
) -> Result<Vec<Term>, Error> {
    let is_reordering = |it: &Expr| {
        matches!(
            it,
            Expr::Arg(_)
                | Expr::Form(Form::View(View::Sorted | View::Reversed | View::Numerals), _)
        )
    };
    let is_whole = |it: &&Sequence| {
        it.size <= 2
            && it.symbols.is_none()
            && it.lists.len() == 1
            && !it.lists[0].has(&|it| !is_reordering(it))
    };
    let whole: Vec<_> = sequences.iter().filter(is_whole).take(4).collect();
    if whole.is_empty() {
        return Ok(Vec::new());
    }
    let steps = bodies::all(&[G, X], constants, most / 16, meter)?;
    let jobs: Vec<_> =
        steps.iter().flat_map(|step| whole.iter().map(move |&it| (step, it))).collect();
    leaves(&jobs, meter, |&(body, sequence)| {
        let mut step = Step::new(&body.item, constants, sample);
        let fold = |lane: usize| {
            sequence.lanes[lane].iter().try_fold(0, |g, it| step.value([it[0].into(), 0, g], lane))
        };
        let lanes = sample.lanes(fold)?;
        let item = Expr::Form(
            Form::Fold,
            vec![body.item.clone(), Expr::Int(0), sequence.lists[0].clone()],
        );
        Term::leaf(WithSize { item, size: body.size + sequence.size + 2 }, &lanes, sample.inner)
    })
}

pub(super) fn of_trees(
    problem: &Problem,
    constants: &[Expr],
    most: usize,
    sample: &Sample,
    meter: &Meter,
) -> Result<Vec<Term>, Error> {
    let is_trees = |it: &Domain| matches!(it, Domain::Trees { .. });
    let Some(axis) = problem.domains.iter().position(is_trees) else { return Ok(Vec::new()) };
    let of_lane = |lane: usize| {
        let list =
            |view| Expr::Arg(axis).view(view, None).list(&[], sample.run(lane)).unwrap_or_default();
        [list(View::Parents), list(View::Labels)]
    };
    let trees: Vec<_> = (0..sample.rows.len()).map(of_lane).collect();
    let steps = |choices: &[&[Expr]]| {
        let mut all = Vec::new();
        for variables in
            &choices[..if problem.domains[axis].entries().is_some() { choices.len() } else { 1 }]
        {
            all.extend(bodies::all(variables, constants, most / 8, meter)?);
        }
        all.sort_by_key(|it| it.size);
        Ok::<_, Error>(all)
    };
    let (inners, outers) = (steps(&[&[G], &[G, X], &[G, X, Y]])?, steps(&[&[G], &[G, X]])?);
    let with_size = |size: u32| {
        let outers = &outers;
        inners.iter().flat_map(move |inner| {
            let end = |size| outers.partition_point(|it| inner.size + it.size <= size);
            outers[end(size - 1)..end(size)].iter().map(move |outer| (inner, outer))
        })
    };
    let aggregates = [Aggregate::XorAll, Aggregate::Total, Aggregate::OrAll];
    let pairs = (2..12).flat_map(with_size).take(most / 6);
    let jobs: Vec<_> = pairs.flat_map(|pair| aggregates.map(|it| (pair, it))).collect();
    leaves(&jobs, meter, |&((inner, outer), aggregate)| {
        let [mut first, mut second] =
            [inner, outer].map(|it| Step::new(&it.item, constants, sample));
        let lanes = sample.lanes(|lane| {
            let [parents, labels] = &trees[lane];
            fold_tree(
                parents,
                labels,
                aggregate,
                |it| first.value(it, lane),
                |it| second.value(it, lane),
            )
        })?;
        let item = Expr::Form(
            Form::TreeFold(aggregate),
            vec![inner.item.clone(), outer.item.clone(), Expr::Arg(axis)],
        );
        Term::leaf(WithSize { item, size: inner.size + outer.size + 1 }, &lanes, sample.inner)
    })
}
