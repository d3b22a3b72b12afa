//! How often each value occurs, and where the rarer ones do.

use std::cmp::Reverse;

use super::shape::Shape;
use crate::budget::Meter;
use crate::heap::Values;
use crate::heap::values::{wide, with_list};
use crate::{Budget, Error};

/// How many heaps are kept of a class that is too frequent to list whole.
pub(super) const SAMPLE: usize = 48;
/// Frequencies are estimated from this many of the latest heaps.
const RECENT: usize = 1 << 15;

/// The heaps with one value and one residue.
#[derive(Clone, Default)]
pub(super) struct Class {
    /// How many there were at the start of the epoch, and how many of them were recent.
    pub(super) count: usize,
    recent: usize,
    /// All of them if it is listed, else the first few.
    pub(super) heaps: Vec<u32>,
}

pub(super) struct Frequencies {
    /// Its lanes play no part here.
    shape: Shape,
    pub(super) classes: Vec<Class>,
    is_listed: Vec<bool>,
    /// For each class, its rank, from the dearest to probe, and its count, or the largest number if
    /// it is not listed. They stay fixed for an epoch.
    pub(super) costs: Vec<(u32, u32)>,
    /// The number of equally frequent values among which two recent heaps would agree as often.
    pub(super) spread: usize,
    /// The classes, from the most frequent of late.
    pub(super) ranking: Vec<u32>,
    /// For each block of this epoch that added to listed classes, a bit for each class.
    pub(super) arrivals: Vec<u64>,
    /// The next heap.
    pub(super) count: usize,
    /// For each value, how many even and odd heaps below `counted` have it.
    counts: Vec<[u32; 2]>,
    counted: usize,
    meter: Meter,
}

impl Frequencies {
    pub(super) fn new(budget: &Budget) -> Self {
        let (shape, classes, is_listed, costs, spread, ranking, arrivals, count, counts) =
            Default::default();
        let meter = Meter::new(budget);
        // Heap 0 stays out, since a move leaves no empty heap.
        Self {
            shape,
            classes,
            is_listed,
            costs,
            spread,
            ranking,
            arrivals,
            count,
            counts,
            counted: 1,
            meter,
        }
    }

    /// All values are below this.
    pub(super) fn rows(&self) -> usize {
        self.counts.len()
    }

    pub(super) fn period(&self) -> usize {
        self.shape.period
    }

    /// In how many words a block's arrivals are.
    pub(super) fn words(&self) -> usize {
        self.classes.len().div_ceil(64)
    }

    #[inline(always)]
    pub(super) fn append(&mut self, block: &[u16]) {
        let (start, shape) = (self.arrivals.len(), self.shape);
        for (heap, &value) in (self.count..).zip(block) {
            let class = shape.class(value.into(), heap);
            if self.is_listed[class] {
                self.arrivals.resize(start + self.words(), 0);
                self.arrivals[start + class / 64] |= 1 << (class % 64);
                self.classes[class].heaps.push(heap as u32);
            }
        }
        self.count += block.len();
    }

    /// Starts an epoch for the values below `rows`: ranks the classes, and chooses which to list.
    pub(super) fn rank(&mut self, values: &Values, rows: usize) -> Result<(), Error> {
        self.count = values.count();
        self.counts.resize(rows, [0; 2]);
        count(values, std::mem::replace(&mut self.counted, self.count), &mut self.counts);
        let mut recent = vec![[0; 2]; rows];
        count(values, self.count - RECENT.min(self.count / 2), &mut recent);
        let uneven = self.counts.iter().map(|&[even, odd]| even.abs_diff(odd) as usize);
        let period = if uneven.sum::<usize>() > self.count / 8 { 2 } else { 1 };
        if period != self.shape.period {
            self.classes.clear();
        }
        self.shape.period = period;
        self.classes.resize(period * rows, Class::default());
        for (index, class) in self.classes.iter_mut().enumerate() {
            let (value, residue) = self.shape.divide(index);
            let of = |both: [u32; 2]| {
                both.into_iter().skip(residue).step_by(period).sum::<u32>() as usize
            };
            (class.count, class.recent) = (of(self.counts[value]), of(recent[value]));
        }
        self.ranking = (0..self.classes.len() as u32).collect();
        self.ranking.sort_by_key(|&class| Reverse(self.classes[class as usize].recent));
        let sum = |power| self.classes.iter().map(|it| (it.recent as u64).pow(power)).sum::<u64>();
        self.spread = (sum(1).pow(2) / sum(2)) as usize / period;
        self.arrivals = Vec::new();
        let listed = self.choose_lists();
        self.fill_lists(values);
        // The lists grow by about half in an epoch.
        self.meter.release(usize::MAX);
        self.meter.claim(16 * listed + 4 * SAMPLE * self.classes.len())
    }

    /// Ranks the classes by their cost, and returns how many heaps the listed ones have.
    fn choose_lists(&mut self) -> usize {
        let mut order: Vec<usize> = (0..self.classes.len()).collect();
        // A class that has died out gets no more heaps, and has none too far back for the window.
        let is_late = |heap: usize| heap > (self.count / 2).max(1 << 18);
        let is_alive = |class: &Class| {
            let is_whole = class.heaps.len() == class.count;
            is_late(if is_whole {
                class.heaps.last().map_or(0, |&it| it as usize)
            } else {
                self.count
            })
        };
        let cost = |class: &Class| (class.count as u64) << if is_alive(class) { 5 } else { 0 };
        order.sort_by_key(|&class| Reverse(cost(&self.classes[class])));
        // A long list is no better than a hunt, and all of them must stay small beside the table.
        let (longest, most) = ((self.count / 512).max(512), (self.count / 32).max(1 << 18));
        self.is_listed = vec![false; self.classes.len()];
        self.costs.resize(self.classes.len(), (0, 0));
        let mut listed = 0;
        for (rank, &index) in order.iter().enumerate().rev() {
            let class = &mut self.classes[index];
            self.is_listed[index] = class.count <= longest && listed + class.count <= most;
            self.costs[index] =
                (rank as u32, if self.is_listed[index] { class.count as u32 } else { u32::MAX });
            if self.is_listed[index] {
                listed += class.count;
            } else {
                class.heaps.truncate(SAMPLE);
                class.heaps.shrink_to_fit();
            }
        }
        listed
    }

    /// Finds the heaps that the lists lack.
    fn fill_lists(&mut self, values: &Values) {
        let lack = |(class, &is_listed): (&mut Class, &bool)| {
            let wanted = if is_listed { class.count } else { class.count.min(SAMPLE) };
            let lacking = if class.heaps.len() < wanted { wanted } else { 0 };
            class.heaps.truncate(wanted - lacking);
            lacking
        };
        let mut lacking: Vec<usize> =
            self.classes.iter_mut().zip(&self.is_listed).map(lack).collect();
        let mut left: usize = lacking.iter().sum();
        with_list!(values, |list| {
            for (heap, &value) in list.iter().enumerate().skip(1) {
                let class = self.shape.class(wide(value) as usize, heap);
                if left == 0 {
                    break;
                } else if lacking[class] > 0 {
                    (lacking[class], left) = (lacking[class] - 1, left - 1);
                    self.classes[class].heaps.push(heap as u32);
                }
            }
        });
    }
}

/// Adds the heaps from `first` to the counts of each value and parity.
fn count(values: &Values, first: usize, counts: &mut [[u32; 2]]) {
    with_list!(values, |list| {
        (first..)
            .zip(&list[first..])
            .for_each(|(heap, &value)| counts[wide(value) as usize][heap % 2] += 1);
    });
}
