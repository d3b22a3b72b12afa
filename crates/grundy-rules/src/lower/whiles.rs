//! `while` loops.
//!
//! One whose variables take a fixed step at each turn, and whose condition compares linear terms in
//! them, is a loop over a range in disguise. A sweep counts its turns beforehand, and emits it as
//! such a loop, whose moves may then turn out to run along lines.

use cranelift_codegen::ir::Value;
use cranelift_codegen::ir::condcodes::IntCC;
use grundy_syntax::tree::{CmpOp, Expr, Kind, Operator};

use super::bends::ENDLESS;
use super::flow::{Label, Loop};
use super::joins::is_inert;
use super::lines::{SHORTEST_WALK, Tally};
use super::loops::BRIEF;
use super::trends::{Trend, is_a_step, trends};
use super::value::{Num, Val};
use super::{Key, Lowered, Lowerer, Scope, Slot};

/// The difference of larger numbers could overflow, where the rule only compares them.
pub(super) const LARGEST_COMPARED: u64 = 1 << 60;

/// Emits the body of the loop.
type Turn<'a> = &'a dyn Fn(&mut Lowerer) -> Lowered<()>;

/// A term that is less than another, and whether it must be strictly so.
type Inequality<'e> = (&'e Expr, bool, &'e Expr);

/// The inequalities that a condition consists of, if it is no more than that.
fn inequalities(condition: &Expr) -> Option<Vec<Inequality<'_>>> {
    let comparisons = if let Kind::And(all) = &condition.kind {
        &all[..]
    } else {
        std::slice::from_ref(condition)
    };
    let mut all = Vec::new();
    for comparison in comparisons {
        let Kind::Compare(first, links) = &comparison.kind else { return None };
        let mut left = &**first;
        for (operator, right) in links {
            all.push(match operator {
                CmpOp::Lt | CmpOp::LtE => (left, *operator == CmpOp::Lt, right),
                CmpOp::Gt | CmpOp::GtE => (right, *operator == CmpOp::Gt, left),
                _ => return None,
            });
            left = right;
        }
    }
    all.iter().all(|(less, _, more)| is_inert(less) && is_inert(more)).then_some(all)
}

