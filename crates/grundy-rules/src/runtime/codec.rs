//! Objects as the bytes of a position and back.

use std::cell::Cell;

use grundy_syntax::position::{Reader, Token, tag, write_head, write_int};
use smallvec::SmallVec;

use super::compare::{deeper, hash};
use super::machine::int;
use super::{Class, Failed, Made, Obj, Outcome, Runtime, each, table};

/// So many bytes are appended at a time, and cut back, as that is faster than appending a few.
const CHUNK: usize = 32;

/// The position whose moves are being listed. Its tuples and strings note where in it they were
/// read, so that the parts of it that a move keeps are copied and not encoded again.
#[derive(Default)]
pub(super) struct Origin {
    /// With a chunk of zeros after them.
    bytes: Vec<u8>,
    /// How many bytes of it are being read, while they are.
    reading: Option<usize>,
    /// How many objects have been read that may change.
    mutables: usize,
}

impl Origin {
    /// Fails on what cannot be part of a position, and on what is too large to be one.
    #[inline(always)]
    fn encode(&self, object: Obj, out: &mut Vec<u8>, depth: u32) -> Outcome<()> {
        let start = out.len();
        let Some(node) = object.node() else {
            return object
                .as_small()
                .map(|small| write_int(small, out))
                .map_or_else(|| self.encode_any(object, out, depth), Ok);
        };
        let (tag, shift, low) = match node.class.get() {
            Class::Tuple => (tag::TUPLE, 1, 1),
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
        /// Shared rows can make an object far larger than its heap.
        const LONGEST: usize = 1 << 26;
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

impl<'h> Runtime<'h> {
    /// Reads an argument, from a reader over the end of `position`.
    pub(crate) fn decode_argument(&mut self, position: &[u8], reader: &mut Reader) -> Made<'h> {
        let origin = &mut self.state.origin;
        if position.len() <= 0xffff {
            origin.bytes.clear();
            origin.bytes.extend_from_slice(position);
            origin.bytes.extend_from_slice(&[0; CHUNK]);
            origin.reading = Some(position.len());
        }
        let argument = self.decode(reader, 0);
        self.state.origin.reading = None;
        argument
    }

    fn decode(&mut self, reader: &mut Reader, depth: u32) -> Made<'h> {
        let (before, mutables) = (reader.0.len(), self.state.origin.mutables);
        let object = self.decode_token(reader, depth)?;
        let origin = &mut self.state.origin;
        match (object.node(), origin.reading) {
            (Some(node), Some(len)) if matches!(node.class.get(), Class::Tuple | Class::Text) => {
                let note = (len - before) << 16 | (before - reader.0.len());
                node.filled.set(if origin.mutables == mutables { note as u32 } else { 0 });
            }
            (Some(_), _) => origin.mutables += 1,
            _ => {}
        }
        Ok(object)
    }

    #[inline(always)]
    fn decode_token(&mut self, reader: &mut Reader, depth: u32) -> Made<'h> {
        let (tag, len) = match reader.token().ok_or(Failed)? {
            Token::Int(value) => return self.heap.int(value),
            Token::None => return Ok(Obj::NONE),
            Token::Bool(value) => return Ok(Obj::bool(value)),
            Token::Big(_) => return Err(self.overflow()),
            Token::Foreign => return Err(Failed),
            Token::Head(tag, len) => (tag, len),
        };
        if tag == tag::TEXT {
            let letters = (0..len).map_while(|_| Some(Obj::letter(reader.int()? as u32)));
            return self.heap.row(Class::Text, len, letters);
        }
        let class = if tag == tag::LIST { Class::List } else { Class::Tuple };
        let (row, node) = self.heap.make(class, len)?;
        for _ in 0..len {
            let item = match *reader.0 {
                [small @ ..128, ref rest @ ..] => {
                    reader.0 = rest;
                    Obj::count(small.into())
                }
                _ => self.decode(reader, deeper(depth)?)?,
            };
            self.heap.push(node, item)?;
        }
        match tag {
            tag::SET => self.set(&[row]),
            tag::FROZEN_SET => self.frozenset(&[row]),
            _ => Ok(row),
        }
    }

    /// Lists a move that leaves these parts.
    pub(super) fn offer_parts(&mut self, parts: &[Obj<'h>]) -> Made<'h> {
        self.offer_each(parts.iter().copied())
    }

    #[inline(always)]
    fn offer_each(&mut self, parts: impl Iterator<Item = Obj<'h>>) -> Made<'h> {
        for part in parts {
            self.check_arity(if part.class() == Class::Tuple { table::len(part) } else { 1 })?;
            self.state.origin.encode(part, &mut self.state.options.bytes, 0)?;
            self.state.options.end_part();
        }
        let ended = self.state.options.end_move();
        self.within(ended).map(|()| Obj::NONE)
    }

    /// Lists a move, which is a position or a `split`.
    #[inline]
    pub(super) fn offer(&mut self, &[option]: &[Obj<'h>; 1]) -> Made<'h> {
        match option.row() {
            Some(parts) if option.class() == Class::Split => self.offer_each(each(parts)),
            _ => self.offer_each(std::iter::once(option)),
        }
    }

    /// Lists a move to the tuple of these items.
    pub(super) fn offer_tuple(&mut self, items: &[Obj<'h>]) -> Made<'h> {
        self.check_arity(items.len())?;
        write_head(tag::TUPLE, items.len(), &mut self.state.options.bytes);
        for &item in items {
            self.state.origin.encode(item, &mut self.state.options.bytes, 1)?;
        }
        self.state.options.end_part();
        self.offer_parts(&[])
    }

    #[inline]
    fn check_arity(&mut self, arity: usize) -> Outcome<()> {
        if self.state.arity.is_none_or(|wanted| wanted == arity) {
            return Ok(());
        }
        Err(self.raise("this move is no tuple of as many items as `moves` has parameters"))
    }

    fn key(&self, arguments: &[Obj<'h>]) -> Outcome<Vec<u8>> {
        let mut key = Vec::new();
        arguments
            .iter()
            .try_for_each(|&argument| self.state.origin.encode(argument, &mut key, 0))
            .map(|()| key)
    }

    /// A frozen copy of what a cached function gave for these arguments, else `ABSENT`.
    pub(super) fn recall(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        arguments.iter().try_for_each(|&argument| hash(argument, 0).map(drop))?;
        let Some(bytes) = self.state.cache.get(&self.key(arguments)?).cloned() else {
            return Ok(Obj::ABSENT);
        };
        let era = self.heap.era.replace(u8::MAX);
        let result = self.decode(&mut Reader(&bytes), 0);
        self.heap.era.set(era);
        result
    }

    /// Takes a result and then the arguments, and gives the copy of it.
    pub(super) fn remember(&mut self, words: &[Obj<'h>]) -> Made<'h> {
        let (result, arguments) = words.split_at_checked(1).ok_or(Failed)?;
        let (key, result) = (self.key(arguments)?, self.key(result)?);
        let claimed = self.state.meter.claim(128 + key.capacity() + result.capacity());
        self.within(claimed)?;
        self.state.cache.insert(key, result);
        self.recall(arguments)
    }
}
