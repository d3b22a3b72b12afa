//! Statistics of a table's values.

use std::num::Wrapping;

use grundy::Natural;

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

impl Summary {
    #[inline]
    pub(super) fn add(&mut self, cell: Option<Natural>) {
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

    /// With 16-bit wrapping sums `a += value; b += a` over the values in order: `b << 16 | a`.
    pub fn checksum(&self) -> u32 {
        u32::from(self.sum_of_sums.0) << 16 | u32::from(low_bits(&self.sum))
    }
}
