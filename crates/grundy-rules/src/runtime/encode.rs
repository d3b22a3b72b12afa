//! Objects as the bytes of a position.

use std::cell::Cell;

use grundy_syntax::position::{tag, write_head, write_int};
use smallvec::SmallVec;

use super::compare::deeper;
use super::machine::int;
use super::records::RecordLayout;
use super::{Class, Failed, Obj, Outcome, Row, each, table};

/// So many bytes are appended at a time, and cut back, as that is faster than appending a few.
const CHUNK: usize = 32;

/// Shared rows can make an object far larger than its heap.
const LONGEST: usize = 1 << 26;

/// The position whose moves are being listed. Its tuples and strings note where in it they were
/// read, so that the parts of it that a move keeps are copied and not encoded again.
#[derive(Default)]
pub(super) struct Origin {
    /// With a chunk of zeros after them.
    bytes: Vec<u8>,
    /// How many bytes of it are being read, while they are.
    pub(super) reading: Option<usize>,
    /// How many objects have been read that may change.
    pub(super) mutables: usize,
    pub(super) records: Vec<RecordLayout>,
}

impl Origin {
    pub(super) fn new(records: Vec<RecordLayout>) -> Self {
        Self { records, ..Self::default() }
    }

    /// Starts to read a position, unless it is too long for a note to say where in it an object lies.
    pub(super) fn start_reading(&mut self, position: &[u8]) {
        if position.len() <= 0xffff {
            self.bytes.clear();
            self.bytes.extend_from_slice(position);
            self.bytes.extend_from_slice(&[0; CHUNK]);
            self.reading = Some(position.len());
        }
    }

    /// Fails on what cannot be part of a position, and on what is too large to be one.
    #[inline(always)]
    pub(super) fn encode(&self, object: Obj, out: &mut Vec<u8>, depth: u32) -> Outcome<()> {
        let start = out.len();
        let Some(node) = object.node() else {
            return object
                .as_small()
                .map(|small| write_int(small, out))
                .map_or_else(|| self.encode_any(object, out, depth), Ok);
        };
        let (tag, shift, low) = match node.class.get() {
            Class::Tuple | Class::Instance => (tag::TUPLE, 1, 1),
            Class::Text => (tag::TEXT, 3, 2),
            _ => return self.encode_any(object, out, depth),
        };
        let (from, len) = (node.filled.get() as usize >> 16, node.filled.get() as usize & 0xffff);
        if (1..=CHUNK).contains(&len) {
            out.extend_from_slice(&self.bytes[from..][..CHUNK]);
            out.truncate(start + len);
            return Ok(());
        } else if len > 0 {
            out.extend_from_slice(&self.bytes[from..][..len]);
            return Ok(());
        }
        if let Some(place) = node.record.get().number.checked_sub(1) {
            return self.encode_record(place.into(), node.slots(), out, depth);
        }
        // Most rows are a few small integers or ASCII, which take one byte each.
        let items = &node.slots()[..node.len.get()];
        let is_byte = |item: &Cell<Obj>| item.get().word() & !(127 << shift) == low;
        if items.len() <= CHUNK - 2 && items.first().is_none_or(is_byte) {
            out.extend_from_slice(&[0; CHUNK]);
            let (chunk, mut is_plain) = (&mut out[start..], true);
            [chunk[0], chunk[1]] = [tag, items.len() as u8];
            for (byte, item) in chunk[2..].iter_mut().zip(items) {
                *byte = (item.get().word() >> shift) as u8;
                if !is_byte(item) {
                    is_plain = false;
                    break;
                }
            }
            out.truncate(if is_plain { start + 2 + items.len() } else { start });
            if is_plain {
                return Ok(());
            }
        }
        self.encode_any(object, out, depth)
    }

    #[inline(never)]
    fn encode_any(&self, object: Obj, out: &mut Vec<u8>, depth: u32) -> Outcome<()> {
        let tag = match (object, object.class()) {
            (Obj::NONE | Obj::FALSE | Obj::TRUE, _) => {
                out.push(tag::NONE + (object.word() >> 3) as u8);
                return Ok(());
            }
            (_, Class::Immediate | Class::Big) => return int(object).map(|it| write_int(it, out)),
            (_, Class::Text) => tag::TEXT,
            (_, Class::Tuple) => tag::TUPLE,
            (_, Class::List) => tag::LIST,
            (_, Class::Set) => return self.encode_set(tag::SET, object, out, depth),
            (_, Class::FrozenSet) => return self.encode_set(tag::FROZEN_SET, object, out, depth),
            _ => return Err(Failed),
        };
        let alone = [Cell::new(object)];
        let items = object.row().unwrap_or(&alone);
        write_head(tag, items.len(), out);
        let depth = deeper(depth)?;
        for item in each(items) {
            match item.as_letter() {
                Some(code) if tag == tag::TEXT => write_int(code.into(), out),
                _ if out.len() > LONGEST => return Err(Failed),
                _ => self.encode(item, out, depth)?,
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn encode_record(
        &self,
        place: usize,
        fields: Row,
        out: &mut Vec<u8>,
        depth: u32,
    ) -> Outcome<()> {
        if out.len() > LONGEST {
            return Err(Failed);
        }
        out.extend_from_slice(&self.records[place].head);
        each(fields).try_for_each(|field| self.encode(field, out, deeper(depth)?))
    }

    fn encode_set(&self, tag: u8, set: Obj, out: &mut Vec<u8>, depth: u32) -> Outcome<()> {
        write_head(tag, table::len(set), out);
        let (start, mut keys) = (out.len(), SmallVec::<[_; 32]>::new());
        for key in table::keys(set) {
            let before = out.len();
            self.encode(key, out, deeper(depth)?)?;
            keys.push(before..out.len());
        }
        if out.len() - start == keys.len() {
            out[start..].sort_unstable();
            return Ok(());
        }
        let end = out.len();
        keys.sort_unstable_by_key(|key| &out[key.clone()]);
        keys.into_iter().for_each(|key| out.extend_from_within(key));
        out.drain(start..end);
        Ok(())
    }
}
