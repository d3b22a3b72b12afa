//! The obligations of a game whose positions are a few numbers.

use num_bigint::BigInt;

use super::{Failure, Prover, Proving};
use crate::game::Move;
use crate::logic::{Atom, FALSE, Formula, Sum, TRUE};
use crate::weaken::Search;
use crate::{Closure, Obligation, Open};

/// A law, and the positions that it is shown for.
pub(super) struct Statement {
    pub(super) domain: Formula,
    /// The value; or only where it is 0, if `is_losing`.
    pub(super) law: Sum,
    pub(super) is_lost: Formula,
    pub(super) is_losing: bool,
    /// Whether a move may also lead to a position outside the domain, from which there is no move.
    pub(super) has_exits: bool,
}

impl Prover<'_> {
    pub(super) fn of_numbers(&mut self) -> Proving<()> {
        let (logic, game) = (self.logic, self.game);
        let asked = logic.and([game.in_constants, game.in_ranges, game.is_asked]);
        self.show(Obligation::Defined, &[], logic.and([asked, game.law_fails]))?;
        let (domain, has_exits) = self.closed_domain(asked)?;
        let statement = Statement {
            domain,
            law: game.law.clone(),
            is_lost: game.is_lost,
            is_losing: self.claim.is_losing,
            has_exits,
        };
        self.induction(&statement)?;
        if let Some((position, fails)) = &game.winning_move {
            let is_it = |it: &Move| match &it.parts[..] {
                [part] => logic.and(part.iter().zip(position).map(|(a, b)| logic.equal(a, b))),
                _ => FALSE,
            };
            let wins = logic.and([
                logic.not(*fails),
                game.any_move(logic, is_it),
                self.is_lost_after(&statement, std::slice::from_ref(position)),
            ]);
            let needs_move = logic.and([asked, logic.not(game.is_lost), game.can_move(logic)]);
            self.outline.has_winning_move =
                self.holds(Obligation::Reaches, &[], logic.and([needs_move, logic.not(wins)]))?;
        }
        Ok(())
    }

    /// The domain or a wider one that no move leaves, and whether moves may end the game outside it.
    pub(super) fn closed_domain(&mut self, asked: Formula) -> Proving<(Formula, bool)> {
        let (logic, game) = (self.logic, self.game);
        let natural =
            logic.and(game.parameters.iter().map(|&it| logic.at_most(&Sum::default(), &it.into())));
        let is_over = logic.not(logic.or([game.can_move(logic), game.rule_fails]));
        let wider = [
            logic.and([self.assumed(), game.in_ranges]),
            logic.and([self.assumed(), logic.or([natural, game.in_ranges])]),
        ];
        let leaves = |domain, has_exits| {
            let allowed = logic.or([domain, if has_exits { is_over } else { FALSE }]);
            let is_outside = |it: &Move| {
                logic.or(it
                    .parts
                    .iter()
                    .map(|part| logic.not(game.at(logic, part).formula(allowed))))
            };
            logic.and([domain, game.any_move(logic, is_outside)])
        };
        for domain in [asked].into_iter().chain(wider) {
            for has_exits in
                if game.folds.is_none() { &[false, true][..] } else { &[false] }.iter().copied()
            {
                if self.holds(Obligation::Closed, &[], leaves(domain, has_exits))? {
                    self.outline.closure = Closure { is_wider: domain != asked, has_exits };
                    self.show(Obligation::Defined, &[], logic.and([domain, game.rule_fails]))?;
                    return Ok((domain, has_exits));
                }
            }
        }
        self.show(Obligation::Closed, &[], leaves(asked, false)).map(|()| (asked, false))
    }

    fn value_after(&self, statement: &Statement, parts: &[Vec<Sum>]) -> Sum {
        let (logic, over) = (self.logic, Sum::of(u8::from(self.claim.is_misere)));
        let law = if statement.has_exits {
            logic.choice(statement.domain, &statement.law, &over)
        } else {
            statement.law.clone()
        };
        if parts.is_empty() {
            over
        } else {
            self.xor(parts.iter().map(|part| self.game.at(logic, part).sum(&law)))
        }
    }

    fn is_lost_after(&self, statement: &Statement, parts: &[Vec<Sum>]) -> Formula {
        let (logic, over) = (self.logic, if self.claim.is_misere { FALSE } else { TRUE });
        match parts {
            [part] => self.game.at(logic, part).formula(if statement.has_exits {
                logic.either(statement.domain, statement.is_lost, over)
            } else {
                statement.is_lost
            }),
            _ => logic.equal(&self.value_after(statement, parts), &Sum::default()),
        }
    }

    /// Shows a law on a domain that is closed.
    pub(super) fn induction(&mut self, statement: &Statement) -> Proving<()> {
        let (logic, game, zero) = (self.logic, self.game, Sum::default());
        let &Statement { domain, ref law, is_lost, is_losing, .. } = statement;
        self.outline.has_splits = game.moves.iter().any(|it| it.parts.len() > 1);
        if self.outline.has_splits && (is_losing || self.claim.is_misere) {
            return Err(Failure::Open(Open::because(
                Obligation::Differs,
                "a move that splits needs a law of the values, in normal play",
            )));
        }
        self.law = law.clone();
        // In misere play a position without a move is won, and has the value 1.
        let can_move = if self.claim.is_misere { game.can_move(logic) } else { TRUE };
        let is_one = if is_losing { logic.not(is_lost) } else { logic.equal(law, &Sum::of(1)) };
        self.show(
            Obligation::Finished,
            &[],
            logic.and([domain, logic.not(can_move), logic.not(is_one)]),
        )?;
        if !is_losing {
            self.show(Obligation::Natural, &[], logic.and([domain, logic.less(law, &zero)]))?;
        }
        for option in &game.moves {
            let keeps = match is_losing {
                true => logic.and([is_lost, self.is_lost_after(statement, &option.parts)]),
                false => logic.equal(law, &self.value_after(statement, &option.parts)),
            };
            self.show(
                Obligation::Differs,
                &option.variables,
                logic.and([domain, option.guard, keeps]),
            )?;
        }
        let wanted = Sum::from(self.wanted);
        let (is_due, is_reached) = match is_losing {
            true => (
                logic.not(is_lost),
                game.any_move(logic, |it| self.is_lost_after(statement, &it.parts)),
            ),
            false => (
                logic.within(&zero, &wanted, law),
                game.any_move(logic, |it| {
                    logic.equal(&wanted, &self.value_after(statement, &it.parts))
                }),
            ),
        };
        let more: &[Atom] = if is_losing { &[] } else { &[self.wanted] };
        self.show(
            Obligation::Reaches,
            more,
            logic.and([domain, can_move, is_due, logic.not(is_reached)]),
        )?;
        self.ends(domain)
    }

    /// The parts after a move from a position to parts that have a value by the law.
    pub(crate) fn move_to(
        &mut self,
        position: &[BigInt],
        value: &BigInt,
    ) -> Option<Vec<Vec<BigInt>>> {
        let (logic, game) = (self.logic, self.game);
        let asked = logic.and([game.in_ranges, game.is_asked]);
        let statement = Statement {
            domain: asked,
            law: game.law.clone(),
            is_lost: game.is_lost,
            is_losing: self.claim.is_losing,
            has_exits: true,
        };
        let is_over = logic.not(game.can_move(logic));
        let mut here = game.at(logic, &Vec::from_iter(position.iter().cloned().map(Sum::of)));
        game.moves.iter().find_map(|option| {
            let is_known = option
                .parts
                .iter()
                .map(|part| game.at(logic, part).formula(logic.or([asked, is_over])));
            let has_value =
                logic.equal(&self.value_after(&statement, &option.parts), &Sum::of(value.clone()));
            let formula = here.formula(logic.and(is_known.chain([option.guard, has_value])));
            let originals = option.parts.iter().flatten().map(|it| here.sum(it)).collect();
            let search = Search { variables: option.variables.clone(), formula, originals };
            let numbers = self
                .decider
                .is_satisfiable(&search.variables, formula)
                .ok()?
                .then(|| self.example(&search))??;
            Some(numbers.chunks(position.len()).map(<[_]>::to_vec).collect())
        })
    }
}
