//! Splitting free cells into regions, on several boards in step so that no branch depends on one.

use super::images::lowered;
use super::layout::Layout;
use super::piece::{Cell, Piece, bounds};
use crate::bits::{Bits, Bitwise, Lanes};

/// One orientation of the piece.
pub(super) struct Shape<B> {
    /// Its cells, with the first at bit 0.
    cells: B,
    /// The bits of the others.
    steps: Vec<u32>,
}

impl<B: Bits> Shape<B> {
    /// Where its first cell can go.
    #[inline(always)]
    pub(super) fn anchors<S: Bitwise>(&self, free: S) -> S {
        let mut anchors = free;
        for &step in &self.steps {
            anchors = anchors & free >> step;
        }
        anchors
    }

    /// Where its first cell is when it covers one of `cells`.
    #[inline(always)]
    fn touching<S: Bitwise>(&self, cells: S) -> S {
        let mut anchors = cells;
        for &step in &self.steps {
            anchors = anchors | cells >> step;
        }
        anchors
    }

    #[inline(always)]
    fn covered<S: Bitwise>(&self, anchors: S) -> S {
        let mut cells = anchors;
        for &step in &self.steps {
            cells = cells | anchors << step;
        }
        cells
    }
}

/// The piece in bits.
pub(super) struct Stencil<B> {
    pub(super) shapes: Vec<Shape<B>>,
    pub(super) is_domino: bool,
    stride: u32,
}

impl<B: Bits> Stencil<B> {
    pub(super) fn new(layout: Layout, piece: &Piece) -> Self {
        let shapes = piece.shapes.iter().filter_map(|shape| {
            let [_, (bottom, right)] = bounds(shape.iter().copied());
            layout.bit(bottom as u32, right as u32)?;
            let bit = |&(row, column): &Cell| layout.bit(row as u32, column as u32);
            let cells = lowered(B::of(shape.iter().flat_map(bit)));
            Some(Shape { cells, steps: cells.without_first().members().collect() })
        });
        Self { shapes: shapes.collect(), is_domino: piece.is_domino(), stride: layout.stride() }
    }

    pub(super) fn placements(&self, free: B) -> impl Iterator<Item = B> {
        self.shapes.iter().flat_map(move |shape| {
            shape.anchors(free).members().map(|anchor| shape.cells << anchor)
        })
    }

    /// For each cell, whether there is one to its west, east, north and south.
    #[inline(always)]
    fn sides<S: Bitwise>(&self, cells: S) -> [S; 4] {
        [cells << 1, cells >> 1, cells << self.stride, cells >> self.stride]
    }

    #[inline(always)]
    fn around<S: Bitwise>(&self, cells: S) -> S {
        let [west, east, north, south] = self.sides(cells);
        (west | east) | (north | south)
    }

    /// The cells that have one neighbour.
    #[inline(always)]
    pub(super) fn dead_ends<S: Bitwise>(&self, free: S) -> S {
        let [west, east, north, south] = self.sides(free);
        free & (west ^ east ^ north ^ south) & !((west | east) & (north | south))
    }

    /// Calls `found` with one region of each board that has one left, until none has.
    #[inline(always)]
    pub(super) fn split<const N: usize>(
        &self,
        free: Lanes<B, N>,
        mut found: impl FnMut(Lanes<B, N>),
    ) {
        let mut left = self.useful(free);
        while !left.are_empty() {
            let mut region = left ^ left.map(B::without_first);
            loop {
                let before = self.grown(region, left);
                region = self.grown(before, left);
                if (region ^ before).are_empty() {
                    break;
                }
            }
            left = left ^ region;
            found(region);
        }
    }

    /// The cells that matter.
    #[inline(always)]
    fn useful<const N: usize>(&self, free: Lanes<B, N>) -> Lanes<B, N> {
        if !self.is_domino {
            let mut cells = Lanes::EMPTY;
            for shape in &self.shapes {
                cells = cells | shape.covered(shape.anchors(free));
            }
            return cells;
        }
        // Of several dead ends beside one cell only one can ever be covered, so the others go.
        let [west, east, north, south] = self.sides(self.dead_ends(free));
        let spare = (free & east & west) << 1
            | (free & north & (east | west)) >> self.stride
            | (free & south & (east | west | north)) << self.stride;
        free & self.around(free) & !spare
    }

    /// `cells` with at least those of the placements in `free` that touch them.
    #[inline(always)]
    fn grown<const N: usize>(&self, mut cells: Lanes<B, N>, free: Lanes<B, N>) -> Lanes<B, N> {
        if self.is_domino {
            cells = (cells | self.around(cells)) & free;
            return (cells | self.around(cells)) & free;
        }
        for shape in &self.shapes {
            cells = cells | shape.covered(shape.touching(cells) & shape.anchors(free));
        }
        cells
    }

    /// Whether a half-turn keeps a region that starts at bit 0, and no placement meets its image.
    pub(super) fn is_answered_by_half_turn(&self, region: B) -> bool {
        let turned = |cells: B| cells.reversed() >> (B::WIDTH - 1 - region.last());
        turned(region) == region
            && self.placements(region).all(|cells| (cells & turned(cells)).is_empty())
    }
}
