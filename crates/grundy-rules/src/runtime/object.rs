//! A Python value in one word, and the heap behind it.
//!
//! | Low bits | Meaning |
//! |---|---|
//! | `1` | an integer of 63 bits |
//! | `010` | a string of one character |
//! | `100` | `None`, a `bool`, or a marker |
//! | `000` | the address of a [`Node`] |
//!
//! Nothing is freed singly. What the module's code makes stays, frozen, as long as the machine;
//! what one call of `moves` makes goes when the next starts. Frozen objects cannot be changed, so
//! none can point at a later one. The accessors rely on two rules of this crate: no [`Obj`] is kept
//! from one call to the next unless it is frozen, and no slice of items is read after its object
//! was changed.
#![expect(unsafe_code, reason = "compiled code and the runtime share these objects by address")]

use std::alloc::Layout;
use std::cell::Cell;
use std::mem::offset_of;
use std::num::NonZeroU64;
use std::ptr::NonNull;

use bumpalo::Bump;
use grundy::Budget;
use grundy::internal::Meter;

use super::{Failed, Outcome};

/// Past this, CPython's reference counts will do better than a heap that frees nothing.
const LARGEST_HEAP: usize = 1 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub(crate) struct Obj(NonZeroU64);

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
    Set,
    FrozenSet,
    Dict,
    /// An integer of 64 bits, in the place of the length.
    Big,
}

#[repr(C)]
pub(super) struct Node {
    pub(super) len: Cell<usize>,
    items: Cell<NonNull<Obj>>,
    capacity: Cell<u32>,
    /// How many slots of a table are or were in use.
    pub(super) filled: Cell<u32>,
    pub(super) class: Cell<Class>,
    era: u8,
    /// What a dict does about a missing key.
    pub(super) missing: Cell<super::dicts::Missing>,
}

impl Obj {
    pub(crate) const NONE: Self = Self::of(4);
    pub(crate) const FALSE: Self = Self::of(12);
    pub(crate) const TRUE: Self = Self::of(20);
    /// An unbound variable, or an empty slot.
    pub(crate) const ABSENT: Self = Self::of(28);
    pub(super) const REMOVED: Self = Self::of(36);
    pub(crate) const LEN_OFFSET: usize = offset_of!(Node, len);
    pub(crate) const ITEMS_OFFSET: usize = offset_of!(Node, items);
    pub(crate) const CLASS_OFFSET: usize = offset_of!(Node, class);

    #[inline]
    const fn of(word: u64) -> Self {
        Self(NonZeroU64::new(word).expect("every object has a tag or an address"))
    }

    #[inline]
    pub(crate) fn word(self) -> i64 {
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
            _ => self
                .node()
                .filter(|node| node.class.get() == Class::Big)
                .map(|big| big.len.get() as i64),
        })
    }

    #[inline]
    pub(crate) fn as_letter(self) -> Option<u32> {
        (self.word() & 7 == 2).then_some((self.word() >> 3) as u32)
    }

    #[inline]
    pub(super) fn node(self) -> Option<&'static Node> {
        let node = std::ptr::with_exposed_provenance::<Node>(self.word() as usize);
        // SAFETY: only `Heap::make` makes such a word, and its heap is alive by the rules above.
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

    /// Its items, if it keeps them in a row.
    #[inline]
    pub(crate) fn row(self) -> Option<&'static [Self]> {
        use Class::*;
        let is_row =
            |node: &&Node| matches!(node.class.get(), Tuple | List | Text | Deque | Range | Split);
        self.node().filter(is_row).map(|node| node.first(node.len.get()))
    }
}

impl Node {
    #[inline]
    fn first(&self, count: usize) -> &'static [Obj] {
        debug_assert!(count <= self.capacity.get() as usize);
        // SAFETY: a row's items up to its length are written, and so are all slots of a table.
        unsafe { std::slice::from_raw_parts(self.items.get().as_ptr(), count) }
    }

    /// All words of a set or a dict.
    #[inline]
    pub(super) fn slots(&self) -> &'static [Obj] {
        assert!(matches!(self.class.get(), Class::Set | Class::FrozenSet | Class::Dict));
        self.first(self.capacity.get() as usize)
    }

    #[inline]
    pub(super) fn store(&self, index: usize, item: Obj) {
        assert!(index < self.capacity.get() as usize);
        // SAFETY: the place is within its room, as just checked.
        unsafe { self.items.get().add(index).write(item) }
    }

    /// Forgets the first item of a row that has one.
    pub(super) fn drop_first(&self) {
        self.len.set(self.len.get().checked_sub(1).expect("the row has an item"));
        self.capacity.set(self.capacity.get() - 1);
        // SAFETY: the room had at least that one item.
        self.items.set(unsafe { self.items.get().add(1) });
    }
}

pub(crate) struct Heap {
    current: Bump,
    frozen: Vec<Bump>,
    /// Objects of any other era cannot be changed.
    pub(super) era: u8,
    claimed: usize,
    meter: Meter,
    /// Why the last operation failed, if the heap refused it.
    pub(super) refusal: Option<&'static str>,
}

impl Heap {
    pub(crate) fn new(budget: &Budget) -> Self {
        let (current, meter) = (Bump::new(), Meter::new(budget));
        current.set_allocation_limit(Some(0));
        Self { current, frozen: Vec::new(), era: 0, claimed: 0, meter, refusal: None }
    }

