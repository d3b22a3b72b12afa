//! The probes that look for the options of one value, among the heaps of one residue.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Past;
use super::findings::Finding;
use super::frequencies::SAMPLE;
use super::probes::Probes;
use crate::board::ones;

/// No plan grows past this; it then leaves the rest to hunts.
const MOST_PROBES: usize = 1 << 17;
/// A complete plan of up to this many heaps is worth its cost even for a value that no heap has.
const SHORT: usize = 8192;
/// A sample has at most this many probes for each value that is likely.
const PROBES_FOR_A_VALUE: usize = 10;
/// What hunting one value for one heap costs.
const PROBES_FOR_A_HUNT: usize = 12;

#[derive(Default)]
pub(super) struct Plan {
    /// The value and the residue that it is for.
    class: usize,
    is_started: bool,
    /// Whether it finds every option.
    is_complete: bool,
    probes: Probes,
    /// More of them, too far back for the window, as distances and values.
    distant: Vec<(u32, u16)>,
    size: usize,
    /// How many partners, from the most frequent, it has made the probes of. Most plans need few.
    partners: usize,
    /// The classes whose every heap it probes, as bits.
    duties: Vec<u64>,
    /// It has taken up the heaps below this, and so many words of arrivals.
    count: usize,
    arrivals: usize,
}

impl Plan {
    /// Makes it the plan of a class in a new epoch.
    pub(super) fn reset(&mut self, class: usize) {
        self.probes.clear();
        *self = Self { class, probes: std::mem::take(&mut self.probes), ..Self::default() };
    }

    pub(super) fn lock(plan: &Mutex<Self>) -> MutexGuard<'_, Self> {
        plan.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn bytes(&self) -> usize {
        self.probes.bytes() + 8 * (self.distant.capacity() + self.duties.capacity())
    }

    /// Finds heaps of the next block with an option of this value among the earlier blocks. Adds
    /// its steps to `steps`.
    pub(super) fn run(&mut self, past: &Past, steps: &mut u64) -> Finding {
        if !std::mem::replace(&mut self.is_started, true) {
            self.start(past);
        } else if self.is_complete && self.arrivals < past.frequencies.arrivals.len() {
            self.take_up_arrivals(past);
        }
        (self.count, self.arrivals) = (past.frequencies.count, past.frequencies.arrivals.len());
        let wanted = past.shape.all_lanes();
        // In a light game a few hunts would be most of the work.
        let hunt = if past.shape.is_short() { 4 * PROBES_FOR_A_HUNT } else { PROBES_FOR_A_HUNT };
        let mut hit = [0; 8];
        loop {
            let wants_more = past.isa.run(
                #[inline(always)]
                || {
                    self.probes.run(
                        &past.window,
                        &wanted,
                        (!self.is_complete).then_some(hunt),
                        &mut hit,
                        steps,
                    )
                },
            );
            if !wants_more || !self.grow(past) {
                break;
            }
        }
        if self.is_complete && !self.distant.is_empty() {
            for (word, hit) in hit.iter_mut().enumerate() {
                for bit in ones(wanted[word] & !*hit) {
                    let heap = past.shape.class(64 * word + bit, self.class);
                    *hit |= u64::from(self.has_distant_option(heap, past, steps)) << bit;
                }
            }
        }
        Finding { hit, is_complete: self.is_complete }
    }

    fn has_distant_option(&self, heap: usize, past: &Past, steps: &mut u64) -> bool {
        let count = past.table.count();
        let finds = |&(distance, value): &(u32, u16)| {
            let partner = (count + heap).saturating_sub(distance as usize);
            (1..count).contains(&partner) && past.table.get(partner) == value.into()
        };
        let found = self.distant.iter().position(finds);
        *steps += 2 * found.unwrap_or(self.distant.len()) as u64;
        found.is_some()
    }

    /// The class of one heap of a split that has this value, given that of the other and the take.
    #[inline(always)]
    fn partner(&self, class: usize, take: u64, past: &Past) -> usize {
        class ^ self.class ^ past.shape.divide(take as usize).1
    }

    fn start(&mut self, past: &Past) {
        let frequencies = &past.frequencies;
        self.is_complete = self.is_worth_completing(past);
        if self.class < frequencies.classes.len() {
            for &take in &past.rules.takes[1] {
                self.add(&[0], take, self.class ^ past.shape.divide(take as usize).1, past);
            }
        }
        if self.is_complete {
            self.duties = vec![0; frequencies.words()];
        }
    }

