//! The loop over the cells of a dense table, and the mex of each.
//!
//! [`SweepState`] describes what passes between this code and the solver.

use std::mem::offset_of;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I16, I16X8, I32, I64};
use cranelift_codegen::ir::{Block, InstBuilder, MemFlagsData, Value};

use super::calls::Arguments;
use super::flow::MARKED;
use super::marking::Marker;
use super::value::{Closure, Num, Val};
use super::{Dead, Lowered, Lowerer};
use crate::runtime::helpers;
use crate::runtime::sweep_state::{KNOWN, Layout, SPARE_STAMPS, Status, SweepState};

impl Lowerer<'_> {
    pub(super) fn sweep(&mut self, moves: Closure, layout: &Layout) -> Lowered<Dead> {
        let table = self.read_state(offset_of!(SweepState, table));
        let one = self.read_state(offset_of!(SweepState, one));
        let seen = self.read_state(offset_of!(SweepState, seen));
        let [head, next] = [self.new_block(), self.new_block()];
        self.go_to(head, &[]);
        self.aside(next, |this| this.step(layout, head));
        self.body.block = head;

        let argument = |(axis, &(first, last)): (usize, &(i64, i64))| {
            Num::within(self.read_state(offset_of!(SweepState, at) + 8 * axis), first, last)
        };
        let arguments: Vec<_> = layout.bounds.iter().enumerate().map(argument).collect();
        let stamp = self.read_state(offset_of!(SweepState, stamp));
        let stamp = self.ins().iadd_imm_s(stamp, 1);
        self.marker = Some(Marker::new(layout.clone(), [table, one, seen, stamp]));
        let cell = self.cell(&arguments);
        let (address, stored) = self.stored(cell);
        self.leave_when(stored, IntCC::SignedLessThan, 0, next);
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
        self.store_mex(address)?;
        Ok(self.go_to(next, &[]))
    }

    /// Stores the mex of the marks, or pauses for the solver to do it.
    fn store_mex(&mut self, address: Value) -> Lowered<()> {
        let marked = self.marked().map(|it| self.word(it));
        let pause = self.new_block();
        self.aside(pause, |this| this.finish(Status::Paused as i64));
        let mut pending = self.read_state(offset_of!(SweepState, miss_count));
        if self.marker().has_lines {
            let lines = self.read_state(offset_of!(SweepState, line_count));
            pending = self.ins().bor(pending, lines);
        }
        self.leave_if(pending, pause);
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
        let known = self.ins().bor_imm_s(mex, if marked.is_some() { 0x80 } else { KNOWN.into() });
        match marked {
            Some(_) => self.ins().istore8(MemFlagsData::trusted(), known, address, 0),
            None => self.ins().istore32(MemFlagsData::trusted(), known, address, 0),
        };
        Ok(())
    }

    fn first_unstamped(&mut self) -> Value {
        let (seen, stamp) = (self.marker().seen, self.marker().stamp);
        let stamp = self.ins().ireduce(I16, stamp);
        let stamps = self.ins().splat(I16X8, stamp);
        let (head, zero) = (self.new_block(), self.constant(0));
        self.go_to(head, &[zero]);
        self.body.block = head;
        let first = self.parameter(head);
        let address = self.element(seen, first, 2);
        let held = self.ins().load(I16X8, MemFlagsData::new().with_notrap(), address, 0);
        let marked = self.ins().icmp(IntCC::Equal, held, stamps);
        let marked = self.ins().vhigh_bits(I32, marked);
        let gaps = self.ins().bxor_imm_s(marked, 0xff);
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
            self.leave_if(had_room, head);
            let first = self.read_state(offset_of!(SweepState, first) + offset);
            self.write_state(offset_of!(SweepState, at) + offset, first);
        }
        self.go_to(done, &[])
    }
}
