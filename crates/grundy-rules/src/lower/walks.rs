//! The bare loop that marks the cells of lines, which are known to lie in the table.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I32X4, I64};
use cranelift_codegen::ir::{Block, InstBuilder, MemFlagsData, Value};

use super::Lowerer;
use super::flow::MARKED;
use super::loops::BRIEF;
use super::value::{Num, Val};
use crate::runtime::sweep_state::KNOWN;

/// For each move of one turn, the cells of its parts.
pub(super) type Cells = Vec<Vec<Value>>;

/// So many turns share one test that their cells have values, and one jump.
const GROUP: i64 = 4;

/// The same with vectors. Loads may have to wait for the stores before them, so groups are long.
const VECTOR_GROUP: i64 = 16;
const LANES: u8 = 4;

/// What all groups of a walk share.
#[derive(Clone, Copy)]
struct Walk<'a> {
    steps: &'a Cells,
    /// For each part in turn, what its cell holds if it stays put.
    fixed: &'a [Option<Value>],
    turns: Num,
    /// Where it goes if a cell has no value, and at its end.
    missed: Block,
    done: Block,
}

impl Lowerer<'_> {
    /// There must be more turns than a group has.
    pub(super) fn walk(&mut self, [firsts, seconds]: [&Cells; 2], steps: &Cells, turns: Num) {
        let (count, marked) = (self.word(turns), self.marked().map(|marked| self.word(marked)));
        let (missed, done) = (self.cold_block(), self.new_block());
        // A part that stays put is read once.
        let read = |(first, second)| (first == second).then(|| self.stored(first).1);
        let fixed: Vec<_> = firsts.concat().into_iter().zip(seconds.concat()).map(read).collect();
        for &stored in fixed.iter().flatten() {
            self.leave_when(stored, IntCC::SignedGreaterThanOrEqual, 0, missed);
        }
        let moving = Vec::from_iter(
            steps.concat().into_iter().zip(&fixed).filter(|(_, fixed)| fixed.is_none()),
        );
        let walk = Walk { steps, fixed: &fixed, missed, done, turns };
        if self.marker().layout.is_wide && steps.len() == 1 && moving.len() > 1 {
            let (strided, variables) = (self.new_block(), self.variables.clone());
            moving.iter().for_each(|&(step, _)| self.leave_when(step, IntCC::NotEqual, 1, strided));
            self.leave_when(count, IntCC::SignedLessThanOrEqual, VECTOR_GROUP, strided);
            self.walk_in_groups(firsts, walk, VECTOR_GROUP, Self::mark_neighbours);
            (self.body.block, self.variables) = (strided, variables);
        }
        self.walk_in_groups(firsts, walk, GROUP, Self::mark_group);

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

    fn walk_in_groups(
        &mut self,
        firsts: &Cells,
        walk: Walk,
        group: i64,
        mark_group: fn(&mut Self, &Cells, Walk),
    ) {
        // The first group overlaps the second, by as much as makes the others whole.
        mark_group(self, firsts, walk);
        let count = self.word(walk.turns);
        let before_last = self.ins().iadd_imm_s(count, -1);
        let groups = self.ins().ushr_imm_s(before_last, group.ilog2() as i64);
        let odd = self.ins().band_imm_s(before_last, group - 1);
        let skipped = self.ins().iadd_imm_s(odd, 1);
        let cells = self.advanced(firsts, walk.steps, |this, step| this.ins().imul(step, skipped));
        self.repeat_on_cells(groups, &cells, walk.done, |this, cells| {
            this.poll_if(i128::from(walk.turns.hi) > BRIEF);
            mark_group(this, cells, walk);
            this.advanced(cells, walk.steps, |this, step| this.ins().imul_imm_s(step, group))
        });
    }

    /// For each move of a turn: the XOR of the parts that stay put, the cells of the others, and
    /// whether it has an odd number of parts.
    fn moves_of_turn(
        &mut self,
        cells: &Cells,
        mut fixed: &[Option<Value>],
    ) -> Vec<(Value, Vec<Value>, bool)> {
        let mut of_parts = |parts: &Vec<Value>| {
            let (mut total, mut moving) = (self.constant(0), Vec::new());
            for (&cell, fixed) in
                parts.iter().zip(fixed.split_off(..parts.len()).unwrap_or_default())
            {
                match *fixed {
                    Some(stored) => total = self.ins().bxor(total, stored),
                    None => moving.push(cell),
                }
            }
            (total, moving, parts.len() % 2 == 1)
        };
        cells.iter().map(&mut of_parts).collect()
    }

    /// Marks a group of turns, unless a cell has no value.
    fn mark_group(&mut self, firsts: &Cells, walk: Walk) {
        let (mut cells, mut known, mut totals) = (firsts.clone(), self.constant(-1), Vec::new());
        for _ in 0..GROUP {
            for (mut total, moving, is_odd) in self.moves_of_turn(&cells, walk.fixed) {
                for cell in moving {
                    let stored = self.stored(cell).1;
                    (known, total) =
                        (self.ins().band(known, stored), self.ins().bxor(total, stored));
                }
                totals.push((total, is_odd));
            }
            cells = self.advanced(&cells, walk.steps, |_, step| step);
        }
        self.leave_when(known, IntCC::SignedGreaterThanOrEqual, 0, walk.missed);
        totals.into_iter().for_each(|(total, is_odd)| self.mark_value(total, Some(is_odd)));
    }

    /// The same with vectors, if the cells are wide and each part that moves goes to the next one.
    fn mark_neighbours(&mut self, firsts: &Cells, walk: Walk) {
        let splat = |this: &mut Self, word| {
            let lane = this.ins().ireduce(I32, word);
            this.ins().splat(I32X4, lane)
        };
        let (table, ones, mut totals) = (self.marker().table, self.constant(-1), Vec::new());
        let mut known = splat(self, ones);
        for (fixed, moving, is_odd) in self.moves_of_turn(firsts, walk.fixed) {
            let fixed = self.ins().bxor_imm_s(fixed, if is_odd { KNOWN.into() } else { 0 });
            let fixed = splat(self, fixed);
            for offset in (0..4 * VECTOR_GROUP as i32).step_by(4 * usize::from(LANES)) {
                let mut total = fixed;
                for &cell in &moving {
                    let address = self.element(table, cell, 4);
                    let stored =
                        self.ins().load(I32X4, MemFlagsData::new().with_notrap(), address, offset);
                    (known, total) =
                        (self.ins().band(known, stored), self.ins().bxor(total, stored));
                }
                totals.push(total);
            }
        }
        let signs = self.ins().vhigh_bits(I32, known);
        self.leave_when(signs, IntCC::NotEqual, (1 << LANES) - 1, walk.missed);
        for (total, lane) in
            totals.into_iter().flat_map(|total| (0..LANES).map(move |lane| (total, lane)))
        {
            let value = self.ins().extractlane(total, lane);
            let value = self.ins().uextend(I64, value);
            self.mark_value(value, Some(false));
        }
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
