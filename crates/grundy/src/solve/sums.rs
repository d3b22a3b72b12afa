//! Sums of any game as single positions, whose parts are numbers.

use std::cell::RefCell;

use smallvec::SmallVec;

use super::interner::Interner;
use crate::budget::Meter;
use crate::{Budget, Error, Flow, Game, Stop};

/// The sorted ids of the parts that still have a move.
pub(super) type Sum = SmallVec<[u32; 4]>;

struct Parts<P> {
    ids: Interner<P>,
    live: Vec<bool>,
    meter: Meter,
}

/// The game whose positions are whole sums.
pub(super) struct Sums<G: Game> {
    pub(super) game: G,
    parts: RefCell<Parts<G::Position>>,
}

impl<G: Game> Sums<G> {
    pub(super) fn new(game: G, budget: &Budget) -> Self {
        let parts =
            Parts { ids: Interner::new(budget), live: Vec::new(), meter: Meter::new(budget) };
        Self { game, parts: RefCell::new(parts) }
    }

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

    pub(super) fn joined(&self, others: &[u32], parts: &[G::Position]) -> Result<Sum, Error> {
        let mut sum = Sum::from_slice(others);
        for part in parts {
            sum.extend(self.live_id(part)?);
        }
        sum.sort_unstable();
        Ok(sum)
    }
}

impl<G: Game> Game for Sums<G> {
    type Position = Sum;

    fn moves(&self, from: &Sum, mut visit: impl FnMut(&[Sum]) -> Flow) -> Flow {
        for (index, &id) in from.iter().enumerate() {
            if index > 0 && from[index - 1] == id {
                continue;
            }
            let part = self.parts.borrow().ids[id].clone();
            let mut others = from.clone();
            others.remove(index);
            self.game.moves(&part, |to| visit(&[self.joined(&others, to)?]))?;
        }
        Ok(())
    }
}
