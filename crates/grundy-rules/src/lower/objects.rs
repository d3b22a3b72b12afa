//! Between known values and objects, and the operations on rows that are worth inlining.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{Block, InstBuilder, MemFlagsData, Value};
use grundy_syntax::tree::Operator;

use super::value::{Num, Shape, Val};
use super::{Lowered, Lowerer};
use crate::halt::Cause;
use crate::runtime::helpers;
use crate::runtime::{Class, Obj};

const OUT_OF_RANGE: &str = "IndexError: index out of range";

/// The items of an object, as they are until it next changes.
pub(super) struct Row {
    pub(super) items: Value,
    pub(super) len: Num,
    shape: Shape,
}

impl Lowerer<'_> {
    pub(super) fn boxed(&mut self, value: &Val) -> Lowered<Value> {
        if let Some(object) = self.unit.constants.object(value) {
            return Ok(self.constant(object.get().word()));
        }
        let (helper, arguments) = match value {
            Val::Object(Some(word), _) => return Ok(*word),
            Val::Int(num) => return Ok(self.tagged(*num)),
            Val::Bool(num) => {
                let (word, no) = (self.word(*num), self.constant(Obj::FALSE.word()));
                return Ok(self.element(no, word, (Obj::TRUE.word() - Obj::FALSE.word()) as usize));
            }
            Val::Tuple(items) => (helpers::NEW_TUPLE, items.to_vec()),
            Val::Range(ends) => (helpers::NEW_RANGE, ends.map(Val::Int).into()),
            Val::Split(parts) => (helpers::NEW_SPLIT, vec![(**parts).clone()]),
            Val::Root(_) => return Err(self.unsupported("a floating-point number")),
            _ => return Err(self.unsupported("this use of a function or an iterator")),
        };
        let objects = self.all_boxed(&arguments)?;
        Ok(self.help(helper, &objects))
    }

    pub(super) fn all_boxed(&mut self, values: &[Val]) -> Lowered<Vec<Value>> {
        values.iter().map(|value| self.boxed(value)).collect()
    }

    fn tag(&mut self, word: Value) -> Value {
        let doubled = self.ins().iadd(word, word);
        self.ins().iadd_imm_s(doubled, 1)
    }

    fn tagged(&mut self, num: Num) -> Value {
        let word = self.word(num);
        let small = self.tag(word);
        if Obj::small(num.lo).and(Obj::small(num.hi)).is_some() {
            return small;
        }
        let (signs, slow) = (self.ins().bxor(word, small), self.cold_block());
        self.leave_when(signs, IntCC::SignedLessThan, 0, slow);
        self.rejoin(small, slow, |this| {
            let halves =
                [this.ins().sshr_imm_s(word, 32), this.ins().band_imm_s(word, 0xffff_ffff)];
            let halves = halves.map(|half| this.tag(half));
            this.help(helpers::JOIN_HALVES, &halves)
        })
    }

    pub(super) fn untagged(&mut self, object: Value, lo: i64, hi: i64) -> Num {
        Num::within(self.ins().sshr_imm_s(object, 1), lo, hi)
    }

    pub(super) fn leave_unless_small(&mut self, object: Value, slow: Block) {
        let tag = self.ins().band_imm_s(object, 1);
        self.leave_when(tag, IntCC::Equal, 0, slow);
    }

    /// Goes to `slow` unless the object's class is from the first of these to the last.
    pub(super) fn leave_unless_of(&mut self, object: Value, classes: [Class; 2], slow: Block) {
        let [first, last] = classes.map(|class| class as i64);
        let tag = self.ins().band_imm_s(object, 7);
        self.leave_if(tag, slow);
        let class =
            self.ins().uload8(I64, MemFlagsData::trusted(), object, Obj::CLASS_OFFSET as i32);
        let rank = self.ins().iadd_imm_s(class, -first);
        self.leave_when(rank, IntCC::UnsignedGreaterThan, last - first, slow);
    }

    fn leave_unless_row(&mut self, object: Value) -> (Row, Block) {
        let slow = self.cold_block();
        self.leave_unless_of(object, [Class::Tuple, Class::Range], slow);
        (self.row_at(object, Shape::Any), slow)
    }

    /// The number that an `int` or a `bool` is.
    pub(super) fn integer(&mut self, value: &Val) -> Lowered<Num> {
        if let Some(num) = value.as_num() {
            return Ok(num);
        }
        let (object, slow) = (self.boxed(value)?, self.cold_block());
        self.leave_unless_small(object, slow);
        let small = self.ins().sshr_imm_s(object, 1);
        Ok(Num::any(self.rejoin(small, slow, |this| {
            let wide = this.help(helpers::WIDEN, &[object]);
            this.load(wide, Obj::LEN_OFFSET)
        })))
    }

    /// An object that is known to be a row.
    pub(super) fn row_at(&mut self, object: Value, shape: Shape) -> Row {
        let len = Num::within(self.load(object, Obj::LEN_OFFSET), 0, 1 << 31);
        Row { items: self.load(object, Obj::ITEMS_OFFSET), len, shape }
    }

    pub(super) fn as_row(&mut self, value: &Val) -> Option<Row> {
        if let Val::Object(Some(word), Shape::Row(item)) = value {
            return Some(self.row_at(*word, (**item).clone()));
        }
        let frozen = self.unit.constants.object(value)?;
        let len = Num::constant(frozen.items()?.len() as i64);
        let items = self.constant(frozen.address_of_items()?);
        Some(Row { items, len, shape: self.unit.constants.shape(frozen.get()).item() })
    }

    /// A row with the items that a loop over an object gets.
    pub(super) fn iterable(&mut self, object: Value) -> Value {
        let (_, slow) = self.leave_unless_row(object);
        self.rejoin(object, slow, |this| this.help(helpers::ITERABLE, &[object]))
    }

    /// The item at a place that the row has.
    pub(super) fn item(&mut self, row: &Row, place: Num) -> Val {
        let place = self.word(place);
        let address = self.element(row.items, place, 8);
        let object = self.load(address, 0);
        self.shaped(object, &row.shape)
    }

    fn shaped(&mut self, object: Value, shape: &Shape) -> Val {
        match shape {
            &Shape::Int(lo, hi) => Val::Int(self.untagged(object, lo, hi)),
            Shape::Tuple(shapes) => {
                let items = self.load(object, Obj::ITEMS_OFFSET);
                let item = |(place, shape)| {
                    let item = self.load(items, 8 * place);
                    self.shaped(item, shape)
                };
                Val::Tuple(shapes.iter().enumerate().map(item).collect())
            }
            _ => Val::Object(Some(object), shape.clone()),
        }
    }

    /// The first `count` items of a row that has them.
    pub(super) fn first_items(&mut self, row: &Row, count: usize) -> Vec<Val> {
        (0..count).map(|place| self.item(row, Num::constant(place as i64))).collect()
    }

    /// The place of an index, and the condition that there is no such place.
    fn place(&mut self, index: Num, len: Num) -> (Value, Value) {
        let (mut place, len) = (self.word(index), self.word(len));
        if index.lo < 0 {
            let sign = self.ins().sshr_imm_s(place, 63);
            let added = self.ins().band(sign, len);
            place = self.ins().iadd(place, added);
        }
        (place, self.ins().icmp(IntCC::UnsignedGreaterThanOrEqual, place, len))
    }

    pub(super) fn checked_place(&mut self, index: &Val, len: Num) -> Lowered<Num> {
        let index = self.integer(index)?;
        let (place, is_outside) = self.place(index, len);
        if index.lo < -len.lo || index.hi >= len.lo {
            self.fail_if(is_outside, Cause::Raise(OUT_OF_RANGE.into()));
        }
        Ok(Num::within(place, 0, (len.hi - 1).max(0)))
    }

    pub(super) fn index(&mut self, container: &Val, index: &Val) -> Lowered {
        if let Some(index) = index.known() {
            let place = |len: usize| if index < 0 { index + len as i64 } else { index } as usize;
            let item = match container {
                Val::Tuple(items) => items.get(place(items.len())).cloned(),
                Val::Constant(object) if let Some(items) = object.items() => {
                    object.item(place(items.len())).map(Val::of)
                }
                _ => None,
            };
            if let Some(item) = item {
                return Ok(item);
            }
        }
        if let Val::Range([start, _, step]) = *container {
            let len = self.len(container)?;
            let place = self.checked_place(index, len)?;
            let offset = self.arithmetic(place, Operator::Mult, step)?;
            return self.arithmetic(start, Operator::Add, offset).map(Val::Int);
        } else if let Val::Tuple(items) = container
            && items.iter().any(|item| item.known().is_none())
            && let Some([first, others @ ..]) =
                items.iter().map(Val::as_int).collect::<Option<Vec<_>>>().as_deref()
        {
            let place = self.checked_place(index, Num::constant(items.len() as i64))?;
            return Ok(Val::Int(
                (1..)
                    .zip(others)
                    .fold(*first, |item, (at, &other)| self.select(place, at, [other, item])),
            ));
        } else if let Some(row) = self.as_row(container) {
            let place = self.checked_place(index, row.len)?;
            return Ok(self.item(&row, place));
        } else if matches!(container, Val::Constant(_)) {
            return self.apply(helpers::ITEM, &[container.clone(), index.clone()]);
        }
        let (object, key) = (self.boxed(container)?, self.boxed(index)?);
        let (row, slow) = self.leave_unless_row(object);
        let address = self.address_in(&row, index, key, slow);
        let item = self.load(address, 0);
        Ok(Val::object(self.rejoin(item, slow, |this| this.help(helpers::ITEM, &[object, key]))))
    }

    /// The address of an item, whose index is boxed as `key`. It goes to `slow` if the row has none.
    pub(super) fn address_in(&mut self, row: &Row, index: &Val, key: Value, slow: Block) -> Value {
        let index = index.as_num().unwrap_or_else(|| {
            self.leave_unless_small(key, slow);
            self.untagged(key, i64::MIN, i64::MAX)
        });
        let (place, is_outside) = self.place(index, row.len);
        self.leave_if(is_outside, slow);
        self.element(row.items, place, 8)
    }

    pub(super) fn len(&mut self, value: &Val) -> Lowered<Num> {
        if let Val::Tuple(items) = value {
            return Ok(Num::constant(items.len() as i64));
        } else if let Val::Range(ends) = value {
            let len = self.call_library("_range_length", &ends.map(Val::Int))?;
            return self.integer(&len);
        } else if let Some(row) = self.as_row(value) {
            return Ok(row.len);
        }
        let object = self.boxed(value)?;
        let (row, slow) = self.leave_unless_row(object);
        let len = self.word(row.len);
        let len = self.rejoin(len, slow, |this| {
            let len = this.help(helpers::LEN, &[object]);
            this.ins().sshr_imm_s(len, 1)
        });
        Ok(Num { word: Some(len), ..row.len })
    }

    /// The items of something that has just `count`, one of which may stand for a list of the rest.
    pub(super) fn unpack(
        &mut self,
        value: Val,
        count: usize,
        star: Option<usize>,
    ) -> Lowered<Vec<Val>> {
        if let Some(items) = value.items(count).filter(|it| it.len() == count && star.is_none()) {
            return Ok(items);
        }
        let value = self.drained(value)?;
        let (object, wanted) = (self.boxed(&value)?, self.constant(Obj::count(count).word()));
        let row = if let Some(star) = star {
            let star = self.constant(Obj::count(star).word());
            self.help(helpers::UNPACK_STARRED, &[object, wanted, star])
        } else {
            let (row, slow) = self.leave_unless_row(object);
            let len = self.word(row.len);
            self.leave_when(len, IntCC::NotEqual, count as i64, slow);
            self.rejoin(object, slow, |this| this.help(helpers::UNPACK, &[object, wanted]))
        };
        let shape = match (&value, star) {
            (Val::Object(_, shape), None) => shape.item(),
            _ => Shape::Any,
        };
        let row = self.row_at(row, shape);
        Ok(self.first_items(&row, count))
    }

    /// Anything but a generator, and for that a new list of its items.
    pub(super) fn drained(&mut self, value: Val) -> Lowered {
        if !matches!(value, Val::Generator(_)) {
            return Ok(value);
        }
        let list = self.apply(helpers::COLLECTION, &[])?;
        self.each(value, &|this, item| this.append(&list, &item))?;
        Ok(list)
    }
}
