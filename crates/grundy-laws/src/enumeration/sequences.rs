//! The lists that can be read from a position: itself in order, its counts, its runs, and so on.

use std::hash::BuildHasher;

use hashbrown::HashSet;

use super::WithSize;
use super::problem::Problem;
use super::sample::Sample;
use crate::domain::Domain;
use crate::formula::{Expr, Form, Run};
use crate::helpers::Helper;
use crate::lists::View::{self, *};

/// A list with its entries on each lane.
pub(super) struct Sequence {
    /// The list, and perhaps a second whose entries go with its own.
    pub(super) lists: Vec<Expr>,
    pub(super) size: u32,
    /// If its entries are characters and not numbers, those that the table has.
    pub(super) symbols: Option<Vec<Expr>>,
    pub(super) lanes: Vec<Vec<[i32; 2]>>,
}

#[derive(Clone)]
struct List {
    expr: Expr,
    size: u32,
    symbols: Option<Vec<Expr>>,
}

impl List {
    fn of_numbers(expr: Expr, size: u32) -> Self {
        Self { expr, size, symbols: None }
    }

    /// A view that picks among its entries.
    fn picked(&self, views: &[View], added: u32) -> Self {
        let expr = views.iter().fold(self.expr.clone(), |list, &view| list.view(view, None));
        Self { expr, size: self.size + added, ..self.clone() }
    }

    /// A view whose entries are numbers of its own.
    fn counted(&self, view: View, with: Option<&Expr>, added: u32) -> Self {
        Self::of_numbers(self.expr.view(view, with.cloned()), self.size + added)
    }

    fn views(&self) -> Vec<Self> {
        let picks: [(&[View], u32); 9] = [
            (&[Sorted], 1),
            (&[Reversed], 1),
            (&[EvenPlaces], 1),
            (&[OddPlaces], 1),
            (&[Reversed, EvenPlaces], 1),
            (&[Reversed, OddPlaces], 1),
            (&[Distinct], 1),
            (&[Rest], 2),
            (&[Cancelled], 2),
        ];
        let mut all = Vec::from(picks.map(|(views, added)| self.picked(views, added)));
        all.extend([Counts, Runs].map(|view| self.counted(view, None, 1)));
        let marks = self.symbols.clone().unwrap_or(vec![Expr::Int(0), Expr::Int(1)]);
        let added = if self.symbols.is_some() { 1 } else { 2 };
        all.extend(
            marks
                .iter()
                .flat_map(|mark| [Pieces, Places].map(|it| self.counted(it, Some(mark), added))),
        );
        if self.symbols.is_none() {
            all.push(self.counted(Steps, None, 1));
            let views = [Nonzero, Records, RisingRuns, PrefixSums, PairDifferences, BitCounts];
            all.extend(views.map(|view| self.counted(view, None, 2)));
        }
        all
    }
}

/// The lists that need no other, and for each the lists that may go with it.
fn roots(problem: &Problem) -> Vec<(List, Vec<Expr>)> {
    let (mut roots, scalars) = (Vec::new(), problem.scalars());
    let (parameters, constants) = scalars.split_at(scalars.len() - problem.constants);
    let mut add = |expr, size| roots.push((List::of_numbers(expr, size), Vec::new()));
    if parameters.len() > 2 {
        add(Expr::Form(Form::List, parameters.iter().map(|&it| Expr::Arg(it)).collect()), 2);
    }
    if parameters.len() <= 2 && scalars.len() == problem.domains.len() {
        for n in parameters.iter().map(|&it| Expr::Arg(it)) {
            let bases = [2, 3, 4, 10]
                .map(Expr::Int)
                .into_iter()
                .chain(constants.iter().map(|&it| Expr::Arg(it)));
            bases.for_each(|base| add(n.view(Digits, Some(base)), 3));
            [Primes, Fibonaccis].into_iter().for_each(|view| add(n.view(view, None), 3));
        }
        if let &[a, b] = parameters {
            let [greatest, least] =
                [Helper::Larger, Helper::Smaller].map(|it| Expr::Arg(a).with(it, &Expr::Arg(b)));
            add(greatest.view(Quotients, Some(least)), 3);
        }
    }
    for (axis, domain) in problem.domains.iter().enumerate() {
        let own = Expr::Arg(axis);
        match domain {
            Domain::Numbers(_) => {}
            Domain::Lists { .. } => roots.push((List::of_numbers(own, 0), Vec::new())),
            Domain::Strings { alphabet, .. } => {
                if alphabet.iter().all(char::is_ascii_digit) {
                    roots.push((
                        List::of_numbers(own.view(Numerals, None), u32::from(alphabet.len() <= 2)),
                        Vec::new(),
                    ));
                }
                let symbols = Some(alphabet.iter().take(4).map(|&it| Expr::Symbol(it)).collect());
                roots.push((List { expr: own, size: 0, symbols }, Vec::new()));
            }
            Domain::Trees { labels, .. } => {
                let parents = own.view(Parents, None);
                let shapes =
                    [Depths, Sizes, Degrees, Heights, Paths].map(|view| parents.view(view, None));
                let all: Vec<_> =
                    labels.iter().map(|_| own.view(Labels, None)).chain(shapes).collect();
                for (nth, list) in all.iter().enumerate() {
                    roots.push((
                        List::of_numbers(list.clone(), u32::from(nth > 0)),
                        all[nth + 1..].into(),
                    ));
                }
            }
        }
    }
    roots
}

