//! Sets and frozen sets. Each operation visits its items in the order in which CPython does.

use super::table::{self, find, keys, len};
use super::{Class, Failed, Made, Obj, Outcome, Runtime, each};

pub(super) fn is_set(object: Obj) -> bool {
    matches!(object.class(), Class::Set | Class::FrozenSet)
}

fn class_of_set(set: Obj) -> Outcome<Class> {
    if is_set(set) { Ok(set.class()) } else { Err(Failed) }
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
        if items.is_table() {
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
    fn filtered(
        &mut self,
        class: Class,
        listed: Obj<'h>,
        tested: Obj<'h>,
        is_in: bool,
    ) -> Made<'h> {
        let set = self.heap.table(class)?;
        for key in each(self.items(listed)?) {
            if find(tested, key, 0)?.is_some() == is_in {
                self.heap.insert(set, &[key])?;
            }
        }
        Ok(set)
    }

    pub(super) fn set(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        if arguments.len() > 1 { Err(Failed) } else { self.set_of(Class::Set, arguments) }
    }

    pub(super) fn frozenset(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        if arguments.len() > 1 { Err(Failed) } else { self.set_of(Class::FrozenSet, arguments) }
    }

    pub(super) fn union(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        self.set_of(class_of_set(*arguments.first().ok_or(Failed)?)?, arguments)
    }

    pub(super) fn intersection(&mut self, &[set, other]: &[Obj<'h>; 2]) -> Made<'h> {
        let is_larger = is_set(other) && len(other) > len(set);
        let (listed, tested) = if is_larger { (set, other) } else { (other, set) };
        self.filtered(class_of_set(set)?, listed, tested, true)
    }

    pub(super) fn difference(&mut self, &[set, other]: &[Obj<'h>; 2]) -> Made<'h> {
        let class = class_of_set(set)?;
        if other.is_table() && len(set) / 4 <= len(other) {
            return self.filtered(class, set, other, false);
        }
        let copy = self.set_of(class, &[set])?;
        self.remove_all(copy, other).map(|()| copy)
    }

    pub(super) fn symmetric_difference(&mut self, &[set, other]: &[Obj<'h>; 2]) -> Made<'h> {
        let copy = self.set_of(class_of_set(set)?, &[other])?;
        self.toggle_all(copy, set).map(|()| copy)
    }

    pub(super) fn issubset(&mut self, &[set, other]: &[Obj<'h>; 2]) -> Made<'h> {
        class_of_set(set)?;
        is_subset(set, self.set(&[other])?, 0).map(Obj::bool)
    }

    pub(super) fn issuperset(&mut self, &[set, other]: &[Obj<'h>; 2]) -> Made<'h> {
        class_of_set(set)?;
        is_subset(self.set(&[other])?, set, 0).map(Obj::bool)
    }

    pub(super) fn isdisjoint(&mut self, pair: &[Obj<'h>; 2]) -> Made<'h> {
        Ok(Obj::bool(len(self.intersection(pair)?) == 0))
    }

    pub(super) fn add(&mut self, &[set, key]: &[Obj<'h>; 2]) -> Made<'h> {
        self.heap.mutable(set, &[Class::Set])?;
        self.heap.insert(set, &[key]).map(|_| Obj::NONE)
    }

    pub(super) fn discard(&mut self, &[set, key]: &[Obj<'h>; 2]) -> Made<'h> {
        self.heap.mutable(set, &[Class::Set])?;
        table::remove(set, key).map(|_| Obj::NONE)
    }
}
