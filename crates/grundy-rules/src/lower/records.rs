//! The fields and methods of records. An object's class is looked at when the
//! code runs, and each class that has the member gets code of its own.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{InstBuilder, MemFlagsData};
use grundy_syntax::tree::{Form, FunctionId, Method, Record};

use super::calls::Arguments;
use super::value::{Closure, Num, Shape, Val};
use super::{Lowered, Lowerer};
use crate::runtime::Obj;

#[derive(Clone, Copy)]
enum Member<'a> {
    Field(usize),
    Method(&'a Method),
}

fn member<'a>(record: &'a Record, name: &str) -> Option<Member<'a>> {
    let field = record.fields.iter().position(|field| field == name).map(Member::Field);
    field.or_else(|| record.methods.iter().find(|method| method.name == name).map(Member::Method))
}

impl<'a> Lowerer<'a> {
    /// The place of an object's class among the records, from 1; 0 if it is no record.
    fn record_number(&mut self, object: &Val) -> Lowered<Num> {
        if !matches!(object, Val::Object(..) | Val::Constant(_) | Val::Unusable) {
            return Ok(Num::constant(0));
        }
        let (object, other) = (self.boxed(object)?, self.cold_block());
        let tag = self.ins().band_imm_s(object, 7);
        self.leave_if(tag, other);
        let number =
            self.ins().uload8(I64, MemFlagsData::trusted(), object, Obj::RECORD_OFFSET as i32);
        Ok(Num::within(self.rejoin(number, other, |this| this.constant(0)), 0, u8::MAX.into()))
    }

    /// Emits `chosen` for each record that `choose` finds something in, and `otherwise` for all
    /// other objects.
    fn by_class<T>(
        &mut self,
        object: &Val,
        choose: impl Fn(&'a Record) -> Option<T>,
        chosen: impl Fn(&mut Self, T) -> Lowered,
        otherwise: impl FnOnce(&mut Self) -> Lowered,
    ) -> Lowered {
        let records = self.program.records.iter().zip(1..);
        let cases =
            Vec::from_iter(records.filter_map(|(record, number)| Some((choose(record)?, number))));
        if cases.is_empty() || self.is_in_library() {
            return otherwise(self);
        }
        let (found, done) = (self.record_number(object)?, self.label());
        let is_none = cases.into_iter().try_for_each(|(case, number)| {
            let [yes, no] = [self.label(), self.label()];
            self.branch_on(found, IntCC::Equal, Num::constant(number), [yes, no]);
            let value = self.bind(yes).and_then(|_| chosen(self, case));
            self.carry(done, value);
            self.bind(no).map(drop)
        });
        let value = is_none.and_then(|()| otherwise(self));
        self.carry(done, value);
        self.bind(done)
    }

    fn field(&mut self, record: &Val, place: usize) -> Lowered {
        let row = self.boxed(record).map(|object| self.row_at(object, Shape::Any))?;
        Ok(self.item(&row, Num::constant(place as i64)))
    }

    fn call_in_module(&mut self, function: FunctionId, arguments: &Arguments) -> Lowered {
        self.call_function(Closure::new(function, Some(self.unit.module)), arguments)
    }

    pub(super) fn attribute_of_record(&mut self, object: &Val, name: &str) -> Lowered {
        let lacking = |this: &mut Self| Err(this.unsupported(say!("the attribute `{name}`")));
        let read = |this: &mut Self, member| match member {
            Member::Field(place) => this.field(object, place),
            Member::Method(&Method { function, is_property: true, .. }) => {
                this.call_in_module(function, &Arguments::of(std::slice::from_ref(object)))
            }
            Member::Method(_) => lacking(this),
        };
        self.by_class(object, |record| member(record, name), read, lacking)
    }

    /// Calls a method of a record, or of any other object.
    pub(super) fn call_member(
        &mut self,
        object: &Val,
        name: &str,
        arguments: &Arguments,
    ) -> Lowered {
        let keywords = arguments.keywords;
        if name == "_replace" && arguments.positional == Val::Tuple([].into()) {
            return self.replaced(object, Form::NamedTuple, keywords);
        }
        let call = |this: &mut Self, member| match (member, &arguments.positional) {
            (Member::Method(&Method { function, is_property: false, .. }), Val::Tuple(others)) => {
                let all = Arguments::of(&[std::slice::from_ref(object), others].concat());
                this.call_in_module(function, &Arguments { keywords, ..all })
            }
            _ => Err(this.unsupported("calling this")),
        };
        let builtin = |this: &mut Self| this.call_method(object.clone(), name, arguments);
        self.by_class(object, |record| member(record, name), call, builtin)
    }

    /// A copy of a record of this form, with other values in some fields.
    pub(super) fn replaced(
        &mut self,
        object: &Val,
        form: Form,
        changes: &[(&str, Val)],
    ) -> Lowered {
        let fits = |record: &'a Record| {
            let is_field =
                |(name, _): &(&str, Val)| record.fields.iter().any(|field| field == name);
            (record.form == form && changes.iter().all(is_field)).then_some(record)
        };
        let copy = |this: &mut Self, record: &Record| {
            let value = |(place, field)| match changes.iter().find(|(name, _)| name == field) {
                Some((_, value)) => Ok(value.clone()),
                None => this.field(object, place),
            };
            let fields =
                record.fields.iter().enumerate().map(value).collect::<Lowered<Vec<_>>>()?;
            this.call_in_module(record.constructor, &Arguments::of(&fields))
        };
        self.by_class(object, fits, copy, |this| Err(this.unsupported("this call")))
    }

    /// Whether an object is of the class that a function stands for.
    pub(super) fn is_record(&mut self, object: &Val, class: FunctionId) -> Lowered<Num> {
        let place = self.program.records.iter().position(|record| record.constructor == class);
        let place = place.ok_or_else(|| self.unsupported("this class"))?;
        let number = self.record_number(object)?;
        Ok(self.relate(number, IntCC::Equal, Num::constant(place as i64 + 1)))
    }
}
