//! The block game: cover a free 2x2 square of a board.
//!
//! Name each free square by its top left cell. Covering one rules out just the squares a king's
//! move away, so squares that no king's path connects are independent regions. Each region is
//! searched once, whatever its place, its orientation or the board around it.

mod region;

use self::region::{Region, Regions};
use crate::budget::Meter;
use crate::{Board, Budget, Error, Flow, Game, Natural, Search, Solved, Solver};

type Cell = (usize, usize);

/// The block game: cover a free 2x2 square of a board. Marked cells are covered.
///
/// It is solved by a search over the board's independent regions, whose cost grows exponentially
/// with their area. A region must fit in 65 rows or in 65 columns.
///
/// ```
/// use grundy::{Board, Budget, Solved, Solver, games::Blocks};
///
/// assert_eq!(Blocks.solver(&Budget::default()).value(&Board::new(2, 6)?)?, 3);
/// # Ok::<(), grundy::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Blocks;

fn square((row, column): Cell) -> [Cell; 4] {
    [(row, column), (row, column + 1), (row + 1, column), (row + 1, column + 1)]
}

fn free_squares(board: &Board) -> impl Iterator<Item = Cell> {
    let corners = (1..board.rows())
        .flat_map(|row| (1..board.columns()).map(move |column| (row - 1, column - 1)));
    corners
        .filter(|&corner| square(corner).iter().all(|&(row, column)| !board.is_marked(row, column)))
}

fn after_covering(board: &Board, corner: Cell) -> Board {
    let mut board = board.clone();
    square(corner).into_iter().for_each(|(row, column)| board.toggle(row, column));
    board
}

impl Game for Blocks {
    type Position = Board;

    fn moves(&self, from: &Board, mut visit: impl FnMut(&[Board]) -> Flow) -> Flow {
        free_squares(from).try_for_each(|corner| visit(&[after_covering(from, corner)]))
    }
}

impl Solved for Blocks {
    fn solver(self, budget: &Budget) -> impl Solver<Board> + use<> {
        ByRegions { search: Search::new(Regions, budget), meter: Meter::new(budget) }
    }
}

/// The free squares of a board, grouped by region.
fn regions(board: &Board) -> Result<Vec<Vec<Cell>>, Error> {
    let mut waiting = Board::new(board.rows(), board.columns())?;
    free_squares(board).for_each(|(row, column)| waiting.toggle(row, column));
    let mut regions = Vec::new();
    for seed in free_squares(board) {
        let mut region = Vec::new();
        let mut take = |(row, column), region: &mut Vec<Cell>| {
            if waiting.is_marked(row, column) {
                waiting.toggle(row, column);
                region.push((row, column));
            }
        };
        take(seed, &mut region);
        let mut next = 0;
        while let Some(&(row, column)) = region.get(next) {
            for near_row in row.saturating_sub(1)..=row + 1 {
                for near_column in column.saturating_sub(1)..=column + 1 {
                    take((near_row, near_column), &mut region);
                }
            }
            next += 1;
        }
        if !region.is_empty() {
            regions.push(region);
        }
    }
    Ok(regions)
}

struct ByRegions {
    search: Search<Regions>,
    meter: Meter,
}

impl ByRegions {
    /// The value of some free squares of one region, which need not be connected any more.
    fn worth(&mut self, squares: &[Cell]) -> Result<Natural, Error> {
        self.meter.work(squares.len())?;
        let parts = Region::all_in(squares)?;
        parts.iter().try_fold(Natural::ZERO, |sum, part| Ok(sum ^ self.search.value(part)?))
    }
}

impl Solver<Board> for ByRegions {
    fn value(&mut self, board: &Board) -> Result<Natural, Error> {
        regions(board)?.iter().try_fold(Natural::ZERO, |sum, region| Ok(sum ^ self.worth(region)?))
    }

    fn moves_to(
        &mut self,
        from: &Board,
        value: &Natural,
        mut visit: impl FnMut(&[Board]) -> Flow,
    ) -> Flow {
        let change = self.value(from)? ^ value;
        for region in regions(from)? {
            let needed = self.worth(&region)? ^ &change;
            for &corner in &region {
                let is_clear = |&(row, column): &Cell| {
                    row.abs_diff(corner.0).max(column.abs_diff(corner.1)) > 1
                };
                let left: Vec<Cell> = region.iter().copied().filter(is_clear).collect();
                if self.worth(&left)? == needed {
                    visit(&[after_covering(from, corner)])?;
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twin;

    #[test]
    fn regions_agree_with_the_rules() {
        twin::values_agree(
            Blocks,
            [(0, 0), (1, 4), (2, 5), (3, 4)].into_iter().flat_map(|(r, c)| twin::boards(r, c)),
        );
        let mut random = fastrand::Rng::with_seed(9);
        let boards = (0..300).map(|_| {
            let mut board = Board::new(random.usize(2..7), random.usize(2..7)).unwrap();
            for _ in 0..random.usize(..5) {
                board.toggle(random.usize(..board.rows()), random.usize(..board.columns()));
            }
            board
        });
        twin::values_agree(Blocks, boards);
    }

    #[test]
    fn strips_around_the_word_size_are_dawsons_kayles() {
        let mut values: Vec<u64> = vec![0, 0];
        for n in 2..=140 {
            let options =
                (0..=n - 2).map(|left| crate::Nimber(values[left] ^ values[n - 2 - left]));
            values.push(crate::Nimber::mex(options).0);
        }
        let mut solver = Blocks.solver(&Budget::default());
        for n in [63, 64, 65, 66, 67, 140] {
            assert_eq!(solver.value(&Board::new(2, n).unwrap()).unwrap(), values[n]);
            assert_eq!(solver.value(&Board::new(n, 2).unwrap()).unwrap(), values[n]);
        }
    }
}
