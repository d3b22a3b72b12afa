//! The lost strings of each length.
//!
//! Strings that differ only in the last digit form a row, held as ten bits. Rows are settled in
//! numerical order, and each block of rows passes its lost strings on to the blocks with a higher
//! digit in the same place, as one OR for all of them.

use super::DigitString;
use crate::budget::Meter;
use crate::{Budget, Error};

/// Nine digits take 200 MB.
pub(super) const MOST_DIGITS: usize = 9;

const WHOLE_ROW: u16 = (1 << 10) - 1;

pub(super) struct Sieve {
    /// Bit d of `levels[n][p]` says that the n digits of p, followed by d, are lost.
    levels: Vec<Vec<u16>>,
    meter: Meter,
}

impl Sieve {
    pub(super) fn new(budget: &Budget) -> Self {
        Self { levels: Vec::new(), meter: Meter::new(budget) }
    }

    #[inline]
    pub(super) fn is_lost(&mut self, string: &DigitString) -> Result<bool, Error> {
        while self.levels.len() < string.0.len() {
            self.add_level()?;
        }
        let number = string.digits().fold(0, |number, digit| 10 * number + digit);
        Ok(is_lost(&self.levels, string.0.len(), number))
    }

    #[cold]
    fn add_level(&mut self) -> Result<(), Error> {
        let count = 10usize.pow(self.levels.len() as u32);
        let mut rows = self.meter.filled(0, count)?;
        if self.levels.is_empty() {
            rows[0] = settle_row(0, true);
        } else {
            let mut meter = Meter::new(self.meter.budget());
            let mut scratch = meter.filled(0, count / 9)?;
            let whole = Block { shorter: &self.levels, length: 0, prefix: 0 };
            whole.settle(&mut rows, &mut scratch, &mut meter)?;
        }
        self.levels.push(rows);
        Ok(())
    }
}

#[inline]
fn is_lost(levels: &[Vec<u16>], length: usize, number: usize) -> bool {
    length == 0 || levels[length - 1][number / 10] >> (number % 10) & 1 == 1
}

/// The lost string of a row, if any: the lowest that no other move wins.
#[inline]
fn settle_row(won: u16, prefix_is_lost: bool) -> u16 {
    let won = won | u16::from(prefix_is_lost);
    !won & (won + 1) & WHOLE_ROW
}

/// All rows that start with the `length` digits of `prefix`.
struct Block<'a> {
    shorter: &'a [Vec<u16>],
    length: usize,
    prefix: usize,
}

impl Block<'_> {
    /// Takes the strings already won by a move in the prefix, and leaves the lost ones. It
    /// recurses once a digit, so at most [`MOST_DIGITS`] deep.
    fn settle(
        &self,
        rows: &mut [u16],
        scratch: &mut [u16],
        meter: &mut Meter,
    ) -> Result<(), Error> {
        // After a lost prefix, a 0 wins by being erased.
        let first = usize::from(is_lost(self.shorter, self.length, self.prefix));
        let size = rows.len() / 10;
        rows[..first * size].fill(0);

        if size == 1 {
            let lost_prefixes = self.shorter[self.length][self.prefix];
            let mut lower = 0;
            for (digit, row) in rows.iter_mut().enumerate().skip(first) {
                *row = settle_row(*row | lower, lost_prefixes >> digit & 1 == 1);
                lower |= *row;
            }
            return Ok(());
        }
        meter.work(100)?;
        let (lower, scratch) = scratch.split_at_mut(size);
        lower.fill(0);
        for (digit, block) in rows.chunks_exact_mut(size).enumerate().skip(first) {
            block.iter_mut().zip(&*lower).for_each(|(won, lost)| *won |= lost);
            let inner =
                Block { length: self.length + 1, prefix: 10 * self.prefix + digit, ..*self };
            inner.settle(block, scratch, meter)?;
            lower.iter_mut().zip(&*block).for_each(|(all, lost)| *all |= lost);
        }
        Ok(())
    }
}
