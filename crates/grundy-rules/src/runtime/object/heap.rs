//! The arenas in which objects live.

use super::{Class, Node, Obj};
use crate::runtime::{Failed, Outcome};
use bumpalo::Bump;
use grundy::Budget;
use grundy::internal::Meter;
use std::alloc::Layout;
use std::cell::Cell;
use std::ptr::NonNull;

/// Past this, CPython's reference counts will do better than a heap that frees nothing.
const LARGEST_HEAP: usize = 1 << 30;

pub(crate) struct Heap {
    current: Bump,
    frozen: Vec<Bump>,
    /// Objects of any other era cannot be changed.
    pub(in crate::runtime) era: u8,
    claimed: usize,
    meter: Meter,
    /// Why the last operation failed, if the heap refused it.
    pub(in crate::runtime) refusal: Option<&'static str>,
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
    pub(in crate::runtime) fn make(
        &mut self,
        class: Class,
        capacity: usize,
    ) -> Outcome<(Obj, &'static Node)> {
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
    pub(in crate::runtime) fn rehouse(&mut self, node: &Node, capacity: usize) -> Outcome<()> {
        node.items.set(self.words(capacity)?);
        node.capacity.set(capacity as u32);
        Ok(())
    }

    /// The node of an object that is to be changed, if it has one of these classes.
    #[inline]
    pub(in crate::runtime) fn thaw(
        &mut self,
        object: Obj,
        classes: &[Class],
    ) -> Outcome<&'static Node> {
        let node =
            object.node().filter(|node| classes.contains(&node.class.get())).ok_or(Failed)?;
        if node.era != self.era {
            self.refusal = Some("changing an object that outlives the call");
            return Err(Failed);
        }
        Ok(node)
    }

    #[inline]
    pub(in crate::runtime) fn push(&mut self, row: &Node, item: Obj) -> Outcome<()> {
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
    pub(in crate::runtime) fn row(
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

    pub(in crate::runtime) fn big(&mut self, value: i64) -> Outcome {
        let (object, node) = self.make(Class::Big, 0)?;
        node.len.set(value as usize);
        Ok(object)
    }

    pub(crate) fn text(&mut self, text: &str) -> Outcome {
        let letters = text.chars().map(|letter| Obj::letter(letter.into()));
        self.row(Class::Text, text.chars().count(), letters)
    }
}
