//! Objects that the compiler keeps: literals, and what the module's code left.

use std::rc::Rc;

use super::{Class, Heap, Obj};
use crate::runtime::{Made, table};

/// An object with a share in its heap, which is therefore never reset.
#[derive(Clone)]
pub(crate) struct Frozen {
    word: i64,
    heap: Option<Rc<Heap>>,
}

impl PartialEq for Frozen {
    fn eq(&self, other: &Self) -> bool {
        self.word == other.word
    }
}

impl Frozen {
    pub(crate) const NONE: Self = Self { word: Obj::NONE.word(), heap: None };
    pub(crate) const ABSENT: Self = Self { word: Obj::ABSENT.word(), heap: None };

    /// # Safety
    ///
    /// It must be the word of an object that needs no other heap.
    pub(crate) unsafe fn new(word: i64, heap: &Rc<Heap>) -> Self {
        Self { word, heap: Some(heap.clone()) }
    }

    /// What `make` gives. It works for any lifetime, and so can use no other heap.
    pub(crate) fn make(heap: &Rc<Heap>, make: impl FnOnce(&Heap) -> Made) -> Option<Self> {
        Some(Self { word: make(heap).ok()?.word(), heap: Some(heap.clone()) })
    }

    /// A row of objects of the same heap.
    pub(crate) fn row(heap: &Rc<Heap>, class: Class, items: &[Self]) -> Option<Self> {
        assert!(items.iter().flat_map(|item| &item.heap).all(|own| Rc::ptr_eq(own, heap)));
        let row = heap.row(class, items.len(), items.iter().map(Self::get)).ok()?;
        Some(Self { word: row.word(), heap: Some(heap.clone()) })
    }

    pub(crate) fn get(&self) -> Obj<'_> {
        // SAFETY: its heap is alive, and a shared heap cannot be reset.
        unsafe { Obj::from_word(self.word) }
    }

    fn within(&self, part: Obj) -> Self {
        Self { word: part.word(), heap: self.heap.clone() }
    }

    /// Its items, if it is a sequence.
    pub(crate) fn items(&self) -> Option<impl ExactSizeIterator<Item = Self>> {
        Some(self.get().items()?.map(|item| self.within(item)))
    }

    /// Where compiled code finds its items.
    pub(crate) fn address_of_items(&self) -> Option<i64> {
        Some(self.get().row()?.as_ptr().expose_provenance() as i64)
    }

    /// The item at a place of a sequence.
    pub(crate) fn item(&self, place: usize) -> Option<Self> {
        Some(self.within(self.get().row()?.get(place)?.get()))
    }

    /// The keys of a set or a dict that has at most so many.
    pub(crate) fn keys(&self, most: usize) -> Option<Vec<Self>> {
        let keys = || table::keys(self.get()).map(|key| self.within(key)).collect();
        (self.get().is_table() && table::len(self.get()) <= most).then(keys)
    }
}
