//! How often each value occurs, and where the rarer ones do.

use std::cmp::Reverse;

use super::LANES;
use crate::budget::Meter;
use crate::heap::Values;
use crate::heap::values::{wide, with_list};
use crate::{Budget, Error};

/// How many heaps are kept of a class that is too frequent to list whole.
const SAMPLE: usize = 96;

/// The heaps with one value and one parity.
#[derive(Clone, Default)]
pub(super) struct Class {
    pub(super) count: usize,
    latest: u32,
    /// All of them if it is listed, else the first few.
    pub(super) heaps: Vec<u32>,
    pub(super) is_listed: bool,
    /// 0 for the class that is dearest to probe. It stays fixed for an epoch.
    pub(super) rank: u32,
}

#[inline]
pub(super) fn class_of(value: usize, parity: usize) -> usize {
    2 * value + parity % 2
}

pub(super) struct Frequencies {
    pub(super) classes: Vec<Class>,
    /// The values, from the most frequent.
    pub(super) ranking: Vec<u32>,
    /// The heaps that joined listed classes in this epoch, each as its class and its size.
    pub(super) arrivals: Vec<(u32, u32)>,
    /// The next heap.
    pub(super) count: usize,
    meter: Meter,
}

impl Frequencies {
    pub(super) fn new(budget: &Budget) -> Self {
        let (classes, ranking, arrivals) = Default::default();
        // Heap 0 stays out, since a move leaves no empty heap.
        Self { classes, ranking, arrivals, count: 1, meter: Meter::new(budget) }
    }

    #[inline(always)]
    fn add(&mut self, value: usize) {
        let (heap, index) = (self.count as u32, class_of(value, self.count));
        let class = &mut self.classes[index];
        (class.count, class.latest) = (class.count + 1, heap);
        if class.is_listed {
            class.heaps.push(heap);
            self.arrivals.push((index as u32, heap));
        } else if class.heaps.len() < SAMPLE {
            class.heaps.push(heap);
        }
        self.count += 1;
    }

    #[inline(always)]
    pub(super) fn append(&mut self, block: &[u16; LANES]) {
        block.iter().for_each(|&value| self.add(value.into()));
    }

    /// Starts an epoch for the values below `rows`: ranks the classes, and chooses which to list.
    pub(super) fn rank(&mut self, values: &Values, rows: usize) -> Result<(), Error> {
        self.classes.resize(2 * rows, Class::default());
        (self.count..values.count()).for_each(|heap| self.add(values.get(heap) as usize));
        self.arrivals = Vec::new();

        let mut order: Vec<usize> = (0..self.classes.len()).collect();
        // A class that has died out gets no more heaps, and has none too far back for the window.
        let is_alive = |class: &Class| class.latest as usize > (self.count / 2).max(1 << 18);
        let cost = |class: &Class| (class.count as u64) << if is_alive(class) { 5 } else { 0 };
        order.sort_by_key(|&class| Reverse(cost(&self.classes[class])));
        // A long list is no better than a hunt, and all of them must stay small beside the table.
        let (longest, most) = ((self.count / 512).max(512), (self.count / 32).max(1 << 18));
        let (mut listed, mut relisted) = (0, vec![false; self.classes.len()]);
        for (rank, &index) in order.iter().enumerate().rev() {
            let class = &mut self.classes[index];
            class.rank = rank as u32;
            class.is_listed = class.count <= longest && listed + class.count <= most;
            if !class.is_listed {
                class.heaps.truncate(SAMPLE);
                class.heaps.shrink_to_fit();
                continue;
            }
            listed += class.count;
            if class.heaps.len() < class.count {
                class.heaps.clear();
                relisted[index] = true;
            }
        }
        if relisted.contains(&true) {
            with_list!(values, |list| {
                for (heap, &value) in list.iter().enumerate().skip(1) {
                    let index = class_of(wide(value) as usize, heap);
                    if relisted[index] {
                        self.classes[index].heaps.push(heap as u32);
                    }
                }
            });
        }

        self.ranking = (0..rows as u32).collect();
        let count = |value: u32, parity| self.classes[class_of(value as usize, parity)].count;
        self.ranking.sort_by_key(|&value| Reverse(count(value, 0) + count(value, 1)));
        // The lists and the arrivals grow by about half of this in an epoch.
        self.meter.release(usize::MAX);
        self.meter.claim(16 * listed + 4 * SAMPLE * self.classes.len())
    }
}
