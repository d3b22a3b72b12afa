//! Staircase Nim: move any number of stones down one step.
//!
//! Stones moved from an even step can be moved on at once, so only the odd steps count, as nim
//! heaps. A winning move may also raise an odd step from the step above.

use crate::{Budget, Error, Flow, Game, Natural, Solved, Solver};

/// Staircase Nim: move any number of stones down one step. Stones that leave step 1 are out of play.
///
/// A position lists steps 1, 2, 3 and so on, and is worth the XOR of the odd steps. Steps may be
/// of any size, and the cost is linear in their number.
///
/// ```
/// use grundy::{Budget, Solved, Solver, games::Staircase};
///
/// let steps = vec![1.into(), 2.into(), 3.into()];
/// assert_eq!(Staircase.solver(&Budget::default()).value(&steps)?, 2);
/// # Ok::<(), grundy::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Staircase;

fn after_moving(steps: &[Natural], index: usize, stones: &Natural) -> Vec<Natural> {
    let mut steps = steps.to_vec();
    steps[index] = &steps[index] - stones;
    if index > 0 {
        steps[index - 1] = &steps[index - 1] + stones;
    }
    steps
}

impl Game for Staircase {
    type Position = Vec<Natural>;

    fn moves(&self, steps: &Vec<Natural>, mut visit: impl FnMut(&[Vec<Natural>]) -> Flow) -> Flow {
        for (index, step) in steps.iter().enumerate() {
            for stones in Natural::from(1).until(step + 1) {
                visit(&[after_moving(steps, index, &stones)])?;
            }
        }
        Ok(())
    }
}

impl Solved for Staircase {
    fn solver(self, _: &Budget) -> impl Solver<Vec<Natural>> + use<> {
        OddSteps
    }
}

/// The value of a staircase that arrives a step at a time, from step 1, and is not stored.
#[derive(Default)]
pub struct RunningStaircase {
    odd_steps: Natural,
    top_is_odd: bool,
}

impl RunningStaircase {
    /// Adds a step on top.
    #[inline]
    pub fn add_step(&mut self, stones: &Natural) {
        self.top_is_odd = !self.top_is_odd;
        if self.top_is_odd {
            self.odd_steps ^= stones;
        }
    }

    /// The Grundy value.
    pub fn value(self) -> Natural {
        self.odd_steps
    }
}

pub(super) fn value(steps: &[Natural]) -> Natural {
    let mut staircase = RunningStaircase::default();
    steps.iter().for_each(|step| staircase.add_step(step));
    staircase.value()
}

/// The moves that leave the staircase worth `wanted`: the index of a step, and the stones it gives.
pub(super) fn moves_to(
    steps: &[Natural],
    wanted: &Natural,
) -> impl Iterator<Item = (usize, Natural)> {
    let change = value(steps) ^ wanted;
    steps.iter().enumerate().step_by(2).filter_map(move |(index, step)| {
        let needed = step ^ &change;
        if needed < *step {
            return Some((index, step - needed));
        }
        let missing = needed - step;
        (missing > 0 && missing <= *steps.get(index + 1)?).then_some((index + 1, missing))
    })
}

struct OddSteps;

impl Solver<Vec<Natural>> for OddSteps {
    #[inline]
    fn value(&mut self, steps: &Vec<Natural>) -> Result<Natural, Error> {
        Ok(value(steps))
    }

    fn moves_to(
        &mut self,
        steps: &Vec<Natural>,
        value: &Natural,
        mut visit: impl FnMut(&[Vec<Natural>]) -> Flow,
    ) -> Flow {
        moves_to(steps, value)
            .try_for_each(|(index, stones)| visit(&[after_moving(steps, index, &stones)]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twin;

    #[test]
    fn theorem_agrees_with_the_rules() {
        let staircases = (0..=4).flat_map(|steps| twin::tuples(steps, 5)).chain(twin::tuples(5, 3));
        twin::values_agree(Staircase, staircases.map(|steps| twin::naturals(&steps)));
    }
}