/// The sequences of at most a size, the smaller first. No two are the same on the sample.
pub(super) fn all(problem: &Problem, sample: &Sample, largest: u32) -> Vec<Sequence> {
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    let (mut lists, hasher) = (roots(problem), hashbrown::DefaultHashBuilder::default());
    let has_order = !problem.domains.iter().any(|it| matches!(it, Domain::Trees { .. }));
    for size in 0..=largest {
        while let Some(place) = lists.iter().position(|it| it.0.size == size) {
            let (list, mut partners) = lists.remove(place);
            let Some(alone) = Sequence::new(vec![list.expr.clone()], &list, size, sample) else {
                continue;
            };
            if !seen.insert(hasher.hash_one(&alone.lanes)) {
                continue;
            }
            found.push(alone);
            if has_order {
                let views = [Indices, Rest, Reversed, Sorted];
                let views =
                    &views[usize::from(list.symbols.is_some())..if size == 0 { 4 } else { 2 }];
                partners.extend(views.iter().map(|&view| list.expr.view(view, None)));
                lists.extend(
                    list.views()
                        .into_iter()
                        .filter(|it| it.size <= largest)
                        .map(|it| (it, Vec::new())),
                );
            } else if size <= 1 {
                // The vertices of a tree have no order of their own.
                lists.push((list.counted(Counts, None, 2), Vec::new()));
            }
            let added = u32::from(has_order);
            let paired = |partner| {
                Sequence::new(vec![list.expr.clone(), partner], &list, size + added, sample)
            };
            if size + added < largest {
                found.extend(partners.into_iter().filter_map(paired));
            }
        }
    }
    found.sort_by_key(|it| it.size);
    found
}

impl Sequence {
    fn new(lists: Vec<Expr>, first: &List, size: u32, sample: &Sample) -> Option<Self> {
        let lane = |lane: usize| entries(&lists, &sample.numbers[lane], sample.run(lane));
        let lanes = (0..sample.rows.len()).map(lane).collect::<Option<_>>()?;
        Some(Self { lists, size, symbols: first.symbols.clone(), lanes })
    }

    /// A term of its entries, as a list.
    pub(super) fn mapped(&self, term: &WithSize<Expr>) -> WithSize<Expr> {
        WithSize { item: term.item.over(&self.lists), size: self.size + term.size }
    }
}

/// The entries of a list, each with that of the second list or with 0.
pub(super) fn entries(lists: &[Expr], numbers: &[i128], run: Run) -> Option<Vec<[i32; 2]>> {
    let own = lists[0].list(numbers, run)?.into_iter();
    let narrow = |(x, y): (i128, i128)| Some([x.try_into().ok()?, y.try_into().ok()?]);
    match lists.get(1) {
        Some(partner) => own.zip(partner.list(numbers, run)?).map(narrow).collect(),
        None => own.map(|x| narrow((x, 0))).collect(),
    }
}
