//! The probes that find every option of one value. They are listed only as far as blocks need them.

use super::census::class_of;
use super::probes::{Probes, covers};
use super::{Finding, LANES, Lanes, Past};

/// A plan that would be longer is cut short, and leaves the rest to hunts.
const MOST_PROBES: usize = 1 << 16;

const ALL: Lanes = [u64::MAX, u64::MAX, u64::MAX, u64::MAX >> (256 - LANES)];

/// A set of parities, with bit p for parity p.
type Parities = u8;
const BOTH: Parities = 0b11;

/// The lanes of each list, in the order in which they run: both parities, even, odd.
const LANES_OF_LIST: [Lanes; 3] = [ALL, every_other(0), every_other(1)];

const fn every_other(parity: u32) -> Lanes {
    let word = 0x5555_5555_5555_5555 << parity;
    [word, word, word, word & ALL[3]]
}

/// `parities`, after adding `number` to each.
fn shifted(parities: Parities, number: usize) -> Parities {
    if number.is_multiple_of(2) { parities } else { (parities << 1 | parities >> 1) & BOTH }
}

#[derive(Default)]
pub(super) struct Plan {
    value: usize,
    lists: [Probes; 3],
    /// Probes from too far back for the window, each as a distance and a value.
    distant: Vec<(u32, u16)>,
    size: usize,
    /// For each class that has been taken up, the parities of the partners that it answers for.
    duties: Vec<Parities>,
    /// How far it has got through the ranking of partners, and through the arrivals.
    next_partner: usize,
    next_arrival: usize,
    /// The parities of the lanes for which some probes are left out.
    cut_short: Parities,
}

impl Plan {
    pub(super) fn new(value: usize) -> Self {
        Self { value, ..Self::default() }
    }

    pub(super) fn bytes(&self) -> usize {
        self.lists.iter().map(Probes::bytes).sum::<usize>()
            + 8 * self.distant.capacity()
            + self.duties.len()
    }

    /// The probes that settle a lane of this parity, beyond those that were run; `None` if only a
    /// hunt can.
    pub(super) fn remaining(&self, lane: usize) -> Option<&[(u32, u16)]> {
        (self.cut_short >> (lane % 2) & 1 == 0).then_some(&self.distant)
    }

    /// Keeps a split that a hunt found, since what it took once it is likely to take again.
    pub(super) fn learn(&mut self, distance: usize, partner: usize, lane: usize, past: &Past) {
        // In a game of unequal splits, no probe for 0 may ever meet its own heap.
        let is_safe = !past.rules.unequal || self.value > 0 || 2 * distance < past.census.count;
        if is_safe
            && distance < past.census.count
            && partner < past.window.rows()
            && past.window.address(partner, distance).is_some()
        {
            self.add(distance, partner, 1 << (lane % 2), past);
        }
    }

    /// Finds the heaps of the next block with an option of this value among the earlier blocks.
    /// Adds its steps to `steps`.
    pub(super) fn run(&mut self, past: &Past, steps: &mut usize) -> Finding {
        if self.duties.is_empty() {
            self.start(past);
        }
        let (mut hit, mut firsts) = ([0; 4], [0; 3]);
        loop {
            *steps += 32
                + past.isa.run(
                    #[inline(always)]
                    || {
                        let mut probes = 0;
                        for (index, list) in self.lists.iter_mut().enumerate() {
                            probes += list.run(
                                firsts[index],
                                &past.window,
                                &LANES_OF_LIST[index],
                                &mut hit,
                            );
                        }
                        probes
                    },
                );
            if covers(&hit, &ALL) {
                break;
            }
            firsts = self.lists.each_ref().map(Probes::first_open_round);
            if !self.take_up_arrivals(past) && !self.take_up_classes(past) {
                break;
            }
        }
        Finding {
            hit,
            is_complete: [0, 1].map(|lane| self.remaining(lane).is_some_and(<[_]>::is_empty)),
        }
    }

    fn start(&mut self, past: &Past) {
        self.duties = vec![0; past.census.classes.len()];
        self.next_arrival = past.census.arrivals.len();
        if self.value < past.window.rows() {
            for &take in &past.rules.takes[1] {
                self.add(take as usize, self.value, BOTH, past);
            }
        }
        if past.rules.takes[2].is_empty() {
            self.next_partner = past.census.ranking.len();
        }
    }

    /// Adds the probes of new heaps in classes that it has taken up. False if there are none.
    fn take_up_arrivals(&mut self, past: &Past) -> bool {
        let size = self.size;
        for &(class, heap) in &past.census.arrivals[self.next_arrival..] {
            let duty = self.duties[class as usize];
            if duty != 0 {
                self.add_splits(heap as usize, (class as usize / 2) ^ self.value, duty, past);
            }
        }
        self.next_arrival = past.census.arrivals.len();
        self.size > size
    }

    /// Grows by about a quarter, with the classes whose partners are the most frequent of those
    /// left. False if there are none.
    fn take_up_classes(&mut self, past: &Past) -> bool {
        let (census, size) = (&past.census, self.size);
        while self.size < size + size / 4 + 64
            && let Some(&partner) = census.ranking.get(self.next_partner)
        {
            self.next_partner += 1;
            let partner = partner as usize;
            for index in [0, 1].map(|parity| class_of(partner ^ self.value, parity)) {
                let Some(class) = census.classes.get(index) else { continue };
                let is_rarer =
                    |parity| class.rank >= census.classes[class_of(partner, parity)].rank;
                let duty = Parities::from(is_rarer(0)) | Parities::from(is_rarer(1)) << 1;
                if duty == 0 {
                    continue;
                }
                self.duties[index] = duty;
                if !class.is_listed {
                    for &take in &past.rules.takes[2] {
                        self.cut_short |= shifted(duty, index + take as usize + census.count);
                    }
                }
                class
                    .heaps
                    .iter()
                    .for_each(|&heap| self.add_splits(heap as usize, partner, duty, past));
            }
        }
        self.size > size
    }

    /// Adds the probes that split off `heap`, for partners with the parities of `duty`.
    #[inline]
    fn add_splits(&mut self, heap: usize, partner: usize, duty: Parities, past: &Past) {
        // Such a probe could meet its own heap, and two equal heaps are no move.
        if past.rules.unequal
            && self.value == 0
            && 2 * heap >= past.census.count - past.rules.largest_take() as usize
        {
            self.cut_short = BOTH;
            return;
        }
        for &take in &past.rules.takes[2] {
            let distance = heap + take as usize;
            self.add(distance, partner, shifted(duty, distance + past.census.count), past);
        }
    }

    #[inline]
    fn add(&mut self, distance: usize, partner: usize, lanes: Parities, past: &Past) {
        if self.size >= MOST_PROBES {
            self.cut_short |= lanes;
            return;
        }
        self.size += 1;
        match past.window.address(partner, distance) {
            Some(address) => self.lists[usize::from(lanes % BOTH)].push(address, &past.window),
            None => self.distant.push((distance as u32, partner as u16)),
        }
    }
}
