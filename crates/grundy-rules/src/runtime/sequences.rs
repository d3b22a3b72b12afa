//! Tuples and lists, and what they share with strings: items, indices and slices.

use std::ops::Range;

use super::compare::{self, position};
use super::machine::int;
use super::{Class, Failed, Made, Obj, Outcome, Piece, Row, Runtime, dicts, each, table};

pub(super) const GROWING: &[Class] = &[Class::List, Class::Deque];

/// The place of an index, which counts from the end if it is negative.
#[inline]
pub(super) fn place(index: Obj, len: usize) -> Outcome<Option<usize>> {
    let index = int(index)?;
    Ok(Some(if index < 0 { index + len as i64 } else { index } as usize).filter(|&at| at < len))
}

/// The first place, the step and the length of a slice of `len` items.
#[inline]
pub(super) fn slice([start, stop, step]: [Obj; 3], len: usize) -> Outcome<(i64, i64, usize)> {
    let (len, step) = (len as i64, if step == Obj::NONE { 1 } else { int(step)? });
    let (least, most) = if step > 0 { (0, len) } else { (-1, len - 1) };
    let end = |end: Obj, default: i64| match end {
        Obj::NONE => Ok(default),
        _ => int(end).map(|end| if end < 0 { (end + len).max(least) } else { end.min(most) }),
    };
    let (start, stop) = match step {
        0 => return Err(Failed),
        1.. => (end(start, least)?, end(stop, most)?),
        _ => (end(start, most)?, end(stop, least)?),
    };
    Ok((start, step, range_len(start, stop, step)))
}

/// The places of a slice without a step.
#[inline(always)]
fn stretch(len: usize, start: Obj, stop: Obj) -> Outcome<Range<usize>> {
    let end = |end: Obj, default: usize| match end {
        Obj::NONE => Ok(default),
        _ => int(end).map(|end| {
            if end < 0 { (end + len as i64).max(0) as usize } else { len.min(end as usize) }
        }),
    };
    let (start, stop) = (end(start, 0)?, end(stop, len)?);
    Ok(start..stop.max(start))
}

/// A slice without a step of a row or a letter; with `ABSENT` as its stop, all of it.
#[inline(always)]
fn piece<'h>(object: Obj<'h>, start: Obj, stop: Obj) -> Outcome<Piece<'h>> {
    let places = |len| if stop == Obj::ABSENT { Ok(0..len) } else { stretch(len, start, stop) };
    match object.node() {
        Some(node) => Ok(Piece::Stretch(node, places(node.len.get())?)),
        None if places(1)?.is_empty() => Ok(Piece::Nothing),
        None => Ok(Piece::One(object)),
    }
}

fn is_sliced(class: Class) -> bool {
    matches!(class, Class::Tuple | Class::List | Class::Text | Class::Range)
}

#[inline]
fn range_len(start: i64, stop: i64, step: i64) -> usize {
    match (if step > 0 { start < stop } else { start > stop }, step) {
        (false, _) => 0,
        (true, 1) => start.abs_diff(stop) as usize,
        (true, _) => start.abs_diff(stop).div_ceil(step.unsigned_abs()) as usize,
    }
}

