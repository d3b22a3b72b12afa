//! The obligations of a game on lists of any length, in which a move replaces one entry.
//!
//! The law is in folds of the list. The folds of the other entries stand for all of those, and all
//! that is known of them is what holds for every list. That some entry has a winning move follows from
//! what a fold says of its entries: a bit that is set in a XOR is set in some entry, and a positive sum
//! has a positive term.

use super::numbers::Statement;
use super::{Prover, Proving};
use crate::Obligation;
use crate::game::Move;
use crate::logic::{Atom, Formula, Op, Substitution, Sum, TRUE};
use crate::symbolic::Fold;

impl<'a> Prover<'a> {
    /// What makes the folds those of the list with some entries added, or with them taken out.
    fn with_entries(&self, folds: &[Fold], sign: i64, entries: &[Vec<Sum>]) -> Substitution<'a> {
        let logic = self.logic;
        logic.replacing(folds.iter().map(|fold| {
            let terms = entries.iter().map(|entry| self.game.at(logic, entry).sum(&fold.term));
            let join = |all: Sum, it: Sum| {
                if fold.is_xor { logic.call(Op::Xor, &[all, it]) } else { &all + &it.times(sign) }
            };
            (fold.variable, terms.fold(fold.variable.into(), join))
        }))
    }

    pub(super) fn of_lists(&mut self, folds: &[Fold]) -> Proving<()> {
        let (logic, game) = (self.logic, self.game);
        let asked = logic.and([game.in_constants, game.in_ranges, game.is_asked]);
        let (domain, _) = self.closed_domain(asked)?;
        let totals: Vec<_> = folds.iter().map(|it| it.variable).collect();
        let of_any_list = self.of_any_list(folds, &totals, domain)?;
        self.show(Obligation::Defined, &totals, logic.and([asked, of_any_list, game.law_fails]))?;
        if let [Fold { variable, is_xor: true, term }] = folds
            && !self.claim.is_misere
            && game.is_lost == logic.equal(&(*variable).into(), &Sum::default())
            && (self.claim.is_losing || game.law == (*variable).into())
        {
            self.outline.is_sum_of_entries = true;
            let is_lost = logic.equal(term, &Sum::default());
            return self.induction(&Statement {
                domain,
                law: term.clone(),
                is_lost,
                is_losing: false,
                has_exits: false,
            });
        }
        self.by_folds(folds, &totals, domain, of_any_list)?;
        self.ends(domain)
    }

    /// The most that some simple facts say of the folds of every list. They hold for the empty one, and
    /// one entry more keeps them.
    fn of_any_list(
        &mut self,
        folds: &[Fold],
        totals: &[Atom],
        domain: Formula,
    ) -> Proving<Formula> {
        let (logic, zero) = (self.logic, Sum::default());
        let parity = |it: &Sum| logic.call(Op::Mod, &[it.clone(), Sum::of(2)]);
        let mut facts = Vec::new();
        for a in totals.iter().map(|&it| Sum::from(it)) {
            facts.extend([
                logic.at_most(&zero, &a),
                logic.at_most(&a, &Sum::of(1)),
                logic.equal(&parity(&a), &zero),
            ]);
            for b in totals.iter().map(|&it| Sum::from(it)).filter(|b| *b != a) {
                let facts_of_b = [
                    logic.at_most(&b, &zero),
                    logic.at_most(&b, &Sum::of(1)),
                    logic.equal(&parity(&b), &zero),
                ];
                facts.extend(facts_of_b.map(|it| logic.implies(logic.equal(&a, &zero), it)));
                facts.extend([logic.at_most(&a, &b), logic.equal(&parity(&a), &parity(&b))]);
            }
        }
        let mut empty = logic.replacing(totals.iter().map(|&it| (it, Sum::default())));
        facts.retain(|&fact| empty.formula(fact) == TRUE);
        let mut longer = self.with_entries(folds, 1, &[vec![self.game.parameters[0].into()]]);
        loop {
            let (all, mut kept) = (logic.and(facts.iter().copied()), Vec::new());
            let mut is_broken = |fact| logic.and([domain, all, logic.not(longer.formula(fact))]);
            for &fact in &facts {
                kept.extend(self.is_impossible(totals, is_broken(fact))?.then_some(fact));
            }
            if kept.len() == facts.len() {
                return self.show(Obligation::Folds, totals, is_broken(all)).map(|()| all);
            }
            facts = kept;
        }
    }

    fn by_folds(
        &mut self,
        folds: &[Fold],
        totals: &[Atom],
        domain: Formula,
        of_any_list: Formula,
    ) -> Proving<()> {
        let (logic, game, zero) = (self.logic, self.game, Sum::default());
        let (entry, is_losing, is_misere) =
            (game.parameters[0], self.claim.is_losing, self.claim.is_misere);
        let is_list = logic.and([self.assumed(), of_any_list]);
        let without_entry = |this: &Self, formula| {
            this.with_entries(folds, -1, &[vec![entry.into()]]).formula(formula)
        };
        let is_member = logic.and([domain, without_entry(self, of_any_list)]);
        let after = |this: &Self, option: &Move, formula| {
            without_entry(this, this.with_entries(folds, 1, &option.parts).formula(formula))
        };
        // What follows if every entry of the list passes a test.
        let all_entries = |passes: Formula| {
            let some = |test| logic.exists(&[entry], logic.and([is_member, passes, test]));
            let of_fold = |fold: &Fold| {
                let (bit, total) = (logic.variable("bit"), Sum::from(fold.variable));
                let has_bit = |it: &Sum, bit: Sum| {
                    logic.not(logic.equal(&logic.call(Op::And, &[it.clone(), bit]), &zero))
                };
                if fold.is_xor {
                    let is_set = logic
                        .and([logic.is_power_of_two(&bit.into()), has_bit(&total, bit.into())]);
                    return logic.for_all(
                        &[bit],
                        logic.implies(is_set, some(has_bit(&fold.term, bit.into()))),
                    );
                }
                let tests: [&dyn Fn(&Sum) -> Formula; 3] =
                    [&|it| logic.less(&zero, it), &|it| logic.less(it, &zero), &|it| {
                        has_bit(it, Sum::of(1))
                    }];
                logic.and(tests.map(|test| logic.implies(test(&total), some(test(&fold.term)))))
            };
            logic.and(Vec::from_iter(folds.iter().map(of_fold)))
        };

        if is_misere {
            let is_one = if is_losing {
                logic.not(game.is_lost)
            } else {
                logic.equal(&game.law, &Sum::of(1))
            };
            self.show(
                Obligation::Finished,
                totals,
                logic.and([
                    is_list,
                    logic.not(is_one),
                    all_entries(logic.not(game.can_move(logic))),
                ]),
            )?;
        }
        if !is_losing {
            self.show(
                Obligation::Natural,
                totals,
                logic.and([is_list, logic.less(&game.law, &zero)]),
            )?;
        }
        let wanted = Sum::from(self.wanted);
        let (is_due, has_wanted) = match is_losing {
            true => (logic.not(game.is_lost), game.is_lost),
            false => (logic.within(&zero, &wanted, &game.law), logic.equal(&wanted, &game.law)),
        };
        let more = [totals, &[self.wanted]].concat();
        for option in &game.moves {
            let broken = logic.and([
                is_list,
                is_member,
                option.guard,
                has_wanted,
                after(self, option, has_wanted),
            ]);
            self.show(Obligation::Differs, &[&more[..], &option.variables].concat(), broken)?;
        }
        let is_useless = logic.not(game.any_move(logic, |it| after(self, it, has_wanted)));
        let can_move = if is_misere {
            logic.exists(&[entry], logic.and([is_member, is_useless, game.can_move(logic)]))
        } else {
            TRUE
        };
        self.show(
            Obligation::Reaches,
            &more,
            logic.and([is_list, is_due, can_move, all_entries(is_useless)]),
        )
    }
}