    /// Keeps for good, unchanged, all that was made so far.
    pub(crate) fn freeze(&mut self) {
        self.frozen.push(std::mem::take(&mut self.current));
        self.current.set_allocation_limit(Some(0));
        (self.era, self.claimed) = (1, 0);
    }

    /// Frees all that was made since the last freeze.
    #[inline]
    pub(crate) fn reset(&mut self) {
        self.current.reset();
    }

    #[inline(always)]
    fn words(&mut self, count: usize) -> Outcome<NonNull<Obj>> {
        let layout = Layout::array::<Obj>(count.min(LARGEST_HEAP)).map_err(|_| Failed)?;
        self.current.try_alloc_layout(layout).or_else(|_| self.grow(layout)).map(NonNull::cast)
    }

    #[cold]
    fn grow(&mut self, layout: Layout) -> Outcome<NonNull<u8>> {
        self.refusal = Some("so much memory");
        let more = (layout.size() + (1 << 16)).max(self.claimed);
        if self.claimed + more > LARGEST_HEAP || self.meter.claim(more).is_err() {
            return Err(Failed);
        }
        self.claimed += more;
        self.current.set_allocation_limit(Some(self.claimed));
        self.current.try_alloc_layout(layout).map_err(|_| Failed).inspect(|_| self.refusal = None)
    }

    /// An empty object with room for `capacity` words.
    #[inline(always)]
    pub(super) fn make(&mut self, class: Class, capacity: usize) -> Outcome<(Obj, &'static Node)> {
        const WORDS: usize = size_of::<Node>() / size_of::<Obj>();
        let start = self.words(capacity.saturating_add(WORDS))?;
        // SAFETY: the allocation is aligned, and has room for the node and then its items.
        let node = unsafe {
            start.cast().write(Node {
                len: Cell::new(0),
                items: Cell::new(start.add(WORDS)),
                capacity: Cell::new(capacity as u32),
                filled: Cell::new(0),
                class: Cell::new(class),
                era: self.era,
                missing: Cell::default(),
            });
            start.cast::<Node>().as_ref()
        };
        Ok((Obj::of(start.as_ptr().expose_provenance() as u64), node))
    }

    /// Gives an object new room, of which nothing is written yet.
    pub(super) fn rehouse(&mut self, node: &Node, capacity: usize) -> Outcome<()> {
        node.items.set(self.words(capacity)?);
        node.capacity.set(capacity as u32);
        Ok(())
    }

    /// The node of an object that is to be changed, if it has one of these classes.
    #[inline]
    pub(super) fn thaw(&mut self, object: Obj, classes: &[Class]) -> Outcome<&'static Node> {
        let node =
            object.node().filter(|node| classes.contains(&node.class.get())).ok_or(Failed)?;
        if node.era != self.era {
            self.refusal = Some("changing an object that outlives the call");
            return Err(Failed);
        }
        Ok(node)
    }

    #[inline]
    pub(super) fn push(&mut self, row: &Node, item: Obj) -> Outcome<()> {
        let len = row.len.get();
        if len == row.capacity.get() as usize {
            let items = row.first(len);
            self.rehouse(row, 2 * len + 8)?;
            items.iter().enumerate().for_each(|(index, &item)| row.store(index, item));
        }
        row.store(len, item);
        row.len.set(len + 1);
        Ok(())
    }

    /// A row of the items of all `pieces`.
    #[inline(always)]
    pub(crate) fn joined<'a>(&mut self, class: Class, pieces: impl AsRef<[&'a [Obj]]>) -> Outcome {
        let pieces = pieces.as_ref();
        let len = pieces.iter().map(|piece| piece.len()).sum();
        if class == Class::Text && len == 1 {
            return pieces.iter().find_map(|piece| piece.first().copied()).ok_or(Failed);
        }
        let (object, node) = self.make(class, len)?;
        let mut place = node.items.get();
        for piece in pieces {
            // SAFETY: the node is new, and has room for all the pieces.
            unsafe {
                place.as_ptr().copy_from_nonoverlapping(piece.as_ptr(), piece.len());
                place = place.add(piece.len());
            }
        }
        node.len.set(len);
        Ok(object)
    }

    /// A row of the first `len` of `items`.
    #[inline]
    pub(super) fn row(
        &mut self,
        class: Class,
        len: usize,
        items: impl IntoIterator<Item = Obj>,
    ) -> Outcome {
        let mut items = items.into_iter();
        if class == Class::Text && len == 1 {
            return items.next().ok_or(Failed);
        }
        let (object, node) = self.make(class, len)?;
        let written = (0..len).zip(items).map(|(index, item)| node.store(index, item)).count();
        node.len.set(written);
        Ok(object)
    }

    #[inline]
    pub(crate) fn int(&mut self, value: i64) -> Outcome {
        Obj::small(value).map_or_else(|| self.big(value), Ok)
    }

    pub(super) fn big(&mut self, value: i64) -> Outcome {
        let (object, node) = self.make(Class::Big, 0)?;
        node.len.set(value as usize);
        Ok(object)
    }

    pub(crate) fn text(&mut self, text: &str) -> Outcome {
        let letters = text.chars().map(|letter| Obj::letter(letter.into()));
        self.row(Class::Text, text.chars().count(), letters)
    }
}
