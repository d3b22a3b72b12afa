//! The objects of named tuples, dataclasses and the like.

use grundy_syntax::tree::{Form, Record};

use super::machine::int;
use super::object::RecordClass;
use super::{Class, Failed, Made, Obj, Runtime};

/// What the runtime needs of a [`Record`].
pub(crate) struct RecordLayout {
    pub(super) class: Class,
    pub(super) record: RecordClass,
    /// The bytes of a position that come before the fields.
    pub(super) head: Vec<u8>,
}

impl RecordLayout {
    pub(super) fn all(records: &[Record]) -> Vec<Self> {
        let layout = |(record, number): (&Record, u8)| Self {
            class: if record.form == Form::NamedTuple { Class::Tuple } else { Class::Instance },
            record: RecordClass {
                number,
                is_hashable: record.is_hashable,
                is_ordered: record.is_ordered,
            },
            head: record.head(),
        };
        records.iter().zip(1..=u8::MAX).map(layout).collect()
    }
}

impl<'h> Runtime<'h> {
    /// Takes the place of a record among those of the program, and then its fields.
    pub(super) fn make_record(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        let (&place, fields) = arguments.split_first().ok_or(Failed)?;
        let layout = self.state.origin.records.get(int(place)? as usize).ok_or(Failed)?;
        let object = self.heap.row(layout.class, fields.len(), fields.iter().copied())?;
        object.node().ok_or(Failed)?.record.set(layout.record);
        Ok(object)
    }
}
