//! Strings of bytes, each with a number, packed one after another behind a hash table.

use std::hash::{BuildHasher, Hasher};

use grundy_core::solve::walk::{ID_LIMIT, UNSEEN};
use grundy_core::{Budget, Error, Meter, ask_for_large_pages};
use hashbrown::DefaultHashBuilder;

/// Where an entry starts, in words. It is below 2^31.
type Place = u32;
type Word = [u8; 4];

pub(super) struct Store {
    /// An entry is its number, its length, and its bytes.
    words: Vec<Word>,
    /// Each holds a hash above a place plus 1, or else 0. At most half are in use.
    slots: Vec<u64>,
    len: usize,
    hasher: DefaultHashBuilder,
    meter: Meter,
}

/// Most keys are short, and comparing their ends costs less than a call.
#[inline(always)]
fn are_equal(a: &[u8], b: &[u8]) -> bool {
    fn have_equal_ends<const N: usize>(a: &[u8], b: &[u8]) -> bool {
        (a.first_chunk::<N>() == b.first_chunk()) & (a.last_chunk::<N>() == b.last_chunk())
    }
    match a.len() {
        len if len != b.len() => false,
        4..8 => have_equal_ends::<4>(a, b),
        8..=16 => have_equal_ends::<8>(a, b),
        17..=32 => have_equal_ends::<16>(a, b),
        _ => a == b,
    }
}

impl Store {
    pub(super) fn new(budget: &Budget) -> Self {
        let (words, len, hasher) = Default::default();
        Self { words, slots: vec![0; 64], len, hasher, meter: Meter::new(budget) }
    }

    #[inline]
    pub(super) fn get(&self, place: Place) -> u32 {
        u32::from_ne_bytes(self.words[place as usize])
    }

    #[inline]
    pub(super) fn set(&mut self, place: Place, number: u32) {
        self.words[place as usize] = number.to_ne_bytes();
    }

    #[inline]
    pub(super) fn key(&self, place: Place) -> &[u8] {
        &self.words[place as usize + 2..].as_flattened()[..self.get(place + 1) as usize]
    }

    #[inline]
    pub(super) fn hash(&self, key: &[u8]) -> u32 {
        let mut hasher = self.hasher.build_hasher();
        hasher.write(key);
        let hash = hasher.finish();
        (hash ^ hash >> 32) as u32
    }

    /// Brings into the cache what the lookups of these hashes will read.
    #[inline]
    pub(super) fn prefetch(&self, hashes: &[u32]) {
        let slot = |&hash: &u32| self.slots[hash as usize & (self.slots.len() - 1)] as u32;
        let touched =
            hashes.iter().map(|hash| self.words.get(slot(hash) as usize).map_or(0, |word| word[0]));
        std::hint::black_box(touched.fold(0, |all, byte| all ^ byte));
    }

    #[inline(always)]
    pub(super) fn intern(&mut self, key: &[u8], hash: u32) -> Result<Place, Error> {
        let mut at = hash as usize;
        loop {
            at &= self.slots.len() - 1;
            match (self.slots[at] as u32).checked_sub(1) {
                None => return self.insert(at, key, hash),
                Some(place)
                    if (self.slots[at] >> 32) as u32 == hash && are_equal(self.key(place), key) =>
                {
                    return Ok(place);
                }
                Some(_) => at += 1,
            }
        }
    }

    #[inline(never)]
    fn insert(&mut self, mut at: usize, key: &[u8], hash: u32) -> Result<Place, Error> {
        if 2 * self.len >= self.slots.len() {
            self.grow()?;
            let free = (hash as usize..)
                .map(|at| at & (self.slots.len() - 1))
                .find(|&at| self.slots[at] == 0);
            at = free.unwrap_or(at);
        }
        let (place, end) = (self.words.len(), self.words.len() + 2 + key.len().div_ceil(4));
        if end >= ID_LIMIT as usize || u32::try_from(key.len()).is_err() {
            return Err(Error::TooLarge(say!("a search holds at most 8 GB of positions")));
        } else if end > self.words.capacity() {
            self.meter.reserve(&mut self.words, end + end / 4 + 256)?;
        }
        self.words.extend([UNSEEN, key.len() as u32].map(u32::to_ne_bytes));
        self.words.resize(end, Word::default());
        self.words[place + 2..].as_flattened_mut()[..key.len()].copy_from_slice(key);
        (self.slots[at], self.len) = (u64::from(hash) << 32 | (place + 1) as u64, self.len + 1);
        Ok(place as Place)
    }

    fn grow(&mut self) -> Result<(), Error> {
        let mut slots = Vec::new();
        self.meter.reserve(&mut slots, 2 * self.slots.len())?;
        ask_for_large_pages(slots.spare_capacity_mut());
        slots.resize(2 * self.slots.len(), 0);
        let mask = slots.len() - 1;
        for &slot in self.slots.iter().filter(|&&slot| slot != 0) {
            let mut at = (slot >> 32) as usize & mask;
            while slots[at] != 0 {
                at = (at + 1) & mask;
            }
            slots[at] = slot;
        }
        self.meter.release(8 * self.slots.len());
        self.slots = slots;
        Ok(())
    }
}
