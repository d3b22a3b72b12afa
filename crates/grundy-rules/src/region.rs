//! The cells of a rule's table, whose positions are a few integers.

/// The most parameters of a table that is filled in stretches.
pub(crate) const MOST_AXES: usize = 8;
/// The most cells of one sweep.
pub(crate) const LONGEST_SWEEP: usize = 1 << 14;

pub(crate) type Point = [i64; MOST_AXES];

/// Cells to visit in order: `count` of those between two corners, from `at`.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    pub(crate) axes: usize,
    pub(crate) first: Point,
    pub(crate) last: Point,
    pub(crate) at: Point,
    pub(crate) count: usize,
}

impl Stretch {
    pub(crate) fn single(axes: usize, at: Point) -> Self {
        Self { axes, first: at, last: at, at, count: 1 }
    }

    /// Moves on by so many cells.
    pub(crate) fn advance(&mut self, cells: usize) {
        self.count -= cells;
        let mut carry = cells as i128;
        for axis in (0..self.axes).rev() {
            let [first, last, at] = [self.first, self.last, self.at].map(|it| i128::from(it[axis]));
            let (offset, len) = (at - first + carry, last - first + 1);
            (self.at[axis], carry) = ((first + offset % len) as i64, offset / len);
        }
    }
}
