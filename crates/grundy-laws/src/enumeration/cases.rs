//! A list of cases that gives the target, by a beam search for the shortest description.
//!
//! A case is a condition and a value that is right wherever that holds. It is worth its size if the
//! lanes that are left then take fewer bits to write down, as one value and its exceptions.

use std::sync::LazyLock;

use grundy_core::{Error, Meter};
use hashbrown::HashSet;

use super::bank::{Bank, Term};
use super::conditions::{Conditions, Literal};
use super::joins::Joins;
use super::lanes::{Bits, LANES, Lanes};
use super::{BITS_PER_SIZE, WithSize, smallest};
use crate::evidence::bits_to_choose;
use crate::formula::{Expr, Function, bits};
use crate::parallel;

const MOST_CASES: usize = 5;
/// Only the last value of a list may be one of the later conditions.
const MOST_TRUTHS: usize = 40_000;
const BEAM: usize = 6;
/// So many of the best values stand for all in the estimate of what is left.
const MOST_FALLBACKS: usize = 12;

static TO_CHOOSE: LazyLock<Vec<Vec<u32>>> = LazyLock::new(|| {
    let row = |all| (0..=all).map(|chosen| bits_to_choose(chosen, all) as u32).collect();
    (0..=LANES as u64).map(row).collect()
});

#[derive(Clone, Copy)]
enum Source {
    Number(i32),
    Term(usize),
    Truth(Literal),
}

/// What a case may give.
#[derive(Clone, Copy)]
struct Value {
    source: Source,
    size: u32,
    /// The lanes where it is the target.
    right: Bits,
}

/// The first cases of a list.
#[derive(Clone)]
struct Start {
    cases: Vec<(Literal, Source)>,
    size: u32,
    left: Bits,
    /// About how many bits the whole list will take.
    estimate: u32,
}

pub(super) struct Cases<'a> {
    bank: &'a Bank,
    conditions: &'a Conditions<'a>,
    target: &'a Lanes,
    /// Whether the target is only ever 0 or 1, and whether that stands for a truth value.
    is_binary: bool,
    is_truth: bool,
    /// The smaller come first.
    values: Vec<Value>,
    meter: &'a Meter,
}

/// Each condition and its negation as a value, for a target that is 0 on these lanes and else 1.
fn truths<'a>(conditions: &'a Conditions, zeros: Bits) -> impl Iterator<Item = Value> + 'a {
    (0..).zip(&conditions.all).flat_map(move |(index, condition)| {
        [true, false].map(|holds| Value {
            source: Source::Truth((index, holds)),
            size: condition.size,
            right: condition.bits.or_not(holds) ^ zeros,
        })
    })
}

impl<'a> Cases<'a> {
    pub(super) fn new(
        bank: &'a Bank,
        conditions: &'a Conditions,
        target: &'a Lanes,
        is_truth: bool,
        meter: &'a Meter,
    ) -> Self {
        let number = |&number: &i32| Value {
            source: Source::Number(number),
            size: (bits(number.into()) as u32 / 2).max(1),
            right: Bits::of(|lane| target[lane] == number),
        };
        let mut values: Vec<_> = target.iter().map(number).collect();
        if !is_truth {
            let of_term = |(index, term): (usize, &Term)| {
                let right = Bits::of(|lane| term.lanes[lane] == target[lane]);
                Value { source: Source::Term(index), size: term.size, right }
            };
            values.extend(
                bank.terms.iter().enumerate().map(of_term).filter(|it| it.right.len() >= 4),
            );
        }
        let mut seen = HashSet::new();
        values.retain(|value| !value.right.is_empty() && seen.insert(value.right.fingerprint()));
        let (is_binary, zeros) =
            (target.iter().all(|&it| it <= 1), Bits::of(|lane| target[lane] == 0));
        if is_binary {
            values.extend(truths(conditions, zeros).take(MOST_TRUTHS));
        }
        values.sort_by_key(|value| value.size);
        Self { bank, conditions, target, is_binary, is_truth, values, meter }
    }

    /// Functions of at most a size that give the target on some lanes, the smallest first.
    pub(super) fn fitting(
        &self,
        mask: Bits,
        mut largest: u32,
    ) -> Result<Vec<WithSize<Function>>, Error> {
        let (mut found, mut seen) = (Vec::new(), HashSet::new());
        let mut beam = vec![Start { cases: Vec::new(), size: 0, left: mask, estimate: 0 }];
        for depth in 0..=MOST_CASES {
            for (rank, start) in beam.iter().enumerate() {
                let finished = self.finished(start, largest, rank == 0 && depth <= 2)?;
                if let Some(function) = finished.filter(|it| it.size <= largest) {
                    largest = function.size;
                    found.push(function);
                }
            }
            // A case and a last value have a size of 5 at least.
            beam.retain(|start| depth < MOST_CASES && start.size + 5 < largest);
            let longer = parallel::each(&beam, self.meter, |start| self.extended(start, largest))?;
            beam = longer.into_iter().flatten().collect();
            beam.sort_by_key(|start| start.estimate);
            beam = beam
                .into_iter()
                .filter(|start| seen.insert(start.left.fingerprint()))
                .take(BEAM)
                .collect();
        }
        found.sort_by_key(|function| function.size);
        Ok(found)
    }

