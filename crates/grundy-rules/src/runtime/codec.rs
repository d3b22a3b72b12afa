//! Positions as objects, and the moves and cached results that are made of objects.

use grundy_syntax::position::{Reader, Token, tag, write_head};

use super::compare::{deeper, hash};
use super::{Class, Failed, Made, Obj, Outcome, Runtime, each, table};

impl<'h> Runtime<'h> {
    /// Reads an argument, from a reader over the end of `position`.
    pub(crate) fn decode_argument(&mut self, position: &[u8], reader: &mut Reader) -> Made<'h> {
        self.state.origin.start_reading(position);
        let argument = self.decode(reader, 0);
        self.state.origin.reading = None;
        argument
    }

    fn decode(&mut self, reader: &mut Reader, depth: u32) -> Made<'h> {
        let (before, mutables) = (reader.0.len(), self.state.origin.mutables);
        let object = self.decode_token(reader, depth)?;
        let origin = &mut self.state.origin;
        match (object.node(), origin.reading) {
            (Some(node), Some(len))
                if matches!(node.class.get(), Class::Tuple | Class::Text | Class::Instance) =>
            {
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
        let bytes = reader.0;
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
        if let tag::NAMED_TUPLE | tag::INSTANCE = tag {
            let mut layouts = self.state.origin.records.iter();
            let layout = layouts.find(|layout| bytes.starts_with(&layout.head)).ok_or(Failed)?;
            reader.0 = &bytes[layout.head.len()..];
            node.class.set(layout.class);
            node.record.set(layout.record);
        }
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
