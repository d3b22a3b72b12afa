//! Loops whose moves run along lines until a `min` or a `max` changes sides, as with
//! `min(n - k, 2 * k)`. The turn at which that happens is computed, and the loop is cut there.

use cranelift_codegen::ir::condcodes::IntCC;
use grundy_syntax::tree::Operator;

use super::flow::Label;
use super::lines::{Counted, Course};
use super::loops::BRIEF;
use super::value::{Num, Val};
use super::{Dead, Lowered, Lowerer};

/// More turns than are ever counted.
pub(super) const ENDLESS: i64 = BRIEF as i64 - 1;

impl Lowerer<'_> {
    /// Emits a loop with a bent course as one loop for each straight piece, which `count` emits.
    pub(super) fn count_by_pieces(
        &mut self,
        counted: Counted,
        exit: Label,
        count: impl FnOnce(&mut Self, [Num; 3], Label) -> Lowered<()>,
    ) -> Lowered<()> {
        let ([start, stop, step], key) = (counted.ends, self.fresh_key());
        let pieces = self.open_loop(key, start)?;
        let first = self.item_of(counted.ends, pieces.counter);
        let [long, short, measured, next, again] = [(); 5].map(|()| self.label());
        let turns = self.len(&Val::Range([first, stop, step]))?;
        self.branch_on(
            turns,
            IntCC::SignedGreaterThanOrEqual,
            counted.course.fewest_turns(),
            [long, short],
        );
        // A turn that leaves the loop is a piece by itself, and so is the one before it.
        let alone = |this: &mut Self| this.carry(measured, Ok(Val::int(1)));
        let straight =
            self.bind(long).and_then(|_| self.straight_turns(counted, first, turns, alone));
        self.carry(measured, straight.map(Val::Int));
        let all = self.bind(short).map(|_| Val::Int(turns));
        self.carry(measured, all);
        let turns = self.bind(measured).and_then(|turns| self.integer(&turns))?;

        let distance = self.arithmetic(turns, Operator::Mult, step)?;
        let after = self.arithmetic(first, Operator::Add, distance)?;
        let end = self.word(after);
        _ = count(self, [first, Num::any(end), step], next);
        self.bind(next)?;
        self.branch_within(after, counted.ends, [again, exit]);
        self.bind(again)?;
        self.poll();
        self.close_loop(&pieces, end).map(drop)
    }

    /// For how many of these turns every `min`, `max` and condition stays on the side that it has at `first`.
    fn straight_turns(
        &mut self,
        counted: Counted,
        first: Num,
        mut turns: Num,
        on_exit: impl Fn(&mut Self) -> Dead,
    ) -> Lowered<Num> {
        self.marker().line_cells.clear();
        let (variables, second) =
            (self.variables.clone(), self.arithmetic(first, Operator::Add, counted.ends[2])?);
        let mut margins_at = |item| {
            self.marker().margins = Some(Vec::new());
            let cells = self.without_exits(|this| this.cells_at(counted, item), &on_exit);
            let margins = self.marker().margins.take();
            self.variables = variables.clone();
            cells.map(|_| margins.unwrap_or_default())
        };
        let (margins, next_margins) = (margins_at(first)?, margins_at(second)?);
        if margins.len() != next_margins.len() {
            self.learn_course(counted.key, Course::Other);
        }
        for (margin, next) in margins.into_iter().zip(next_margins) {
            let sign = self.arithmetic(margin, Operator::RShift, Num::constant(63))?;
            let [margin, next] = [margin, next].map(|it| self.bitwise(it, Operator::BitXor, sign));
            let last_turn = self.last_turn(margin, next)?;
            let straight = self.arithmetic(last_turn, Operator::Add, Num::constant(1))?;
            turns = self.extreme(turns, false, straight);
        }
        Ok(turns)
    }

    /// The last turn, from 0, at which a linear number is not negative, given it at the first two
    /// turns; [`ENDLESS`] if that is no earlier.
    pub(super) fn last_turn(&mut self, margin: Num, next: Num) -> Lowered<Num> {
        let (loss, endless) =
            (self.arithmetic(margin, Operator::Sub, next)?, Num::constant(ENDLESS));
        if loss.hi <= 0 {
            return Ok(endless);
        }
        let (margin, divisor) = (
            Num { lo: margin.lo.max(0), hi: margin.hi.max(0), ..margin },
            self.extreme(loss, true, Num::constant(1)),
        );
        let turn = self.arithmetic(margin, Operator::FloorDiv, divisor)?;
        let never = self.relate(loss, IntCC::SignedLessThanOrEqual, Num::constant(0));
        let never = self.arithmetic(never, Operator::Mult, endless)?;
        let turn = self.extreme(turn, true, never);
        Ok(self.extreme(turn, false, endless))
    }
}