impl Lowerer<'_> {
    pub(super) fn repeat_while(
        &mut self,
        scope: Scope,
        condition: &Expr,
        turn: Turn,
    ) -> Lowered<()> {
        let ([key, shortcut], exit) = ([self.fresh_key(), self.fresh_key()], self.label());
        let may_count = self.marker.as_ref().is_some_and(|marker| marker.layout.finds_lines);
        let known = self.facts.stepping.get(&key).cloned();
        let is_refuted = known.as_ref().is_some_and(Vec::is_empty);
        let inequalities = inequalities(condition).filter(|_| may_count && !is_refuted);
        let plain = |this: &mut Self| {
            if let (Some(inequalities), Some(stepping)) = (&inequalities, &known) {
                this.under(shortcut, |this| {
                    this.enter(scope, condition, exit)?;
                    this.count_turns(scope, inequalities, stepping, turn, exit)
                })?;
            }
            let the_loop = this.open_loop(key, Num::constant(0))?;
            let (before, margins, tallies) = (this.tally(), &mut None, &mut None);
            this.loops += 1;
            let ended = this.under(key, |this| {
                this.enter(scope, condition, exit)?;
                let start = this.tally();
                if let Some(inequalities) = &inequalities {
                    *margins = this.margins(scope, inequalities)?;
                }
                turn(this).inspect(|()| *tallies = Some([start, this.tally()]))
            });
            this.loops -= 1;
            if inequalities.is_some() {
                this.look_for_steps(key, &the_loop, margins.take().zip(tallies.take()));
            }
            ended?;
            this.poll_if(before.is_long_before(&this.tally()) || !this.counts_briefly(&the_loop));
            this.close_loop(&the_loop, the_loop.counter)
        };
        _ = plain(self);
        self.bind(exit).map(drop)
    }

    /// Goes on if the condition holds.
    fn enter(&mut self, scope: Scope, condition: &Expr, exit: Label) -> Lowered<()> {
        let inside = self.label();
        self.test(scope, condition, [inside, exit]);
        self.bind(inside).map(drop)
    }

    /// Whether some variable has just taken one of a modest number of steps in one direction.
    fn counts_briefly(&self, the_loop: &Loop) -> bool {
        the_loop.variables.iter().any(|(slot, at_head)| {
            let both = at_head.as_num().zip(self.variables.get(slot).and_then(Val::as_num));
            both.is_some_and(|(from, to)| {
                self.body.relations.is_a_step(from, to)
                    && i128::from(to.hi) - i128::from(to.lo) <= BRIEF
            })
        })
    }

    /// For each inequality, a number that is negative just if it fails; `None` unless all are of integers.
    fn margins(&mut self, scope: Scope, inequalities: &[Inequality]) -> Lowered<Option<Vec<Num>>> {
        let mut margins = Vec::new();
        for &(less, is_strict, more) in inequalities {
            let (Val::Int(less), Val::Int(more)) =
                (self.expression(scope, less)?, self.expression(scope, more)?)
            else {
                return Ok(None);
            };
            if !less.is_within(LARGEST_COMPARED) || !more.is_within(LARGEST_COMPARED) {
                return Ok(None);
            }
            let margin = self.arithmetic(more, Operator::Sub, less)?;
            margins.push(self.arithmetic(
                margin,
                Operator::Sub,
                Num::constant(is_strict.into()),
            )?);
        }
        Ok(Some(margins))
    }

    /// Notes for the next pass which variables step, if the turns of the loop can be counted.
    fn look_for_steps(&mut self, key: Key, the_loop: &Loop, body: Option<(Vec<Num>, [Tally; 2])>) {
        let graph = &self.body.function.dfg;
        let mut stepping: Vec<(Slot, Value)> = Vec::new();
        if let Some((margins, [before, after])) = body
            && before.has_moves_before(&after)
        {
            let trend = trends(graph, the_loop.counter, &[], false);
            for (slot, at_head) in &the_loop.variables {
                if let (
                    Val::Int(Num { word: Some(from), .. }),
                    Some(Val::Int(Num { word: Some(to), .. })),
                ) = (at_head, self.variables.get(slot))
                    && trend(*from) != Trend::Fixed
                    && is_a_step(graph, *to, *from, &trend)
                {
                    stepping.push((*slot, *from));
                }
            }
            let words: Vec<_> = stepping.iter().map(|&(_, word)| word).collect();
            let trend = trends(graph, the_loop.counter, &words, false);
            if margins.iter().flat_map(|margin| margin.word).any(|word| trend(word) > Trend::Linear)
                || !self.branches_linearly([&before, &after], &trend)
            {
                stepping.clear();
            }
        }
        let found: Vec<Slot> = stepping.into_iter().map(|(slot, _)| slot).collect();
        self.steps_found.push((key, found));
    }

    /// Takes in what the last pass found out about `while` loops, if it learnt nothing else: until
    /// then the head of a loop may lack some of what changes. A loop
    /// whose steps are not found again is given up.
    pub(super) fn learn_steps(&mut self) {
        if self.is_stale {
            return;
        }
        for (key, found) in std::mem::take(&mut self.steps_found) {
            let known = self.facts.stepping.get(&key);
            if known != Some(&found) {
                self.is_stale |= known.is_some() || !found.is_empty();
                self.facts.stepping.insert(key, if known.is_none() { found } else { Vec::new() });
            }
        }
    }

    /// Runs the loop as one over a range and jumps to `exit`, if it has enough turns; else goes on.
    fn count_turns(
        &mut self,
        scope: Scope,
        inequalities: &[Inequality],
        stepping: &[Slot],
        turn: Turn,
        exit: Label,
    ) -> Lowered<()> {
        let read = |this: &Self| -> Option<Vec<Num>> {
            stepping.iter().map(|slot| this.variables.get(slot)?.as_num()).collect()
        };
        let (variables, firsts, margins) =
            (self.variables.clone(), read(self), self.margins(scope, inequalities)?);
        self.marker().line_cells.clear();
        let [long, short] = [self.label(), self.label()];
        let tried = self.without_exits(|this| this.cells_of_turn(turn), |this| this.jump(short));
        if tried.is_err() {
            return self.bind(short).map(drop);
        }
        let (seconds, next_margins) = (read(self), self.margins(scope, inequalities)?);
        self.variables = variables;
        let (Some((firsts, seconds)), Some((margins, next_margins))) =
            (firsts.zip(seconds), margins.zip(next_margins))
        else {
            return self.merge(short, Ok(()));
        };
        let mut last_turn = Num::constant(ENDLESS);
        for (margin, next) in margins.into_iter().zip(next_margins) {
            let turn = self.last_turn(margin, next)?;
            last_turn = self.extreme(last_turn, false, turn);
        }
        let is_long = self.relate(
            last_turn,
            IntCC::SignedGreaterThanOrEqual,
            Num::constant(SHORTEST_WALK - 1),
        );
        let is_counted = self.relate(last_turn, IntCC::SignedLessThan, Num::constant(ENDLESS));
        let is_worthwhile = self.bitwise(is_long, Operator::BitAnd, is_counted);
        // The plain loop must get every state that this one does, since it is what shows the steps.
        let is_worthwhile = Num::within(self.word(is_worthwhile), 0, 1);
        self.branch(is_worthwhile, [long, short]);

        let end = self.bind(long).and_then(|_| {
            let steps = seconds
                .iter()
                .zip(&firsts)
                .map(|(&to, &from)| self.arithmetic(to, Operator::Sub, from));
            let steps = steps.collect::<Lowered<Vec<_>>>()?;
            let turns = self.arithmetic(last_turn, Operator::Add, Num::constant(1))?;
            self.each_in_range([Num::constant(0), turns, Num::constant(1)], &|this, turns| {
                let turns = this.integer(&turns)?;
                for ((&slot, &first), &step) in stepping.iter().zip(&firsts).zip(&steps) {
                    let distance = this.arithmetic(turns, Operator::Mult, step)?;
                    let value = this.arithmetic(first, Operator::Add, distance)?;
                    this.variables.insert(slot, Val::Int(value));
                }
                turn(this)
            })
        });
        self.arrive(exit, end);
        self.bind(short).map(drop)
    }
}
