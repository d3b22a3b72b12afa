//! How large to rebuild a table that does not cover the position at hand.

/// A roomier table saves later rebuilds but may be wasted. It is chosen only once the work already
/// done is within a constant factor of its size, so neither mistake costs more than that factor.
#[derive(Default)]
pub(crate) struct Regrowth {
    cells_built: usize,
}

impl Regrowth {
    /// The first affordable of the `roomier` shapes, else `exact`; `None` if even that has more
    /// than `limit` cells.
    pub(crate) fn choose<S>(
        &mut self,
        exact: S,
        roomier: impl IntoIterator<Item = S>,
        cells: impl Fn(&S) -> usize,
        limit: usize,
    ) -> Option<S> {
        if cells(&exact) > limit {
            return None;
        }
        let affordable = self.cells_built.saturating_mul(8).max(cells(&exact)).min(limit);
        let shape = roomier.into_iter().find(|shape| cells(shape) <= affordable).unwrap_or(exact);
        self.cells_built = self.cells_built.saturating_add(cells(&shape));
        Some(shape)
    }
}
