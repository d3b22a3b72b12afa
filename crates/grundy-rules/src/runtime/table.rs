//! The hash table of sets and dicts.
//!
//! It probes and grows as CPython's sets do, so that a set of numbers is listed in the same order.
//! A set's slot is a key. A dict's is a key, its value, and when it came.

use super::compare::{equal, hash};
use super::object::{Heap, Node};
use super::{Class, Failed, Made, Obj, Outcome, Row, each};

const SMALLEST: usize = 8;
/// After each jump this many more slots are tried in a row.
const NEIGHBOURS: usize = 9;

fn width(class: Class) -> usize {
    if class == Class::Dict { 3 } else { 1 }
}

pub(super) fn len(table: Obj) -> usize {
    table.node().map_or(0, |node| node.len.get())
}

pub(super) fn is_key(word: Obj) -> bool {
    (word != Obj::ABSENT) & (word != Obj::REMOVED)
}

/// The slots that are in use.
pub(super) fn entries<'h>(table: Obj<'h>) -> impl Iterator<Item = Row<'h>> {
    let slots = table.node().map_or(&[][..], Node::slots);
    slots.chunks_exact(width(table.class())).filter(|slot| is_key(slot[0].get()))
}

pub(super) fn keys<'h>(table: Obj<'h>) -> impl Iterator<Item = Obj<'h>> {
    entries(table).map(|entry| entry[0].get())
}

/// The word at which `key` is, or else where it would go.
#[inline(always)]
fn probe<'h>(table: Obj<'h>, key: Obj<'h>, depth: u32) -> Outcome<Result<usize, usize>> {
    let (slots, width) = (table.node().ok_or(Failed)?.slots(), width(table.class()));
    let mask = if width == 1 { slots.len() } else { slots.len() / 3 } - 1;
    let mut rest = hash(key, depth)? as usize;
    let (mut start, mut reusable) = (rest & mask, None);
    loop {
        let last = if start + NEIGHBOURS <= mask { start + NEIGHBOURS } else { start };
        for place in (start..last + 1).map(|slot| slot * width) {
            match slots[place].get() {
                Obj::ABSENT => return Ok(Err(reusable.unwrap_or(place))),
                Obj::REMOVED => reusable = Some(place),
                found if equal(found, key, depth)? => return Ok(Ok(place)),
                _ => {}
            }
        }
        rest >>= 5;
        start = start.wrapping_mul(5).wrapping_add(rest).wrapping_add(1) & mask;
    }
}

#[inline]
pub(super) fn find<'h>(table: Obj<'h>, key: Obj<'h>, depth: u32) -> Outcome<Option<usize>> {
    Ok(probe(table, key, depth)?.ok())
}

/// Removes a key from a table that may be changed, and says where it was.
pub(super) fn remove<'h>(table: Obj<'h>, key: Obj<'h>) -> Outcome<Option<usize>> {
    let (node, found) = (table.node().ok_or(Failed)?, find(table, key, 0)?);
    if let Some(place) = found {
        node.store(place, Obj::REMOVED);
        node.len.set(node.len.get() - 1);
    }
    Ok(found)
}

impl Heap {
    pub(super) fn table<'h>(&'h self, class: Class) -> Made<'h> {
        self.make(class, SMALLEST * width(class)).map(|(table, _)| table)
    }

    /// Moves a table to the least size above `least` slots.
    pub(super) fn resize<'h>(&'h self, table: Obj<'h>, least: usize) -> Outcome<()> {
        let (node, old) = (table.node().ok_or(Failed)?, entries(table));
        let words = (least + 1).next_power_of_two().max(SMALLEST) * width(table.class());
        self.relocate(node, words)?;
        node.filled.set(node.len.get() as u32);
        for entry in old {
            let (Ok(place) | Err(place)) = probe(table, entry[0].get(), 0)?;
            (place..).zip(each(entry)).for_each(|(place, word)| node.store(place, word));
        }
        Ok(())
    }

    /// Adds an entry to a table that may be changed, unless its key is there: then says where.
    #[inline]
    pub(super) fn insert<'h>(
        &'h self,
        table: Obj<'h>,
        entry: &[Obj<'h>],
    ) -> Outcome<Option<usize>> {
        let node = table.node().ok_or(Failed)?;
        let place = match probe(table, entry[0], 0)? {
            Ok(place) => return Ok(Some(place)),
            Err(place) => place,
        };
        let is_fresh = node.slots()[place].get() == Obj::ABSENT;
        (place..).zip(entry).for_each(|(place, &word)| node.store(place, word));
        let len = node.len.get() + 1;
        node.len.set(len);
        node.filled.set(node.filled.get() + u32::from(is_fresh));
        let words = node.filled.get() as usize * entry.len();
        if is_fresh && 5 * words >= 3 * (node.slots().len() - entry.len()) {
            self.resize(table, if len > 50_000 { 2 * len } else { 4 * len })?;
        }
        Ok(None)
    }
}
