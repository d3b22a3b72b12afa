//! The bare loop that marks the cells of lines, which are known to lie in the table.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{Block, InstBuilder, Value};

use super::Lowerer;
use super::flow::MARKED;
use super::loops::BRIEF;
use super::value::{Num, Val};

/// For each move of one turn, the cells of its parts.
pub(super) type Cells = Vec<Vec<Value>>;

/// So many turns share one test that their cells have values, and one jump.
const GROUP: i64 = 4;

impl Lowerer<'_> {
    /// There must be more turns than a group has.
    pub(super) fn walk(&mut self, [firsts, seconds]: [&Cells; 2], steps: &Cells, turns: Num) {
        let (count, marked) = (self.word(turns), self.marked().map(|marked| self.word(marked)));
        let (missed, done) = (self.cold_block(), self.new_block());
        // A part that stays put is read once.
        let read = |(first, second)| (first == second).then(|| self.stored(first).1);
        let fixed: Vec<_> = firsts.concat().into_iter().zip(seconds.concat()).map(read).collect();
        // The first group overlaps the second, by as much as makes the others whole.
        self.mark_group(firsts, steps, &fixed, missed);
        let before_last = self.ins().iadd_imm_s(count, -1);
        let (groups, odd) = (
            self.ins().ushr_imm_s(before_last, GROUP.ilog2() as i64),
            self.ins().band_imm_s(before_last, GROUP - 1),
        );
        let skipped = self.ins().iadd_imm_s(odd, 1);
        let cells = self.advanced(firsts, steps, |this, step| this.ins().imul(step, skipped));
        self.repeat_on_cells(groups, &cells, done, |this, cells| {
            this.poll_if(i128::from(turns.hi) > BRIEF);
            this.mark_group(cells, steps, &fixed, missed)
        });

        // One by one, they show which cells lack values.
        self.body.block = missed;
        self.variables.extend(marked.map(|marked| (MARKED, Val::Int(Num::any(marked)))));
        self.repeat_on_cells(count, firsts, done, |this, cells| {
            this.poll_if(i128::from(turns.hi) > BRIEF);
            cells.iter().for_each(|parts| this.mark_cells(parts));
            this.advanced(cells, steps, |_, step| step)
        });
        self.go_on_with_marks(done);
    }

    /// Marks a group of turns, unless it goes to `missed`. Returns the cells of the turn after it.
    fn mark_group(
        &mut self,
        firsts: &Cells,
        steps: &Cells,
        fixed: &[Option<Value>],
        missed: Block,
    ) -> Cells {
        let (mut cells, mut known, mut totals) = (firsts.clone(), self.constant(-1), Vec::new());
        for _ in 0..GROUP {
            let mut fixed = fixed.iter().copied();
            for parts in &cells {
                let mut total = self.constant(0);
                for &cell in parts {
                    let stored = fixed.next().flatten().unwrap_or_else(|| self.stored(cell).1);
                    (known, total) =
                        (self.ins().band(known, stored), self.ins().bxor(total, stored));
                }
                totals.push((total, parts.len() % 2 == 1));
            }
            cells = self.advanced(&cells, steps, |_, step| step);
        }
        self.leave_when(known, IntCC::SignedGreaterThanOrEqual, 0, missed);
        totals.into_iter().for_each(|(total, is_odd)| self.mark_value(total, Some(is_odd)));
        cells
    }

    fn advanced(
        &mut self,
        cells: &Cells,
        steps: &Cells,
        distance: impl Fn(&mut Self, Value) -> Value,
    ) -> Cells {
        let mut cells = cells.clone();
        for (cell, &step) in cells.iter_mut().flatten().zip(steps.iter().flatten()) {
            let distance = distance(self, step);
            *cell = self.ins().iadd(*cell, distance);
        }
        cells
    }

    /// Emits a loop of `count` turns, at least one, each of which gives the cells of the next. It
    /// ends at `done`, with the marks if they are a word.
    fn repeat_on_cells(
        &mut self,
        count: Value,
        firsts: &Cells,
        done: Block,
        turn: impl FnOnce(&mut Self, &Cells) -> Cells,
    ) {
        let marks = |this: &mut Self| Vec::from_iter(this.marked().map(|marked| this.word(marked)));
        let (head, words) =
            (self.new_block(), [vec![count], firsts.concat(), marks(self)].concat());
        self.go_to(head, &words);
        self.body.loops += 1;
        let left = self.parameter(head);
        let parameters = |parts: &Vec<Value>| parts.iter().map(|_| self.parameter(head)).collect();
        let cells: Cells = firsts.iter().map(parameters).collect();
        self.go_on_with_marks(head);

        let cells = turn(self, &cells);
        let (left, marks) = (self.ins().iadd_imm_s(left, -1), marks(self));
        let (again, over, is_over) =
            (self.new_block(), self.new_block(), self.is(left, IntCC::Equal, 0));
        self.ins().brif(is_over, over, &[], again, &[]);
        self.aside(over, |this| this.go_to(done, &marks));
        self.aside(again, |this| this.go_to(head, &[vec![left], cells.concat(), marks].concat()));
    }

    /// Goes on at a block whose last parameter is the marks, if they are a word.
    fn go_on_with_marks(&mut self, block: Block) {
        self.body.block = block;
        if self.marked().is_some() {
            let marked = Num::any(self.parameter(block));
            self.variables.insert(MARKED, Val::Int(marked));
        }
    }
}
