//! The ways in which a judge's input is divided into cases.
//!
//! A case returns its answer, which is printed only then, so a case that fails prints nothing.

use std::io::{BufWriter, Write};

use grundy_core::{Budget, Meter};
use grundy_query::Result;

use crate::input::Input;

pub struct Cases<'a> {
    pub input: Input,
    pub budget: &'a Budget,
    out: BufWriter<&'a mut dyn Write>,
    meter: Meter,
    /// A person who types the input wants each answer at once.
    is_typed: bool,
}

/// The first word if the first player wins, else the second.
#[inline]
pub fn either(first_wins: bool, [wins, loses]: [&'static str; 2]) -> &'static str {
    // An index, because a branch on the winner is mispredicted half the time.
    [loses, wins][usize::from(first_wins)]
}

impl<'a> Cases<'a> {
    pub fn new(input: Input, out: &'a mut dyn Write, budget: &'a Budget, is_typed: bool) -> Self {
        let out = BufWriter::with_capacity(1 << 16, out);
        Self { input, budget, out, meter: Meter::new(budget), is_typed }
    }

    /// Passes on the answers so far.
    pub fn finish(mut self) -> Result<()> {
        Ok(self.out.flush()?)
    }

    /// Reads something, and adds the line that was reached to any error.
    #[inline(always)]
    pub fn read<T>(&mut self, read: impl FnOnce(&mut Input) -> Result<T>) -> Result<T> {
        read(&mut self.input).map_err(|error| self.input.locate(error))
    }

    /// Prints the answer of one case on a line.
    #[inline(always)]
    pub fn print(&mut self, answer: impl AsRef<[u8]>) -> Result<()> {
        self.out.write_all(answer.as_ref())?;
        self.out.write_all(b"\n")?;
        if self.is_typed {
            self.out.flush()?;
        }
        Ok(self.meter.work(16)?)
    }

    /// Checks that nothing follows the last case.
    pub fn end(&mut self) -> Result<()> {
        if self.is_typed { Ok(()) } else { self.read(Input::expect_end) }
    }

    /// The input is one case.
    pub fn single<A: AsRef<[u8]>>(
        &mut self,
        case: impl FnOnce(&mut Input) -> Result<A>,
    ) -> Result<()> {
        let answer = self.read(case)?;
        self.end()?;
        self.print(answer)
    }

    /// The count of cases comes first.
    pub fn counted<A: AsRef<[u8]>>(
        &mut self,
        mut case: impl FnMut(&mut Input) -> Result<A>,
    ) -> Result<()> {
        for _ in 0..self.read(|input| input.count("the number of cases"))? {
            let answer = self.read(&mut case)?;
            self.print(answer)?;
        }
        self.end()
    }

    /// Cases follow one another until the input ends.
    pub fn until_end<A: AsRef<[u8]>>(
        &mut self,
        mut case: impl FnMut(&mut Input) -> Result<A>,
    ) -> Result<()> {
        while self.read(Input::has_more)? {
            let answer = self.read(&mut case)?;
            self.print(answer)?;
        }
        Ok(())
    }

    /// Cases follow one another until `case` meets the closing mark and returns `None`.
    pub fn until_mark<A: AsRef<[u8]>>(
        &mut self,
        mut case: impl FnMut(&mut Input) -> Result<Option<A>>,
    ) -> Result<()> {
        while let Some(answer) = self.read(&mut case)? {
            self.print(answer)?;
        }
        self.end()
    }
}
