//! The cells of a table, stored as narrowly as they fit.

use grundy_core::heap::{CheckedPeriod, Values};
use grundy_core::{Budget, Meter, Natural};

use super::Sink;
use crate::Result;

/// The cells of a table, in order. A cell that is no position is `None`.
pub(crate) struct Cells {
    store: Store,
    /// How many there will be, and how many there are.
    len: usize,
    filled: usize,
    meter: Meter,
}

/// In the narrow stores the largest number stands for a blank.
enum Store {
    Bytes(Vec<u8>),
    Words(Vec<u32>),
    Any(Vec<Option<Natural>>),
}

fn narrow<T: TryFrom<u64> + Ord>(cell: &Option<Natural>, blank: T) -> Option<T> {
    let Some(value) = cell else { return Some(blank) };
    T::try_from(value.to_u64()?).ok().filter(|narrow| *narrow < blank)
}

impl Sink for Cells {
    fn cell(&mut self, cell: Option<Natural>) -> Result<()> {
        loop {
            match &mut self.store {
                Store::Bytes(bytes) if let Some(byte) = narrow(&cell, u8::MAX) => bytes.push(byte),
                Store::Words(words) if let Some(word) = narrow(&cell, u32::MAX) => words.push(word),
                Store::Any(cells) => {
                    self.meter.claim(cell.as_ref().map_or(0, |value| value.bits() as usize / 8))?;
                    cells.push(cell);
                }
                _ => {
                    self.widen()?;
                    continue;
                }
            }
            self.filled += 1;
            return Ok(());
        }
    }
}

impl Cells {
    pub(super) fn new(len: usize, budget: &Budget) -> Result<Self> {
        let (mut bytes, mut meter) = (Vec::new(), Meter::new(budget));
        meter.reserve(&mut bytes, len)?;
        Ok(Self { store: Store::Bytes(bytes), len, filled: 0, meter })
    }

    fn widen(&mut self) -> Result<()> {
        let mut meter = Meter::new(self.meter.budget());
        self.store = if let Store::Bytes(bytes) = &self.store {
            let mut words = Vec::new();
            meter.reserve(&mut words, self.len)?;
            words.extend(
                bytes.iter().map(|&byte| if byte == u8::MAX { u32::MAX } else { byte.into() }),
            );
            Store::Words(words)
        } else {
            let mut cells = Vec::new();
            meter.reserve(&mut cells, self.len)?;
            cells.extend(self.iter());
            Store::Any(cells)
        };
        self.meter = meter;
        Ok(())
    }

    /// The period that the cells end with, if they plainly have one.
    pub(crate) fn period(&self) -> Option<usize> {
        const MOST: usize = 1 << 16;
        let word = |cell: Option<Natural>| u32::try_from(cell?.to_u64()?).ok();
        let words: Vec<_> =
            self.iter().skip(self.len.saturating_sub(MOST)).map(word).collect::<Option<_>>()?;
        let heaps = 0..words.len();
        Some(CheckedPeriod::find(&Values::Words(words), heaps, &Budget::default()).ok()??.period)
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> Option<Natural> {
        let (cell, blank) = match &self.store {
            Store::Bytes(bytes) => (bytes[index].into(), u8::MAX.into()),
            Store::Words(words) => (words[index], u32::MAX),
            Store::Any(cells) => return cells[index].clone(),
        };
        (cell != blank).then(|| u64::from(cell).into())
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Option<Natural>> {
        (0..self.filled).map(|index| self.get(index))
    }
}
