//! Nim: take any number of stones from one heap (Bouton, 1901).
//!
//! A heap can move to every smaller heap, so its value is its size.

use crate::budget::Meter;
use crate::solve::{ByStretches, Stretch, Stretches, Temper};
use crate::{Budget, Error, EverySolver, Flow, Game, Natural, Solved, Solver};

/// Nim: take any number of stones from one heap. A heap is worth its size.
///
/// Normal, misere and Every-SG play are solved by formula, for heaps of any size.
///
/// ```
/// use grundy::{Budget, Solved, Solver, games::Nim};
///
/// let heaps = [3.into(), 4.into(), 5.into()];
/// let best = &Nim.solver(&Budget::default()).winning_moves(&heaps, 1)?[0];
/// assert_eq!((best.part, best.to[0].to_u64()), (0, Some(1)));
/// # Ok::<(), grundy::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Nim;

impl Game for Nim {
    type Position = Natural;

    fn moves(&self, heap: &Natural, mut visit: impl FnMut(&[Natural]) -> Flow) -> Flow {
        Natural::ZERO.until(heap.clone()).try_for_each(|left| visit(&[left]))
    }
}

impl Solved for Nim {
    fn solver(self, _: &Budget) -> impl Solver<Natural> + use<> {
        Bouton
    }

    fn every_solver(self, budget: &Budget) -> impl EverySolver<Natural> + use<> {
        ByStretches::new(self, budget)
    }
}

struct Bouton;

impl Solver<Natural> for Bouton {
    #[inline]
    fn value(&mut self, heap: &Natural) -> Result<Natural, Error> {
        Ok(heap.clone())
    }

    fn moves_to(
        &mut self,
        heap: &Natural,
        value: &Natural,
        mut visit: impl FnMut(&[Natural]) -> Flow,
    ) -> Flow {
        if value < heap { visit(std::slice::from_ref(value)) } else { Ok(()) }
    }

    #[inline]
    fn temper(&mut self, heap: &Natural) -> Result<Option<Temper>, Error> {
        Ok(Some(Temper::of_nim_heap(heap)))
    }
}

/// The winner of a heap can only take it all, so it lasts one turn.
impl Stretches for Nim {
    fn length(&self, heap: &Natural, _: &mut Meter) -> Result<Natural, Error> {
        Ok(u64::from(*heap > 0).into())
    }

    fn stretches(&self, heap: &Natural, _: &mut Meter) -> Result<Vec<Stretch>, Error> {
        Ok(vec![
            Stretch { options: 0.into()..heap.clone().min(1.into()), length: 0.into() },
            Stretch { options: 1.into()..heap.clone(), length: 1.into() },
        ])
    }

    fn visit_option(
        &self,
        _: &Natural,
        left: Natural,
        mut visit: impl FnMut(&[Natural]) -> Flow,
    ) -> Flow {
        visit(&[left])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twin;

    #[test]
    fn theorems_agree_with_the_rules() {
        twin::values_agree(Nim, twin::heaps(40));
        twin::lengths_agree(Nim, twin::heaps(10));
        twin::misere_agrees(Nim, twin::heaps(6));
    }
}
