//! A rule's values from its dense table, which compiled code fills.

use grundy_core::{Error, Game, Stop};
use grundy_syntax::tree::Kind;
use grundy_syntax::{Constant, Position};

use super::RuleSolver;
use crate::dense::{Dense, Trouble};
use crate::region::Stretch;

impl RuleSolver {
    /// How many lines its dense table has met, if it has one.
    #[cfg(test)]
    pub(crate) fn lines_met(&self) -> Option<usize> {
        self.dense.as_ref().map(|dense| dense.lines_met)
    }

    #[cfg(test)]
    pub(crate) fn used_threads(&self) -> bool {
        self.dense.as_ref().is_some_and(|dense| dense.pace.next_slice.is_some())
    }

    /// Appends the values of a stretch from the dense table; false if the rule does not suit one.
    pub(super) fn fill(
        &mut self,
        stretch: Stretch,
        wanted: usize,
        values: &mut Vec<u32>,
    ) -> Result<bool, Error> {
        let could_try =
            self.methods.dense && self.dense.as_ref().is_none_or(|it| it.axes() == stretch.axes);
        if self.fill_as_given(stretch, wanted, values)? {
            return Ok(true);
        }
        // A move may give the arguments that the first position leaves to their defaults.
        let Some(whole) = self.with_defaults(stretch) else { return Ok(false) };
        self.methods.dense |= could_try;
        self.fill_as_given(whole, wanted, values)
    }

    /// The same cells with one more axis for each default, if there are any and all are integers.
    fn with_defaults(&self, mut stretch: Stretch) -> Option<Stretch> {
        let native = self.rule.native()?;
        let module = native.module();
        let function = &module.program().functions[module.moves()];
        let omitted = function.parameters[..function.positional].get(stretch.axes..)?;
        for parameter in omitted {
            let value = match parameter.default.as_ref()?.kind {
                Kind::Int(value) => value,
                Kind::Var(var) if let Constant::Integer(value) = module.constant(var, 0)? => value,
                _ => return None,
            };
            for corner in [&mut stretch.first, &mut stretch.last, &mut stretch.at] {
                *corner.get_mut(stretch.axes)? = value;
            }
            stretch.axes += 1;
        }
        (!omitted.is_empty()).then_some(stretch)
    }

    fn fill_as_given(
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
