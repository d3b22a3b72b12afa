//! Statistics of a table's values.

use std::num::Wrapping;

use grundy_core::Natural;

use super::{GameTable, Sink};
use crate::Result;
use crate::answering::space::Listing;
use crate::integer::{Integer, Place, Spot};

/// Statistics of the values of a table. Blank cells are left out of all of them.
#[derive(serde::Serialize)]
pub struct Summary {
    pub(crate) count: usize,
    pub(crate) last: Option<Integer>,
    pub(crate) max: Option<Integer>,
    /// The first cell that has it.
    pub(crate) max_at: Option<Spot>,
    pub(crate) zeros: usize,
    pub(crate) sum: Integer,
    /// With 16-bit wrapping sums `a += value; b += a` over the values in order: `b << 16 | a`.
    pub(crate) checksum: String,
}

impl GameTable<'_> {
    /// It stores no values.
    pub(crate) fn summary(&self) -> Result<Summary> {
        let mut tally = Tally::default();
        self.feed(false, &mut tally)?;
        Ok(tally.summary(|index| Spot::Numbers(Place::from_iter(self.parameters(index)))))
    }
}

impl Listing {
    pub(crate) fn summary(&self) -> Result<Summary> {
        let mut tally = Tally::default();
        self.cells().try_for_each(|cell| tally.cell(self.value(cell)))?;
        let written = |cell| self.space.written(&self.table().position(cell));
        Ok(tally.summary(|index| {
            Spot::Written(self.cells().nth(index).map(written).unwrap_or_default())
        }))
    }
}

impl Tally {
    /// `spot` says where the cell with an index is.
    fn summary(self, spot: impl Fn(usize) -> Spot) -> Summary {
        let Self { count, last, max, zeros, sum, sum_of_sums, .. } = self;
        let checksum = format!("{:04X}{:04X}", sum_of_sums.0, low_bits(&sum));
        let (max, index) = max.unzip();
        let max_at = index.map(spot);
        let (last, max) = (last.map(Integer), max.map(Integer));
        Summary { count, last, max, max_at, zeros, sum: Integer(sum), checksum }
    }
}

#[derive(Default)]
struct Tally {
    count: usize,
    last: Option<Natural>,
    max: Option<(Natural, usize)>,
    zeros: usize,
    sum: Natural,
    cells: usize,
    /// The sum of the running sums, in 16 bits.
    sum_of_sums: Wrapping<u16>,
}

fn low_bits(number: &Natural) -> u16 {
    (number % 0x1_0000).to_u64().unwrap_or_default() as u16
}

impl Sink for Tally {
    #[inline]
    fn cell(&mut self, cell: Option<Natural>) -> Result<()> {
        self.cells += 1;
        let Some(value) = cell else { return Ok(()) };
        self.count += 1;
        self.zeros += usize::from(value == 0);
        self.sum = &self.sum + &value;
        self.sum_of_sums += low_bits(&self.sum);
        if self.max.as_ref().is_none_or(|(max, _)| value > *max) {
            self.max = Some((value.clone(), self.cells - 1));
        }
        self.last = Some(value);
        Ok(())
    }

    /// The same as `cell` for each of fewer than 2^32 values, but in vectorised passes.
    fn cells(&mut self, values: &[u32]) -> Result<()> {
        let (Some(&last), Some(max)) = (values.last(), values.iter().copied().max()) else {
            return Ok(());
        };
        if self.max.as_ref().is_none_or(|(before, _)| *before < u64::from(max)) {
            let index = values.iter().take_while(|&&value| value < max).count();
            self.max = Some((u64::from(max).into(), self.cells + index));
        }
        // Each value is in the running sums from its own to the last.
        let weighted = values
            .iter()
            .rev()
            .enumerate()
            .map(|(later, &value)| Wrapping((later + 1) as u16) * Wrapping(value as u16));
        self.sum_of_sums += weighted.sum::<Wrapping<u16>>()
            + Wrapping(values.len() as u16) * Wrapping(low_bits(&self.sum));
        self.sum = &self.sum + values.iter().map(|&value| u64::from(value)).sum::<u64>();
        self.zeros += values.iter().filter(|&&value| value == 0).count();
        (self.cells, self.count) = (self.cells + values.len(), self.count + values.len());
        self.last = Some(u64::from(last).into());
        Ok(())
    }
}
