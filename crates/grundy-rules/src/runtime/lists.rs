//! Changes to lists and deques.

use super::compare::position;
use super::machine::int;
use super::sequences::{GROWING, place, slice};
use super::{Class, Failed, Made, Obj, Runtime, each, table};

impl<'h> Runtime<'h> {
    pub(super) fn set_slice(
        &mut self,
        &[list, start, stop, step, source]: &[Obj<'h>; 5],
    ) -> Made<'h> {
        let row = self.heap.mutable(list, &[Class::List])?;
        let new: Vec<_> = each(self.items(source)?).collect();
        match slice([start, stop, step], row.len.get())? {
            (start, 1, len) => self.splice(list, start as usize, len, &new),
            (start, step, len) if len == new.len() => {
                let places = (0..).map(|index| (start + index * step) as usize);
                places.zip(new).for_each(|(place, item)| row.store(place, item));
                Ok(Obj::NONE)
            }
            _ => Err(Failed),
        }
    }

    /// Replaces `len` items from `start`.
    fn splice(&mut self, list: Obj<'h>, start: usize, len: usize, new: &[Obj<'h>]) -> Made<'h> {
        let row = self.heap.mutable(list, GROWING)?;
        let later: Vec<_> = each(&self.items(list)?[start + len..]).collect();
        row.len.set(start);
        new.iter().chain(&later).try_for_each(|&item| self.heap.push(row, item))?;
        Ok(Obj::NONE)
    }

    pub(super) fn append(&mut self, &[list, item]: &[Obj<'h>; 2]) -> Made<'h> {
        let row = self.heap.mutable(list, GROWING)?;
        self.heap.push(row, item).map(|()| Obj::NONE)
    }

    pub(super) fn extend(&mut self, &[list, items]: &[Obj<'h>; 2]) -> Made<'h> {
        let row = self.heap.mutable(list, GROWING)?;
        each(self.items(items)?).try_for_each(|item| self.heap.push(row, item))?;
        Ok(Obj::NONE)
    }

    pub(super) fn insert(&mut self, &[list, index, item]: &[Obj<'h>; 3]) -> Made<'h> {
        let len = self.heap.mutable(list, GROWING)?.len.get();
        let (start, ..) =
            slice([Obj::small(int(index)?).ok_or(Failed)?, Obj::NONE, Obj::NONE], len)?;
        self.splice(list, start as usize, 0, &[item])
    }

    pub(super) fn appendleft(&mut self, &[deque, item]: &[Obj<'h>; 2]) -> Made<'h> {
        self.heap.mutable(deque, &[Class::Deque])?;
        self.splice(deque, 0, 0, &[item])
    }

    pub(super) fn popleft(&mut self, &[deque]: &[Obj<'h>; 1]) -> Made<'h> {
        let row = self.heap.mutable(deque, &[Class::Deque])?;
        self.item(&[deque, Obj::count(0)]).inspect(|_| row.drop_first())
    }

    pub(super) fn pop(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        match *arguments {
            [deque, _] if deque.class() == Class::Deque => Err(Failed),
            _ => self.take_out(arguments),
        }
    }

    /// `del`, and what `pop` shares with it.
    pub(super) fn take_out(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        let (list, index) = match *arguments {
            [dict, key] if dict.class() == Class::Dict => {
                return self.take_key(dict, key, Err(Failed));
            }
            [dict, key, default] => return self.take_key(dict, key, Ok(default)),
            [list] => (list, Obj::small(-1).ok_or(Failed)?),
            [list, index] => (list, index),
            _ => return Err(Failed),
        };
        let place = place(index, self.heap.mutable(list, GROWING)?.len.get())?.ok_or(Failed)?;
        let item = self.items(list)?[place].get();
        self.splice(list, place, 1, &[]).map(|_| item)
    }

    pub(super) fn remove(&mut self, &[object, item]: &[Obj<'h>; 2]) -> Made<'h> {
        self.heap.mutable(object, &[Class::List, Class::Deque, Class::Set])?;
        if object.class() == Class::Set {
            return table::remove(object, item)?.map(|_| Obj::NONE).ok_or(Failed);
        }
        let place = position(self.items(object)?, item)?.ok_or(Failed)?;
        self.splice(object, place, 1, &[])
    }

    pub(super) fn clear(&mut self, &[list]: &[Obj<'h>; 1]) -> Made<'h> {
        self.heap.mutable(list, GROWING)?.len.set(0);
        Ok(Obj::NONE)
    }

    pub(super) fn reverse(&mut self, &[list]: &[Obj<'h>; 1]) -> Made<'h> {
        let (_, items) = (self.heap.mutable(list, GROWING)?, self.items(list)?);
        items[..items.len() / 2].iter().zip(items.iter().rev()).for_each(|(a, b)| a.swap(b));
        Ok(Obj::NONE)
    }
}
