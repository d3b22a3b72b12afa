//! Statistics of a table's values.

use std::num::Wrapping;

use grundy::Natural;

use super::Sink;
use crate::Result;

/// Statistics of the values of a [`Table`](super::Table). Blank cells are left out of all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// How many values there are.
    pub count: usize,
    /// The last value.
    pub last: Option<Natural>,
    /// The largest value, and the index of the first cell that has it.
    pub max: Option<(Natural, usize)>,
    /// How many values are 0.
    pub zeros: usize,
    /// The sum of the values.
    pub sum: Natural,
    cells: usize,
    /// The sum of the running sums, in 16 bits.
    sum_of_sums: Wrapping<u16>,
}

fn low_bits(number: &Natural) -> u16 {
    (number % 0x1_0000).to_u64().unwrap_or_default() as u16
}

impl Sink for Summary {
    #[inline]
    fn cell(&mut self, cell: Option<Natural>) -> Result<()> {
        self.add(cell);
        Ok(())
    }

    fn cells(&mut self, cells: &[u32]) -> Result<()> {
        self.add_all(cells);
        Ok(())
    }
}

impl Summary {
    #[inline]
    fn add(&mut self, cell: Option<Natural>) {
        self.cells += 1;
        let Some(value) = cell else { return };
        self.count += 1;
        self.zeros += usize::from(value == 0);
        self.sum = &self.sum + &value;
        self.sum_of_sums += low_bits(&self.sum);
        if self.max.as_ref().is_none_or(|(max, _)| value > *max) {
            self.max = Some((value.clone(), self.cells - 1));
        }
        self.last = Some(value);
    }

    /// The same as [`Summary::add`] for each of fewer than 2^32 values, but in vectorised passes.
    fn add_all(&mut self, values: &[u32]) {
        let (Some(&last), Some(max)) = (values.last(), values.iter().copied().max()) else {
            return;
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
    }

    /// With 16-bit wrapping sums `a += value; b += a` over the values in order: `b << 16 | a`.
    pub fn checksum(&self) -> u32 {
        u32::from(self.sum_of_sums.0) << 16 | u32::from(low_bits(&self.sum))
    }
}
