//! How long a sum lasts when its winner hurries and its loser holds out.

use super::game_walk::GameWalk;
use super::numbered::Sums;
use super::walk::Scoring;
use crate::{Budget, Error, Game};

/// Searches whole sums for Steinhaus's remoteness, which is odd where the player to move wins.
pub struct Remoteness<G: Game>(Walks<G>);

enum Walks<G: Game> {
    Normal(GameWalk<Sums<G>, Turns<0>>),
    Misere(GameWalk<Sums<G>, Turns<1>>),
}

impl<G: Game> Remoteness<G> {
    /// A search that knows nothing yet.
    pub fn new(game: G, is_misere: bool, budget: &Budget) -> Self {
        let sums = Sums::new(game, budget);
        Self(if is_misere {
            Walks::Misere(GameWalk::new(sums, budget))
        } else {
            Walks::Normal(GameWalk::new(sums, budget))
        })
    }

    /// The turns that are left, and in misere play one more.
    pub fn turns(&mut self, parts: &[G::Position]) -> Result<u32, Error> {
        match &mut self.0 {
            Walks::Normal(walk) => walk.score(&walk.game().joined(&[], parts)?),
            Walks::Misere(walk) => walk.score(&walk.game().joined(&[], parts)?),
        }
    }
}

#[derive(Default)]
struct Turns<const AT_THE_END: u32>;

impl<const AT_THE_END: u32> Scoring for Turns<AT_THE_END> {
    fn choose(&mut self, options: &[u32]) -> u32 {
        let quickest_win = options.iter().filter(|&turns| turns % 2 == 0).min();
        quickest_win.or_else(|| options.iter().max()).map_or(AT_THE_END, |turns| turns + 1)
    }
}
