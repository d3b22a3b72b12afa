//! Objects as the bytes of a position and back.

use std::cell::Cell;

use grundy_syntax::position::{Reader, Token, tag, write_head, write_int};

use super::compare::{deeper, hash};
use super::machine::int;
use super::{Class, Failed, Made, Obj, Outcome, Runtime, each, table};

/// Fails on what cannot be part of a position, and on what is too large to be one.
fn encode(object: Obj, out: &mut Vec<u8>, depth: u32) -> Outcome<()> {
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
        (_, Class::Set) => return encode_set(tag::SET, object, out, depth),
        (_, Class::FrozenSet) => return encode_set(tag::FROZEN_SET, object, out, depth),
        _ => return Err(Failed),
    };
    let alone = [Cell::new(object)];
    let items = object.row().unwrap_or(&alone);
    write_head(tag, items.len(), out);
    // Most rows are small integers or ASCII, which take one byte each.
    let (shift, low) = if tag == tag::TEXT { (3, 2) } else { (1, 1) };
    if each(items).all(|item| item.word() & !(127 << shift) == low) {
        out.extend(each(items).map(|item| (item.word() >> shift) as u8));
        return Ok(());
    }
    let depth = deeper(depth)?;
    each(items).try_for_each(|item| match item.as_letter() {
        Some(code) if tag == tag::TEXT => encode_item(Obj::count(code as usize), out, depth),
        _ if out.len() > LONGEST => Err(Failed),
        _ => encode_item(item, out, depth),
    })
}

#[inline(always)]
fn encode_item(item: Obj, out: &mut Vec<u8>, depth: u32) -> Outcome<()> {
    if item.class() == Class::Tuple && table::len(item) == 0 {
        write_head(tag::TUPLE, 0, out);
        return Ok(());
    }
    item.as_small().map(|small| write_int(small, out)).map_or_else(|| encode(item, out, depth), Ok)
}

fn encode_set(tag: u8, set: Obj, out: &mut Vec<u8>, depth: u32) -> Outcome<()> {
    write_head(tag, table::len(set), out);
    let (start, mut keys) = (out.len(), Vec::with_capacity(table::len(set)));
    for key in table::keys(set) {
        let before = out.len();
        encode(key, out, deeper(depth)?)?;
        keys.push(before - start..out.len() - start);
    }
    let bytes = out.split_off(start);
    keys.sort_unstable_by_key(|key| &bytes[key.clone()]);
    keys.into_iter().for_each(|key| out.extend(&bytes[key]));
    Ok(())
}

impl<'h> Runtime<'h> {
    pub(crate) fn decode(&mut self, reader: &mut Reader, depth: u32) -> Made<'h> {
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
            let item = self.decode(reader, deeper(depth)?)?;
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
            encode_item(part, &mut self.state.options.bytes, 0)?;
            self.state.options.end_part();
        }
        let ended = self.state.options.end_move();
        self.within(ended).map(|()| Obj::NONE)
    }

    /// Lists a move, which is a position or a `split`.
    pub(super) fn offer(&mut self, &[option]: &[Obj<'h>; 1]) -> Made<'h> {
        match option.row() {
            Some(parts) if option.class() == Class::Split => self.offer_each(each(parts)),
            _ => self.offer_parts(&[option]),
        }
    }

    /// Lists a move to the tuple of these items.
    pub(super) fn offer_tuple(&mut self, items: &[Obj<'h>]) -> Made<'h> {
        self.check_arity(items.len())?;
        write_head(tag::TUPLE, items.len(), &mut self.state.options.bytes);
        items.iter().try_for_each(|&item| encode_item(item, &mut self.state.options.bytes, 1))?;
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

    fn key(arguments: &[Obj<'h>]) -> Outcome<Vec<u8>> {
        let mut key = Vec::new();
        arguments.iter().try_for_each(|&argument| encode(argument, &mut key, 0)).map(|()| key)
    }

    /// A frozen copy of what a cached function gave for these arguments, else `ABSENT`.
    pub(super) fn recall(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        arguments.iter().try_for_each(|&argument| hash(argument, 0).map(drop))?;
        let Some(bytes) = self.state.cache.get(&Self::key(arguments)?).cloned() else {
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
        let (key, result) = (Self::key(arguments)?, Self::key(result)?);
        let claimed = self.state.meter.claim(128 + key.capacity() + result.capacity());
        self.within(claimed)?;
        self.state.cache.insert(key, result);
        self.recall(arguments)
    }
}
