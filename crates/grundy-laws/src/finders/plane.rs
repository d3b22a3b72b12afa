//! A table in several parameters, on which a proposed formula is tried.

use super::{Finders, Found};
use crate::domain::Span;
use crate::evidence::{convinces, information};
use crate::formula::{Expr, Function, Op};
use crate::law::{About, Law};
use crate::table::{BLANK, Grid};

/// A table in several parameters, ready to try formulas on.
pub(super) struct Plane<'a> {
    pub(super) grid: Grid<'a>,
    pub(super) about: About,
    pub(super) information: u64,
    /// A few cells, zeros and others in turn, on which most wrong formulas fail at once.
    probes: Vec<usize>,
}

impl<'a> Plane<'a> {
    pub(super) fn new(grid: Grid<'a>, about: About) -> Self {
        let [zeros, others] = [true, false].map(|is_zero| {
            let cells = grid.cells().filter(|&(_, value)| (value == 0) == is_zero);
            let cells: Vec<_> = cells.map(|(cell, _)| cell).collect();
            let spread = (0..32).map(|index| cells.len() as u64 * (index * 13 % 32) / 32);
            spread.filter_map(|index| cells.get(index as usize).copied()).collect::<Vec<_>>()
        });
        let probes = others.into_iter().zip(zeros).flat_map(<[usize; 2]>::from).rev().collect();
        Self { grid, about, information: information(grid.values), probes }
    }

    /// The law, if the formula gives every cell but a few near the first, which it then lists.
    pub(super) fn confirm(
        &self,
        kind: &'static str,
        mut function: Function,
        finders: &mut Finders,
    ) -> Found {
        const MOST_EXCEPTIONS: usize = 10;
        let (grid, mut exceptions) = (self.grid, Vec::new());
        let is_early = |(span, at): (&Span, i128)| at as u64 - span.first <= span.len as u64 / 8;
        finders.meter.work(64)?;
        for cell in self.probes.iter().copied().chain(grid.cells().map(|(cell, _)| cell)) {
            let point = grid.point(cell);
            let is_wrong = function.value(&point, &finders.sieve) != Some(grid.values[cell].into());
            if is_wrong && !exceptions.contains(&cell) {
                if !grid.spans.iter().zip(point).all(is_early)
                    || exceptions.len() == MOST_EXCEPTIONS
                {
                    return Ok(None);
                }
                exceptions.push(cell);
            }
            finders.meter.work(1)?;
        }
        // Its code is called on the blank cells too, and must not divide by zero there.
        let mut blanks = (0..grid.values.len()).filter(|&cell| grid.values[cell] == BLANK);
        if blanks.any(|cell| function.value(&grid.point(cell), &finders.sieve).is_none()) {
            return Ok(None);
        }
        exceptions.sort_unstable();
        let case = |&cell: &usize| {
            let point = grid.point(cell);
            let at = (0..grid.spans.len()).map(|axis| Expr::Arg(axis).op(Op::Eq, point[axis]));
            let is_here = at.fold(Expr::Int(1), |all, it| all.op(Op::Both, it));
            (is_here, Expr::Int(grid.values[cell].into()))
        };
        function.cases.splice(..0, exceptions.iter().map(case));
        let mut law = Law::new(kind, function);
        law.cost += 4 * exceptions.len() as u64;
        Ok(convinces(self.information, law.cost).then_some(law))
    }

    /// The first of some formulas that is a law, trying the shortest first.
    pub(super) fn first_of(
        &self,
        mut formulas: Vec<(&'static str, Function)>,
        finders: &mut Finders,
    ) -> Found {
        formulas.sort_by_cached_key(|(_, function)| function.cost());
        let mut confirmed = formulas.into_iter().map(|(kind, it)| self.confirm(kind, it, finders));
        confirmed.find_map(Result::transpose).transpose()
    }
}
