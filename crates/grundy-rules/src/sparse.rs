//! The values of any rule, in a hash table of the positions that play reaches.
//!
//! This is the walk of [`grundy_core::Search`], over positions that are bytes already. Each is
//! stored once, beside its value, and none is built on the way.

mod store;

use grundy_core::solve::Normal;
use grundy_core::solve::walk::{GameGraph, Stack, Walk};
use grundy_core::{Budget, Error, Meter};
use grundy_syntax::Position;

use self::store::Store;
use crate::options::Options;
use crate::rule::Rule;

/// Play that runs off would take minutes to fill the memory, so each such move counts for this much,
/// times the size of its position in units of 16 bytes.
const BYTES_PER_STRAY_MOVE: usize = 2048;

pub(crate) struct Sparse(Walk<Reached, Normal>);

struct Reached {
    rule: Rule,
    store: Store,
    options: Options,
    hashes: Vec<u32>,
    stray_depth: usize,
}

impl Sparse {
    pub(crate) fn new(rule: Rule, budget: &Budget) -> Self {
        let (store, options) = (Store::new(budget), Options::new(budget));
        let stray_depth = Meter::new(budget).unclaimed() / BYTES_PER_STRAY_MOVE;
        Self(Walk::over(Reached { rule, store, options, hashes: Vec::new(), stray_depth }, budget))
    }

    /// The positions that were under way when it last failed, from the start of play.
    pub(crate) fn path(&self) -> impl DoubleEndedIterator<Item = Position> + Clone {
        self.0.stack.line().map(|place| Position::from_bytes(self.0.graph.store.key(place)))
    }

    pub(crate) fn value(&mut self, position: &Position) -> Result<u32, Error> {
        let store = &mut self.0.graph.store;
        let root = store.intern(position.bytes(), store.hash(position.bytes()))?;
        self.0.score_by_id(root)
    }
}

impl GameGraph for Reached {
    #[inline]
    fn score(&self, place: u32) -> u32 {
        self.store.get(place)
    }

    #[inline]
    fn set_score(&mut self, place: u32, score: u32) {
        self.store.set(place, score);
    }

    fn list(&mut self, place: u32, stack: &mut Stack) -> Result<(), Error> {
        let Self { rule, store, options, hashes, stray_depth } = self;
        let position = Position::from_bytes(store.key(place));
        if stack.line().len().saturating_mul(position.bytes().len().div_ceil(16)) > *stray_depth
            && let Some(start) = stack.line().next()
            && position.strays_from(&Position::from_bytes(store.key(start)))
        {
            return Err(Error::OutOfMemory);
        }
        rule.list(&position, options)?;
        stack.meter.work(16 + options.len())?;
        hashes.clear();
        // All at once, so that the waits for memory overlap.
        hashes.extend(options.parts().map(|part| store.hash(part)));
        store.prefetch(hashes);
        if options.has_no_splits() {
            let mut parts = options.parts().zip(hashes.iter());
            return parts.try_for_each(|(part, &hash)| {
                stack.push_option(std::iter::once(store.intern(part, hash)))
            });
        }
        let mut hashes = hashes.iter();
        (0..options.len()).try_for_each(|index| {
            let parts = options.get(index).zip(&mut hashes);
            stack.push_option(parts.map(|(part, &hash)| store.intern(part, hash)))
        })
    }
}
