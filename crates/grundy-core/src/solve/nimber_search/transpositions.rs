//! The transposition table that all threads share.
//!
//! A slot's position is written once and compared in full, so a lookup takes no lock and is never
//! fooled by a hash. The table grows, or forgets, only between rounds, while no thread uses it.

use std::hash::{BuildHasher, Hash};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use hashbrown::DefaultHashBuilder;

use super::knowledge::Knowledge;
use crate::budget::Meter;
use crate::solve::interner::owned_bytes;
use crate::{Budget, Error};

const FEWEST_SLOTS: usize = 64;
const BYTES_FOR_STACKS: usize = 64 << 10;
const SLOTS_FOR_THREADS: usize = if cfg!(test) { 1 << 10 } else { 1 << 18 };

/// Where the search for a hash starts. It rises with the hash, so growing moves memory in order.
#[inline(always)]
fn home(hash: u64, slots: usize) -> usize {
    ((u128::from(hash) * slots as u128) >> 64) as usize
}

/// Does each job once, on as many threads as there are jobs or as can start.
fn each_on_a_thread<J: Send>(jobs: impl Iterator<Item = J>, work: impl Fn(J) + Sync) {
    let jobs: Vec<J> = jobs.collect();
    let (count, jobs) = (jobs.len(), Mutex::new(jobs));
    let drain = || std::iter::from_fn(|| jobs.lock().ok()?.pop()).for_each(&work);
    std::thread::scope(|scope| {
        (1..count).for_each(|_| _ = std::thread::Builder::new().spawn_scoped(scope, drain));
        drain();
    });
}

struct Entry<P> {
    position: P,
    /// A [`Knowledge`] under the logarithm of the work that it took.
    note: AtomicU32,
}

impl<P> Entry<P> {
    fn effort(&self) -> usize {
        (self.note.load(Relaxed) >> Knowledge::BITS) as usize
    }
}

/// An amount of table: entries, and the bytes that their positions own elsewhere.
#[derive(Clone, Copy, Default)]
pub(super) struct Room {
    pub(super) entries: usize,
    pub(super) bytes: usize,
}

/// Aligned, as every thread reads it all the time.
#[repr(align(128))]
pub(super) struct Transpositions<P> {
    slots: Vec<OnceLock<Entry<P>>>,
    used: Room,
    /// Whether the memory allows no more slots.
    is_grown: bool,
    hasher: DefaultHashBuilder,
    meter: Meter,
}

impl<P: Clone + Eq + Hash> Transpositions<P> {
    pub(super) fn new(budget: &Budget) -> Self {
        let (slots, used, is_grown, hasher) = Default::default();
        Self { slots, used, is_grown, hasher, meter: Meter::new(budget) }
    }

    #[inline(always)]
    pub(super) fn hash(&self, position: &P) -> u64 {
        self.hasher.hash_one(position)
    }

    #[inline(always)]
    fn after(&self, index: usize) -> usize {
        if index + 1 == self.slots.len() { 0 } else { index + 1 }
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u64) {
        crate::isa::prefetch(self.slots.as_ptr().wrapping_add(home(hash, self.slots.len())));
    }

    #[inline(always)]
    pub(super) fn get(&self, hash: u64, position: &P) -> Knowledge {
        let mut index = home(hash, self.slots.len());
        while let Some(entry) = self.slots.get(index).and_then(OnceLock::get) {
            if entry.position == *position {
                return Knowledge::from_bits(entry.note.load(Relaxed));
            }
            index = self.after(index);
        }
        Knowledge::NONE
    }

    /// Adds to what is known of `position`, and to `added` if that takes a new entry.
    pub(super) fn learn(
        &self,
        hash: u64,
        position: &P,
        known: Knowledge,
        work: u64,
        added: &mut Room,
    ) {
        let effort = work.max(1).ilog2();
        let mut index = home(hash, self.slots.len());
        loop {
            let mut is_new = false;
            let entry = self.slots[index].get_or_init(|| {
                is_new = true;
                let note = AtomicU32::new(effort << Knowledge::BITS | known.to_bits());
                Entry { position: position.clone(), note }
            });
            if is_new {
                added.entries += 1;
                added.bytes += owned_bytes(position);
                return;
            }
            if entry.position == *position {
                _ = entry.note.fetch_update(Relaxed, Relaxed, |note| {
                    let effort = effort.max(note >> Knowledge::BITS);
                    let known = Knowledge::from_bits(note).and(known);
                    Some(effort << Knowledge::BITS | known.to_bits())
                });
                return;
            }
            index = self.after(index);
        }
    }

    /// Accounts for what a round has added.
    pub(super) fn charge(&mut self, added: Room) -> Result<(), Error> {
        self.used.entries += added.entries;
        self.meter.claim(added.bytes)?;
        self.used.bytes += added.bytes;
        Ok(())
    }

    pub(super) fn slots(&self) -> usize {
        self.slots.len()
    }
}

