//! Expressions of two terms or two conditions that give the target. They meet in the middle: for
//! each first half, the second that is needed is looked up, which doubles the size within reach.

use grundy_core::{Error, Meter};
use hashbrown::HashMap;

use super::bank::Bank;
use super::conditions::Conditions;
use super::lanes::{Bits, Lanes, LinearHash};
use super::operations::Binary;
use super::{WithSize, smallest};
use crate::formula::{Expr, Op};
use crate::parallel;

/// A half that holds or fails on fewer lanes would only mend a few of them, as chance can.
const FEWEST_LANES: u32 = 8;

/// The target on some lanes, and the terms by their values there.
pub(super) struct Joins<'a> {
    bank: &'a Bank,
    target: &'a Lanes,
    mask: Bits,
    lanes: Vec<usize>,
    meter: &'a Meter,
}

struct Index {
    hash: LinearHash,
    hashes: Vec<u64>,
    first: HashMap<u64, usize>,
}

type Found = Option<WithSize<Expr>>;

impl<'a> Joins<'a> {
    pub(super) fn new(bank: &'a Bank, target: &'a Lanes, mask: Bits, meter: &'a Meter) -> Self {
        Self { bank, target, mask, lanes: mask.lanes(), meter }
    }

    /// The first result for each term, on all threads.
    fn each_term<R: Send>(
        &self,
        work: impl Fn(usize) -> Option<R> + Sync,
    ) -> Result<Vec<R>, Error> {
        const CHUNK: usize = 1024;
        let (len, work) = (self.bank.terms.len(), &work);
        let starts: Vec<_> = (0..len).step_by(CHUNK).collect();
        let of_chunk =
            |&start: &usize| Vec::from_iter((start..len.min(start + CHUNK)).filter_map(work));
        Ok(parallel::each(&starts, self.meter, of_chunk)?.into_iter().flatten().collect())
    }

    fn hashes(&self, hash: &LinearHash) -> Result<Vec<u64>, Error> {
        self.each_term(|term| Some(hash.of(&self.bank.terms[term].lanes)))
    }

    /// For a target of any numbers. It is `thorough` if it also scans.
    pub(super) fn of_values(&self, thorough: bool) -> Result<Vec<WithSize<Expr>>, Error> {
        let hash = LinearHash::on(self.mask);
        let hashes = self.hashes(&hash)?;
        let first = hashes.iter().enumerate().rev().map(|(term, &hash)| (hash, term)).collect();
        let index = Index { hash, hashes, first };
        let mut found = Vec::from_iter(self.undone(self.target, &index)?);
        if thorough {
            use Binary::{And, Distance, Div, Max, Min, Mod, Mul, Or};
            found.extend(self.scanned(&[Mod, Div, Mul, Min, Max, Or, And, Distance], false)?);
            found.extend(self.by_digits(&index)?);
        }
        Ok(found)
    }

    /// One term, or the sum, the difference or the XOR of two.
    fn undone(&self, target: &Lanes, index: &Index) -> Result<Found, Error> {
        let (terms, whole) = (&self.bank.terms, index.hash.of(target));
        if let Some(&term) = index.first.get(&whole) {
            return Ok(Some(self.bank.with_size(term)));
        }
        let pairs = self.each_term(|b| {
            let needed = [
                (Binary::Add, whole.wrapping_sub(index.hashes[b])),
                (Binary::Sub, whole.wrapping_add(index.hashes[b])),
                (Binary::Xor, index.hash.of(&Binary::Xor.apply(target, &terms[b].lanes))),
            ];
            let found = needed.map(|(binary, hash)| Some((binary, *index.first.get(&hash)?, b)));
            let found = found
                .into_iter()
                .flatten()
                .filter(|&(binary, a, _)| binary.takes(&terms[a], &terms[b]));
            found.min_by_key(|&(_, a, _)| a)
        })?;
        let best = pairs.into_iter().rev().min_by_key(|&(_, a, b)| terms[a].size + terms[b].size);
        Ok(best.map(|(binary, a, b)| self.bank.combined(binary, a, b)))
    }

    /// The quotient times a small term, plus the remainder.
    fn by_digits(&self, index: &Index) -> Result<Found, Error> {
        let mut found = Vec::new();
        let bases = self.bank.terms.iter().enumerate().take(40).filter(|(_, it)| it.least >= 2);
        for (base, term) in bases {
            let [quotient, remainder] =
                [Binary::Div, Binary::Mod].map(|it| it.apply(self.target, &term.lanes));
            if let Some(&low) = index.first.get(&index.hash.of(&remainder))
                && self.lanes.iter().any(|&lane| quotient[lane] != 0)
                && let Some(high) = self.undone(&quotient, index)?
            {
                let size = high.size + self.bank.terms[low].size + term.size + 2;
                let item = self.bank.expr(base).op(Op::Mul, high.item).plus(self.bank.expr(low));
                found.push(WithSize { item, size });
            }
        }
        Ok(smallest(found))
    }

