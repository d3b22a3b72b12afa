//! The transposition table that all threads share.
//!
//! It grows, or forgets, only between rounds, while no thread uses it. It is kept in shards, which
//! are moved a few at a time, so that growing takes little more memory than the grown table.

use std::hash::{BuildHasher, Hash};
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

use hashbrown::DefaultHashBuilder;

use super::bucket::{Bucket, SLOTS};
use super::knowledge::Knowledge;
use crate::budget::Meter;
use crate::solve::interner::owned_bytes;
use crate::{Budget, Error};

/// More would move less at a time, but the ends of each miss out on large pages.
const SHARDS: usize = 4;
const FEWEST_BUCKETS: usize = 4;
const BYTES_FOR_STACKS: usize = 64 << 10;
/// A shard of fewer buckets grows in larger steps, and on one thread.
const MANY_BUCKETS: usize = if cfg!(test) { 1 << 5 } else { 1 << 14 };

type Shard<P> = Vec<Bucket<P>>;

#[inline(always)]
fn shard_of(hash: u64) -> usize {
    (hash >> 8) as usize % SHARDS
}

/// Where the search for a hash starts. It rises with the hash, so growing moves memory in order.
#[inline(always)]
fn home(hash: u64, buckets: usize) -> usize {
    ((u128::from(hash) * buckets as u128) >> 64) as usize
}

/// The buckets that may hold a hash, in the order in which they are tried.
#[inline(always)]
fn places(hash: u64, buckets: usize) -> impl Iterator<Item = usize> {
    let home = home(hash, buckets);
    (home..home + buckets).map(move |place| if place < buckets { place } else { place - buckets })
}

