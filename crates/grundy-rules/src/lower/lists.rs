//! The changes to lists that are worth inlining, and the lists that need not be copied.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{Block, InstBuilder, MemFlagsData, Value};
use grundy_syntax::tree::Expr;

use super::constants::SHORT;
use super::value::{Shape, Val};
use super::{Lowered, Lowerer, Scope};
use crate::runtime::{Class, Obj, helpers};

impl Lowerer<'_> {
    /// Goes to the block that it returns, unless the object is a list that may be changed.
    fn leave_unless_mutable(&mut self, object: Value) -> Block {
        let slow = self.new_block();
        self.leave_unless_of(object, [Class::List; 2], slow);
        let era = self.ins().uload8(I64, MemFlagsData::trusted(), object, Obj::ERA_OFFSET as i32);
        // The module's code runs in era 0, and every call after it in era 1.
        self.leave_when(era, IntCC::NotEqual, (!self.unit.frozen.is_empty()).into(), slow);
        slow
    }

    pub(super) fn append(&mut self, list: &Val, item: &Val) -> Lowered<()> {
        let (list, item) = (self.boxed(list)?, self.boxed(item)?);
        let slow = self.leave_unless_mutable(list);
        let row = self.row_at(list, Shape::Any);
        let len = self.word(row.len);
        let room = self.ins().uload32(MemFlagsData::trusted(), list, Obj::CAPACITY_OFFSET as i32);
        let is_full = self.ins().icmp(IntCC::Equal, len, room);
        self.leave_if(is_full, slow);
        let (address, longer) = (self.element(row.items, len, 8), self.ins().iadd_imm_s(len, 1));
        self.store(address, 0, item);
        self.store(list, Obj::LEN_OFFSET, longer);
        self.rejoin(list, slow, |this| this.help(helpers::APPEND, &[list, item]));
        Ok(())
    }

    pub(super) fn set_item(&mut self, container: &Val, index: &Val, item: &Val) -> Lowered<()> {
        let (object, key, item) = (self.boxed(container)?, self.boxed(index)?, self.boxed(item)?);
        let slow = self.leave_unless_mutable(object);
        let row = self.row_at(object, Shape::Any);
        let address = self.address_in(&row, index, key, slow);
        self.store(address, 0, item);
        self.rejoin(object, slow, |this| this.help(helpers::SET_ITEM, &[object, key, item]));
        Ok(())
    }

    /// `sorted(items)`, as a tuple or else as a list that no one else has.
    pub(super) fn sorted(&mut self, scope: Scope, items: &Expr) -> Lowered {
        let (span, distinct) = (self.span, items.argument_of("set"));
        let items = distinct.unwrap_or(items);
        let items = self
            .short_list(scope, items)
            .map(Val::Tuple)
            .map_or_else(|| self.sequence(scope, items), Ok)?;
        self.at(scope, span);
        if distinct.is_some() {
            let list = self.call_builtin("list", &super::calls::Arguments::of(&[items]))?;
            return self.apply(helpers::SORT_DISTINCT, &[list]);
        }
        let nums = items.items(SHORT).and_then(|all| all.iter().map(Val::as_int).collect());
        let Some(mut nums): Option<Vec<_>> = nums else {
            return self.call_library("sorted", &[items]);
        };
        for end in 1..nums.len() {
            for at in (0..end).rev() {
                let (a, b) = (nums[at], nums[at + 1]);
                [nums[at], nums[at + 1]] = [false, true].map(|is_max| self.extreme(a, is_max, b));
            }
        }
        Ok(Val::Tuple(nums.into_iter().map(Val::Int).collect()))
    }
}
