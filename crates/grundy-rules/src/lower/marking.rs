//! The sweep over a dense table, with the marking of each option's value compiled into the rule.
//!
//! [`Pad`] describes what passes between this code and the solver.

use std::mem::offset_of;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I16, I16X8, I32, I64};
use cranelift_codegen::ir::{Block, InstBuilder, MemFlagsData, Value};

use super::flow::{MARKED, TOTAL};
use super::value::{Closure, Num, Shape, Val};
use super::{Dead, Lowered, Lowerer};
use crate::runtime::Class;
use crate::runtime::pad::{KNOWN, Layout, Pad, SPARE_STAMPS, Status};

const NOT_DENSE: &str = "a move to something other than integers";

pub(super) struct Marker {
    pub(super) layout: Layout,
    pub(super) has_lines: bool,
    table: Value,
    one: Value,
    /// For a wide table: the array of stamps, and the stamp of this cell.
    seen: Value,
    stamp: Value,
    /// The arguments of the parts of each move that was emitted.
    pub(super) moves: Vec<Vec<Vec<Value>>>,
    /// If set, it takes the cells of the moves, and nothing is marked.
    pub(super) cells: Option<Vec<Vec<Value>>>,
    /// Whether a variable holds [`Val::Moves`].
    pub(super) has_list: bool,
}

