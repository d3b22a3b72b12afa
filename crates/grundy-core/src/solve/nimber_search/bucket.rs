//! A few entries of the transposition table, which for positions of one word fill one cache line.
//!
//! A position is written once and compared in full, so a lookup takes no lock and is never fooled by
//! a hash. Two threads may add the same position at once, which only wastes a slot.
#![expect(unsafe_code, reason = "one word says which of the positions are written")]

use std::cell::UnsafeCell;
use std::mem::MaybeUninit;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

pub(super) const SLOTS: usize = 5;
const TAG_BITS: usize = 6;
/// The tag of a slot that a thread is writing.
const BUSY: u32 = 1;
/// The lowest and the highest bit of each tag.
const LOWEST: u32 = ((1 << (SLOTS * TAG_BITS)) - 1) / ((1 << TAG_BITS) - 1);
const HIGHEST: u32 = LOWEST << (TAG_BITS - 1);

#[repr(C, align(64))]
pub(super) struct Bucket<P> {
    /// For each slot, 0 if it is free, else [`BUSY`] or a few bits of its position's hash. Slots are
    /// taken from the first.
    tags: AtomicU32,
    notes: [AtomicU32; SLOTS],
    positions: [UnsafeCell<MaybeUninit<P>>; SLOTS],
}

// SAFETY: a position is written by the one thread that has made its tag busy, and is read only after
// that thread has set the tag.
unsafe impl<P: Send + Sync> Sync for Bucket<P> {}

#[inline(always)]
fn tag(hash: u64) -> u32 {
    (hash as u32 % (1 << TAG_BITS)).max(BUSY + 1)
}

#[inline(always)]
fn taken(tags: u32) -> usize {
    ((u32::BITS - tags.leading_zeros()) as usize).div_ceil(TAG_BITS)
}

impl<P> Bucket<P> {
    pub(super) fn new() -> Self {
        let positions = [const { UnsafeCell::new(MaybeUninit::uninit()) }; SLOTS];
        Self { tags: AtomicU32::new(0), notes: [const { AtomicU32::new(0) }; SLOTS], positions }
    }

    /// The note of a position, or else whether it may be in the next bucket.
    #[inline(always)]
    pub(super) fn find(&self, hash: u64, position: &P) -> Result<&AtomicU32, bool>
    where
        P: Eq,
    {
        let tags = self.tags.load(Acquire);
        // The sum carries into the highest bit of each tag that differs below it.
        let differing = tags ^ (tag(hash) * LOWEST);
        let mut equal = !(differing | ((differing & !HIGHEST) + (HIGHEST - LOWEST))) & HIGHEST;
        while equal != 0 {
            let slot = equal.trailing_zeros() as usize / TAG_BITS;
            // SAFETY: the slot has the tag of a hash.
            if unsafe { (*self.positions[slot].get()).assume_init_ref() } == position {
                return Ok(&self.notes[slot]);
            }
            equal &= equal - 1;
        }
        Err(taken(tags) == SLOTS)
    }

    /// Adds an entry, or gives the position back if there is no room.
    #[inline(always)]
    pub(super) fn add(&self, hash: u64, position: P, note: u32) -> Result<(), P> {
        let claim =
            |tags: u32| (taken(tags) < SLOTS).then(|| tags | BUSY << (TAG_BITS * taken(tags)));
        let Ok(slot) = self.tags.fetch_update(Relaxed, Relaxed, claim).map(taken) else {
            return Err(position);
        };
        // SAFETY: this thread has made the slot busy.
        unsafe { (*self.positions[slot].get()).write(position) };
        self.notes[slot].store(note, Relaxed);
        self.tags.fetch_xor((BUSY ^ tag(hash)) << (TAG_BITS * slot), Release);
        Ok(())
    }

    /// The same where no other thread has the bucket, which is faster.
    #[inline(always)]
    pub(super) fn push(&mut self, hash: u64, position: P, note: u32) -> Result<(), P> {
        let slot = taken(*self.tags.get_mut());
        let Some(place) = self.positions.get_mut(slot) else { return Err(position) };
        place.get_mut().write(position);
        *self.notes[slot].get_mut() = note;
        *self.tags.get_mut() |= tag(hash) << (TAG_BITS * slot);
        Ok(())
    }

    pub(super) fn notes(&self) -> impl Iterator<Item = u32> {
        self.notes[..taken(self.tags.load(Relaxed))].iter().map(|note| note.load(Relaxed))
    }

    /// Takes out all entries.
    #[inline(always)]
    pub(super) fn drain(&mut self, mut take: impl FnMut(P, u32)) {
        for slot in 0..taken(std::mem::take(self.tags.get_mut())) {
            // SAFETY: no thread is adding, so each taken slot is written, and it now counts as free.
            let position = unsafe { self.positions[slot].get_mut().assume_init_read() };
            take(position, *self.notes[slot].get_mut());
        }
    }
}

impl<P> Drop for Bucket<P> {
    fn drop(&mut self) {
        if std::mem::needs_drop::<P>() {
            self.drain(|_, _| ());
        }
    }
}
