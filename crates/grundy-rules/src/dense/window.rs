//! The set of values in a stretch of one line of the table, kept up as the stretch moves.

use std::ops::Range;

use crate::runtime::sweep_state::KNOWN;

#[derive(Default)]
pub(super) struct Window {
    /// Places along its line.
    held: Range<usize>,
    bits: Vec<u64>,
    /// How often each value occurs. It is empty as long as the window has only grown.
    counts: Vec<u32>,
    /// All words before this one are full.
    full: usize,
    /// The turn in which it was last moved.
    pub(super) turn: u64,
}

impl Window {
    pub(super) fn bytes(&self) -> usize {
        8 * self.bits.capacity() + 4 * self.counts.capacity()
    }

    #[inline]
    pub(super) fn word(&self, index: usize) -> u64 {
        self.bits.get(index).copied().unwrap_or(0)
    }

    /// The first word that lacks a value.
    #[inline]
    pub(super) fn first_gap(&mut self) -> usize {
        while self.word(self.full) == u64::MAX {
            self.full += 1;
        }
        self.full
    }

    /// Moves to these places, whose contents `cell` gives; `None` if one of them has no value.
    #[inline]
    pub(super) fn move_to(
        &mut self,
        places: Range<usize>,
        cell: impl Fn(usize) -> u32,
    ) -> Option<()> {
        let shrinks = places.start > self.held.start || places.end < self.held.end;
        let changes = places.start.abs_diff(self.held.start) + places.end.abs_diff(self.held.end);
        let is_near = changes < places.len() && !self.held.is_empty();
        if shrinks && (!is_near || self.counts.is_empty()) || self.held.is_empty() {
            self.bits.clear();
            self.counts.clear();
            self.counts.resize(if is_near { 64 } else { 0 }, 0);
            self.bits.resize(self.counts.len() / 64, 0);
            (self.held, self.full) = (places.start..places.start, 0);
        }
        while self.held.end < places.end {
            self.add(cell(self.held.end))?;
            self.held.end += 1;
        }
        while self.held.start > places.start {
            self.add(cell(self.held.start - 1))?;
            self.held.start -= 1;
        }
        let dropped = (self.held.start..places.start).chain(places.end..self.held.end);
        dropped.for_each(|place| self.remove(cell(place)));
        self.held = places;
        Some(())
    }

    #[inline]
    fn add(&mut self, cell: u32) -> Option<()> {
        let value = cell.checked_sub(KNOWN)? as usize;
        if value / 64 >= self.bits.len() {
            self.bits.resize(value / 64 + 1, 0);
            self.counts.resize(if self.counts.is_empty() { 0 } else { 64 * self.bits.len() }, 0);
        }
        self.bits[value / 64] |= 1 << (value % 64);
        if let Some(count) = self.counts.get_mut(value) {
            *count += 1;
        }
        Some(())
    }

    #[inline]
    fn remove(&mut self, cell: u32) {
        let value = (cell & !KNOWN) as usize;
        self.counts[value] -= 1;
        if self.counts[value] == 0 {
            self.bits[value / 64] &= !(1 << (value % 64));
            self.full = self.full.min(value / 64);
        }
    }
}
