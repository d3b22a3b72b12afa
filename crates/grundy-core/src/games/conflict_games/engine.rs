//! A search over sets of bits, behind one interface for every width and kind of play.

use crate::solve::{Sum, Whole};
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
    /// The parts that a set falls into.
    fn parts(&self, members: &[u32]) -> Vec<Self::Position>;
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
        Play::Normal => Box::new(Normal(NimberSearch::new(game, budget))),
        Play::Misere => {
            Box::new(Misere(NimberSearch::new(Whole { game, is_misere: true }, budget)))
        }
        Play::Every => Box::new(Lengths(Every::new(Whole { game, is_misere: false }, budget))),
    }
}

struct Normal<G: Sets>(NimberSearch<G>);
struct Misere<G: Sets>(NimberSearch<Whole<G>>);
struct Lengths<G: Sets>(Every<Whole<G>>);

fn parts<G: Sets>(game: &G, sets: &[Vec<u32>]) -> Sum<G::Position> {
    sets.iter().flat_map(|set| game.parts(set)).collect()
}

fn sum<G: Sets>(whole: &Whole<G>, sets: &[Vec<u32>]) -> Sum<G::Position> {
    whole.sum_of(parts(&whole.game, sets))
}

impl<G: Sets> Engine for Normal<G> {
    fn score(&mut self, sets: &[Vec<u32>]) -> Result<u32, Error> {
        self.0.total(&parts(self.0.game(), sets))
    }

    fn scores(&mut self, sets: &[Vec<u32>], score: u32) -> Result<bool, Error> {
        self.0.is_worth(&parts(self.0.game(), sets), score)
    }
}

impl<G: Sets> Engine for Misere<G> {
    fn score(&mut self, sets: &[Vec<u32>]) -> Result<u32, Error> {
        self.0.total(&[sum(self.0.game(), sets)])
    }

    fn scores(&mut self, sets: &[Vec<u32>], score: u32) -> Result<bool, Error> {
        self.0.is_worth(&[sum(self.0.game(), sets)], score)
    }
}

impl<G: Sets> Engine for Lengths<G> {
    fn score(&mut self, sets: &[Vec<u32>]) -> Result<u32, Error> {
        Ok(self.0.length(&sum(self.0.game(), sets))?.limb(0))
    }
}