    /// Makes more probes; false if it has all that it should.
    fn grow(&mut self, past: &Past) -> bool {
        let (frequencies, before) = (&past.frequencies, self.size);
        // The most frequent partners come first, as they hit the most.
        let longest = PROBES_FOR_A_VALUE * frequencies.spread.max(32);
        for partner in frequencies.ranking[self.partners..].iter().map(|&partner| partner as usize)
        {
            if self.size > 2 * before + 256 || !self.is_complete && self.size >= longest {
                break;
            }
            self.partners += 1;
            for &take in &past.rules.takes[2] {
                let class = self.partner(partner, take, past);
                let Some(probed) = frequencies.classes.get(class) else { continue };
                let mut heaps = &probed.heaps[..];
                if !self.is_complete {
                    // Heaps below a third of the table cannot meet themselves.
                    let smallest = &heaps[..heaps.len().min(SAMPLE)];
                    heaps = &heaps
                        [..smallest.partition_point(|&it| (it as usize) < frequencies.count / 3)];
                } else if frequencies.costs[class] >= frequencies.costs[partner] {
                    self.duties[class / 64] |= 1 << (class % 64);
                } else {
                    continue;
                }
                self.add(heaps, take, partner, past);
            }
        }
        self.size > before
    }

    /// Whether finding every option costs less than hunting would.
    fn is_worth_completing(&self, past: &Past) -> bool {
        let (frequencies, takes) = (&past.frequencies, &past.rules.takes[2]);
        // Probing for 0 could meet its own heap, and two equal heaps are no move.
        if past.rules.unequal && self.class < past.shape.period {
            return false;
        }
        // Each heap that has this value costs a hunt through the whole table, unless the plan is complete.
        let occurrences = frequencies.classes.get(self.class).map_or(0, |class| class.count);
        let base = (frequencies.count / 24 + 128).min(SHORT);
        let mut affordable = (takes.len() * (base + 4 * occurrences)).min(MOST_PROBES);
        for &take in takes {
            // The frequent classes come first, so that a dear plan is soon given up.
            for &class in &frequencies.ranking {
                let partner = self.partner(class as usize, take, past);
                let cost =
                    |class: usize| frequencies.costs.get(class).copied().unwrap_or((u32::MAX, 0));
                let (own, other) = (cost(class as usize), cost(partner));
                let added = if other.0 >= own.0 { other.1 } else { 0 };
                let Some(left) = affordable.checked_sub(added as usize) else { return false };
                affordable = left;
            }
        }
        true
    }

    /// Adds the probes of the heaps that have come since it last ran.
    fn take_up_arrivals(&mut self, past: &Past) {
        let frequencies = &past.frequencies;
        for word in 0..self.duties.len() {
            let blocks =
                frequencies.arrivals[self.arrivals + word..].iter().step_by(self.duties.len());
            for bit in ones(blocks.fold(0, |all, classes| all | classes) & self.duties[word]) {
                let (class, count) = (&frequencies.classes[64 * word + bit], self.count);
                for &take in &past.rules.takes[2] {
                    let partner = self.partner(64 * word + bit, take, past);
                    if frequencies.costs[64 * word + bit] >= frequencies.costs[partner] {
                        let new = class
                            .heaps
                            .iter()
                            .rev()
                            .take_while(|&&heap| heap as usize >= count)
                            .count();
                        self.add(&class.heaps[class.heaps.len() - new..], take, partner, past);
                    }
                }
            }
        }
    }

    /// Adds the probes that split off these heaps after a take, and seek a partner of this class.
    #[inline(always)]
    fn add(&mut self, heaps: &[u32], take: u64, partner: usize, past: &Past) {
        self.size += heaps.len();
        if self.size > MOST_PROBES {
            self.is_complete = false;
            return;
        }
        let (residue, value) = (past.shape.divide(self.class).1, past.shape.divide(partner).0);
        for distance in heaps.iter().map(|&heap| heap as usize + take as usize) {
            match past.window.address(partner, distance, residue) {
                Some(address) => self.probes.push(address, &past.window),
                None => self.distant.push((distance as u32, value as u16)),
            }
        }
    }
}
