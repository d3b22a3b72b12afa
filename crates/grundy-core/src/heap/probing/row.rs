//! The options known so far of a few neighbouring heaps, laid out so that vectors serve them all.

/// A row has this many heaps, and starts at a multiple of it.
pub(super) const ROW: usize = 16;
/// Options are kept in bands of this many values.
pub(super) const BAND: usize = 32;

/// One word for each heap.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Band(pub(super) [u32; ROW]);

#[derive(Default)]
pub(super) struct Row {
    pub(super) bands: Vec<Band>,
}

impl Row {
    /// Makes room for the values below `end`.
    #[inline(always)]
    pub(super) fn hold(&mut self, end: usize) {
        if BAND * self.bands.len() < end {
            self.bands.resize(end.div_ceil(BAND), Band::default());
        }
    }

    /// The options of a heap in one band.
    #[inline(always)]
    pub(super) fn options(&self, heap: usize, band: usize) -> u32 {
        self.bands.get(band).map_or(0, |band| band.0[heap % ROW])
    }

    /// The least value that is not among the options of a heap.
    #[inline(always)]
    pub(super) fn first_gap(&self, heap: usize) -> usize {
        let full = self.bands.iter().take_while(|band| band.0[heap % ROW] == u32::MAX).count();
        BAND * full + self.options(heap, full).trailing_ones() as usize
    }
}
