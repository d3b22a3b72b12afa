//! The list of moves that a call fills.

use grundy_core::{Budget, Error, Meter};

/// The moves of one position.
pub(crate) struct Options {
    /// All parts of all moves.
    pub(crate) bytes: Vec<u8>,
    /// Where each part ends among the bytes.
    parts: Vec<usize>,
    /// Where each move ends among the parts.
    moves: Vec<usize>,
    /// How many bytes of the budget it holds.
    claimed: usize,
    meter: Meter,
}

impl Options {
    pub(crate) fn new(budget: &Budget) -> Self {
        let (bytes, parts, moves) = Default::default();
        Self { bytes, parts, moves, claimed: 0, meter: Meter::new(budget) }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.bytes.clear();
        self.parts.clear();
        self.moves.clear();
    }

    #[inline]
    pub(crate) fn end_part(&mut self) {
        self.parts.push(self.bytes.len());
    }

    #[inline(always)]
    pub(crate) fn end_move(&mut self) -> Result<(), Error> {
        self.moves.push(self.parts.len());
        let size = self.bytes.capacity() + 8 * (self.parts.capacity() + self.moves.capacity());
        if size > self.claimed { self.claim(size) } else { Ok(()) }
    }

    /// The next growth must fit too, as it comes before the next claim.
    #[cold]
    fn claim(&mut self, size: usize) -> Result<(), Error> {
        self.meter.claim(size.saturating_mul(2) - self.claimed)?;
        self.claimed = size.saturating_mul(2);
        Ok(())
    }

    pub(crate) fn len(&self) -> usize {
        self.moves.len()
    }

    /// Whether each move leaves one part.
    pub(crate) fn has_no_splits(&self) -> bool {
        self.moves.iter().zip(1..).fold(true, |all, (&end, single)| all & (end == single))
    }

    /// The parts of all moves.
    #[inline]
    pub(crate) fn parts(&self) -> impl Iterator<Item = &[u8]> {
        let mut start = 0;
        self.parts.iter().map(move |&end| &self.bytes[std::mem::replace(&mut start, end)..end])
    }

    /// The parts of one move.
    #[inline]
    pub(crate) fn get(&self, index: usize) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
        let before = |ends: &[usize], index: usize| index.checked_sub(1).map_or(0, |it| ends[it]);
        let parts = before(&self.moves, index)..self.moves[index];
        parts.map(move |part| &self.bytes[before(&self.parts, part)..self.parts[part]])
    }
}
