//! The values that the cell at hand can move to, in a table of wide cells.

use crate::region::LONGEST_SWEEP;
use crate::runtime::sweep_state::{KNOWN, SweepState};

#[derive(Default)]
pub(super) struct Marks {
    /// A stamp for each value, and the spare ones. Processors store 32 bits faster than fewer.
    pub(super) seen: Vec<u32>,
    pub(super) stamp: u32,
}

impl Marks {
    /// Gets a state ready for one run of a sweep.
    #[inline]
    pub(super) fn lend_to(&mut self, state: &mut SweepState) {
        if state.stamp + LONGEST_SWEEP as u64 > u32::MAX.into() {
            self.seen.fill(0);
            state.stamp = 0;
        }
        state.seen = self.seen.as_mut_ptr().expose_provenance();
        state.odd_seen = state.seen.wrapping_add((KNOWN as usize).wrapping_mul(size_of::<u32>()));
        (state.miss_count, state.line_count) = (0, 0);
    }
}
