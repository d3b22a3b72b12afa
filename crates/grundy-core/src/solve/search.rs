//! Grundy values of any game, by the mex rule.

use super::Solver;
use super::game_walk::GameWalk;
use super::walk::Scoring;
use crate::nimber::Mex;
use crate::{Budget, Error, Flow, Game, Natural};

/// Solves any [`Game`] from its rules, and remembers every position it has seen.
///
/// The questions are those of [`Solver`]; the [crate's front page](crate) has an example. Time is
/// linear in the moves of all reachable positions, and memory in the positions. Depth is no limit.
/// One position may have up to 10^6 moves, and play must not repeat.
pub struct Search<G: Game> {
    walk: GameWalk<G, Normal>,
}

impl<G: Game> Search<G> {
    /// A search that knows nothing yet.
    pub fn new(game: G, budget: &Budget) -> Self {
        Self { walk: GameWalk::new(game, budget) }
    }

    /// The line of play that was being followed when the last question failed. After
    /// [`Error::Cycle`], its last position repeats an earlier one.
    pub fn line(&self) -> Vec<G::Position> {
        self.walk.line().cloned().collect()
    }
}

impl<G: Game> Solver<G::Position> for Search<G> {
    fn value(&mut self, position: &G::Position) -> Result<Natural, Error> {
        Ok(u64::from(self.walk.score(position)?).into())
    }

    fn moves_to(
        &mut self,
        from: &G::Position,
        value: &Natural,
        visit: impl FnMut(&[G::Position]) -> Flow,
    ) -> Flow {
        self.walk.moves_to(from, value, visit)
    }
}

/// The scoring that gives Grundy values: the mex.
#[derive(Default)]
pub struct Normal(Mex);

impl Scoring for Normal {
    #[inline]
    fn choose(&mut self, options: &[u32]) -> u32 {
        self.0.of(options.iter().copied())
    }
}
