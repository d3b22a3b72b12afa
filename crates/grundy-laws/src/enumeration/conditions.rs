//! All small conditions on the terms of a bank, each as the lanes where it holds.

use grundy_core::{Error, Meter};
use hashbrown::HashSet;

use super::WithSize;
use super::bank::Bank;
use super::lanes::Bits;
use crate::formula::{Expr, Op};
use crate::parallel;

/// So many of the first conditions are also joined in pairs.
const MOST_JOINED: usize = 40;

#[derive(Clone, Copy)]
enum Test {
    IsZero(u32),
    IsEven(u32),
    Equal(u32, u32),
    Less(u32, u32),
    Both([Literal; 2]),
}

/// A condition by its number, and whether it is to hold or to fail.
pub(super) type Literal = (u32, bool);

pub(super) struct Condition {
    pub(super) bits: Bits,
    pub(super) size: u32,
    test: Test,
}

pub(super) struct Conditions<'a> {
    bank: &'a Bank,
    /// The smaller come first. None is the same as another, or as its negation.
    pub(super) all: Vec<Condition>,
    /// Those that others join.
    joined: Vec<Test>,
}

impl<'a> Conditions<'a> {
    pub(super) fn new(bank: &'a Bank, meter: &Meter) -> Result<Self, Error> {
        let terms = &bank.terms;
        // Each term alone, and then with the smaller terms, as long as there are few such pairs.
        let mut jobs: Vec<_> = (0..terms.len()).map(|term| (term, None)).collect();
        let sizes = (2..).flat_map(|sum| (1..=sum / 2).map(move |small| (small, sum - small)));
        let pairs = sizes.take(64).flat_map(|(small, large)| {
            bank.of_size(small).flat_map(move |a| bank.of_size(large).map(move |b| (b, Some(a))))
        });
        jobs.extend(pairs.filter(|&(b, a)| a < Some(b)).take(terms.len()));
        jobs.sort_by_key(|&(b, a)| terms[b].size + a.map_or(0, |a| terms[a].size));

        let of_job = |&(b, a): &(usize, Option<usize>), made: &mut Vec<Condition>| {
            let (right, index) = (&terms[b].lanes, b as u32);
            let size = terms[b].size + 1 + a.map_or(0, |a| terms[a].size);
            let mut add = |bits, test| made.push(Condition { bits, size, test });
            let Some(a) = a else {
                add(Bits::of(|lane| right[lane] == 0), Test::IsZero(index));
                if terms[b].least >= 0 {
                    add(Bits::of(|lane| right[lane] & 1 == 0), Test::IsEven(index));
                }
                return;
            };
            let (left, a) = (&terms[a].lanes, a as u32);
            let equal = Bits::of(|lane| left[lane] == right[lane]);
            let less = Bits::of(|lane| left[lane] < right[lane]);
            add(equal, Test::Equal(a, index));
            add(less, Test::Less(a, index));
            add(!(equal | less), Test::Less(index, a));
        };
        let chunks: Vec<_> = jobs.chunks(2048).collect();
        let made = parallel::each(&chunks, meter, |chunk| {
            let mut made = Vec::new();
            chunk.iter().for_each(|job| of_job(job, &mut made));
            keep_distinct(&mut made);
            made
        })?;
        let mut all =
            Vec::with_capacity(made.iter().map(Vec::len).sum::<usize>() + 2 * MOST_JOINED.pow(2));
        made.into_iter().for_each(|mut chunk| all.append(&mut chunk));
        keep_distinct(&mut all);

        let first = &all[..all.len().min(MOST_JOINED)];
        let literals = || (0..first.len() as u32).flat_map(|it| [(it, true), (it, false)]);
        let pairs = literals().flat_map(|b| literals().take(2 * b.0 as usize).map(move |a| [a, b]));
        let both = |pair: [Literal; 2]| {
            let [(a, a_size), (b, b_size)] = pair.map(|(index, holds)| {
                (first[index as usize].bits.or_not(holds), first[index as usize].size)
            });
            Condition { bits: a & b, size: a_size + b_size + 1, test: Test::Both(pair) }
        };
        let (joined, pairs) =
            (first.iter().map(|it| it.test).collect(), Vec::from_iter(pairs.map(both)));
        all.extend(pairs);
        all.sort_by_key(|condition| condition.size);
        Ok(Self { bank, all, joined })
    }

    pub(super) fn with_size(&self, (index, holds): Literal) -> WithSize<Expr> {
        let Condition { test, size, .. } = self.all[index as usize];
        WithSize { item: self.expr(test, holds), size }
    }

    fn expr(&self, test: Test, holds: bool) -> Expr {
        let term = |index: u32| self.bank.expr(index as usize);
        let expr = match test {
            Test::IsZero(a) => term(a).op(Op::Eq, 0),
            Test::IsEven(a) => term(a).op(Op::Mod, 2).op(Op::Eq, 0),
            Test::Equal(a, b) => term(a).op(Op::Eq, term(b)),
            Test::Less(a, b) => term(a).op(Op::Lt, term(b)),
            Test::Both(pair) => {
                let [a, b] =
                    pair.map(|(index, holds)| self.expr(self.joined[index as usize], holds));
                a.op(Op::Both, b)
            }
        };
        if holds { expr } else { expr.negated() }
    }
}

fn keep_distinct(conditions: &mut Vec<Condition>) {
    let mut seen = HashSet::with_capacity(conditions.len() / 2);
    seen.insert(Bits::default().up_to_complement(!Bits::default()));
    conditions.retain(|it| seen.insert(it.bits.up_to_complement(!Bits::default())));
}