    fn expr(&self, source: Source) -> Expr {
        match source {
            Source::Number(number) => Expr::Int(number.into()),
            Source::Term(term) => self.bank.expr(term),
            Source::Truth(literal) => self.conditions.with_size(literal).item,
        }
    }

    /// The list with one last value, which `may_join` two halves.
    fn finished(
        &self,
        start: &Start,
        largest: u32,
        may_join: bool,
    ) -> Result<Option<WithSize<Function>>, Error> {
        let zeros = Bits::of(|lane| self.target[lane] == 0);
        let rest = truths(self.conditions, zeros).take(if self.is_binary { usize::MAX } else { 0 });
        let single =
            self.values.iter().copied().chain(rest).find(|value| value.right.covers(&start.left));
        let mut found =
            Vec::from_iter(single.map(|it| WithSize { item: self.expr(it.source), size: it.size }));
        if may_join && single.map_or(largest.saturating_sub(start.size), |it| it.size) > 6 {
            let joins = Joins::new(self.bank, self.target, start.left, self.meter);
            if self.is_binary {
                found.extend(joins.of_truths(self.conditions, start.cases.is_empty())?);
            }
            if !self.is_truth {
                found.extend(joins.of_values(start.cases.is_empty())?);
            }
        }
        let case = |&(literal, source): &(Literal, Source)| {
            (self.conditions.with_size(literal).item, self.expr(source))
        };
        Ok(smallest(found.into_iter().map(WithSize::with_oddness)).map(|last| {
            let cases: Vec<_> = start.cases.iter().map(case).collect();
            let oddness: u32 = cases
                .iter()
                .map(|it| it.0.simplified().oddness() + it.1.simplified().oddness())
                .sum();
            WithSize {
                item: Function { cases, otherwise: last.item },
                size: start.size + oddness + last.size,
            }
        }))
    }

    /// The bits that some lanes take, as a value and its exceptions.
    #[inline]
    fn cost(&self, value: &Value, lanes: Bits, len: u32) -> u32 {
        let wrong = (lanes & !value.right).len();
        let places = TO_CHOOSE[len as usize][wrong.min(len / 2) as usize];
        BITS_PER_SIZE * value.size + places + if self.is_binary { 0 } else { 3 * wrong }
    }

    /// The best lists with one case more.
    fn extended(&self, start: &Start, largest: u32) -> Vec<Start> {
        let (left, len) = (start.left, start.left.len());
        let effort = self.bank.terms.len().min(150_000);
        let mut seen = HashSet::new();
        let useful = self.values.iter().take(effort).filter(|it| (it.right & left).len() >= 2);
        let values: Vec<_> =
            useful.filter(|it| seen.insert((it.right & left).fingerprint())).copied().collect();
        let mut fallbacks: Vec<_> =
            values.iter().map(|it| (self.cost(it, left, len), it)).collect();
        let best = fallbacks.len().min(MOST_FALLBACKS);
        if best < fallbacks.len() {
            fallbacks.select_nth_unstable_by_key(best, |it| it.0);
        }
        let fallbacks: Vec<_> =
            fallbacks[..best].iter().map(|it| it.1).chain(values.iter().take(2)).collect();

        let (mut found, mut worst) = (Vec::<Start>::new(), u32::MAX);
        let conditions = self.conditions.all.iter().take(effort);
        seen.clear();
        for (index, condition) in (0..).zip(conditions) {
            if start.size + condition.size + 3 > largest {
                break;
            }
            if seen.len() < 4096 && !seen.insert(condition.bits.up_to_complement(left)) {
                continue;
            }
            for holds in [true, false] {
                let part = left & condition.bits.or_not(holds);
                // A large condition is tried only with small values.
                let mut tried =
                    values.iter().take(3 + 4 * effort / (seen.len().max(index as usize / 4) + 1));
                if part.is_empty() || part == left {
                    break;
                }
                let Some(value) = tried.find(|value| value.right.covers(&part)) else { continue };
                let (size, left) = (start.size + condition.size + value.size + 1, left & !part);
                let len = left.len();
                let rest = fallbacks.iter().map(|it| self.cost(it, left, len)).min();
                let estimate = BITS_PER_SIZE * size + rest.unwrap_or(0);
                if size < largest && estimate < worst && found.iter().all(|it| it.left != left) {
                    let cases = [&start.cases[..], &[((index, holds), value.source)]].concat();
                    let place = found.partition_point(|it| it.estimate <= estimate);
                    found.insert(place, Start { cases, size, left, estimate });
                    found.truncate(BEAM);
                    worst = found.get(BEAM - 1).map_or(u32::MAX, |it| it.estimate);
                }
            }
        }
        found
    }
}
