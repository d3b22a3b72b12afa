//! Misere play of any game: whoever moves last loses.
//!
//! The misere value of a sum does not follow from the values of its parts, so the whole sum is
//! searched as one position.

use super::game_walk::GameWalk;
use super::numbered::Sums;
use super::sum::MoveList;
use super::walk::Scoring;
use super::{Move, Verdict};
use crate::nimber::Mex;
use crate::{Budget, Error, Game, Stop};

/// Solves sums of any [`Game`] exactly when the last player to move loses.
///
/// The [crate's front page](crate) has an example. The cost grows with the number of reachable
/// sums, so try [`Solver::misere_verdict`](crate::Solver::misere_verdict) first. The limits and
/// errors are those of [`Search`](crate::Search).
pub struct Misere<G: Game> {
    walk: GameWalk<Sums<G>, LastMoverLoses>,
}

impl<G: Game> Misere<G> {
    /// A search that knows nothing yet.
    pub fn new(game: G, budget: &Budget) -> Self {
        Self { walk: GameWalk::new(Sums::new(game, budget), budget) }
    }

    /// Who wins the sum of `parts`, and its misere Grundy value, in which a finished game has 1.
    pub fn verdict(&mut self, parts: &[G::Position]) -> Result<Verdict, Error> {
        let sum = self.walk.game().joined(&[], parts)?;
        Ok(Verdict::of(u64::from(self.walk.score(&sum)?).into()))
    }

    /// Up to `most` winning moves in the sum of `parts`; pass `usize::MAX` for all.
    pub fn winning_moves(
        &mut self,
        parts: &[G::Position],
        most: usize,
    ) -> Result<Vec<Move<G::Position>>, Error> {
        let mut list = MoveList::new(most);
        if list.is_full() || !self.verdict(parts)?.first_wins {
            return list.finish();
        }
        let whole = self.walk.game().joined(&[], parts)?;
        for (index, part) in parts.iter().enumerate() {
            let sums = self.walk.game();
            let Some(id) = sums.game.live_id(part)? else { continue };
            let mut others = whole.clone();
            others.remove(whole.partition_point(|&other| other < id));
            let mut options = Vec::new();
            let listed = sums.game.game.moves(part, |to| {
                options.push((to.to_vec(), sums.joined(&others, to)?));
                Ok(())
            });
            listed.or_else(Stop::finish)?;
            list.gather(index, |visit| {
                for (to, sum) in &options {
                    if self.walk.score(sum)? == 0 {
                        visit(to)?;
                    }
                }
                Ok(())
            })?;
            if list.is_full() {
                break;
            }
        }
        list.finish()
    }
}

#[derive(Default)]
struct LastMoverLoses(Mex);

impl Scoring for LastMoverLoses {
    fn choose(&mut self, options: &[u32]) -> u32 {
        if options.is_empty() { 1 } else { self.0.of(options.iter().copied()) }
    }
}
