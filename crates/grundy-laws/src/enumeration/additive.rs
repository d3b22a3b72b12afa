//! The XOR of a law of each entry, gap or run. Each row is a linear equation over GF(2) in the
//! values of its entries; their solution is a smaller table, which has a law of its own.

use std::collections::BTreeMap;

use grundy_core::Error;

use super::problem::Problem;
use super::sequences::{Sequence, entries};
use super::{Enumeration, WithSize};
use crate::domain::{Argument, Domain};
use crate::formula::{Expr, Function, Recur, Run, X, Y, numbers};
use crate::helpers::Sieve;
use crate::lists::Aggregate;
use crate::table::Row;

const MOST_UNKNOWNS: usize = 1500;
const MOST_TRIED: usize = 3;

/// An unknown is an entry, what goes with it, and the numbers of the position.
type Unknown = Vec<i64>;

/// Equations in echelon form: each by its greatest unknown, with the smaller ones and its value.
#[derive(Default)]
struct Equations(BTreeMap<Unknown, (Vec<Unknown>, i64)>);

impl Equations {
    /// Adds that the values of some unknowns XOR to a value, unless that contradicts the others.
    fn add(&mut self, mut unknowns: Vec<Unknown>, mut value: i64) -> bool {
        loop {
            unknowns.sort_unstable();
            let odd = unknowns.chunk_by(Unknown::eq).filter(|same| same.len() % 2 == 1);
            unknowns = odd.map(|same| same[0].clone()).collect();
            let Some(greatest) = unknowns.pop() else { return value == 0 };
            let Some((smaller, known)) = self.0.get(&greatest) else {
                self.0.insert(greatest, (unknowns, value));
                return self.0.len() <= MOST_UNKNOWNS;
            };
            unknowns.extend_from_slice(smaller);
            value ^= known;
        }
    }

    /// A solution in which the unknowns that are free are 0.
    fn solved(&self) -> BTreeMap<Unknown, i64> {
        let mut values = BTreeMap::new();
        for (greatest, (smaller, value)) in &self.0 {
            let value =
                smaller.iter().fold(*value, |xor, it| xor ^ *values.entry(it.clone()).or_insert(0));
            values.insert(greatest.clone(), value);
        }
        values
    }
}

/// The values of the entries of a sequence, if the rows determine them many times over.
fn entry_values<'a>(
    problem: &Problem,
    rows: impl Iterator<Item = &'a Row>,
    lists: &[Expr],
    sieve: &Sieve,
) -> Option<BTreeMap<Unknown, i64>> {
    let (mut equations, mut count) = (Equations::default(), 0);
    let scalars = if problem.domains.iter().all(Domain::is_numbers) {
        problem.domains.len() - problem.constants..
    } else {
        0..
    };
    let scalars: Vec<_> = problem.scalars().into_iter().filter(|it| scalars.contains(it)).collect();
    for row in rows {
        let (numbers, run) =
            (numbers(&row.position), Run { recur: Recur::Nowhere, sieve, position: &row.position });
        let unknown = |entry: [i32; 2]| {
            let own = entry.into_iter().take(lists.len()).map(i64::from);
            own.chain(scalars.iter().map(|&it| numbers[it] as i64)).collect()
        };
        let unknowns = entries(lists, &numbers, run)?.into_iter().map(unknown).collect();
        if !equations.add(unknowns, row.value) {
            return None;
        }
        count += 1;
    }
    (count >= 2 * equations.0.len() + 30).then(|| equations.solved())
}

/// Positions with one large entry or one long run, which are quick to solve and show more values.
fn simple_positions(problem: &Problem) -> Vec<Vec<Argument>> {
    let [domain] = &problem.domains[..] else { return Vec::new() };
    let position = |items: Vec<i64>| vec![Argument::Items(items.into())];
    match domain {
        Domain::Lists { entries, .. } if entries.last() > 1 => {
            (entries.first..entries.first + 400).map(|entry| position(vec![entry as i64])).collect()
        }
        Domain::Strings { alphabet, .. } => {
            let runs = (1..400)
                .flat_map(|len| alphabet.iter().take(3).map(move |&it| vec![it as i64; len]));
            runs.map(position).collect()
        }
        _ => Vec::new(),
    }
}

impl Enumeration<'_> {
    pub(super) fn additive(
        &mut self,
        problem: &Problem,
        sequences: &[Sequence],
    ) -> Result<Vec<WithSize<Function>>, Error> {
        let (mut found, mut tried, mut simple) = (Vec::new(), 0, None);
        let rows =
            || problem.rows.iter().step_by(problem.rows.len() / 6000 + 1).chain(&problem.hard);
        for sequence in sequences.iter().filter(|it| it.symbols.is_none() && it.size <= 3) {
            self.meter.check()?;
            let Some(mut values) = entry_values(problem, rows(), &sequence.lists, &self.sieve)
            else {
                continue;
            };
            if simple.is_none() {
                simple = Some(self.trial.values(simple_positions(problem))?);
            }
            let more = rows().chain(simple.iter().flatten());
            values = entry_values(problem, more, &sequence.lists, &self.sieve).unwrap_or(values);
            let width = values.keys().next().map_or(0, Vec::len);
            let scalars = problem.scalars();
            let scalars =
                &scalars[scalars.len().min(scalars.len() + sequence.lists.len() - width)..];
            if let Some(law) = self.of_derived(values, scalars.len())? {
                let variables = [X, Y].into_iter().take(sequence.lists.len());
                let arguments: Vec<_> =
                    variables.chain(scalars.iter().map(|&it| Expr::Arg(it))).collect();
                let list = sequence.mapped(&law.map(|law| law.at(&arguments)));
                found.push(WithSize {
                    item: list.item.aggregate(Aggregate::XorAll).into(),
                    size: list.size + 1,
                });
            }
            tried += 1;
            if tried == MOST_TRIED {
                break;
            }
        }
        Ok(found)
    }
}
