//! A sum as one position, for the kinds of play in which the values of its parts do not add.

use smallvec::SmallVec;

use crate::{Flow, Game, Stop};

/// The parts of a sum, sorted.
pub(crate) type Sum<P> = SmallVec<[P; 3]>;

/// The game whose positions are sums of `G`, whose moves must leave only parts that have a move.
pub(crate) struct Whole<G> {
    pub(crate) game: G,
    /// Gives the empty sum one last move. The Grundy value of a sum is then its misere value.
    pub(crate) is_misere: bool,
}

impl<G: Game<Position: Ord>> Whole<G> {
    pub(crate) fn sum_of(&self, mut parts: Sum<G::Position>) -> Sum<G::Position> {
        parts.sort_unstable();
        // Two single moves cancel in misere play too, though two equal games in general do not.
        while self.is_misere
            && let Some(pair) =
                parts.windows(2).position(|pair| pair[0] == pair[1] && self.is_one_move(&pair[0]))
        {
            parts.drain(pair..pair + 2);
        }
        parts
    }

    fn is_one_move(&self, part: &G::Position) -> bool {
        self.game.moves(part, |to| if to.is_empty() { Ok(()) } else { Err(Stop::ENOUGH) }).is_ok()
    }
}

impl<G: Game<Position: Ord>> Game for Whole<G> {
    type Position = Sum<G::Position>;

    fn moves(
        &self,
        from: &Self::Position,
        mut visit: impl FnMut(&[Self::Position]) -> Flow,
    ) -> Flow {
        if from.is_empty() && self.is_misere {
            return visit(&[]);
        }
        for (index, part) in from.iter().enumerate() {
            if index > 0 && from[index - 1] == *part {
                continue;
            }
            self.game.moves(part, |to| {
                let parts = from[..index].iter().chain(&from[index + 1..]).chain(to);
                visit(&[self.sum_of(parts.cloned().collect())])
            })?;
        }
        Ok(())
    }

    fn size(&self, sum: &Self::Position) -> u32 {
        sum.iter().map(|part| self.game.size(part)).sum()
    }
}