impl<'h> Runtime<'h> {
    /// A row with the items that a loop over `object` gets: itself, if it is one.
    pub(super) fn as_row(&mut self, &[object]: &[Obj<'h>; 1]) -> Made<'h> {
        match object.class() {
            Class::Text if object.node().is_none() => self.make_tuple(&[object]),
            Class::Tuple | Class::List | Class::Text | Class::Deque | Class::Range => Ok(object),
            Class::Set | Class::FrozenSet => {
                // Which slots are in use is too random for a branch on each.
                let (row, node) = self.heap.make(Class::Tuple, table::len(object) + 1)?;
                for slot in each(object.node().ok_or(Failed)?.slots()) {
                    node.store(node.len.get(), slot);
                    node.len.set(node.len.get() + usize::from(table::is_key(slot)));
                }
                Ok(row)
            }
            Class::Dict => {
                let entries = dicts::in_order(object);
                let keys = entries.iter().map(|entry| entry[0].get());
                self.heap.row(Class::Tuple, entries.len(), keys)
            }
            _ => Err(Failed),
        }
    }

    #[inline]
    pub(super) fn items(&mut self, object: Obj<'h>) -> Outcome<Row<'h>> {
        match object.row() {
            Some(items) if object.class() != Class::Split => Ok(items),
            _ => self.as_row(&[object])?.row().ok_or(Failed),
        }
    }

    /// Fails if a set or a dict changed its size while a loop ran over this copy of it.
    pub(super) fn unchanged(&mut self, &[object, copy]: &[Obj<'h>; 2]) -> Made<'h> {
        if self.len(&[object])? == self.len(&[copy])? { Ok(object) } else { Err(Failed) }
    }

    pub(super) fn make_tuple(&mut self, items: &[Obj<'h>]) -> Made<'h> {
        self.heap.row(Class::Tuple, items.len(), items.iter().copied())
    }

    pub(super) fn make_list(&mut self, items: &[Obj<'h>]) -> Made<'h> {
        self.heap.row(Class::List, items.len(), items.iter().copied())
    }

    pub(super) fn make_split(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        self.converted(Class::Split, arguments)
    }

    pub(super) fn make_range(&mut self, ends: &[Obj<'h>; 3]) -> Made<'h> {
        let [start, stop, step] = ends.map(|end| end.as_small().ok_or(Failed));
        let (start, step, len) = (start?, step?, range_len(start?, stop?, step?));
        let items = (0..len as i64).filter_map(|index| Obj::small(start + index * step));
        self.heap.row(Class::Range, len, items)
    }

    #[inline(always)]
    fn converted(&mut self, class: Class, arguments: &[Obj<'h>]) -> Made<'h> {
        let row = match *arguments {
            [] => return self.heap.joined(class, &[]),
            [tuple] if class == Class::Tuple && tuple.is_plain_tuple() => return Ok(tuple),
            [items] if is_sliced(items.class()) => items,
            [items] => self.as_row(&[items])?,
            _ => return Err(Failed),
        };
        self.heap.concatenated(class, std::iter::once(piece(row, Obj::NONE, Obj::ABSENT)))
    }

    pub(super) fn tuple(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        self.converted(Class::Tuple, arguments)
    }

    pub(super) fn list(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        self.converted(Class::List, arguments)
    }

    pub(super) fn deque(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        self.converted(Class::Deque, arguments)
    }

    #[inline]
    pub(super) fn len(&mut self, &[object]: &[Obj<'h>; 1]) -> Made<'h> {
        match object.class() {
            Class::Immediate | Class::Big | Class::Split | Class::Instance => Err(Failed),
            _ => Ok(Obj::count(object.node().map_or(1, |node| node.len.get()))),
        }
    }

    pub(super) fn item(&mut self, &[object, index]: &[Obj<'h>; 2]) -> Made<'h> {
        let items = match object.class() {
            Class::Dict => return self.value_of(object, index),
            Class::Set | Class::FrozenSet => return Err(Failed),
            _ => self.items(object)?,
        };
        let place = place(index, items.len())?;
        place.map(|at| items[at].get()).ok_or_else(|| self.raise("IndexError: index out of range"))
    }

    pub(super) fn set_item(&mut self, &[object, index, value]: &[Obj<'h>; 3]) -> Made<'h> {
        if object.class() == Class::Dict {
            return self.put(object, index, value).map(|()| value);
        }
        let row = self.heap.mutable(object, GROWING)?;
        let place = place(index, row.len.get())?;
        row.store(place.ok_or_else(|| self.raise("IndexError: index out of range"))?, value);
        Ok(value)
    }

    pub(super) fn slice(&mut self, &[object, start, stop, step]: &[Obj<'h>; 4]) -> Made<'h> {
        let class = object.class();
        if !is_sliced(class) {
            return Err(Failed);
        } else if step == Obj::NONE {
            return self.heap.concatenated(class, std::iter::once(piece(object, start, stop)));
        }
        let alone = [object.into()];
        let items = object.row().unwrap_or(&alone);
        let (start, step, len) = slice([start, stop, step], items.len())?;
        let picked = (0..len as i64).map(|index| items[(start + index * step) as usize].get());
        self.heap.row(class, len, picked)
    }

    /// Adds up pieces of three words each, as `lower/joins.rs` describes them.
    pub(super) fn sum(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        let (pieces, _) = arguments.as_chunks::<3>();
        let class_of = |piece: &[Obj; 3]| {
            if piece[1] == Obj::ABSENT { Class::Tuple } else { piece[0].class() }
        };
        let class = class_of(pieces.first().ok_or(Failed)?);
        if !matches!(class, Class::Tuple | Class::List | Class::Text) {
            let whole = |piece: &[Obj<'h>; 3]| {
                if piece[2] == Obj::ABSENT { Ok(piece[0]) } else { Err(Failed) }
            };
            let add = |sum, piece| self.binary::<0>(&[sum, whole(piece)?]);
            return pieces[1..].iter().try_fold(whole(&pieces[0])?, add);
        }
        let pieces = pieces.iter().map(|words @ &[object, start, stop]| match start {
            _ if class_of(words) != class => Err(Failed),
            Obj::ABSENT => Ok(Piece::One(object)),
            _ => piece(object, start, stop),
        });
        self.heap.concatenated(class, pieces)
    }

    /// The tuple of the items of such pieces, whatever their classes.
    pub(super) fn spread(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        let heap = self.heap;
        let pieces =
            arguments.as_chunks::<3>().0.iter().map(|&[object, start, stop]| match (start, stop) {
                (Obj::ABSENT, _) => Ok(Piece::One(object)),
                _ if is_sliced(object.class()) => piece(object, start, stop),
                (_, Obj::ABSENT) => piece(self.as_row(&[object])?, start, stop),
                _ => Err(Failed),
            });
        heap.concatenated(Class::Tuple, pieces)
    }

    /// A list that will soon have a few items.
    pub(super) fn collection(&mut self, _: &[Obj<'h>]) -> Made<'h> {
        self.heap.make(Class::List, 12).map(|(list, _)| list)
    }

    /// Makes a tuple of a list that no one else has.
    pub(super) fn list_into_tuple(&mut self, &[list]: &[Obj<'h>; 1]) -> Made<'h> {
        self.heap.mutable(list, &[Class::List])?.class.set(Class::Tuple);
        Ok(list)
    }

    /// A row with just so many items.
    pub(super) fn unpack(&mut self, &[object, count]: &[Obj<'h>; 2]) -> Made<'h> {
        let row = self.as_row(&[object])?;
        match self.len(&[row])? == count {
            true => Ok(row),
            false => Err(self.raise("ValueError: the wrong number of values to unpack")),
        }
    }

    /// The same, with a list of all that are left over in the place of the star.
    pub(super) fn unpack_starred(&mut self, &[object, count, star]: &[Obj<'h>; 3]) -> Made<'h> {
        let (items, star) = (self.items(object)?, int(star)? as usize);
        let starred = (items.len() + 1).checked_sub(int(count)? as usize).ok_or(Failed)?;
        let list = self.heap.joined(Class::List, &[&items[star..star + starred]])?;
        self.heap.joined(Class::Tuple, &[&items[..star], &[list.into()], &items[star + starred..]])
    }

    pub(super) fn copy(&mut self, &[object]: &[Obj<'h>; 1]) -> Made<'h> {
        match object.class() {
            class @ (Class::List | Class::Deque) => self.converted(class, &[object]),
            class @ (Class::Set | Class::FrozenSet) => self.set_of(class, &[object]),
            Class::Dict => self.dict_of(object.node().ok_or(Failed)?.missing.get(), &[object]),
            _ => Err(Failed),
        }
    }

    pub(super) fn index(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        match *arguments {
            [text, ..] if text.class() == Class::Text => {
                self.find(arguments).and_then(|at| if at.word() < 0 { Err(Failed) } else { Ok(at) })
            }
            [row, item] => position(row.row().ok_or(Failed)?, item)?.map(Obj::count).ok_or(Failed),
            _ => Err(Failed),
        }
    }

    pub(super) fn count(&mut self, &[row, wanted]: &[Obj<'h>; 2]) -> Made<'h> {
        if row.class() == Class::Text {
            return self.count_text(row, wanted);
        }
        let add = |count, item| Ok(count + usize::from(compare::equal(item, wanted, 0)?));
        each(row.row().ok_or(Failed)?).try_fold(0, add).map(Obj::count)
    }
}
