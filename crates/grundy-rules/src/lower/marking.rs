//! The marking of each option's value in a dense table, compiled into the rule.

use std::mem::offset_of;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{InstBuilder, MemFlagsData, Value};

use grundy_syntax::Span;

use super::branches::Notes;
use super::flow::{MARKED, TOTAL};
use super::value::{Num, Shape, Val};
use super::{Key, Lowered, Lowerer};
use crate::runtime::Class;
use crate::runtime::sweep_state::{KNOWN, Layout, Status, SweepState};

const NOT_DENSE: &str = "a move to something other than integers";

/// The cell just before the one at hand. Many rules move there, and to load what was just stored
/// would take half the time of such a rule.
pub(super) struct Previous {
    /// Those of the cell at hand.
    pub(super) arguments: Vec<Num>,
    /// What it holds, or 0 if the sweep did not come from there.
    pub(super) stored: Value,
    /// The words that are known to be its index.
    pub(super) cells: Vec<Value>,
}

pub(super) struct Marker {
    pub(super) previous: Option<Previous>,
    /// The cells of the lines being found, by their arguments and the count of branches before them.
    /// A part that stays put gets one word.
    pub(super) line_cells: Vec<(Vec<Num>, usize, Value)>,
    pub(super) layout: Layout,
    pub(super) has_lines: bool,
    pub(super) table: Value,
    pub(super) one: Value,
    /// For a wide table: the array of stamps, and the stamp of this cell.
    pub(super) seen: Value,
    odd_seen: Value,
    pub(super) stamp: Value,
    /// The arguments of the parts of each move that was emitted.
    pub(super) moves: Vec<Vec<Vec<Value>>>,
    /// If set, it takes the cells of the moves, and nothing is marked.
    pub(super) cells: Option<Vec<Vec<Value>>>,
    /// If set, it takes the difference of the two numbers of each `min`, `max` or condition.
    pub(super) margins: Option<Vec<Num>>,
    pub(super) notes: Option<Notes>,
    /// The calls in which a variable holds [`Val::Moves`].
    pub(super) lists: Vec<Key>,
    /// The caller and the place of the call whose result is about to be marked.
    pub(super) marked_call: Option<(Key, Span)>,
}

impl Marker {
    pub(super) fn new(layout: Layout, [table, one, seen, odd_seen, stamp]: [Value; 5]) -> Self {
        let (previous, line_cells, has_lines, moves, cells, margins, notes, lists, marked_call) =
            Default::default();
        Self {
            previous,
            line_cells,
            layout,
            has_lines,
            table,
            one,
            seen,
            odd_seen,
            stamp,
            moves,
            cells,
            margins,
            notes,
            lists,
            marked_call,
        }
    }
}

