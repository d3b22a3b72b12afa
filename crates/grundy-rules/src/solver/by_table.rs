//! A rule's values from its dense table, which compiled code fills.

use grundy_core::{Error, Game, Stop};
use grundy_syntax::Position;

use super::RuleSolver;
use crate::dense::{Dense, Trouble};
use crate::region::Stretch;

impl RuleSolver {
    /// How many lines its dense table has met, if it has one.
    #[cfg(test)]
    pub(crate) fn lines_met(&self) -> Option<usize> {
        self.dense.as_ref().map(|dense| dense.lines_met)
    }

    /// Appends the values of a stretch from the dense table; false if the rule does not suit one.
    pub(super) fn fill(
        &mut self,
        stretch: Stretch,
        wanted: usize,
        values: &mut Vec<u32>,
    ) -> Result<bool, Error> {
        let axes = stretch.axes;
        match &self.dense {
            Some(dense) if dense.axes() != axes => return Ok(false),
            Some(dense)
                if stretch.count == 1
                    && let Some(value) = dense.known(&stretch.at) =>
            {
                values.push(value);
                return Ok(true);
            }
            _ if !self.methods.dense || !self.rule.signature().takes(axes) => return Ok(false),
            _ => {}
        }
        let Some(mut native) = self.rule.native() else { return Ok(false) };
        let new = || Dense::new(&mut native, stretch, wanted, self.methods.lines, &self.budget);
        let Ok(mut dense) = self.dense.take().map_or_else(new, Ok) else { return Ok(false) };
        let filled = dense.fill(&mut native, stretch, values);
        drop(native);
        let path = dense.path().map(|point| Position::from_point(&point[..axes]));
        let ended = match filled {
            Ok(()) => Ok(true),
            Err(Trouble::Sparse) => Ok(false),
            Err(Trouble::Error(error)) => Err(error),
            // The listing says what is wrong there, if anything is.
            Err(Trouble::Halted) => {
                let last = path.clone().next_back();
                let listed = last.map_or(Ok(()), |last| self.rule.moves(&last, |_| Ok(())));
                listed.or_else(Stop::finish).map(|()| false)
            }
        };
        let ended = ended.map_err(|error| self.traced(error, path));
        self.methods.dense = !matches!(ended, Ok(false));
        if self.methods.dense && !matches!(ended, Err(Error::OutOfMemory)) {
            self.dense = Some(dense);
        }
        ended
    }
}
