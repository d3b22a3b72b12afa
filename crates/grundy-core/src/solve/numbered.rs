//! Any game with numbers for positions, so that its sums are short and can be sorted.

use std::cell::RefCell;

use super::interner::Interner;
use super::whole::{Sum, Whole};
use crate::budget::Meter;
use crate::{Budget, Error, Flow, Game, Stop};

struct Parts<P> {
    ids: Interner<P>,
    live: Vec<bool>,
    meter: Meter,
}

/// Its moves leave only parts that have a move.
pub(super) struct Numbered<G: Game> {
    pub(super) game: G,
    parts: RefCell<Parts<G::Position>>,
}

/// The game whose positions are whole sums, as the sorted ids of their parts.
pub(super) type Sums<G> = Whole<Numbered<G>>;

impl<G: Game> Sums<G> {
    pub(super) fn new(game: G, budget: &Budget) -> Self {
        let parts =
            Parts { ids: Interner::new(budget), live: Vec::new(), meter: Meter::new(budget) };
        // Who wins a finished game is left to the scoring of the search.
        Self { game: Numbered { game, parts: RefCell::new(parts) }, is_misere: false }
    }

    pub(super) fn joined(&self, others: &[u32], parts: &[G::Position]) -> Result<Sum<u32>, Error> {
        let mut sum = self.game.live_ids(parts)?;
        sum.extend_from_slice(others);
        Ok(self.sum_of(sum))
    }
}

impl<G: Game> Numbered<G> {
    /// The id of `part`, unless it has no move: such a part changes no sum.
    pub(super) fn live_id(&self, part: &G::Position) -> Result<Option<u32>, Error> {
        let Parts { ids, live, meter } = &mut *self.parts.borrow_mut();
        let id = ids.intern(part)?;
        while live.len() <= id as usize {
            let listed = self.game.moves(&ids[live.len() as u32], |_| Err(Stop::ENOUGH));
            let has_move = listed.is_err();
            listed.or_else(Stop::finish)?;
            meter.push(live, has_move)?;
        }
        Ok(live[id as usize].then_some(id))
    }

    /// The ids of those of `parts` that have a move.
    fn live_ids(&self, parts: &[G::Position]) -> Result<Sum<u32>, Error> {
        parts.iter().filter_map(|part| self.live_id(part).transpose()).collect()
    }
}

impl<G: Game> Game for Numbered<G> {
    type Position = u32;

    fn moves(&self, &from: &u32, mut visit: impl FnMut(&[u32]) -> Flow) -> Flow {
        let part = self.parts.borrow().ids[from].clone();
        self.game.moves(&part, |to| visit(&self.live_ids(to)?))
    }
}
