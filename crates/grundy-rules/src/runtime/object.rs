//! A Python value in one word, and the heap behind it.
//!
//! | Low bits | Meaning |
//! |---|---|
//! | `1` | an integer of 63 bits |
//! | `010` | a string of one character |
//! | `100` | `None`, a `bool`, or a marker |
//! | `000` | the address of a [`Node`] |
//!
//! Nothing is freed singly. An [`Obj`] borrows its [`Heap`], so none is left when that is reset, and
//! its items are cells, so they may change while others hold them. Objects are mere words only in
//! compiled code, and `helpers.rs` says why those are alive.
#![expect(unsafe_code, reason = "compiled code and the runtime share these objects by address")]

mod frozen;
mod heap;

use std::cell::Cell;
use std::marker::PhantomData;
use std::mem::offset_of;
use std::num::NonZeroU64;
use std::ptr::NonNull;

pub(crate) use self::frozen::Frozen;
pub(super) use self::heap::Piece;
pub(crate) use self::heap::{Heap, MOST_PIECES};

/// The items of an object. Only the runtime sees them as cells, so nothing that holds a
/// [`Frozen`] can store in it an object of another heap.
pub(super) type Row<'h> = &'h [Cell<Obj<'h>>];

/// What a row holds.
#[inline]
pub(super) fn each<'a, 'h>(
    row: &'a [Cell<Obj<'h>>],
) -> impl DoubleEndedIterator<Item = Obj<'h>> + ExactSizeIterator + Clone + use<'a, 'h> {
    row.iter().map(Cell::get)
}

/// Its lifetime is invariant, so that no object can be stored in one that outlives it.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct Obj<'h>(NonZeroU64, PhantomData<Cell<&'h Heap>>);

/// Compiled code takes those from `Tuple` to `Range` for rows that a loop can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Class {
    /// Its word says all.
    Immediate,
    Tuple,
    List,
    /// Its items are strings of one character. It never has just one.
    Text,
    Deque,
    Range,
    Split,
    /// A record that is no named tuple. Its fields are no row.
    Instance,
    Set,
    FrozenSet,
    Dict,
    /// An integer of 64 bits, in the place of the length.
    Big,
}

#[repr(C)]
pub(super) struct Node<'h> {
    pub(super) len: Cell<usize>,
    /// The start of its room, all of which is written. The heap has spare words after it.
    items: Cell<NonNull<Cell<Obj<'h>>>>,
    capacity: Cell<u32>,
    /// How many slots of a table are or were in use. For a row, what `codec.rs` notes.
    pub(super) filled: Cell<u32>,
    pub(super) class: Cell<Class>,
    era: u8,
    /// What a dict does about a missing key.
    pub(super) missing: Cell<Missing>,
    pub(super) record: Cell<RecordClass>,
}

/// The class of a record, such as a named tuple.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct RecordClass {
    /// Its place among the program's records, from 1. Any other object has 0.
    pub(super) number: u8,
    pub(super) is_hashable: bool,
    pub(super) is_ordered: bool,
}

/// What a dict does about a key that it lacks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Missing {
    #[default]
    Raise,
    /// Gives 0, and stores nothing.
    Count,
    /// Stores and gives 0, or an empty object of this class.
    Make(Class),
}

impl<'h> Obj<'h> {
    pub(crate) const NONE: Self = Self::of(4);
    pub(crate) const FALSE: Self = Self::of(12);
    pub(crate) const TRUE: Self = Self::of(20);
    /// An unbound variable, or an empty slot.
    pub(crate) const ABSENT: Self = Self::of(28);
    pub(super) const REMOVED: Self = Self::of(36);
    pub(crate) const LEN_OFFSET: usize = offset_of!(Node, len);
    pub(crate) const ITEMS_OFFSET: usize = offset_of!(Node, items);
    pub(crate) const CAPACITY_OFFSET: usize = offset_of!(Node, capacity);
    pub(crate) const ERA_OFFSET: usize = offset_of!(Node, era);
    pub(crate) const RECORD_OFFSET: usize =
        offset_of!(Node, record) + offset_of!(RecordClass, number);
    pub(crate) const CLASS_OFFSET: usize = offset_of!(Node, class);

    #[inline]
    const fn of(word: u64) -> Self {
        Self(NonZeroU64::new(word).expect("every object has a tag or an address"), PhantomData)
    }