    /// An operation that cannot be undone, tried on pairs in which one term at least is small. For
    /// `parity`, the target is whether the result is even, or whether it is odd.
    fn scanned(&self, binaries: &[Binary], parity: bool) -> Result<Found, Error> {
        const FIRST: usize = 4;
        let (terms, mut lanes) = (&self.bank.terms, self.lanes.clone());
        // Most pairs fail at once on a few lanes with large values, or with both truth values.
        lanes.sort_by_key(|&lane| -self.target[lane]);
        if parity && lanes.len() > FIRST {
            lanes.rotate_right(FIRST / 2);
        }
        let of = |all: &Lanes| -> [i32; FIRST] {
            std::array::from_fn(|nth| all[lanes[nth % lanes.len()]])
        };
        let (firsts, target) =
            (Vec::from_iter(terms.iter().map(|it| of(&it.lanes))), of(self.target));
        let miss =
            |value: i32, target: i32| if parity { (value ^ target) & 1 } else { value ^ target };
        let pairs = self.each_term(|large| {
            let mut smaller = (0..large.min(terms.len() * 2 / (large + 1)))
                .flat_map(|it| [(large, it), (it, large)]);
            smaller.find_map(|(a, b)| {
                binaries
                    .iter()
                    .filter(|it| (a > b || !it.commutes()) && it.takes(&terms[a], &terms[b]))
                    .find_map(|&binary| {
                        let values = binary.apply(&firsts[a], &firsts[b]);
                        let offset = if parity { miss(values[0], target[0]) } else { 0 };
                        if (0..FIRST)
                            .fold(0, |any, nth| any | miss(values[nth], target[nth]) ^ offset)
                            != 0
                        {
                            return None;
                        }
                        let value = |lane: usize| {
                            binary.apply(&[terms[a].lanes[lane]], &[terms[b].lanes[lane]])[0]
                        };
                        lanes
                            .iter()
                            .all(|&lane| miss(value(lane), self.target[lane]) == offset)
                            .then_some((binary, a, b, offset))
                    })
            })
        })?;
        let best = pairs.into_iter().min_by_key(|&(_, a, b, _)| terms[a].size + terms[b].size);
        Ok(best.map(|(binary, a, b, offset)| match self.bank.combined(binary, a, b) {
            WithSize { item, size } if parity => {
                let (bit, added) =
                    if binary == Binary::Less { (item, 0) } else { (item.op(Op::Mod, 2), 1) };
                WithSize {
                    item: bit.op(Op::Eq, i128::from(1 - offset)).simplified(),
                    size: size + added,
                }
            }
            found => found,
        }))
    }

    /// For a target of truth values. It is `thorough` if it also scans.
    pub(super) fn of_truths(
        &self,
        conditions: &Conditions,
        thorough: bool,
    ) -> Result<Vec<WithSize<Expr>>, Error> {
        let truths = Bits::of(|lane| self.target[lane] == 1);
        let mut found = Vec::from_iter(self.by_xor(conditions));
        found.extend(self.equal(truths)?);
        found.extend(self.equal(!truths)?.map(|it| it.map(|it| it.negated())));
        if thorough {
            found.extend(self.scanned(&[Binary::Less, Binary::Div, Binary::Mod], true)?);
        }
        Ok(found)
    }

    /// Two terms that are equal just on these lanes.
    fn equal(&self, wanted: Bits) -> Result<Found, Error> {
        const MOST_TRIED: usize = 6;
        let (terms, others) = (&self.bank.terms, (self.mask & !wanted).lanes());
        let mut by_hash: Vec<_> =
            self.hashes(&LinearHash::on(self.mask & wanted))?.into_iter().zip(0..).collect();
        by_hash.sort_unstable();
        let pairs = by_hash.chunk_by(|a, b| a.0 == b.0).flat_map(|alike: &[(u64, usize)]| {
            let later = alike.iter().enumerate();
            later.flat_map(move |(nth, b)| {
                alike[..nth.min(MOST_TRIED)].iter().map(move |a| (a.1, b.1))
            })
        });
        let differ = |&(a, b): &(usize, usize)| {
            others.iter().all(|&lane| terms[a].lanes[lane] != terms[b].lanes[lane])
        };
        let best = pairs.filter(differ).min_by_key(|&(a, b)| (terms[a].size + terms[b].size, b));
        Ok(best.map(|(a, b)| self.bank.combined(Binary::Equal, a, b)))
    }

    /// Two conditions that agree just where the target is true.
    fn by_xor(&self, conditions: &Conditions) -> Found {
        let (all, mask, target) =
            (&conditions.all, self.mask, Bits::of(|lane| self.target[lane] == 1));
        // One of the two is among the first.
        let small = all.iter().enumerate().take(all.len() / 8).rev();
        let small = small
            .filter(|(_, it)| (it.bits & mask).len().min((!it.bits & mask).len()) >= FEWEST_LANES);
        let needed: HashMap<_, _> =
            small.map(|(a, it)| ((it.bits ^ target).up_to_complement(mask), a)).collect();
        let pair = |(b, it): (usize, &super::conditions::Condition)| {
            let a = *needed.get(&it.bits.up_to_complement(mask))?;
            ((it.bits & mask).len().min((!it.bits & mask).len()) >= FEWEST_LANES).then_some((a, b))
        };
        let (a, b) = all
            .iter()
            .enumerate()
            .filter_map(pair)
            .min_by_key(|&(a, b)| all[a].size + all[b].size)?;
        let differ_where_true = ((all[a].bits ^ all[b].bits ^ target) & mask).is_empty();
        let [a, b] = [(a, true), (b, !differ_where_true)]
            .map(|(it, holds)| conditions.with_size((it as u32, holds)));
        Some(WithSize { item: a.item.op(Op::Eq, b.item), size: a.size + b.size + 1 })
    }
}
