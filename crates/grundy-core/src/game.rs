//! The rules of an impartial game.

use std::hash::Hash;

use crate::Error;

/// The rules of an impartial game, and nothing else: solvers own the memory and the budget.
///
/// The [crate's front page](crate) has an example.
pub trait Game {
    /// One independent part of the game. Several parts side by side make a sum.
    type Position: Clone + Eq + Hash;

    /// Calls `visit` for each move, with the independent parts that it leaves: none, one or several.
    ///
    /// # Errors
    ///
    /// Pass on the result of `visit` with `?`. Rules that can fail return [`Stop::fail`].
    fn moves(&self, from: &Self::Position, visit: impl FnMut(&[Self::Position]) -> Flow) -> Flow;

    /// One form for all positions that are the same game, such as the mirror images of a board.
    ///
    /// [`NimberSearch`](crate::NimberSearch) searches it in their stead. By default it is the position itself.
    #[inline(always)]
    fn canonical(&self, position: &Self::Position) -> Self::Position {
        position.clone()
    }

    /// A guess at how hard a position is, such as a few times its number of moves.
    ///
    /// [`NimberSearch`](crate::NimberSearch) first tries the moves whose largest part is small, and those that
    /// [`Game::moves`] lists early: five places there weigh as much as 2 here. No value depends on it.
    fn size(&self, _position: &Self::Position) -> u32 {
        0
    }
}

impl<G: Game> Game for &G {
    type Position = G::Position;

    fn moves(&self, from: &Self::Position, visit: impl FnMut(&[Self::Position]) -> Flow) -> Flow {
        (**self).moves(from, visit)
    }

    fn canonical(&self, position: &Self::Position) -> Self::Position {
        (**self).canonical(position)
    }

    fn size(&self, position: &Self::Position) -> u32 {
        (**self).size(position)
    }
}

/// Whether a listing of moves goes on.
pub type Flow = Result<(), Stop>;

/// Ends a listing of moves early: the visitor has seen enough, or something failed.
#[derive(Debug)]
pub struct Stop(Option<Box<Error>>);

impl Stop {
    /// The visitor wants no more moves.
    pub const ENOUGH: Self = Self(None);

    /// The rules failed. The solver returns `cause` as [`Error::Rule`].
    pub fn fail(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Error::Rule(cause.into()).into()
    }

    /// Closes a listing that stopped, as in `game.moves(..).or_else(Stop::finish)?`.
    ///
    /// # Errors
    ///
    /// The failure that stopped it, unless it was [`Stop::ENOUGH`].
    pub fn finish(self) -> Result<(), Error> {
        self.0.map_or(Ok(()), |error| Err(*error))
    }
}

impl From<Error> for Stop {
    #[cold]
    fn from(error: Error) -> Self {
        Self(Some(Box::new(error)))
    }
}
