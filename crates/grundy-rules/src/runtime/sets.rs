//! Sets and frozen sets. Each operation visits its items in the order in which CPython does.

use super::machine::exactly;
use super::table::{self, find, keys, len};
use super::{Class, Failed, Made, Obj, Outcome, Runtime, each};

pub(super) fn is_set(object: Obj) -> bool {
    matches!(object.class(), Class::Set | Class::FrozenSet)
}

pub(super) fn is_subset<'h>(small: Obj<'h>, large: Obj<'h>, depth: u32) -> Outcome<bool> {
    for key in keys(small) {
        if find(large, key, depth)?.is_none() {
            return Ok(false);
        }
    }
    Ok(true)
}

impl<'h> Runtime<'h> {
    pub(super) fn set_of(&mut self, class: Class, sources: &[Obj<'h>]) -> Made<'h> {
        let set = self.heap.table(class)?;
        sources.iter().try_for_each(|&items| self.add_all(set, items))?;
        Ok(set)
    }

    pub(super) fn add_all(&mut self, set: Obj<'h>, items: Obj<'h>) -> Outcome<()> {
        let node = set.node().ok_or(Failed)?;
        if is_set(items) || items.class() == Class::Dict {
            if 5 * (node.filled.get() as usize + len(items)) >= 3 * (node.slots().len() - 1) {
                self.heap.resize(set, 2 * (len(set) + len(items)))?;
            }
            let other = items.node().ok_or(Failed)?;
            let is_tidy = is_set(items) && other.filled.get() as usize == len(items);
            if is_tidy && node.filled.get() == 0 && node.slots().len() == other.slots().len() {
                each(other.slots()).enumerate().for_each(|(place, key)| node.store(place, key));
                node.len.set(len(items));
                node.filled.set(other.filled.get());
                return Ok(());
            }
        }
        each(self.items(items)?).try_for_each(|item| self.heap.insert(set, &[item]).map(drop))
    }

    pub(super) fn remove_all(&mut self, set: Obj<'h>, items: Obj<'h>) -> Outcome<()> {
        each(self.items(items)?).try_for_each(|item| table::remove(set, item).map(drop))?;
        let node = set.node().ok_or(Failed)?;
        if node.filled.get() as usize - len(set) > (node.slots().len() - 1) / 4 {
            self.heap.resize(set, len(set) * if len(set) > 50_000 { 2 } else { 4 })?;
        }
        Ok(())
    }

    pub(super) fn toggle_all(&mut self, set: Obj<'h>, other: Obj<'h>) -> Outcome<()> {
        for key in each(self.items(other)?) {
            if table::remove(set, key)?.is_none() {
                self.heap.insert(set, &[key])?;
            }
        }
        Ok(())
    }

    /// The items of `listed` that `tested` has, or that it has not.
    fn sifted(&mut self, class: Class, listed: Obj<'h>, tested: Obj<'h>, is_in: bool) -> Made<'h> {
        let set = self.heap.table(class)?;
        for key in each(self.items(listed)?) {
            if find(tested, key, 0)?.is_some() == is_in {
                self.heap.insert(set, &[key])?;
            }
        }
        Ok(set)
    }

    fn set_and_other(arguments: &[Obj<'h>]) -> Outcome<[Obj<'h>; 2]> {
        exactly(arguments).and_then(|pair| if is_set(pair[0]) { Ok(pair) } else { Err(Failed) })
    }

    pub(super) fn set(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        if arguments.len() > 1 { Err(Failed) } else { self.set_of(Class::Set, arguments) }
    }

    pub(super) fn frozenset(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        if arguments.len() > 1 { Err(Failed) } else { self.set_of(Class::FrozenSet, arguments) }
    }

    pub(super) fn union(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        let first = arguments.first().filter(|&&first| is_set(first)).ok_or(Failed)?;
        self.set_of(first.class(), arguments)
    }

    pub(super) fn intersection(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        let [set, other] = Self::set_and_other(arguments)?;
        match is_set(other) && len(other) > len(set) {
            true => self.sifted(set.class(), set, other, true),
            false => self.sifted(set.class(), other, set, true),
        }
    }

    pub(super) fn difference(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        let [set, other] = Self::set_and_other(arguments)?;
        if (is_set(other) || other.class() == Class::Dict) && len(set) / 4 <= len(other) {
            return self.sifted(set.class(), set, other, false);
        }
        let copy = self.set_of(set.class(), &[set])?;
        self.remove_all(copy, other).map(|()| copy)
    }

    pub(super) fn symmetric_difference(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        let [set, other] = Self::set_and_other(arguments)?;
        let copy = self.set_of(set.class(), &[other])?;
        self.toggle_all(copy, set).map(|()| copy)
    }

    pub(super) fn issubset(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        let [set, other] = Self::set_and_other(arguments)?;
        is_subset(set, self.set(&[other])?, 0).map(Obj::bool)
    }

    pub(super) fn issuperset(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        let [set, other] = Self::set_and_other(arguments)?;
        is_subset(self.set(&[other])?, set, 0).map(Obj::bool)
    }

    pub(super) fn isdisjoint(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        Ok(Obj::bool(len(self.intersection(arguments)?) == 0))
    }

    pub(super) fn add(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        let [set, key] = exactly(arguments)?;
        self.heap.thaw(set, &[Class::Set])?;
        self.heap.insert(set, &[key]).map(|_| Obj::NONE)
    }

    pub(super) fn discard(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        let [set, key] = exactly(arguments)?;
        self.heap.thaw(set, &[Class::Set])?;
        table::remove(set, key).map(|_| Obj::NONE)
    }
}
