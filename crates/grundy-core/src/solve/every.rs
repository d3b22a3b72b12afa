//! Every-SG play: a turn moves in every part that is not over.
//!
//! The last part to end decides the game, so its winner drags it out and its loser hurries. A
//! part's length is 0 when it is over; else 1 more than its longest option of even length or,
//! with none, than its shortest option. A sum is as long as its longest part, and the first
//! player wins when that is odd.

mod turns;

use super::Move;
use super::game_walk::GameWalk;
use super::walk::Scoring;
use crate::{Budget, Error, Flow, Game, Natural};

/// A way to play sums of positions `P` when a turn moves in every part that has a move:
/// an [`Every`] search, or a [`Solved`](crate::Solved) game's theorem.
///
/// Every method fails when the [`Budget`] runs out.
pub trait EverySolver<P: Clone> {
    /// How many turns one part lasts when its winner drags it out and its loser hurries.
    fn length(&mut self, position: &P) -> Result<Natural, Error>;

    /// The lengths that the options of `from` have, in increasing order and without repeats.
    fn option_lengths(&mut self, from: &P) -> Result<Vec<Natural>, Error>;

    /// Calls `visit` for each move from `from` whose longest part has this `length`.
    fn moves_of_length(
        &mut self,
        from: &P,
        length: &Natural,
        visit: impl FnMut(&[P]) -> Flow,
    ) -> Flow;

    /// Whether the player to move wins the sum of `parts`.
    fn first_wins(&mut self, parts: &[P]) -> Result<bool, Error> {
        let mut longest = Natural::ZERO;
        for part in parts {
            longest = longest.max(self.length(part)?);
        }
        Ok(longest % 2 == 1)
    }

    /// Up to `most` winning turns, each with one move for every part that has one; pass
    /// `usize::MAX` for all.
    ///
    /// Their number is a product over the parts. Past 10^6 moves in all the result is
    /// [`Error::TooLarge`], though one turn is always allowed.
    fn winning_turns(&mut self, parts: &[P], most: usize) -> Result<Vec<Vec<Move<P>>>, Error> {
        turns::winning(self, parts, most)
    }
}

/// Solves Every-SG play of any [`Game`] from its rules.
///
/// The questions are those of [`EverySolver`]; the [crate's front page](crate) has an example.
/// Each part is searched alone, with the cost, limits and errors of [`Search`](crate::Search).
pub struct Every<G: Game> {
    walk: GameWalk<G, Length>,
}

impl<G: Game> Every<G> {
    /// A search that knows nothing yet.
    pub fn new(game: G, budget: &Budget) -> Self {
        Self { walk: GameWalk::new(game, budget) }
    }

    pub(crate) fn game(&self) -> &G {
        self.walk.game()
    }
}

impl<G: Game> EverySolver<G::Position> for Every<G> {
    fn length(&mut self, position: &G::Position) -> Result<Natural, Error> {
        Ok(u64::from(self.walk.score(position)?).into())
    }

    fn option_lengths(&mut self, from: &G::Position) -> Result<Vec<Natural>, Error> {
        let mut lengths = std::collections::BTreeSet::new();
        let listed = self.walk.each_option(from, |_, length| {
            lengths.insert(u64::from(length));
            Ok(())
        });
        listed.or_else(crate::Stop::finish)?;
        Ok(lengths.into_iter().map(Natural::from).collect())
    }

    fn moves_of_length(
        &mut self,
        from: &G::Position,
        length: &Natural,
        visit: impl FnMut(&[G::Position]) -> Flow,
    ) -> Flow {
        self.walk.moves_to(from, length, visit)
    }
}

#[derive(Default)]
struct Length;

impl Scoring for Length {
    fn join(a: u32, b: u32) -> u32 {
        a.max(b)
    }

    fn choose(&mut self, options: &[u32]) -> u32 {
        let longest_even = options.iter().filter(|&length| length % 2 == 0).max();
        longest_even.or_else(|| options.iter().min()).map_or(0, |length| length + 1)
    }
}
