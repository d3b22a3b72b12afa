//! Every-SG play by formula, for games whose options are numbered so that long runs of them share
//! a length.

use std::collections::BTreeSet;
use std::ops::Range;

use super::EverySolver;
use crate::budget::Meter;
use crate::{Budget, Error, Flow, Game, Natural};

/// Options with consecutive numbers and the same length.
pub(crate) struct Stretch {
    pub(crate) options: Range<Natural>,
    pub(crate) length: Natural,
}

pub(crate) trait Stretches: Game {
    /// All options of `from`, in a few stretches, which may be empty.
    fn stretches(&self, from: &Self::Position, meter: &mut Meter) -> Result<Vec<Stretch>, Error>;

    /// Calls `visit` for each move to the option with this number.
    fn visit_option(
        &self,
        from: &Self::Position,
        number: Natural,
        visit: impl FnMut(&[Self::Position]) -> Flow,
    ) -> Flow;

    /// The length of `position`, by the same formula as its stretches.
    fn length(&self, position: &Self::Position, meter: &mut Meter) -> Result<Natural, Error>;
}

pub(crate) struct ByStretches<G> {
    game: G,
    meter: Meter,
}

impl<G> ByStretches<G> {
    pub(crate) fn new(game: G, budget: &Budget) -> Self {
        Self { game, meter: Meter::new(budget) }
    }
}

impl<G: Stretches> EverySolver<G::Position> for ByStretches<G> {
    fn length(&mut self, position: &G::Position) -> Result<Natural, Error> {
        self.game.length(position, &mut self.meter)
    }

    fn option_lengths(&mut self, from: &G::Position) -> Result<Vec<Natural>, Error> {
        let mut stretches = self.game.stretches(from, &mut self.meter)?;
        stretches.retain(|stretch| !stretch.options.is_empty());
        let lengths: BTreeSet<_> = stretches.into_iter().map(|stretch| stretch.length).collect();
        Ok(lengths.into_iter().collect())
    }

    fn moves_of_length(
        &mut self,
        from: &G::Position,
        length: &Natural,
        mut visit: impl FnMut(&[G::Position]) -> Flow,
    ) -> Flow {
        for Stretch { options, length: its_length } in self.game.stretches(from, &mut self.meter)? {
            if its_length == *length {
                for number in options.start.until(options.end) {
                    self.meter.work(number.steps())?;
                    self.game.visit_option(from, number, &mut visit)?;
                }
            }
        }
        Ok(())
    }
}
