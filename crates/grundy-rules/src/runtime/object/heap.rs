//! The arena in which objects live.

use std::alloc::Layout;
use std::cell::{Cell, RefCell};
use std::mem::MaybeUninit;
use std::ops::Range;
use std::ptr::NonNull;

use bumpalo::Bump;
use grundy_core::{Budget, Meter};

use super::{Class, Node, Obj};
use crate::runtime::{Failed, Made, Outcome};

/// Past this, CPython's reference counts will do better than a heap that frees nothing.
const LARGEST_HEAP: usize = 1 << 30;

/// Rows are copied this many words at a time, whatever their length, so every room has as many to spare.
const SPARE: usize = 4;
/// The most pieces of [`Heap::concatenated`].
pub(crate) const MOST_PIECES: usize = 8;

/// Some items of a new row.
pub(in crate::runtime) enum Piece<'h> {
    Nothing,
    One(Obj<'h>),
    /// Places in the room of a node.
    Stretch(&'h Node<'h>, Range<usize>),
}

pub(crate) struct Heap {
    arena: Bump,
    /// Objects of any other era cannot be changed.
    pub(in crate::runtime) era: Cell<u8>,
    claimed: Cell<usize>,
    meter: RefCell<Meter>,
    /// Why the last operation failed, if the heap refused it.
    pub(in crate::runtime) refusal: Cell<Option<&'static str>>,
}

impl Heap {
    pub(crate) fn new(budget: &Budget, era: u8) -> Self {
        let (arena, meter) = (Bump::new(), Meter::new(budget).into());
        arena.set_allocation_limit(Some(0));
        Self { arena, era: era.into(), claimed: 0.into(), meter, refusal: None.into() }
    }

    /// Frees all objects.
    #[inline]
    pub(in crate::runtime) fn reset(&mut self) {
        self.arena.reset();
    }

    #[inline(always)]
    fn words(&self, count: usize) -> Outcome<NonNull<u8>> {
        let layout = Layout::array::<Obj>(count.min(LARGEST_HEAP)).map_err(|_| Failed)?;
        self.arena.try_alloc_layout(layout).or_else(|_| self.grow(layout))
    }

    #[cold]
    fn grow(&self, layout: Layout) -> Outcome<NonNull<u8>> {
        self.refusal.set(Some("so much memory"));
        let more = (layout.size() + (1 << 16)).max(self.claimed.get());
        if self.claimed.get() + more > LARGEST_HEAP || self.meter.borrow_mut().claim(more).is_err()
        {
            return Err(Failed);
        }
        self.claimed.update(|claimed| claimed + more);
        self.arena.set_allocation_limit(Some(self.claimed.get()));
        self.arena.try_alloc_layout(layout).map_err(|_| Failed).inspect(|_| self.refusal.set(None))
    }

