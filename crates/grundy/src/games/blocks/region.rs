//! Connected sets of free squares, each in one canonical form for its eight orientations.

use smallvec::{SmallVec, smallvec};

use super::Cell;
use crate::board::ones;
use crate::{Error, Flow, Game};

/// One word of bits for each row of squares.
type Rows = SmallVec<[u64; 7]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Region(Rows);

/// A row's squares with those beside them.
fn widened(row: u64) -> u64 {
    row | row << 1 | row >> 1
}

impl Region {
    /// The regions that these squares form.
    pub(super) fn all_in(squares: &[Cell]) -> Result<Vec<Self>, Error> {
        let span = |axis: fn(&Cell) -> usize| {
            let low = squares.iter().map(axis).min().unwrap_or(0);
            (low, squares.iter().map(axis).max().map_or(0, |high| high - low + 1))
        };
        let ((top, height), (left, width)) = (span(|cell| cell.0), span(|cell| cell.1));
        if height.min(width) > 64 {
            return Err(Error::TooLarge(
                "a region of a board must fit in 65 rows or 65 columns".into(),
            ));
        }
        let mut rows: Rows = smallvec![0; if width <= 64 { height } else { width }];
        for &(row, column) in squares {
            let (row, column) = (row - top, column - left);
            if width <= 64 {
                rows[row] |= 1 << column;
            } else {
                rows[column] |= 1 << row;
            }
        }
        let mut regions = Vec::new();
        Self::split(&mut rows, &mut regions);
        Ok(regions)
    }

    /// Moves the regions of `rows` into `regions`.
    fn split(rows: &mut [u64], regions: &mut Vec<Self>) {
        for top in 0..rows.len() {
            while rows[top] != 0 {
                let rows = &mut rows[top..];
                let found = flood(rows);
                rows.iter_mut().zip(&found).for_each(|(row, taken)| *row ^= taken);
                regions.push(Self::canonical(found));
            }
        }
    }

    fn canonical(mut rows: Rows) -> Self {
        let columns = rows.iter().fold(0, |all, row| all | row);
        rows.iter_mut().for_each(|row| *row >>= columns.trailing_zeros());
        let (height, width) =
            (rows.len(), (columns >> columns.trailing_zeros()).ilog2() as usize + 1);
        // Fewer and wider rows are quicker, so a tall region is turned if it can be.
        if height < width || height > 64 {
            return Self(least_reflection(rows, width));
        }
        let mut turned: Rows = smallvec![0; width];
        for (index, &row) in rows.iter().enumerate() {
            ones(row).for_each(|column| turned[column] |= 1 << index);
        }
        let turned = least_reflection(turned, height);
        Self(if height > width { turned } else { turned.min(least_reflection(rows, width)) })
    }
}

/// The squares connected to the first one of the first row, down to their last row.
fn flood(rows: &[u64]) -> Rows {
    let mut found: Rows = smallvec![1 << rows[0].trailing_zeros()];
    // Grows one row at a time, and steps back up whenever a row has gained a square.
    let mut index = 0;
    while index < rows.len() {
        let near = |offset: usize| {
            (index + offset).checked_sub(1).and_then(|i| found.get(i)).map_or(0, |&row| row)
        };
        let (before, mut row) = (near(1), widened(near(0) | near(1) | near(2)) & rows[index]);
        while widened(row) & rows[index] != row {
            row = widened(row) & rows[index];
        }
        if row == 0 && index == found.len() {
            break;
        }
        if index == found.len() {
            found.push(row);
        }
        found[index] = row;
        let feeds_above =
            index > 0 && row != before && widened(row) & rows[index - 1] & !found[index - 1] != 0;
        index = if feeds_above { index - 1 } else { index + 1 };
    }
    found
}

fn least_reflection(mut rows: Rows, width: usize) -> Rows {
    let mut mirrored: Rows = rows.iter().map(|row| row.reverse_bits() >> (64 - width)).collect();
    for form in [&mut rows, &mut mirrored] {
        if form.iter().rev().lt(form.iter()) {
            form.reverse();
        }
    }
    rows.min(mirrored)
}

/// The block game on one region at a time.
pub(super) struct Regions;

impl Game for Regions {
    type Position = Region;

    fn moves(&self, Region(rows): &Region, mut visit: impl FnMut(&[Region]) -> Flow) -> Flow {
        let mut parts = Vec::new();
        for (index, &row) in rows.iter().enumerate() {
            for column in ones(row) {
                let mut left = Rows::from_slice(rows);
                for near in left.iter_mut().take(index + 2).skip(index.saturating_sub(1)) {
                    *near &= !widened(1 << column);
                }
                parts.clear();
                Region::split(&mut left, &mut parts);
                visit(&parts)?;
            }
        }
        Ok(())
    }
}