/// A note is a [`Knowledge`] under this, the logarithm of the work that it took.
fn effort(note: u32) -> usize {
    (note >> Knowledge::BITS) as usize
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

/// An amount of table: entries, and the bytes that their positions own elsewhere.
#[derive(Clone, Copy, Default)]
pub(super) struct Room {
    pub(super) entries: usize,
    pub(super) bytes: usize,
}

/// Aligned, as every thread reads it all the time.
#[repr(align(128))]
pub(super) struct Transpositions<P> {
    shards: [Shard<P>; SHARDS],
    used: Room,
    /// Whether the memory allows no more slots.
    is_grown: bool,
    hasher: DefaultHashBuilder,
    meter: Meter,
}

impl<P: Clone + Eq + Hash> Transpositions<P> {
    pub(super) fn new(budget: &Budget) -> Self {
        let (shards, used, is_grown, hasher) = Default::default();
        Self { shards, used, is_grown, hasher, meter: Meter::new(budget) }
    }

    #[inline(always)]
    pub(super) fn hash(&self, position: &P) -> u64 {
        self.hasher.hash_one(position)
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u64) {
        let shard = &self.shards[shard_of(hash)];
        let bucket = shard.as_ptr().wrapping_add(home(hash, shard.len()));
        crate::isa::prefetch(bucket);
        if size_of::<Bucket<P>>() > 64 {
            crate::isa::prefetch(bucket.wrapping_byte_add(64));
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, hash: u64, position: &P) -> Knowledge {
        let shard = &self.shards[shard_of(hash)];
        for place in places(hash, shard.len()) {
            match shard[place].find(hash, position) {
                Ok(note) => return Knowledge::from_bits(note.load(Relaxed)),
                Err(true) => {}
                Err(false) => break,
            }
        }
        Knowledge::NONE
    }

    /// Adds to what is known of `position`, and to `added` if that takes a new entry. A shard that
    /// happens to be full learns nothing new.
    pub(super) fn learn(
        &self,
        hash: u64,
        position: &P,
        known: Knowledge,
        work: u64,
        added: &mut Room,
    ) {
        let (shard, effort) = (&self.shards[shard_of(hash)], work.max(1).ilog2());
        for bucket in places(hash, shard.len()).map(|place| &shard[place]) {
            match bucket.find(hash, position) {
                Ok(note) => {
                    _ = note.fetch_update(Relaxed, Relaxed, |note| {
                        let effort = effort.max(note >> Knowledge::BITS);
                        let known = Knowledge::from_bits(note).and(known);
                        Some(effort << Knowledge::BITS | known.to_bits())
                    });
                    return;
                }
                Err(false)
                    if bucket
                        .add(hash, position.clone(), effort << Knowledge::BITS | known.to_bits())
                        .is_ok() =>
                {
                    added.bytes += owned_bytes(position);
                    break;
                }
                Err(_) => {}
            }
        }
        added.entries += 1;
    }

    /// Accounts for what a round has added.
    pub(super) fn charge(&mut self, added: Room) -> Result<(), Error> {
        self.used.entries += added.entries;
        self.meter.claim(added.bytes)?;
        self.used.bytes += added.bytes;
        Ok(())
    }

    pub(super) fn slots(&self) -> usize {
        SLOTS * self.shards.iter().map(Vec::len).sum::<usize>()
    }
}

impl<P: Clone + Eq + Hash + Send + Sync> Transpositions<P> {
    /// The room for the next round, after growing or forgetting if little is left.
    pub(super) fn make_room(&mut self) -> Result<Room, Error> {
        let is_tight = |table: &Self| table.room().entries <= table.slots() / 32;
        if is_tight(self) {
            self.grow()?;
        }
        if is_tight(self) || self.room().bytes < self.used.bytes / 16 {
            self.forget_half();
        }
        Ok(self.room())
    }

    fn room(&self) -> Room {
        // Fewer lookups go on to a second bucket in an emptier table, if there is the memory for that.
        let sixteenths = if self.is_grown { 14 } else { 10 };
        let entries = (self.slots() / 16 * sixteenths).saturating_sub(self.used.entries);
        Room { entries, bytes: self.meter.unclaimed() / 2 }
    }

    fn grow(&mut self) -> Result<(), Error> {
        let (old, bucket) = (self.shards[SHARDS - 1].len(), size_of::<Bucket<P>>());
        // The stacks need memory too, and so do positions that own some.
        let eighths = if self.used.bytes > 0 { 4 } else { 7 };
        let spare = self.meter.unclaimed().saturating_sub(BYTES_FOR_STACKS) / 8 * eighths / bucket;
        // The last shard is there twice while it moves.
        let most = old + spare.saturating_sub(old) / SHARDS;
        let wanted = if old < MANY_BUCKETS { 4 * old } else { old + old / 2 };
        let len = wanted.min(most).max(FEWEST_BUCKETS);
        self.is_grown = len >= most;
        if len <= old + old / 8 {
            return Ok(());
        }
        let threads = if len < MANY_BUCKETS { 1 } else { self.meter.budget().thread_count() };
        let at_once = threads.min(spare.saturating_sub(SHARDS * (len - old)) / old.max(1)).max(1);
        let Self { shards, hasher, meter, .. } = self;
        for shards in shards.chunks_mut(at_once) {
            let mut grown: Vec<Shard<P>> = shards.iter().map(|_| Vec::new()).collect();
            grown.iter_mut().try_for_each(|shard| meter.reserve(shard, len))?;
            let freed = shards.iter().map(Vec::len).sum::<usize>();
            each_on_a_thread(shards.iter_mut().zip(grown), |(shard, mut grown)| {
                crate::isa::ask_for_large_pages(grown.spare_capacity_mut());
                grown.resize_with(len, Bucket::new);
                for bucket in &mut *shard {
                    bucket.drain(|position, note| place(&mut grown, hasher, position, note));
                }
                *shard = grown;
            });
            meter.release(freed * bucket);
        }
        Ok(())
    }

    /// Drops the half of the entries that is cheapest to prove again.
    fn forget_half(&mut self) {
        let mut by_effort = [0usize; 64];
        for note in self.shards.iter().flatten().flat_map(Bucket::notes) {
            by_effort[effort(note)] += 1;
        }
        // Effort levels go whole, from the lowest; of the last, an even share goes.
        let entries: usize = by_effort.iter().sum();
        let (mut level, mut to_drop) = (0, entries.div_ceil(2));
        while by_effort[level] < to_drop {
            to_drop -= by_effort[level];
            level += 1;
        }
        let (mut owed, mut freed, mut kept) = (0, 0, Vec::new());
        self.used.entries = 0;
        for shard in &mut self.shards {
            // Starting after a gap, every entry is met after all that it may have been pushed past.
            let gap = shard.iter().position(|bucket| bucket.notes().count() < SLOTS).unwrap_or(0);
            for index in (gap + 1..shard.len()).chain(0..shard.len().min(gap + 1)) {
                shard[index].drain(|position, note| {
                    owed += if effort(note) == level { to_drop } else { 0 };
                    let is_due = owed >= by_effort[level];
                    owed -= if is_due { by_effort[level] } else { 0 };
                    match effort(note) < level || is_due {
                        true => freed += owned_bytes(&position),
                        false => kept.push((position, note)),
                    }
                });
                self.used.entries += kept.len();
                kept.drain(..)
                    .for_each(|(position, note)| place(shard, &self.hasher, position, note));
            }
        }
        let freed = freed.min(self.used.bytes);
        self.used.bytes -= freed;
        self.meter.release(freed);
    }
}

/// Puts an entry in a shard that has room for it.
#[inline(always)]
fn place<P: Hash>(shard: &mut Shard<P>, hasher: &DefaultHashBuilder, position: P, note: u32) {
    let hash = hasher.hash_one(&position);
    _ = places(hash, shard.len())
        .try_fold(position, |position, place| shard[place].push(hash, position, note).err());
}
