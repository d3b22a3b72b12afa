//! What the plans found for a block. Each answers for one value and all heaps, and a mex needs all
//! values of one heap, so the bits are transposed.

use super::row::{BAND, Band, ROW, Row};
use super::shape::{Lanes, Shape};
use crate::isa::Isa;

/// What a plan found out about one value.
pub(super) struct Finding {
    /// Heaps that have an option of this value.
    pub(super) hit: Lanes,
    /// Whether a miss proves that no earlier block gives such an option.
    pub(super) is_complete: bool,
}

/// A word for each 32 lanes, or for each 32nd.
type Words = [u32; 16];

/// The findings of one band of values, for one residue.
#[derive(Clone, Default)]
#[repr(align(64))]
struct Square {
    /// The hits of each value.
    by_value: [Words; BAND],
    /// `by_lane[lane % 32][lane / 32]` has a bit for each value.
    by_lane: [Words; BAND],
    /// The values whose plans are complete, and those whose plans leave the rest to hunts.
    complete: u32,
    incomplete: u32,
}

#[derive(Default)]
pub(super) struct Findings {
    shape: Shape,
    /// The values below this have no plans, and are all left to hunts.
    unplanned: usize,
    /// The plans of the values below this have run.
    known: usize,
    /// For each band, one for each residue.
    squares: Vec<Square>,
}

impl Findings {
    pub(super) fn new(shape: Shape, unplanned: usize) -> Self {
        Self { shape, unplanned, ..Self::default() }
    }

    pub(super) fn known(&self) -> usize {
        self.known
    }

    /// Forgets the values from `first`, and expects the findings of those below `end`.
    pub(super) fn expect(&mut self, first: usize, end: usize) {
        let period = self.shape.period;
        self.squares
            .resize_with(self.squares.len().max(period * end.div_ceil(BAND)), Square::default);
        for square in &mut self.squares[period * first.div_ceil(BAND)..] {
            (square.complete, square.incomplete) = (0, 0);
        }
        for value in end..self.known {
            let squares = &mut self.squares[period * (value / BAND)..][..period];
            squares.iter_mut().for_each(|square| square.by_value[value % BAND] = Words::default());
        }
        self.known = end;
    }

    #[inline]
    pub(super) fn set(&mut self, class: usize, finding: &Finding) {
        let (value, residue) = self.shape.divide(class);
        let square = &mut self.squares[self.shape.class(value / BAND, residue)];
        square.by_value[value % BAND] =
            std::array::from_fn(|word| (finding.hit[word / 2] >> (word % 2 * 32)) as u32);
        *if finding.is_complete { &mut square.complete } else { &mut square.incomplete } |=
            1 << (value % BAND);
    }

    /// Makes the findings from the value `first` on ready to be read.
    pub(super) fn transpose(&mut self, first: usize, isa: Isa) {
        let Shape { period, lanes } = self.shape;
        let squares =
            &mut self.squares[period * (first / BAND)..period * self.known.div_ceil(BAND)];
        isa.run(
            #[inline(always)]
            || {
                for Square { by_value, by_lane, .. } in squares {
                    for half in 0..lanes.div_ceil(256) {
                        transpose(by_value, by_lane, half);
                    }
                }
            },
        );
    }

    /// Adds to the row of heaps from `first` the options that were found.
    #[inline(always)]
    pub(super) fn add_to(&self, first: usize, row: &mut Row) {
        row.hold(self.known);
        let (lane, _) = self.shape.divide(first);
        let (start, word) = (lane % 32, lane / 32 % 16);
        for (band, Band(options)) in row.bands[..self.known.div_ceil(BAND)].iter_mut().enumerate() {
            let square =
                |residue: usize| &self.squares[self.shape.class(band, residue)].by_lane[start..];
            let found: [u32; ROW] = if self.shape.period == 2 {
                let both = [0, 1].map(|residue| &square(residue)[..ROW / 2]);
                std::array::from_fn(|heap| both[heap % 2][heap / 2][word])
            } else {
                let lanes = &square(0)[..ROW];
                std::array::from_fn(|heap| lanes[heap][word])
            };
            *options = std::array::from_fn(|heap| options[heap] | found[heap]);
        }
    }

    /// The values of a band that no earlier block gives a heap of this one, if no plan has found them.
    #[inline(always)]
    pub(super) fn complete(&self, heap: usize, band: usize) -> u32 {
        self.squares.get(self.shape.class(band, heap)).map_or(0, |square| square.complete)
    }

    /// Those that a hunt may still find.
    #[inline(always)]
    pub(super) fn huntable(&self, heap: usize, band: usize) -> u32 {
        let square = self.squares.get(self.shape.class(band, heap));
        square.map_or(if BAND * band < self.unplanned { u32::MAX } else { 0 }, |square| {
            square.incomplete
        })
    }
}

/// Transposes eight squares of 32 by 32 bits at once, by swapping ever smaller squares.
#[inline(always)]
fn transpose(from: &[Words; BAND], to: &mut [Words; BAND], half: usize) {
    let load = |row: &Words| row.as_chunks::<8>().0[half % 2];
    for row in 0..8 {
        let mut rows: [_; 4] = std::array::from_fn(|index| load(&from[row + 8 * index]));
        swap_squares::<16, 2>(&mut rows);
        swap_squares::<8, 1>(&mut rows);
        for (index, swapped) in rows.into_iter().enumerate() {
            to[row + 8 * index].as_chunks_mut().0[half % 2] = swapped;
        }
    }
    for to in to.as_chunks_mut::<8>().0 {
        let mut rows: [_; 8] = std::array::from_fn(|index| load(&to[index]));
        swap_squares::<4, 4>(&mut rows);
        swap_squares::<2, 2>(&mut rows);
        swap_squares::<1, 1>(&mut rows);
        for (to, swapped) in to.iter_mut().zip(rows) {
            to.as_chunks_mut().0[half % 2] = swapped;
        }
    }
}

/// Swaps squares of this side, between rows that lie `APART` among these.
#[inline(always)]
fn swap_squares<const SIDE: usize, const APART: usize>(rows: &mut [[u32; 8]]) {
    let left = u32::MAX / ((1 << SIDE) + 1);
    for pair in 0..rows.len() / 2 {
        let upper = pair / APART * 2 * APART + pair % APART;
        let (a, b) = (rows[upper], rows[upper + APART]);
        let swapped: [u32; 8] = std::array::from_fn(|word| (a[word] >> SIDE ^ b[word]) & left);
        rows[upper] = std::array::from_fn(|word| a[word] ^ swapped[word] << SIDE);
        rows[upper + APART] = std::array::from_fn(|word| b[word] ^ swapped[word]);
    }
}
