//! How cells become bits.
//!
//! Rows lie end to end with an empty column between them, so a step in any direction is a shift.

use crate::bits::{Bits, Words};

/// The largest rectangle that an engine holds. It is at least as wide as it is tall.
#[derive(Clone, Copy)]
pub(in crate::games) struct Layout {
    pub(super) rows: u32,
    pub(super) columns: u32,
}

pub(super) type Widest = Words<5>;

impl Layout {
    /// The step from a cell to the one below it.
    #[inline(always)]
    pub(super) fn stride(self) -> u32 {
        self.columns + 1
    }

    pub(super) fn bit(self, row: u32, column: u32) -> Option<u32> {
        (row < self.rows && column < self.columns).then(|| row * self.stride() + column)
    }

    /// The width of the narrowest words that hold it, and a step between rows.
    pub(super) fn width(self) -> Option<u32> {
        let stride = u64::from(self.stride());
        let bits = (u64::from(self.rows) * stride - 1).max(stride + 1);
        [u64::WIDTH, u128::WIDTH, Widest::WIDTH].into_iter().find(|&width| bits <= u64::from(width))
    }
}
