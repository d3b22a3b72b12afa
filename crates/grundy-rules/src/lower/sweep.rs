//! The loop over the cells of a dense table, and the mex of each.
//!
//! [`SweepState`] describes what passes between this code and the solver.

use std::mem::offset_of;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I32X4, I64};
use cranelift_codegen::ir::{Block, InstBuilder, MemFlagsData, Value};

use super::calls::Arguments;
use super::flow::MARKED;
use super::marking::{Marker, Previous};
use super::value::{Closure, Num, Val};
use super::{Dead, Lowered, Lowerer};
use crate::runtime::helpers;
use crate::runtime::sweep_state::{Layout, SPARE_STAMPS, Status, SweepState};

impl Lowerer<'_> {
    pub(super) fn sweep(&mut self, moves: Closure, layout: &Layout) -> Lowered<Dead> {
        let table = self.read_state(offset_of!(SweepState, table));
        let one = self.read_state(offset_of!(SweepState, one));
        let seen = self.read_state(offset_of!(SweepState, seen));
        let odd_seen = self.read_state(offset_of!(SweepState, odd_seen));
        let [head, next] = [self.new_block(), self.new_block()];
        let (nothing, previous) = (self.constant(0), self.parameter(head));
        self.go_to(head, &[nothing]);
        self.aside(next, |this| this.step(layout, head));
        self.body.block = head;

        let argument = |(axis, &(first, last)): (usize, &(i64, i64))| {
            Num::within(self.read_state(offset_of!(SweepState, at) + 8 * axis), first, last)
        };
        let arguments: Vec<_> = layout.bounds.iter().enumerate().map(argument).collect();
        let stamp = self.read_state(offset_of!(SweepState, stamp));
        let stamp = self.ins().iadd_imm_s(stamp, 1);
        self.marker = Some(Marker::new(layout.clone(), [table, one, seen, odd_seen, stamp]));
        self.marker().previous =
            Some(Previous { arguments: arguments.clone(), stored: previous, cells: Vec::new() });
        let cell = self.cell(&arguments);
        let (address, stored) = self.stored(cell);
        let is_known = self.cold_block();
        self.leave_when(stored, IntCC::SignedLessThan, 0, is_known);
        self.aside(is_known, |this| this.go_to(next, &[stored]));
        match layout.is_wide {
            true => self.write_state(offset_of!(SweepState, stamp), stamp),
            false => _ = self.variables.insert(MARKED, Val::int(0)),
        }

        self.loops += 1;
        let arguments: Vec<_> = arguments.into_iter().map(Val::Int).collect();
        let returned = self.call_function(moves, &Arguments::of(&arguments))?;
        self.each(returned, &|this, option| this.mark(option))?;
        if self.body.calls > 0 {
            self.help(helpers::RESET, &[]);
        }
        let stored = self.store_mex(address);
        Ok(self.go_to(next, &[stored]))
    }

    /// Stores the mex of the marks, and gives the cell as it then reads; or pauses for the solver.
    fn store_mex(&mut self, address: Value) -> Value {
        let marked = self.marked().map(|it| self.word(it));
        let pause = self.new_block();
        self.aside(pause, |this| this.finish(Status::Paused as i64));
        let counts = [
            (self.marker().layout.notes_misses, offset_of!(SweepState, miss_count)),
            (self.marker().has_lines, offset_of!(SweepState, line_count)),
        ];
        for (_, offset) in counts.into_iter().filter(|&(may_count, _)| may_count) {
            let pending = self.read_state(offset);
            self.leave_if(pending, pause);
        }
        let mex = match marked {
            Some(marked) => {
                let unmarked = self.ins().bnot(marked);
                self.ins().ctz(unmarked)
            }
            None => self.first_unstamped(),
        };
        let limit = self.read_state(offset_of!(SweepState, limit));
        let is_too_high = self.ins().icmp(IntCC::SignedGreaterThanOrEqual, mex, limit);
        self.leave_if(is_too_high, pause);
        let known = self
            .ins()
            .bor_imm_s(mex, if marked.is_some() { i64::from(i8::MIN) } else { i32::MIN.into() });
        match marked {
            Some(_) => self.ins().istore8(MemFlagsData::trusted(), known, address, 0),
            None => self.ins().istore32(MemFlagsData::trusted(), known, address, 0),
        };
        known
    }

    fn first_unstamped(&mut self) -> Value {
        let (seen, stamp) = (self.marker().seen, self.marker().stamp);
        let stamp = self.ins().ireduce(I32, stamp);
        let stamps = self.ins().splat(I32X4, stamp);
        let (head, zero) = (self.new_block(), self.constant(0));
        self.go_to(head, &[zero]);
        self.body.block = head;
        let first = self.parameter(head);
        let address = self.element(seen, first, 4);
        let [a, b, c, d] = [0, 16, 32, 48].map(|offset| {
            let held = self.ins().load(I32X4, MemFlagsData::new().with_notrap(), address, offset);
            self.ins().icmp(IntCC::Equal, held, stamps)
        });
        let (low, high) = (self.ins().snarrow(a, b), self.ins().snarrow(c, d));
        let marked = self.ins().snarrow(low, high);
        let marked = self.ins().vhigh_bits(I32, marked);
        let gaps = self.ins().bxor_imm_s(marked, 0xffff);
        let [found, again] = [self.new_block(), self.new_block()];
        self.ins().brif(gaps, found, &[], again, &[]);
        self.aside(again, |this| {
            let next = this.ins().iadd_imm_s(first, SPARE_STAMPS as i64);
            this.go_to(head, &[next])
        });
        self.body.block = found;
        let gap = self.ins().ctz(gaps);
        let gap = self.ins().uextend(I64, gap);
        self.ins().iadd(first, gap)
    }

    /// Moves on to the next cell, the last argument fastest, unless the sweep is over.
    fn step(&mut self, layout: &Layout, head: Block) -> Dead {
        let mut previous = self.parameter(self.body.block);
        let (left, done) = (self.read_state(offset_of!(SweepState, left)), self.cold_block());
        let left = self.ins().iadd_imm_s(left, -1);
        self.write_state(offset_of!(SweepState, left), left);
        self.leave_when(left, IntCC::Equal, 0, done);
        self.aside(done, |this| this.finish(Status::Done as i64));
        self.poll();
        for offset in (0..layout.bounds.len()).rev().map(|axis| 8 * axis) {
            let at = self.read_state(offset_of!(SweepState, at) + offset);
            let last = self.read_state(offset_of!(SweepState, last) + offset);
            let next = self.ins().iadd_imm_s(at, 1);
            self.write_state(offset_of!(SweepState, at) + offset, next);
            let had_room = self.ins().icmp(IntCC::SignedLessThan, at, last);
            let on = self.new_block();
            self.leave_if(had_room, on);
            self.aside(on, |this| this.go_to(head, &[previous]));
            previous = self.constant(0);
            let first = self.read_state(offset_of!(SweepState, first) + offset);
            self.write_state(offset_of!(SweepState, at) + offset, first);
        }
        self.go_to(done, &[])
    }
}