    /// # Safety
    ///
    /// It must be the word of an object that lives for `'h`.
    pub(super) unsafe fn from_word(word: i64) -> Self {
        Self::of(word as u64)
    }

    #[inline]
    pub(crate) const fn word(self) -> i64 {
        self.0.get() as i64
    }

    #[inline]
    pub(crate) fn small(value: i64) -> Option<Self> {
        (value << 1 >> 1 == value).then(|| Self::of((value << 1 | 1) as u64))
    }

    #[inline]
    pub(crate) fn count(count: usize) -> Self {
        Self::of((count as u64) << 1 | 1)
    }

    #[inline]
    pub(crate) fn bool(value: bool) -> Self {
        if value { Self::TRUE } else { Self::FALSE }
    }

    #[inline]
    pub(crate) fn letter(code: u32) -> Self {
        Self::of(u64::from(code) << 3 | 2)
    }

    #[inline]
    pub(crate) fn as_small(self) -> Option<i64> {
        (self.word() & 1 == 1).then_some(self.word() >> 1)
    }

    /// Its value, if it is an `int` or a `bool`.
    #[inline]
    pub(crate) fn as_int(self) -> Option<i64> {
        self.as_small().or_else(|| match self {
            Self::FALSE | Self::TRUE => Some((self == Self::TRUE).into()),
            _ if self.class() == Class::Big => self.node().map(|big| big.len.get() as i64),
            _ => None,
        })
    }

    #[inline]
    pub(crate) fn as_letter(self) -> Option<u32> {
        (self.word() & 7 == 2).then_some((self.word() >> 3) as u32)
    }

    #[inline]
    pub(super) fn node(self) -> Option<&'h Node<'h>> {
        let node = std::ptr::with_exposed_provenance::<Node>(self.word() as usize);
        // SAFETY: only a heap makes such a word, and it is borrowed for `'h`.
        (self.word() & 7 == 0).then(|| unsafe { &*node })
    }

    /// A string of one character is a `Text` too.
    #[inline]
    pub(crate) fn class(self) -> Class {
        match self.node() {
            Some(node) => node.class.get(),
            None if self.as_letter().is_some() => Class::Text,
            None => Class::Immediate,
        }
    }

    #[inline]
    pub(super) fn record(self) -> RecordClass {
        self.node().map(|node| node.record.get()).unwrap_or_default()
    }

    /// Whether it is a tuple without names.
    #[inline]
    pub(crate) fn is_plain_tuple(self) -> bool {
        self.class() == Class::Tuple && self.record().number == 0
    }

    /// The fields of a record.
    #[inline]
    pub(super) fn fields(self) -> Option<Row<'h>> {
        self.node().filter(|node| node.record.get().number != 0).map(Node::slots)
    }

    #[inline]
    pub(super) fn is_table(self) -> bool {
        matches!(self.class(), Class::Set | Class::FrozenSet | Class::Dict)
    }

    /// Its items, if it keeps them in a row.
    #[inline]
    pub(super) fn row(self) -> Option<Row<'h>> {
        use Class::*;
        let is_row =
            |node: &&Node| matches!(node.class.get(), Tuple | List | Text | Deque | Range | Split);
        self.node().filter(is_row).map(|node| &node.slots()[..node.len.get()])
    }

    /// Its items, if it is a sequence.
    pub(crate) fn items(self) -> Option<impl ExactSizeIterator<Item = Self>> {
        if self.class() == Class::Split { None } else { self.row().map(each) }
    }
}

impl<'h> Node<'h> {
    #[inline]
    fn object(&'h self) -> Obj<'h> {
        Obj::of(std::ptr::from_ref(self).expose_provenance() as u64)
    }

    /// All of its room: the words of a set or a dict, or the items of a row and spare places.
    #[inline]
    pub(super) fn slots(&self) -> Row<'h> {
        // SAFETY: the two fields always describe one slice of the heap.
        unsafe {
            std::slice::from_raw_parts(self.items.get().as_ptr(), self.capacity.get() as usize)
        }
    }

    #[inline]
    fn set_slots(&self, slots: Row<'h>) {
        self.items.set(NonNull::from(slots).cast());
        self.capacity.set(slots.len() as u32);
    }

    #[inline]
    pub(super) fn store(&self, index: usize, item: Obj<'h>) {
        self.slots()[index].set(item);
    }

    /// Forgets the first item of a row that has one.
    pub(super) fn drop_first(&self) {
        self.set_slots(&self.slots()[1..]);
        self.len.set(self.len.get() - 1);
    }
}
