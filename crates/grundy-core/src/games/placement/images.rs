//! The canonical form of a region: the least of its images, each shifted down to bit 0.

use super::layout::Layout;
use crate::bits::{Bits, Lanes};

/// Smaller regions are so few that searching each both ways up costs less than turning them.
const FEWEST_TRANSPOSED: u32 = if cfg!(test) { 4 } else { 13 };

/// Small regions are often symmetric, and a search soon knows them all.
const FEWEST_MIRRORED: u32 = if cfg!(test) { 4 } else { 12 };

pub(super) struct Images<B> {
    layout: Layout,
    first_row: B,
    /// Shifts that bring every row onto the first.
    folds: Vec<u32>,
    /// The rows of the upper half, each with the distance to its mirror image.
    swaps: Vec<(B, u32)>,
    /// The diagonals of the leftmost square above its own, each with the distance to its image.
    diagonals: Vec<(B, u32)>,
    row_of: Vec<u8>,
}

#[inline(always)]
pub(super) fn lowered<B: Bits>(cells: B) -> B {
    cells >> (cells.first() % B::WIDTH)
}

/// Swaps each of these groups of bits with the group that is so far above it.
#[inline(always)]
fn swapped<B: Bits, const N: usize>(cells: Lanes<B, N>, swaps: &[(B, u32)]) -> Lanes<B, N> {
    let mut swapped = cells;
    for &(group, distance) in swaps {
        let differing = (cells ^ cells >> distance) & Lanes([group; N]);
        swapped = swapped ^ differing ^ differing << distance;
    }
    swapped
}

impl<B: Bits> Images<B> {
    pub(super) fn new(layout: Layout) -> Self {
        let (rows, stride) = (layout.rows, layout.stride());
        let first_row = B::of(0..stride);
        let diagonal = |right: u32| B::of((0..rows - right).map(|row| row * stride + row + right));
        let doublings = (0..8).map(|step| 1 << step).take_while(|&by| by < rows);
        let swap = |row: u32| (first_row << (row * stride), (rows - 1 - 2 * row) * stride);
        Self {
            layout,
            first_row,
            folds: doublings.map(|by| by * stride).collect(),
            swaps: (0..rows / 2).map(swap).collect(),
            diagonals: (1..rows).map(|right| (diagonal(right), right * (stride - 1))).collect(),
            row_of: (0..B::WIDTH).map(|bit| (bit / stride) as u8).collect(),
        }
    }

    /// The first and the last row that hold a cell.
    #[inline(always)]
    pub(super) fn rows(&self, cells: B) -> [u32; 2] {
        [self.row_of[cells.first() as usize].into(), self.row_of[cells.last() as usize].into()]
    }

    /// The columns that hold a cell.
    #[inline(always)]
    pub(super) fn columns(&self, cells: B) -> B {
        self.folds.iter().fold(cells, |cells, &by| cells | cells >> by) & self.first_row
    }

    /// A canonical form moved back into the corner: the cells left of its first had wrapped round.
    #[inline(always)]
    pub(super) fn raised(&self, region: B) -> B {
        region << (self.layout.columns - (self.columns(region) ^ self.first_row).last())
    }

    /// The canonical form of each region, and whether a half-turn keeps any.
    #[inline(always)]
    pub(super) fn least<const N: usize>(&self, regions: Lanes<B, N>) -> (Lanes<B, N>, bool) {
        let (mut least, any_kept) = self.least_reflection(regions);
        let mut columns = regions;
        for &by in &self.folds {
            columns = columns | columns >> by;
        }
        for (lane, region) in regions.0.into_iter().enumerate() {
            let columns = columns.0[lane] & self.first_row;
            if (columns.count() <= self.layout.rows) & (region.count() >= FEWEST_TRANSPOSED) {
                least.0[lane] = self.least_either_way(region, columns, least.0[lane]);
            }
        }
        (least, any_kept)
    }

    /// A tall region lies down, and a square one takes the lesser form.
    #[inline(always)]
    fn least_either_way(&self, region: B, columns: B, least: B) -> B {
        let [top, bottom] = self.rows(region);
        let (height, width) = (bottom - top + 1, columns.count());
        if width > height {
            return least;
        }
        let cornered = region >> (top * self.layout.stride() + columns.first());
        let (Lanes([transposed]), _) =
            self.least_reflection(swapped(Lanes([cornered]), &self.diagonals));
        if width < height { transposed } else { least.min(transposed) }
    }

    #[inline(always)]
    fn least_reflection<const N: usize>(&self, regions: Lanes<B, N>) -> (Lanes<B, N>, bool) {
        let flipped = swapped(regions, &self.swaps);
        let (turned, mirrored) = (regions.map(B::reversed), flipped.map(B::reversed));
        let (mut least, mut any_kept) = (regions, false);
        for lane in 0..N {
            let (upright, turned) = (lowered(regions.0[lane]), lowered(turned.0[lane]));
            any_kept |= (upright == turned) & (upright.count() >= FEWEST_MIRRORED);
            least.0[lane] =
                upright.min(turned).min(lowered(flipped.0[lane]).min(lowered(mirrored.0[lane])));
        }
        (least, any_kept)
    }
}
