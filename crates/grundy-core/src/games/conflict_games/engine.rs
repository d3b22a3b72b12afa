//! A search over sets of bits, behind one interface for every width and kind of play.

use crate::solve::Whole;
use crate::{Budget, Error, Every, EverySolver, Game, NimberSearch};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::games) enum Play {
    Normal,
    Misere,
    Every,
}

/// A game on sets of bits, whose moves leave canonical parts that each have a move.
pub(in crate::games) trait Sets:
    Game<Position: Ord + Send + Sync> + Sync + 'static
{
    /// The parts that a sum of sets falls into.
    fn parts(&self, sets: &[Vec<u32>]) -> Vec<Self::Position>;
}

/// The whole sum is one part, even when it is empty.
impl<G: Sets> Sets for Whole<G> {
    fn parts(&self, sets: &[Vec<u32>]) -> Vec<Self::Position> {
        vec![self.sum_of(self.game.parts(sets).into())]
    }
}

/// Scores a sum of sets: by its value, its misere value or its Every-SG length as one part.
pub(in crate::games) trait Engine {
    fn score(&mut self, sets: &[Vec<u32>]) -> Result<u32, Error>;

    fn scores(&mut self, sets: &[Vec<u32>], score: u32) -> Result<bool, Error> {
        Ok(self.score(sets)? == score)
    }
}

pub(in crate::games) fn engine<G: Sets>(game: G, play: Play, budget: &Budget) -> Box<dyn Engine> {
    match play {
        Play::Normal => Box::new(NimberSearch::new(game, budget)),
        Play::Misere => Box::new(NimberSearch::new(Whole { game, is_misere: true }, budget)),
        Play::Every => Box::new(Every::new(Whole { game, is_misere: false }, budget)),
    }
}

impl<G: Sets> Engine for NimberSearch<G> {
    fn score(&mut self, sets: &[Vec<u32>]) -> Result<u32, Error> {
        self.total(&self.game().parts(sets))
    }

    fn scores(&mut self, sets: &[Vec<u32>], score: u32) -> Result<bool, Error> {
        self.is_worth(&self.game().parts(sets), score)
    }
}

impl<G: Sets> Engine for Every<Whole<G>> {
    fn score(&mut self, sets: &[Vec<u32>]) -> Result<u32, Error> {
        Ok(self.length(&self.game().parts(sets)[0])?.limb(0))
    }
}
