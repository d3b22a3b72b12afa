//! The cells of a table, stored as narrowly as they fit.

use grundy::internal::{CheckedPeriod, Meter, Values};
use grundy::{Budget, Natural};

use super::Sink;
use crate::Result;

/// The cells of a [`Table`](super::Table), in order. A cell that is no position is `None`.
pub struct Cells {
    store: Store,
    len: usize,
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
        self.push(cell)
    }
}

impl Cells {
    pub(super) fn new(len: usize, budget: &Budget) -> Result<Self> {
        let (mut bytes, mut meter) = (Vec::new(), Meter::new(budget));
        meter.reserve(&mut bytes, len)?;
        Ok(Self { store: Store::Bytes(bytes), len, meter })
    }

    fn push(&mut self, cell: Option<Natural>) -> Result<()> {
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
            return Ok(());
        }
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
    pub fn period(&self) -> Option<usize> {
        const MOST: usize = 1 << 16;
        let word = |cell: Option<Natural>| u32::try_from(cell?.to_u64()?).ok();
        let words: Vec<_> =
            self.iter().skip(self.len.saturating_sub(MOST)).map(word).collect::<Option<_>>()?;
        let heaps = 0..words.len();
        Some(CheckedPeriod::find(&Values::Words(words), heaps, &Budget::default()).ok()??.period)
    }

    /// Every cell, in order.
    pub fn iter(&self) -> impl Iterator<Item = Option<Natural>> {
        let widened = |value: u32, blank: u32| (value != blank).then(|| u64::from(value).into());
        (0..).map_while(move |index| match &self.store {
            Store::Bytes(bytes) => Some(widened((*bytes.get(index)?).into(), u8::MAX.into())),
            Store::Words(words) => Some(widened(*words.get(index)?, u32::MAX)),
            Store::Any(cells) => cells.get(index).cloned(),
        })
    }
}
