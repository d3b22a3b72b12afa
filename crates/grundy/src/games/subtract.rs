//! Subtraction games: take a number of stones that is in a given set.

mod outcomes;

use self::outcomes::Outcomes;
use crate::budget::Meter;
use crate::nimber::Mex;
use crate::solve::{Temper, moves_by_trial};
use crate::{Budget, Error, Flow, Game, Natural, Solved, Solver};

const LARGEST_HEAP: usize = 100_000_000;

/// A subtraction game: take from a heap a number of stones that is in a given set.
///
/// Values come from a table, for heaps up to 10^8.
#[derive(Clone, Debug)]
pub struct Subtract {
    /// Increasing, and at least 1.
    takes: std::sync::Arc<[u64]>,
}

impl Subtract {
    /// The game with this set, given in any order and perhaps with repeats.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if the set holds 0.
    pub fn new(takes: impl IntoIterator<Item = u64>) -> Result<Self, Error> {
        let mut takes: Vec<u64> = takes.into_iter().collect();
        takes.sort_unstable();
        takes.dedup();
        if takes.first() == Some(&0) {
            return Err(Error::Invalid("a move must take at least 1 stone".into()));
        }
        Ok(Self { takes: takes.into() })
    }
}

impl Game for Subtract {
    type Position = Natural;

    fn moves(&self, heap: &Natural, mut visit: impl FnMut(&[Natural]) -> Flow) -> Flow {
        self.takes
            .iter()
            .take_while(|&take| heap >= take)
            .try_for_each(|&take| visit(&[heap - take]))
    }
}

impl Solved for Subtract {
    fn solver(self, budget: &Budget) -> impl Solver<Natural> + use<> {
        Table { game: self, values: Vec::new(), outcomes: None, meter: Meter::new(budget) }
    }
}

struct Table {
    game: Subtract,
    values: Vec<u32>,
    outcomes: Option<Outcomes>,
    meter: Meter,
}

fn within_limit(heap: &Natural) -> Result<usize, Error> {
    let limit = || Error::TooLarge(format!("subtraction tables go up to a heap of {LARGEST_HEAP}"));
    heap.to_usize().filter(|&heap| heap <= LARGEST_HEAP).ok_or_else(limit)
}

impl Solver<Natural> for Table {
    fn value(&mut self, heap: &Natural) -> Result<Natural, Error> {
        let heap = within_limit(heap)?;
        let mut mex = Mex::default();
        for next in self.values.len()..=heap {
            let takes = &self.game.takes[..self.game.takes.partition_point(|&t| t <= next as u64)];
            self.meter.work(1 + takes.len())?;
            let value = mex.of(takes.iter().map(|&take| self.values[next - take as usize]));
            self.meter.push(&mut self.values, value)?;
        }
        Ok(u64::from(self.values[heap]).into())
    }

    #[inline]
    fn is_lost(&mut self, heap: &Natural) -> Result<bool, Error> {
        let heap = within_limit(heap)?;
        if let Some(lost) = self.outcomes.as_ref().and_then(|outcomes| outcomes.is_lost(heap)) {
            return Ok(lost);
        }
        let count = self.outcomes.take().map_or(0, |old| 2 * old.len()).max(heap + 1);
        let outcomes = Outcomes::new(&self.game.takes, count, self.meter.budget())?;
        Ok(self.outcomes.insert(outcomes).is_lost(heap) == Some(true))
    }

    fn moves_to(
        &mut self,
        heap: &Natural,
        value: &Natural,
        visit: impl FnMut(&[Natural]) -> Flow,
    ) -> Flow {
        moves_by_trial(&self.game.clone(), self, heap, value, visit)
    }

    /// Ferguson (1974): a heap worth 0 that has a move has one to a heap worth 1, so in misere
    /// play every heap acts as the nim heap of its value.
    fn temper(&mut self, heap: &Natural) -> Result<Option<Temper>, Error> {
        Ok(Some(Temper::of_nim_heap(&self.value(heap)?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twin;

    #[test]
    fn tables_agree_with_the_rules() {
        for set in 0..64u64 {
            let game = Subtract::new((1..=6).filter(|take| set >> (take - 1) & 1 == 1)).unwrap();
            twin::values_agree(game.clone(), twin::heaps(80));
            twin::misere_agrees(game, twin::heaps(12));
        }
    }
}
