//! The probes for the options of one value.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::frequencies::{Frequencies, class_of};
use super::probes::Probes;
use super::{Finding, LANES, Lanes, Past};

/// A complete plan of up to this many heaps is worth its cost even for a value that no heap has.
const SHORT: usize = 4096;
/// No plan grows past this; it then leaves the rest to hunts.
const MOST_PROBES: usize = 1 << 17;
/// The length of a sample.
const SAMPLE_PROBES: usize = 320;

/// A set of parities, with bit p for parity p.
type Parities = u8;
const BOTH: Parities = 0b11;

#[inline(always)]
fn lanes(parities: Parities) -> Lanes {
    let word = 0x5555_5555_5555_5555 * u64::from(parities);
    [word, word, word, word >> (256 - LANES)]
}

#[inline]
fn parities(even: bool, odd: bool) -> Parities {
    Parities::from(even) | Parities::from(odd) << 1
}

/// `parities`, after adding `number` to each.
fn shifted(parities: Parities, number: usize) -> Parities {
    if number.is_multiple_of(2) { parities } else { (parities << 1 | parities >> 1) & BOTH }
}

#[derive(Default)]
pub(super) struct Plan {
    value: usize,
    is_started: bool,
    /// The parities of the lanes for which it finds every option.
    complete: Parities,
    /// The probes for those lanes: for both parities, for the even and for the odd.
    lists: [Probes; 3],
    /// More of them for each parity, too far back for the window, as distances and values.
    distant: [Vec<(u32, u16)>; 2],
    /// Likely probes for the other lanes.
    sample: Probes,
    size: usize,
    /// For each class, the parities of the partners that are more frequent than it.
    duties: Vec<Parities>,
    next_arrival: usize,
}

impl Plan {
    pub(super) fn new(value: usize) -> Self {
        Self { value, ..Self::default() }
    }

    pub(super) fn lock(plan: &Mutex<Self>) -> MutexGuard<'_, Self> {
        plan.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn bytes(&self) -> usize {
        let probes = self.lists.iter().chain([&self.sample]).map(Probes::bytes);
        probes.chain(self.distant.iter().map(|list| 8 * list.capacity())).sum::<usize>()
            + self.duties.len()
    }

    /// Finds heaps of the next block with an option of this value among the earlier blocks. Adds
    /// its steps to `steps`.
    pub(super) fn run(&mut self, past: &Past, steps: &mut u64) -> Finding {
        if !std::mem::replace(&mut self.is_started, true) {
            self.start(past);
        }
        if self.complete != 0 {
            self.take_up_arrivals(past);
        }
        let mut hit = [0; 4];
        past.isa.run(
            #[inline(always)]
            || {
                for (list, parities) in self.lists.iter_mut().zip([BOTH, 1, 2]) {
                    *steps += list.run_all(&past.window, &lanes(parities), &mut hit);
                }
                let open = lanes(BOTH ^ self.complete);
                *steps += 32 + self.sample.run_while_useful(&past.window, &open, &mut hit);
            },
        );
        for (parity, distant) in (0..).zip(&self.distant).filter(|(_, distant)| !distant.is_empty())
        {
            let wanted = lanes(1 << parity & self.complete);
            for (word, hit) in hit.iter_mut().enumerate() {
                for bit in crate::board::ones(wanted[word] & !*hit) {
                    *hit |= u64::from(past.has_partner(64 * word + bit, distant, steps)) << bit;
                }
            }
        }
        Finding { hit, is_complete: [self.complete & 1 != 0, self.complete & 2 != 0] }
    }

    fn start(&mut self, past: &Past) {
        let frequencies = &past.frequencies;
        self.next_arrival = frequencies.arrivals.len();
        self.complete = self.worth_completing(past);
        if self.complete != 0 {
            self.duties =
                (0..frequencies.classes.len()).map(|class| self.duty(class, frequencies)).collect();
        }

        if self.value < past.window.rows() {
            for &take in &past.rules.takes[1] {
                self.add(take as usize, self.value, BOTH, past);
            }
        }
        if self.complete == 0 && past.is_dense {
            return;
        }
        // The most frequent partners come first, as they hit the most.
        let (mut sampled, each) = (0, (2 * SAMPLE_PROBES / frequencies.ranking.len()).max(12));
        for partner in frequencies.ranking.iter().map(|&partner| partner as usize) {
            for index in [0, 1].map(|parity| class_of(partner ^ self.value, parity)) {
                let Some(class) = frequencies.classes.get(index) else { continue };
                if self.complete != 0 && self.duties[index] != 0 && class.is_listed {
                    class.heaps.iter().for_each(|&heap| self.add_splits(index, heap, past));
                }
                if self.complete != BOTH && !past.is_dense && sampled < SAMPLE_PROBES {
                    sampled += self.add_sample(index, each, past);
                }
            }
            if self.complete == 0 && sampled >= SAMPLE_PROBES {
                break;
            }
        }
    }

