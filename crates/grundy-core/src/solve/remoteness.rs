//! How long a sum lasts when its winner hurries and its loser holds out.

use super::game_walk::GameWalk;
use super::numbered::Sums;
use super::walk::Scoring;
use crate::{Budget, Error, Game};

/// Searches whole sums for Steinhaus's remoteness, which is odd where the player to move wins.
pub struct Remoteness<G: Game>(GameWalk<Sums<G>, Turns>);

impl<G: Game> Remoteness<G> {
    /// A search that knows nothing yet.
    pub fn new(game: G, is_misere: bool, budget: &Budget) -> Self {
        let mut walk = GameWalk::new(Sums::new(game, budget), budget);
        walk.scoring = Turns { at_the_end: is_misere.into() };
        Self(walk)
    }

    /// The turns that are left, and in misere play one more.
    pub fn turns(&mut self, parts: &[G::Position]) -> Result<u32, Error> {
        self.0.score(&self.0.game().joined(&[], parts)?)
    }
}

#[derive(Default)]
struct Turns {
    at_the_end: u32,
}

impl Scoring for Turns {
    fn choose(&mut self, options: &[u32]) -> u32 {
        let quickest_win = options.iter().filter(|&turns| turns % 2 == 0).min();
        quickest_win.or_else(|| options.iter().max()).map_or(self.at_the_end, |turns| turns + 1)
    }
}
