//! All small terms over some leaves, by size. Of those that agree on the sample, one is kept.

use std::ops::Range;

use grundy_core::{Error, Meter};
use hashbrown::HashSet;

use super::WithSize;
use super::lanes::{LANES, Lanes, OF_ALL_LANES, TOO_LARGE};
use super::operations::{Binary, Unary};
use crate::formula::Expr;
use crate::parallel;

const LARGEST_SIZE: u32 = 16;

enum Recipe {
    Leaf(Expr),
    Unary(Unary, usize),
    Binary(Binary, usize, usize),
}

pub(super) struct Term {
    pub(super) lanes: Box<Lanes>,
    /// Its least value on the inner lanes, where it must be defined.
    pub(super) least: i32,
    /// Its greatest absolute value.
    pub(super) most: i32,
    /// About how many symbols it has, with the rare ones counted twice.
    pub(super) size: u32,
    pub(super) hash: u64,
    recipe: Recipe,
}

impl Term {
    /// `inner` counts the lanes, from the first, on which it must be right.
    fn new(lanes: &Lanes, hash: u64, size: u32, recipe: Recipe, inner: usize) -> Option<Self> {
        let (least, greatest) = (*lanes[..inner].iter().min()?, *lanes.iter().max()?);
        let most = greatest.max(lanes.iter().min()?.saturating_neg());
        let is_useful =
            matches!(recipe, Recipe::Leaf(Expr::Int(_))) || lanes.iter().any(|&it| it != least);
        (is_useful && most < TOO_LARGE).then(|| Self {
            lanes: Box::new(*lanes),
            least,
            most,
            size,
            hash,
            recipe,
        })
    }

    pub(super) fn leaf(
        WithSize { item, size }: WithSize<Expr>,
        lanes: &Lanes,
        inner: usize,
    ) -> Option<Self> {
        Self::new(lanes, OF_ALL_LANES.of(lanes), size, Recipe::Leaf(item), inner)
    }

    pub(super) fn is_constant(&self) -> bool {
        matches!(self.recipe, Recipe::Leaf(Expr::Int(_)))
    }
}

pub(super) struct Bank {
    /// The smaller come first.
    pub(super) terms: Vec<Term>,
    seen: HashSet<u64>,
    inner: usize,
    meter: Meter,
}

impl Bank {
    /// The leaves, and about `most` terms that are built from them.
    pub(super) fn new(
        mut leaves: Vec<Term>,
        most: usize,
        inner: usize,
        meter: &Meter,
    ) -> Result<Self, Error> {
        let meter = Meter::new(meter.budget());
        let mut bank = Self { terms: Vec::new(), seen: HashSet::new(), inner, meter };
        leaves.sort_by_key(|leaf| leaf.size);
        let (mut leaves, mut room) = (leaves.into_iter().peekable(), most);
        for size in 1..=LARGEST_SIZE {
            bank.add(std::iter::from_fn(|| leaves.next_if(|leaf| leaf.size == size)))?;
            if room == 0 {
                continue;
            }
            // Batches have a fixed length, so that the threads do not change what is kept.
            for batch in bank.jobs(size, room).chunks((most / 4000).clamp(2, 64)) {
                let made = parallel::each(batch, &bank.meter, |job| bank.made(job, size))?;
                room = room.saturating_sub(bank.add(made.into_iter().flatten())?);
                if room == 0 {
                    break;
                }
            }
        }
        Ok(bank)
    }

    /// How many of them are new.
    fn add(&mut self, terms: impl Iterator<Item = Term>) -> Result<usize, Error> {
        let before = self.terms.len();
        self.terms.extend(terms.filter(|term| self.seen.insert(term.hash)));
        let added = self.terms.len() - before;
        // The rest is for the conditions and the indices that are made from a term.
        self.meter.claim(added * (4 * LANES + 512))?;
        Ok(added)
    }

    /// The terms that have a size.
    pub(super) fn of_size(&self, size: u32) -> Range<usize> {
        let end = |size| self.terms.partition_point(|term| term.size <= size);
        end(size.saturating_sub(1))..end(size)
    }

    /// The operands of the terms of a size: one term or none, and some others that are no smaller.
    fn jobs(&self, size: u32, room: usize) -> Vec<(Option<usize>, Range<usize>)> {
        const CHUNK: usize = 48;
        let chunks = |all: Range<usize>| {
            all.clone().step_by(CHUNK).map(move |it| it..all.end.min(it + CHUNK))
        };
        let up_to = |size: u32| self.of_size(size.saturating_sub(1)).start..self.of_size(size).end;
        let mut jobs: Vec<_> = chunks(up_to(size - 1)).map(|them| (None, them)).collect();
        for small in 0..self.of_size((size - 1) / 2).end {
            let others = up_to(size - 1 - self.terms[small].size);
            jobs.extend(
                chunks(others.start.max(small)..others.end).map(|them| (Some(small), them)),
            );
            if jobs.len() > room {
                break;
            }
        }
        jobs
    }

    fn made(&self, (small, others): &(Option<usize>, Range<usize>), size: u32) -> Vec<Term> {
        let mut made = Vec::new();
        let mut offer = |lanes: &Lanes, recipe| {
            let hash = OF_ALL_LANES.of(lanes);
            if !self.seen.contains(&hash) {
                made.extend(Term::new(lanes, hash, size, recipe, self.inner));
            }
        };
        for other in others.clone() {
            let term = &self.terms[other];
            let Some(small) = *small else {
                for (unary, added) in Unary::ALL {
                    if term.size + added == size && !term.is_constant() && unary.takes(term) {
                        offer(&unary.apply(&term.lanes), Recipe::Unary(unary, other));
                    }
                }
                continue;
            };
            if term.is_constant() && self.terms[small].is_constant() {
                continue;
            }
            for (binary, added) in Binary::ALL {
                let orders = [(small, other), (other, small)];
                for &(a, b) in &orders[..if binary.commutes() { 1 } else { 2 }] {
                    let (left, right) = (&self.terms[a], &self.terms[b]);
                    if left.size + right.size + added == size && binary.takes(left, right) {
                        offer(
                            &binary.apply(&left.lanes, &right.lanes),
                            Recipe::Binary(binary, a, b),
                        );
                    }
                }
            }
        }
        made
    }

    pub(super) fn expr(&self, term: usize) -> Expr {
        match &self.terms[term].recipe {
            Recipe::Leaf(expr) => expr.clone(),
            Recipe::Unary(unary, a) => unary.expr(&self.expr(*a)),
            Recipe::Binary(binary, a, b) => binary.expr(&self.expr(*a), &self.expr(*b)),
        }
    }

    pub(super) fn with_size(&self, term: usize) -> WithSize<Expr> {
        WithSize { item: self.expr(term), size: self.terms[term].size }
    }

    pub(super) fn combined(&self, binary: Binary, a: usize, b: usize) -> WithSize<Expr> {
        let size = self.terms[a].size + self.terms[b].size + 1;
        WithSize { item: binary.expr(&self.expr(a), &self.expr(b)), size }
    }
}
