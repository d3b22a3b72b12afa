//! Placement games: cover free cells of a board with a piece, in any of its orientations.
//!
//! Placements that no chain of overlaps joins are independent regions. A region that a half-turn
//! maps to itself is lost if no placement overlaps its image, as the image answers every move.

mod frame;
mod images;
mod layout;
mod piece;
mod regions;
mod spots;
mod strips;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use self::piece::Piece;
use super::conflict_games::{ByRegions, ConflictGame};
use crate::{Board, Budget, Error, EverySolver, Flow, Game, Solved, Solver};

/// Cover free cells of a board with one polyomino, turned and flipped at will. Marked cells are
/// covered.
///
/// It is solved by theorems and by a [`NimberSearch`](crate::NimberSearch) over the board's independent
/// regions, whose cost grows exponentially with their area. A region that is searched fits in 16
/// rows and 16 columns, or in any rectangle with at most 300 cells, or has at most 1024 moves.
/// In normal play, a long thin one may have 8192.
///
/// ```
/// use grundy::{Board, Budget, Solved, Solver, games::Placement};
///
/// let mut corner = Board::new(2, 2)?;
/// [(0, 0), (0, 1), (1, 0)].into_iter().for_each(|(row, column)| corner.toggle(row, column));
/// let mut solver = Placement::new(&corner)?.solver(&Budget::default());
/// assert_eq!(solver.value(&Board::new(2, 3)?)?, 2);
/// # Ok::<(), grundy::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Placement(Arc<Piece>);

impl Placement {
    /// The game whose piece is the marked cells of `drawing`.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] unless they are joined side by side, and [`Error::TooLarge`] past 64.
    pub fn new(drawing: &Board) -> Result<Self, Error> {
        Piece::drawn(drawing).map(|piece| Self(Arc::new(piece)))
    }

    /// Cram, whose piece is the domino.
    ///
    /// ```
    /// use grundy::{Board, Budget, Solved, Solver, games::Placement};
    ///
    /// assert_eq!(Placement::cram().solver(&Budget::default()).value(&Board::new(3, 6)?)?, 4);
    /// # Ok::<(), grundy::Error>(())
    /// ```
    pub fn cram() -> Self {
        Self(Arc::new(Piece::new(vec![(0, 0), (0, 1)])))
    }
}

impl Game for Placement {
    type Position = Board;

    fn moves(&self, from: &Board, mut visit: impl FnMut(&[Board]) -> Flow) -> Flow {
        self.0.free_spots(from).try_for_each(|spot| visit(self.after(from, spot).as_slice()))
    }
}

impl Solved for Placement {
    fn solver(self, budget: &Budget) -> impl Solver<Board> + use<> {
        ByRegions::new(self, budget)
    }

    fn every_solver(self, budget: &Budget) -> impl EverySolver<Board> + use<> {
        ByRegions::new(self, budget)
    }
}

/// The block game: the [`Placement`] of a 2x2 square.
///
/// ```
/// use grundy::{Board, Budget, Solved, Solver, games::Blocks};
///
/// assert_eq!(Blocks.solver(&Budget::default()).value(&Board::new(2, 6)?)?, 3);
/// # Ok::<(), grundy::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Blocks;

static SQUARES: LazyLock<Placement> =
    LazyLock::new(|| Placement(Arc::new(Piece::new(vec![(0, 0), (0, 1), (1, 0), (1, 1)]))));

impl Game for Blocks {
    type Position = Board;

    fn moves(&self, from: &Board, visit: impl FnMut(&[Board]) -> Flow) -> Flow {
        SQUARES.moves(from, visit)
    }
}

impl Solved for Blocks {
    fn solver(self, budget: &Budget) -> impl Solver<Board> + use<> {
        SQUARES.clone().solver(budget)
    }

    fn every_solver(self, budget: &Budget) -> impl EverySolver<Board> + use<> {
        SQUARES.clone().every_solver(budget)
    }
}
