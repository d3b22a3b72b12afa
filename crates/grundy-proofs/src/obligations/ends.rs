//! Why play ends: some ranks, of which each move lowers the first that it changes.

use super::{Failure, Prover, Proving};
use crate::logic::{Atom, Formula, Sum};
use crate::{Obligation, Open};

/// From the position at hand to one part that a move leaves.
struct Step<'a> {
    variables: &'a [Atom],
    guard: Formula,
    part: &'a [Sum],
}

impl Prover<'_> {
    /// The sum of the parameters, the greatest, and then each sum of some with signs, the shorter first.
    fn ranks(&self) -> Vec<Sum> {
        let parameters: Vec<_> = self.game.parameters.iter().map(|&it| Sum::from(it)).collect();
        let mut sums = vec![Sum::default()];
        for parameter in parameters.iter().take(4) {
            sums = sums
                .iter()
                .flat_map(|sum| [0, 1, -1].map(|sign| sum + &parameter.times(sign)))
                .collect();
        }
        sums.sort_by_key(|it| it.factors.len());
        let total = parameters.iter().fold(Sum::default(), |all, it| &all + it);
        let greatest = parameters.iter().cloned().reduce(|a, b| self.logic.max(&a, &b));
        [total].into_iter().chain(greatest).chain(sums.into_iter().skip(1)).collect()
    }

    pub(super) fn ends(&mut self, domain: Formula) -> Proving<()> {
        let (logic, game, ranks) = (self.logic, self.game, self.ranks());
        let mut steps = Vec::new();
        for option in &game.moves {
            steps.extend(option.parts.iter().map(|part| Step {
                variables: &option.variables,
                guard: logic.and([domain, option.guard]),
                part,
            }));
        }
        // The steps that the ranks so far leave as they are, and that pass a test of a rank before and after.
        let any = |steps: &[Step], rank: &Sum, test: &dyn Fn(&Sum, &Sum) -> Formula| {
            let passes =
                |it: &Step| logic.and([it.guard, test(rank, &game.at(logic, it.part).sum(rank))]);
            logic.or(steps.iter().map(|it| logic.exists(it.variables, passes(it))))
        };
        let (rises, falls) = (
            |before: &Sum, after: &Sum| logic.less(before, after),
            |before: &Sum, after: &Sum| logic.less(after, before),
        );
        let is_kept = |before: &Sum, after: &Sum| logic.equal(before, after);
        while !self.holds(
            Obligation::Ends,
            &[],
            logic.or(steps.iter().map(|it| logic.exists(it.variables, it.guard))),
        )? {
            let mut chosen = None;
            for rank in &ranks {
                let bound = logic.variable("bound");
                let is_below =
                    logic.and([any(&steps, rank, &falls), logic.less(rank, &bound.into())]);
                let broken = logic.or([
                    any(&steps, rank, &rises),
                    logic.for_all(&[bound], logic.exists(&game.parameters, is_below)),
                ]);
                if self.is_impossible(&[], any(&steps, rank, &rises))?
                    && !self.is_impossible(&[], any(&steps, rank, &falls))?
                    && self.is_impossible(&[], broken)?
                {
                    let is_last = self.is_impossible(&[], any(&steps, rank, &is_kept))?;
                    if is_last || chosen.is_none() {
                        chosen = Some((rank, broken));
                    }
                    if is_last {
                        break;
                    }
                }
            }
            let Some((rank, broken)) =
                chosen.filter(|_| self.outline.ranks.len() <= game.parameters.len())
            else {
                return Err(Failure::Open(Open::because(
                    Obligation::Ends,
                    "no sum of the parameters falls with every move",
                )));
            };
            self.show(Obligation::Ends, &[], broken)?;
            self.outline.ranks.push(self.written(rank));
            steps.iter_mut().for_each(|it| {
                it.guard = logic.and([it.guard, is_kept(rank, &game.at(logic, it.part).sum(rank))])
            });
        }
        Ok(())
    }
}