impl Lowerer<'_> {
    pub(super) fn marker(&mut self) -> &mut Marker {
        self.marker.as_mut().expect("only a sweep marks moves")
    }

    /// The marks so far, as bits, if the table is narrow.
    pub(super) fn marked(&self) -> Option<Num> {
        self.variables.get(&MARKED)?.as_num()
    }

    pub(super) fn read_state(&mut self, offset: usize) -> Value {
        self.load(self.body.parameters[0], offset)
    }

    pub(super) fn write_state(&mut self, offset: usize, word: Value) {
        self.store(self.body.parameters[0], offset, word);
    }

    /// The index of a position. If it is outside the table, the solver is told.
    pub(super) fn cell(&mut self, arguments: &[Num]) -> Value {
        let (bounds, mut outside) = (self.marker().layout.bounds.clone(), None);
        let words: Vec<_> = arguments.iter().map(|&argument| self.word(argument)).collect();
        let (mut cell, mut stride) = (self.constant(0), 1);
        for ((argument, &word), &(first, last)) in arguments.iter().zip(&words).zip(&bounds).rev() {
            let offset = self.ins().iadd_imm_s(word, -first);
            if argument.lo < first || argument.hi > last {
                let outside = *outside.get_or_insert_with(|| self.cold_block());
                self.leave_when(offset, IntCC::UnsignedGreaterThan, last - first, outside);
            }
            cell = self.element(cell, offset, stride);
            stride *= (last - first + 1) as usize;
        }
        if let Some(outside) = outside {
            self.aside(outside, |this| {
                for (axis, word) in words.into_iter().enumerate() {
                    this.write_state(offset_of!(SweepState, outside) + 8 * axis, word);
                }
                this.finish(Status::Outside as i64)
            });
        }
        cell
    }

    /// The address of a cell, and what it holds, which is negative if that is a value.
    pub(super) fn stored(&mut self, cell: Value) -> (Value, Value) {
        let (table, is_wide) = (self.marker().table, self.marker().layout.is_wide);
        let address = self.element(table, cell, if is_wide { 4 } else { 1 });
        let flags = MemFlagsData::trusted();
        match is_wide {
            true => (address, self.ins().sload32(flags, address, 0)),
            false => (address, self.ins().sload8(I64, flags, address, 0)),
        }
    }

    /// The value in a cell, in the low bits. A cell without one is noted, and gives nonsense.
    fn value_in(&mut self, cell: Value) -> Value {
        let previous = self.marker().previous.as_ref().filter(|it| it.cells.contains(&cell));
        let stored = match previous.map(|previous| previous.stored) {
            None => self.stored(cell).1,
            Some(stored) => {
                let slow = self.cold_block();
                self.leave_when(stored, IntCC::SignedGreaterThanOrEqual, 0, slow);
                self.rejoin(stored, slow, |this| this.stored(cell).1)
            }
        };
        let miss = self.cold_block();
        self.leave_when(stored, IntCC::SignedGreaterThanOrEqual, 0, miss);
        let on = self.body.block;
        self.aside(miss, |this| {
            let misses = this.read_state(offset_of!(SweepState, misses));
            let count = this.read_state(offset_of!(SweepState, miss_count));
            let (place, count) = (this.element(misses, count, 8), this.ins().iadd_imm_s(count, 1));
            this.store(place, 0, cell);
            this.write_state(offset_of!(SweepState, miss_count), count);
            if this.marker().layout.notes_misses {
                let most = this.read_state(offset_of!(SweepState, most_misses));
                let pause = this.cold_block();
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
                self.leave_when(len, IntCC::NotEqual, arity as i64, other);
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
                self.merge(done, end)
            }
            _ => self.mark_parts(&[option]),
        }
    }

    fn cell_of_part(&mut self, arguments: &[Num]) -> Value {
        let (branches, marker) = (self.body.branches, self.marker());
        let is_on_a_line = marker.cells.is_some();
        if is_on_a_line
            && let Some(&(.., cell)) =
                marker.line_cells.iter().find(|it| it.0 == arguments && it.1 == branches)
        {
            return cell;
        }
        let cell = self.cell(arguments);
        let (marker, relations) =
            (self.marker.as_mut().expect("only a sweep marks moves"), &self.body.relations);
        if is_on_a_line {
            marker.line_cells.push((arguments.into(), branches, cell));
        } else if let (Some(previous), 1) = (&mut marker.previous, self.loops) {
            let mut steps = arguments
                .iter()
                .zip(&previous.arguments)
                .rev()
                .map(|(&to, &from)| relations.difference(from, to));
            if steps.next() == Some(Some(1)) && steps.all(|step| step == Some(0)) {
                previous.cells.push(cell);
            }
        }
        cell
    }

    fn mark_parts(&mut self, parts: &[Val]) -> Lowered<()> {
        let parts =
            parts.iter().map(|part| self.arguments(part.clone())).collect::<Lowered<Vec<_>>>()?;
        let cells: Vec<_> = parts.iter().map(|part| self.cell_of_part(part)).collect();
        if self.marker().cells.is_some() {
            let cells = cells.into_iter().map(|cell| self.noted(cell)).collect();
            self.marker().cells.get_or_insert_default().push(cells);
            return Ok(());
        }
        let words =
            parts.iter().map(|part| part.iter().map(|&it| self.word(it)).collect()).collect();
        self.marker().moves.push(words);
        self.mark_cells(&cells);
        Ok(())
    }

    /// Marks the move whose parts are these cells.
    pub(super) fn mark_cells(&mut self, cells: &[Value]) {
        let mut total = self.constant(0);
        for &cell in cells {
            let value = self.value_in(cell);
            total = self.ins().bxor(total, value);
        }
        // A miss that is only noted gives a value with the wrong sign.
        let is_odd = (!self.marker().layout.notes_misses).then_some(cells.len() % 2 == 1);
        self.mark_value(total, is_odd);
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
            let (value, total) = (this.value_in(cell), total(this));
            let total = Num::any(this.ins().bxor(total, value));
            this.variables.insert(slot, Val::Int(total));
            Ok(())
        })?;
        let total = total(self);
        self.mark_value(total, None);
        Ok(())
    }

    /// Marks an XOR of cells, which is negative if an odd number of them have values.
    pub(super) fn mark_value(&mut self, mut value: Value, is_odd: Option<bool>) {
        if let Some(marked) = self.marked() {
            let (marked, one) = (self.word(marked), self.marker().one);
            let bit = self.ins().ishl(one, value);
            let marked = Num::any(self.ins().bor(marked, bit));
            self.variables.insert(MARKED, Val::Int(marked));
        } else {
            let &mut Marker { seen, odd_seen, stamp, .. } = self.marker();
            if is_odd.is_none() {
                value = self.ins().band_imm_s(value, i64::from(!KNOWN));
            }
            let address =
                self.element(if is_odd == Some(true) { odd_seen } else { seen }, value, 4);
            self.ins().istore32(MemFlagsData::trusted(), stamp, address, 0);
        }
    }
}