    /// The parities of the partners of `class` that are dearer to probe than it is.
    #[inline]
    fn duty(&self, class: usize, frequencies: &Frequencies) -> Parities {
        let partners = class_of((class / 2) ^ self.value, 0);
        let Some([even, odd, ..]) = frequencies.classes.get(partners..) else { return 0 };
        let rank = frequencies.classes[class].rank;
        parities(rank >= even.rank, rank >= odd.rank)
    }

    /// The parities of the lanes for which finding every option costs less than hunting would.
    fn worth_completing(&self, past: &Past) -> Parities {
        let frequencies = &past.frequencies;
        // Probing for 0 could meet its own heap, and two equal heaps are no move.
        if past.rules.unequal && self.value == 0 {
            return 0;
        }
        let splits = |parity| past.rules.takes[2].iter().any(|take| take % 2 == parity);
        let takes = parities(splits(0), splits(1));
        // How many heaps each parity can still afford to probe. Each heap that has this value
        // costs a hunt through the whole table, unless the plan is complete.
        let mut affordable = [0, 1].map(|parity| {
            let class = frequencies.classes.get(class_of(self.value, parity));
            let occurrences = class.map_or(0, |class| class.count);
            Some((frequencies.count / 32 + 128).min(SHORT).max(4 * occurrences).min(MOST_PROBES))
        });
        for (index, class) in frequencies.classes.iter().enumerate() {
            // The parities of the heaps that can split into this class and its partners.
            let sums = shifted(self.duty(index, frequencies), index);
            let served = if takes & 1 != 0 { sums } else { 0 }
                | if takes & 2 != 0 { shifted(sums, 1) } else { 0 };
            let cost = if class.is_listed { class.count } else { usize::MAX };
            for (parity, left) in affordable.iter_mut().enumerate() {
                *left = left
                    .and_then(|left| left.checked_sub(cost * usize::from(served >> parity & 1)));
            }
            if affordable == [None; 2] {
                break;
            }
        }
        shifted(parities(affordable[0].is_some(), affordable[1].is_some()), frequencies.count)
    }

    /// Samples up to `most` of the smallest heaps of a class, and returns how many probes that made.
    fn add_sample(&mut self, class: usize, most: usize, past: &Past) -> usize {
        let (frequencies, partner) = (&past.frequencies, (class / 2) ^ self.value);
        let count = |parity| frequencies.classes[class_of(partner, parity)].count as u64;
        let [even, odd] = [0, 1].map(count);
        let likely = parities(8 * even > odd, 8 * odd > even);
        let mut probes = 0;
        // Heaps below a third of the table cannot meet themselves.
        let smallest = frequencies.classes[class].heaps.iter().take(most);
        for &heap in smallest.filter(|&&heap| (heap as usize) < frequencies.count / 3) {
            for distance in past.rules.takes[2].iter().map(|&take| heap as usize + take as usize) {
                if shifted(likely, distance + frequencies.count) & !self.complete != 0
                    && let Some(address) = past.window.address(partner, distance)
                {
                    self.sample.push(address, &past.window);
                    probes += 1;
                }
            }
        }
        probes
    }

    /// Adds the probes of the heaps that have come since the last block.
    fn take_up_arrivals(&mut self, past: &Past) {
        for &(class, heap) in &past.frequencies.arrivals[self.next_arrival..] {
            if self.duties[class as usize] != 0 {
                self.add_splits(class as usize, heap, past);
            }
        }
        self.next_arrival = past.frequencies.arrivals.len();
    }

    #[inline]
    fn add_splits(&mut self, class: usize, heap: u32, past: &Past) {
        for distance in past.rules.takes[2].iter().map(|&take| heap as usize + take as usize) {
            let lanes =
                shifted(self.duties[class], distance + past.frequencies.count) & self.complete;
            if lanes != 0 {
                self.add(distance, (class / 2) ^ self.value, lanes, past);
            }
        }
    }

    #[inline]
    fn add(&mut self, distance: usize, partner: usize, lanes: Parities, past: &Past) {
        self.size += 1;
        if self.size > MOST_PROBES {
            self.complete &= !lanes;
        } else if let Some(address) = past.window.address(partner, distance) {
            self.lists[usize::from(lanes % BOTH)].push(address, &past.window);
        } else {
            for parity in (0..2).filter(|parity| lanes >> parity & 1 == 1) {
                self.distant[parity].push((distance as u32, partner as u16));
            }
        }
    }
}
