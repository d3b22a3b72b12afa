//! Loops over tuples, ranges, rows and generators.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{InstBuilder, Value};
use grundy_syntax::tree::Operator;

use super::constants::SHORT;
use super::flow::Label;
use super::lines::{Counted, Course};
use super::value::{Num, Shape, Val};
use super::{Consumer, Lowered, Lowerer};
use crate::runtime::helpers;

/// Nested loops are unrolled into at most this many copies of their body.
const MOST_COPIES: usize = 32;
/// A plain loop of at most this many turns ends too soon to look at the budget.
pub(super) const BRIEF: i128 = 1 << 27;

impl Lowerer<'_> {
    /// Emits a loop, and goes on after its last item.
    pub(super) fn each(&mut self, items: Val, consumer: Consumer) -> Lowered<()> {
        let most = if items.is_data() { SHORT.min(MOST_COPIES / self.copies) } else { 4 * SHORT };
        if let Some(items) = items.items(most.max(1)) {
            let copies = self.copies;
            self.copies = copies.saturating_mul(items.len().max(1));
            let ended = items.into_iter().try_for_each(|item| {
                let key = self.fresh_key();
                self.under(key, |this| consumer(this, item))
            });
            self.copies = copies;
            return ended;
        }
        match items {
            Val::Generator(frame) => self.run_generator(frame, consumer),
            Val::Range(ends) => self.each_in_range(ends, consumer),
            _ => self.each_in_row(&items, consumer),
        }
    }

    fn each_in_row(&mut self, items: &Val, consumer: Consumer) -> Lowered<()> {
        let listed =
            if let Val::Constant(set) = items { self.unit.constants.listed(set) } else { None };
        if let Some(row) = self.as_row(&listed.map_or_else(|| items.clone(), Val::Constant)) {
            let places = [Num::constant(0), row.len, Num::constant(1)];
            return self.each_in_range(places, &|this, place| {
                let item = this.integer(&place).map(|place| this.item(&row, place))?;
                consumer(this, item)
            });
        }
        let object = self.boxed(items)?;
        let copy = self.iterable(object);
        let may_change = self.may_change();
        let (key, [inside, exit]) = (self.fresh_key(), [self.label(), self.label()]);
        let the_loop = self.open_loop(key, Num::constant(0))?;
        // A list may grow meanwhile, and a set must not.
        let row = self.row_at(copy, Shape::Any);
        self.branch_on(Num::any(the_loop.counter), IntCC::SignedLessThan, row.len, [inside, exit]);
        self.bind(inside)?;
        let item = self.item(&row, Num::any(the_loop.counter));
        self.loops += 1;
        if self.under(key, |this| consumer(this, item)).is_ok() {
            if may_change {
                let (differs, slow) = (self.ins().isub(object, copy), self.new_block());
                self.leave_if(differs, slow);
                self.rejoin(copy, slow, |this| this.help(helpers::UNCHANGED, &[object, copy]));
            }
            self.poll();
            let next = self.ins().iadd_imm_s(the_loop.counter, 1);
            _ = self.close_loop(&the_loop, next);
        }
        self.loops -= 1;
        self.bind(exit).map(drop)
    }

    /// Jumps by whether `item` comes before the stop of a range.
    pub(super) fn branch_within(
        &mut self,
        item: Num,
        [_, stop, step]: [Num; 3],
        labels: [Label; 2],
    ) {
        if !step.admits(0) {
            let relation =
                if step.lo > 0 { IntCC::SignedLessThan } else { IntCC::SignedGreaterThan };
            self.branch_on(item, relation, stop, labels);
            return;
        }
        let sides = [IntCC::SignedLessThan, IntCC::SignedGreaterThan].map(|before| {
            let rises = self.relate(Num::constant(0), before, step);
            let is_before = self.relate(item, before, stop);
            self.bitwise(rises, Operator::BitAnd, is_before)
        });
        let is_within = self.bitwise(sides[0], Operator::BitOr, sides[1]);
        self.branch(is_within, labels);
    }

    pub(super) fn each_in_range(&mut self, ends: [Num; 3], consumer: Consumer) -> Lowered<()> {
        let [inside, exit] = [self.label(), self.label()];
        self.branch_within(ends[0], ends, [inside, exit]);
        _ = self.bind(inside).and_then(|_| self.count(ends, consumer, exit));
        self.bind(exit).map(drop)
    }

    /// An item of a range that is not empty.
    pub(super) fn item_of(&mut self, [start, stop, step]: [Num; 3], word: Value) -> Num {
        let (lo, hi) = if step.lo > 0 {
            self.body.relations.cap(word, stop, -1);
            (start.lo, stop.hi - 1)
        } else if step.hi < 0 {
            self.body.relations.cap(word, start, 0);
            (stop.lo + 1, start.hi)
        } else {
            (start.lo.min(stop.lo.saturating_add(1)), start.hi.max(stop.hi.saturating_sub(1)))
        };
        Num::within(word, lo, hi)
    }

    /// The loop over a range that is not empty.
    fn count(&mut self, ends: [Num; 3], consumer: Consumer, exit: Label) -> Lowered<()> {
        let [key, shortcut, pieces] = [(); 3].map(|()| self.fresh_key());
        let course = self.facts.lines.get(&key).copied().unwrap_or(Course::Other);
        let counted = Counted { key, course, ends, consumer };
        let count = |this: &mut Self, ends, exit| {
            if course != Course::Other {
                this.under(shortcut, |this| this.mark_long_lines(counted, ends, exit))?;
            }
            this.count_plainly(counted, ends, exit)
        };
        match course {
            Course::Bent | Course::Branching => {
                self.under(pieces, |this| this.count_by_pieces(counted, exit, count))
            }
            _ => count(self, ends, exit),
        }
    }

    /// The same turn by turn, between `ends` that may be those of a piece.
    fn count_plainly(&mut self, counted: Counted, ends: [Num; 3], exit: Label) -> Lowered<()> {
        let (Counted { key, consumer, .. }, [start, _, step]) = (counted, ends);
        let the_loop = self.open_loop(key, start)?;
        let (item @ Num { lo, hi, .. }, before) =
            (self.item_of(counted.ends, the_loop.counter), self.tally());
        self.loops += 1;
        let ended = self.under(key, |this| consumer(this, Val::Int(item)));
        self.loops -= 1;
        ended?;

        let (after, again) = (self.tally(), self.label());
        self.poll_if(before.is_long_before(&after) || i128::from(hi) - i128::from(lo) > BRIEF);
        let next = self.arithmetic(item, Operator::Add, step)?;
        self.branch_within(next, ends, [again, exit]);
        self.bind(again)?;
        let next = self.word(next);
        let carried = self.close_loop(&the_loop, next)?;
        self.look_for_lines(key, the_loop.counter, [before, after], &carried);
        Ok(())
    }
}