    /// An object without items, and its room of `capacity` words.
    ///
    /// # Safety
    ///
    /// The caller must write all of the room before it uses the object.
    #[expect(clippy::mut_from_ref, reason = "each call gives new memory")]
    #[inline(always)]
    unsafe fn unfilled<'h>(
        &'h self,
        class: Class,
        capacity: usize,
    ) -> Outcome<(&'h Node<'h>, &'h mut [MaybeUninit<Obj<'h>>])> {
        const WORDS: usize = size_of::<Node>() / size_of::<Obj>();
        let start = self.words(capacity.saturating_add(WORDS + SPARE))?.cast::<MaybeUninit<Obj>>();
        // SAFETY: the allocation is new and aligned, and has room for the node and then its items.
        unsafe {
            start.cast().write(Node {
                len: Cell::new(0),
                items: Cell::new(start.add(WORDS).cast()),
                capacity: Cell::new(capacity as u32),
                filled: Cell::new(0),
                class: Cell::new(class),
                era: self.era.get(),
                missing: Cell::default(),
                record: Cell::default(),
            });
            let mut room = NonNull::slice_from_raw_parts(start.add(WORDS), capacity);
            Ok((start.cast().as_ref(), room.as_mut()))
        }
    }

    /// An empty object, whose room is `capacity` times [`Obj::ABSENT`].
    #[inline(always)]
    pub(in crate::runtime) fn make<'h>(
        &'h self,
        class: Class,
        capacity: usize,
    ) -> Outcome<(Obj<'h>, &'h Node<'h>)> {
        // SAFETY: the next line writes it all.
        let (node, room) = unsafe { self.unfilled(class, capacity) }?;
        room.fill(MaybeUninit::new(Obj::ABSENT));
        Ok((node.object(), node))
    }

    /// Gives an object a new and empty room.
    pub(in crate::runtime) fn relocate<'h>(
        &'h self,
        node: &Node<'h>,
        capacity: usize,
    ) -> Outcome<()> {
        self.make(Class::Tuple, capacity).map(|(_, spare)| node.set_slots(spare.slots()))
    }

    /// The node of an object that is to be changed, if it has one of these classes.
    #[inline]
    pub(in crate::runtime) fn mutable<'h>(
        &self,
        object: Obj<'h>,
        classes: &[Class],
    ) -> Outcome<&'h Node<'h>> {
        let node =
            object.node().filter(|node| classes.contains(&node.class.get())).ok_or(Failed)?;
        if node.era != self.era.get() {
            self.refusal.set(Some("changing an object that outlives the call"));
            return Err(Failed);
        }
        Ok(node)
    }

    #[inline]
    pub(in crate::runtime) fn push<'h>(&'h self, row: &Node<'h>, item: Obj<'h>) -> Outcome<()> {
        let (len, items) = (row.len.get(), row.slots());
        if len == items.len() {
            self.relocate(row, 2 * len + 8)?;
            row.slots().iter().zip(items).for_each(|(slot, item)| slot.set(item.get()));
        }
        row.store(len, item);
        row.len.set(len + 1);
        Ok(())
    }

    /// A row of the items of all `pieces`.
    #[inline(always)]
    pub(in crate::runtime) fn joined<'h>(
        &'h self,
        class: Class,
        pieces: &[&[Cell<Obj<'h>>]],
    ) -> Made<'h> {
        let len = pieces.iter().map(|piece| piece.len()).sum();
        if class == Class::Text && len == 1 {
            return pieces.iter().find_map(|piece| piece.first()).map(Cell::get).ok_or(Failed);
        }
        // SAFETY: the pieces are just as long as the room.
        let (node, mut room) = unsafe { self.unfilled(class, len) }?;
        for piece in pieces {
            let places = room.split_off_mut(..piece.len()).ok_or(Failed)?;
            places.iter_mut().zip(*piece).for_each(|(place, item)| _ = place.write(item.get()));
        }
        node.len.set(len);
        Ok(node.object())
    }

    /// The same for a few pieces of rows on a heap, which is faster if they are short.
    #[inline(always)]
    pub(in crate::runtime) fn concatenated<'h>(
        &'h self,
        class: Class,
        pieces: impl Iterator<Item = Outcome<Piece<'h>>>,
    ) -> Made<'h> {
        type Words<'h> = [MaybeUninit<Obj<'h>>; SPARE];
        let mut singles = [MaybeUninit::<Obj>::uninit(); MOST_PIECES + SPARE];
        let singles = singles.as_mut_ptr();
        let mut sources =
            [const { MaybeUninit::<(*const MaybeUninit<Obj>, usize)>::uninit() }; MOST_PIECES];
        let (mut count, mut len) = (0, 0);
        for piece in pieces {
            let source = sources.get_mut(count).ok_or(Failed)?;
            let (_, items) = source.write(match piece? {
                Piece::Nothing => (singles.cast_const(), 0),
                // SAFETY: `count` is below `MOST_PIECES`, as it is a place in `sources`.
                Piece::One(item) => unsafe {
                    singles.add(count).write(MaybeUninit::new(item));
                    (singles.add(count).cast_const(), 1)
                },
                Piece::Stretch(node, places) => {
                    let items = node.slots().get(places.clone()).ok_or(Failed)?.len();
                    (
                        node.items.get().as_ptr().wrapping_add(places.start).cast_const().cast(),
                        items,
                    )
                }
            });
            (count, len) = (count + 1, len + *items);
        }
        // SAFETY: so many sources were written, and they are just as long as the room. A copy goes
        // at most `SPARE` words past the end of its source and of the room, and both have those.
        let node = unsafe {
            let (node, _) = self.unfilled(class, len)?;
            let mut end = node.items.get().as_ptr().cast::<MaybeUninit<Obj>>();
            for &(source, items) in sources[..count].assume_init_ref() {
                let copy = |at: usize| {
                    end.add(at).cast::<Words>().write(source.add(at).cast::<Words>().read())
                };
                copy(0);
                if items > SPARE {
                    copy(SPARE);
                }
                if items > 2 * SPARE {
                    end.copy_from_nonoverlapping(source, items);
                }
                end = end.add(items);
            }
            node
        };
        node.len.set(len);
        Ok(if class == Class::Text && len == 1 { node.slots()[0].get() } else { node.object() })
    }

    /// A row of the first `len` of `items`.
    #[inline]
    pub(in crate::runtime) fn row<'h>(
        &'h self,
        class: Class,
        len: usize,
        items: impl IntoIterator<Item = Obj<'h>>,
    ) -> Made<'h> {
        let mut items = items.into_iter();
        if class == Class::Text && len == 1 {
            return items.next().ok_or(Failed);
        }
        // SAFETY: each place is written below, unless it fails.
        let (node, room) = unsafe { self.unfilled(class, len) }?;
        for place in room {
            place.write(items.next().ok_or(Failed)?);
        }
        node.len.set(len);
        Ok(node.object())
    }

    #[inline]
    pub(crate) fn int(&self, value: i64) -> Made<'_> {
        Obj::small(value).map_or_else(|| self.big(value), Ok)
    }

    pub(in crate::runtime) fn big(&self, value: i64) -> Made<'_> {
        let (object, node) = self.make(Class::Big, 0)?;
        node.len.set(value as usize);
        Ok(object)
    }

    pub(crate) fn text(&self, text: &str) -> Made<'_> {
        let letters = text.chars().map(|letter| Obj::letter(letter.into()));
        self.row(Class::Text, text.chars().count(), letters)
    }
}