impl Lowerer<'_> {
    pub(super) fn marker(&mut self) -> &mut Marker {
        self.marker.as_mut().expect("only a sweep marks moves")
    }

    fn read_pad(&mut self, offset: usize) -> Value {
        self.load(self.body.parameters[0], offset)
    }

    fn write_pad(&mut self, offset: usize, word: Value) {
        self.store(self.body.parameters[0], offset, word);
    }

    pub(super) fn sweep(&mut self, moves: Closure, layout: &Layout) -> Lowered<Dead> {
        let [table, one, seen] =
            [offset_of!(Pad, table), offset_of!(Pad, one), offset_of!(Pad, seen)]
                .map(|it| self.read_pad(it));
        let [head, next] = [self.new_block(), self.new_block()];
        self.go_to(head, &[]);
        self.aside(next, |this| this.step(layout, head));
        self.body.block = head;

        let argument = |(axis, &(first, last)): (usize, &(i64, i64))| {
            Num::within(self.read_pad(offset_of!(Pad, at) + 8 * axis), first, last)
        };
        let arguments: Vec<_> = layout.bounds.iter().enumerate().map(argument).collect();
        let stamp = self.read_pad(offset_of!(Pad, stamp));
        let stamp = self.ins().iadd_imm_s(stamp, 1);
        let (layout, is_wide) = (layout.clone(), layout.is_wide);
        let (listed, cells) = Default::default();
        self.marker = Some(Marker {
            layout,
            has_lines: false,
            table,
            one,
            seen,
            stamp,
            moves: listed,
            cells,
            has_list: false,
        });
        let cell = self.cell(&arguments);
        let (address, stored) = self.stored(cell);
        let is_known = self.is(stored, IntCC::SignedLessThan, 0);
        self.leave_if(is_known, next);
        match is_wide {
            true => self.write_pad(offset_of!(Pad, stamp), stamp),
            false => _ = self.variables.insert(MARKED, Val::int(0)),
        }

        self.loops += 1;
        let arguments: Vec<_> = arguments.into_iter().map(Val::Int).collect();
        let returned = self.call_function(moves, Val::Tuple(arguments.into()), &[], true)?;
        self.each(returned, &|this, option| this.mark(option))?;
        if self.body.calls > 0 {
            self.help("a fresh start", &[]);
        }
        self.settle(address)?;
        Ok(self.go_to(next, &[]))
    }

    /// Stores the mex of the marks, or pauses for the solver to do it.
    fn settle(&mut self, address: Value) -> Lowered<()> {
        let marked = self.variables.get(&MARKED).and_then(Val::as_num).map(|it| self.word(it));
        let pause = self.new_block();
        self.aside(pause, |this| {
            marked.inspect(|&marked| this.write_pad(offset_of!(Pad, marked), marked));
            this.finish(Status::Paused as i64)
        });
        let mut pending = self.read_pad(offset_of!(Pad, miss_count));
        if self.marker().has_lines {
            let lines = self.read_pad(offset_of!(Pad, line_count));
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
        let roof = self.read_pad(offset_of!(Pad, roof));
        let is_too_high = self.ins().icmp(IntCC::SignedGreaterThanOrEqual, mex, roof);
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
        let (gaps, [found, again]) =
            (self.ins().bxor_imm_s(marked, 0xff), [self.new_block(), self.new_block()]);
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
        let (left, done) = (self.read_pad(offset_of!(Pad, left)), self.cold_block());
        let left = self.ins().iadd_imm_s(left, -1);
        self.write_pad(offset_of!(Pad, left), left);
        let is_over = self.is(left, IntCC::Equal, 0);
        self.leave_if(is_over, done);
        self.aside(done, |this| this.finish(Status::Done as i64));
        self.poll();
        for offset in (0..layout.bounds.len()).rev().map(|axis| 8 * axis) {
            let [at, last] =
                [offset_of!(Pad, at), offset_of!(Pad, last)].map(|it| self.read_pad(it + offset));
            let next = self.ins().iadd_imm_s(at, 1);
            self.write_pad(offset_of!(Pad, at) + offset, next);
            let had_room = self.ins().icmp(IntCC::SignedLessThan, at, last);
            self.leave_if(had_room, head);
            let first = self.read_pad(offset_of!(Pad, first) + offset);
            self.write_pad(offset_of!(Pad, at) + offset, first);
        }
        self.go_to(done, &[])
    }

    /// The index of a position. If it is outside the table, the solver is told.
    fn cell(&mut self, arguments: &[Num]) -> Value {
        let (bounds, mut outside) = (self.marker().layout.bounds.clone(), None);
        let words: Vec<_> = arguments.iter().map(|&argument| self.word(argument)).collect();
        let (mut cell, mut stride) = (self.constant(0), 1);
        for ((argument, &word), &(first, last)) in arguments.iter().zip(&words).zip(&bounds).rev() {
            let offset = self.ins().iadd_imm_s(word, -first);
            if argument.lo < first || argument.hi > last {
                let is_outside = self.is(offset, IntCC::UnsignedGreaterThan, last - first);
                let outside = *outside.get_or_insert_with(|| self.cold_block());
                self.leave_if(is_outside, outside);
            }
            cell = self.element(cell, offset, stride);
            stride *= (last - first + 1) as usize;
        }
        if let Some(outside) = outside {
            self.aside(outside, |this| {
                (0..)
                    .zip(words)
                    .for_each(|(axis, it)| this.write_pad(offset_of!(Pad, outside) + 8 * axis, it));
                this.finish(Status::Outside as i64)
            });
        }
        cell
    }

    /// The address of a cell, and what it holds, which is negative if that is a value.
    fn stored(&mut self, cell: Value) -> (Value, Value) {
        let (table, is_wide) = (self.marker().table, self.marker().layout.is_wide);
        let address = self.element(table, cell, if is_wide { 4 } else { 1 });
        let flags = MemFlagsData::trusted();
        (
            address,
            if is_wide {
                self.ins().sload32(flags, address, 0)
            } else {
                self.ins().sload8(I64, flags, address, 0)
            },
        )
    }

    /// The value in a cell, in the low bits. A cell without one is noted, and gives nonsense.
    fn worth(&mut self, cell: Value) -> Value {
        let (stored, miss) = (self.stored(cell).1, self.cold_block());
        let is_missing = self.is(stored, IntCC::SignedGreaterThanOrEqual, 0);
        self.leave_if(is_missing, miss);
        let on = self.body.block;
        self.aside(miss, |this| {
            let misses = this.read_pad(offset_of!(Pad, misses));
            let count = this.read_pad(offset_of!(Pad, miss_count));
            let (place, count) = (this.element(misses, count, 8), this.ins().iadd_imm_s(count, 1));
            this.store(place, 0, cell);
            this.write_pad(offset_of!(Pad, miss_count), count);
            if this.marker().layout.notes_misses {
                let (most, pause) =
                    (this.read_pad(offset_of!(Pad, most_misses)), this.cold_block());
                let is_full = this.ins().icmp(IntCC::Equal, count, most);
                this.ins().brif(is_full, pause, &[], on, &[]);
                this.body.block = pause;
            }
            this.finish(Status::Paused as i64)
        });
        stored
    }

    /// The arguments of one part.
    fn arguments(&mut self, part: Val) -> Lowered<Vec<Num>> {
        let arity = self.marker().layout.bounds.len();
        let other = |this: &mut Self| {
            let block = this.cold_block();
            this.aside(block, |this| this.unsupported(NOT_DENSE));
            this.body.branches += 1;
            block
        };
        let items = match part {
            _ if arity == 1 => vec![part],
            Val::Tuple(items) if items.len() == arity => items.to_vec(),
            _ => {
                let (object, other) = (self.boxed(&part)?, other(self));
                self.leave_unless_of(object, [Class::Tuple; 2], other);
                let row = self.row_at(object, Shape::Any);
                let len = self.word(row.len);
                let differs = self.is(len, IntCC::NotEqual, arity as i64);
                self.leave_if(differs, other);
                self.first_items(&row, arity)
            }
        };
        let argument = |item| match item {
            Val::Int(num) => Ok(num),
            Val::Object(Some(object), _) => {
                let other = other(self);
                self.leave_unless_small(object, other);
                Ok(self.untagged(object, i64::MIN, i64::MAX))
            }
            _ => Err(self.unsupported(NOT_DENSE)),
        };
        items.into_iter().map(argument).collect()
    }

    pub(super) fn mark(&mut self, option: Val) -> Lowered<()> {
        match option {
            Val::Split(parts) => match &*parts {
                Val::Tuple(parts) => self.mark_parts(parts),
                parts => self.mark_sum(parts.clone()),
            },
            Val::Object(..) | Val::Constant(_) => {
                let (object, single, done) = (self.boxed(&option)?, self.new_block(), self.label());
                self.leave_unless_of(object, [Class::Split; 2], single);
                self.body.branches += 1;
                let variables = self.variables.clone();
                let end = self.mark_sum(Val::Object(Some(object), Shape::Row(Shape::Any.into())));
                self.arrive(done, end);
                (self.body.block, self.variables) = (single, variables);
                let end = self.mark_parts(&[Val::object(object)]);
                self.arrive(done, end);
                self.bind(done).map(drop)
            }
            _ => self.mark_parts(&[option]),
        }
    }

    fn mark_parts(&mut self, parts: &[Val]) -> Lowered<()> {
        let parts =
            parts.iter().map(|part| self.arguments(part.clone())).collect::<Lowered<Vec<_>>>()?;
        let cells: Vec<_> = parts.iter().map(|part| self.cell(part)).collect();
        if let Some(taken) = &mut self.marker().cells {
            taken.push(cells);
            return Ok(());
        }
        let words =
            parts.iter().map(|part| part.iter().map(|&it| self.word(it)).collect()).collect();
        self.marker().moves.push(words);
        let mut total = self.constant(0);
        for cell in cells {
            let worth = self.worth(cell);
            total = self.ins().bxor(total, worth);
        }
        self.mark_value(total);
        Ok(())
    }

    /// A move to a sum of however many parts.
    fn mark_sum(&mut self, parts: Val) -> Lowered<()> {
        let slot = (self.fresh_key(), TOTAL);
        self.body.branches += 1;
        self.variables.insert(slot, Val::int(0));
        let total = |this: &mut Lowerer| {
            let total = this.variables.remove(&slot).and_then(|it| it.as_num());
            this.word(total.unwrap_or(Num::constant(0)))
        };
        self.each(parts, &|this, part| {
            let arguments = this.arguments(part)?;
            let cell = this.cell(&arguments);
            let (worth, total) = (this.worth(cell), total(this));
            let total = Num::any(this.ins().bxor(total, worth));
            this.variables.insert(slot, Val::Int(total));
            Ok(())
        })?;
        let total = total(self);
        self.mark_value(total);
        Ok(())
    }

    fn mark_value(&mut self, value: Value) {
        if let Some(marked) = self.variables.get(&MARKED).and_then(Val::as_num) {
            let (marked, one) = (self.word(marked), self.marker().one);
            let bit = self.ins().ishl(one, value);
            let marked = Num::any(self.ins().bor(marked, bit));
            self.variables.insert(MARKED, Val::Int(marked));
        } else {
            let (seen, stamp) = (self.marker().seen, self.marker().stamp);
            let value = self.ins().ireduce(I32, value);
            let value = self.ins().band_imm_s(value, i64::from(!KNOWN));
            let value = self.ins().uextend(I64, value);
            let address = self.element(seen, value, 2);
            self.ins().istore16(MemFlagsData::trusted(), stamp, address, 0);
        }
    }
}