impl<P: Clone + Eq + Hash + Send + Sync> Transpositions<P> {
    /// The room for the next round, after growing or forgetting if little is left.
    pub(super) fn make_room(&mut self) -> Result<Room, Error> {
        let is_tight = |table: &Self| table.room().entries <= table.slots.len() / 16;
        if is_tight(self) {
            self.grow()?;
        }
        if is_tight(self) || self.room().bytes < self.used.bytes / 16 {
            self.forget_half();
        }
        Ok(self.room())
    }

    fn room(&self) -> Room {
        // Probes are much shorter in a table that is half empty, if there is the memory for that.
        let eighths = if self.is_grown { 6 } else { 4 };
        let entries = (self.slots.len() / 8 * eighths).saturating_sub(self.used.entries);
        Room { entries, bytes: self.meter.unclaimed() / 2 }
    }

    fn grow(&mut self) -> Result<(), Error> {
        let (old, slot) = (self.slots.len(), size_of::<OnceLock<Entry<P>>>());
        // The stacks need memory too, and so do positions that own some.
        let share = if self.used.bytes > 0 { 4 } else { 7 };
        let most = self.meter.unclaimed().saturating_sub(BYTES_FOR_STACKS) / 8 * share / slot;
        let wanted = if old < 1 << 18 { 4 * old } else { 2 * old }.max(FEWEST_SLOTS);
        // Both tables are alive while one grows, so the step that cannot be repeated takes it all.
        let len = if most / 3 < wanted { most.max(FEWEST_SLOTS) } else { wanted };
        self.is_grown = len >= most;
        if len < old + old / 4 {
            return Ok(());
        }
        self.move_to(len)?;
        self.meter.release(old * slot);
        Ok(())
    }

    /// Each thread moves a stretch of the old slots to the same stretch of the new.
    fn move_to(&mut self, len: usize) -> Result<(), Error> {
        let threads = if len < SLOTS_FOR_THREADS { 1 } else { self.meter.budget().thread_count() };
        let (mut slots, stretch) = (Vec::new(), len.div_ceil(threads));
        self.meter.reserve(&mut slots, len)?;
        crate::isa::ask_for_large_pages(slots.spare_capacity_mut());
        // The first write to a page is the costly one.
        each_on_a_thread(slots.spare_capacity_mut().chunks_mut(stretch), |pages| {
            pages.iter_mut().step_by(64).for_each(|slot| _ = slot.write(OnceLock::new()));
        });
        slots.resize_with(len, OnceLock::new);

        let mut old = std::mem::take(&mut self.slots);
        let old_stretch = old.len().div_ceil(threads).max(1);
        let stretches = old.chunks_mut(old_stretch).zip(slots.chunks_mut(stretch)).enumerate();
        each_on_a_thread(stretches, |(number, (old, new))| {
            for slot in old {
                let Some(entry) = slot.get() else { continue };
                let first = home(self.hash(&entry.position), len).wrapping_sub(number * stretch);
                if let Some(free) = new.iter_mut().skip(first).find(|slot| slot.get().is_none()) {
                    std::mem::swap(free, slot);
                }
            }
        });
        self.slots = slots;
        // Those that belong past the ends of their stretch are left.
        old.into_iter().filter_map(OnceLock::into_inner).for_each(|entry| self.place(entry));
        Ok(())
    }

    fn place(&mut self, entry: Entry<P>) {
        let mut index = home(self.hash(&entry.position), self.slots.len());
        while self.slots[index].get().is_some() {
            index = self.after(index);
        }
        self.slots[index] = entry.into();
    }

    /// Drops the half of the entries that is cheapest to prove again.
    fn forget_half(&mut self) {
        let mut by_effort = [0; 64];
        for entry in self.slots.iter().filter_map(OnceLock::get) {
            by_effort[entry.effort()] += 1;
        }
        // Effort levels go whole, from the lowest; of the last, an even share goes.
        let (mut level, mut to_drop) = (0, self.used.entries.div_ceil(2));
        while by_effort[level] < to_drop {
            to_drop -= by_effort[level];
            level += 1;
        }
        // Starting at a gap, every entry is met after all that it may have been pushed past.
        let mut index = self.slots.iter().position(|slot| slot.get().is_none()).unwrap_or(0);
        let mut owed = 0;
        for _ in 0..self.slots.len() {
            index = self.after(index);
            let Some(entry) = self.slots[index].take() else { continue };
            owed += if entry.effort() == level { to_drop } else { 0 };
            let is_due = owed >= by_effort[level];
            owed -= if is_due { by_effort[level] } else { 0 };
            if entry.effort() < level || is_due {
                let bytes = owned_bytes(&entry.position).min(self.used.bytes);
                self.used = Room { entries: self.used.entries - 1, bytes: self.used.bytes - bytes };
                self.meter.release(bytes);
            } else {
                self.place(entry);
            }
        }
    }
}
