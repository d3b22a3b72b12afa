//! Subtraction games, 64 heaps at a time.
//!
//! Each lost heap marks as won the heaps that can move to it. The heaps worth 1 are then the lost
//! ones among the rest, and so on, so values come from the same sieve, one value at a time.

use std::ops::Range;

use super::Values;
use crate::board::ones;
use crate::budget::Meter;
use crate::isa::Isa;
use crate::{Budget, Error};

/// Long moves are applied to this many words at once, which with the carry fills whole vectors.
const GROUP: usize = 15;

/// A subtraction set, laid out for shifting.
struct Sieve<'a> {
    /// The moves below 64, as bits.
    near: u128,
    /// Those that may stay within a group of words, and those that leave it.
    middle: Moves<'a>,
    far: Moves<'a>,
    /// The far ones again: how many bytes back each starts, by the bits that it then skips.
    by_shift: [Vec<usize>; 8],
    isa: Isa,
}

struct Moves<'a> {
    takes: &'a [u64],
    /// The same as bits, with a zero word at each end.
    bits: Vec<u64>,
}

impl<'a> Sieve<'a> {
    /// For runs over `words` words of heaps, which longer moves cannot affect.
    fn new(takes: &'a [u64], words: usize, isa: Isa, meter: &mut Meter) -> Result<Self, Error> {
        let [near, middle, far] = [1, GROUP, words]
            .map(|end| takes.partition_point(|&take| take / 64 < end.min(words) as u64));
        let mut by_shift: [Vec<usize>; 8] = Default::default();
        for take in takes[middle..far].iter().map(|&take| take as usize) {
            meter.push(&mut by_shift[take.wrapping_neg() % 8], take.div_ceil(8))?;
        }
        Ok(Self {
            by_shift,
            near: takes[..near].iter().fold(0, |bits, take| bits | 1 << take),
            middle: Moves::new(&takes[near..middle], meter)?,
            far: Moves::new(&takes[middle..far], meter)?,
            isa,
        })
    }

    /// Chooses, from the lowest, each heap that is unmarked, and marks all that can move to it or
    /// to one of the `seeds`. The last word of `marks` is spare. Returns the steps taken.
    fn run(&self, marks: &mut [u64], seeds: &[u64], meter: &mut Meter) -> Result<u64, Error> {
        let (len, mut scratch) = (
            if self.far.takes.is_empty() { 0 } else { 8 * marks.len() },
            Meter::new(meter.budget()),
        );
        let mut deferred =
            Deferred { bytes: scratch.filled(0, len + 2 * Deferred::MARGIN)?, used: 0..0 };
        self.isa.run(
            #[inline(always)]
            || {
                let (words, mut steps) = (marks.len() - 1, marks.len() as u64);
                for start in (0..words).step_by(GROUP) {
                    let (mut group, mut cost) = ([0; GROUP], 0);
                    let own = &mut marks[start..words.min(start + GROUP)];
                    if !deferred.used.is_empty() && own.iter().any(|&word| word != u64::MAX) {
                        cost += deferred.fetch(&self.by_shift, start, own);
                    }
                    for (word, chosen) in (start..words).zip(&mut group) {
                        let (later, seeds) =
                            (&mut marks[word..], seeds.get(word).copied().unwrap_or(0));
                        if seeds | !later[0] != 0 {
                            *chosen = self.settle_word(seeds, later);
                            cost += 4 * chosen.count_ones() as usize
                                + self.middle.spread(*chosen, later);
                        }
                    }
                    if cost > 0 {
                        match self.far.spread_if_few(&group, &mut marks[start..]) {
                            Some(steps) => cost += steps,
                            None => deferred.store(start, &group),
                        }
                        meter.work(cost)?;
                        steps += cost as u64;
                    }
                }
                Ok(steps)
            },
        )
    }

    /// Applies the near moves from the first word, and returns its seeds and chosen heaps.
    #[inline(always)]
    fn settle_word(&self, seeds: u64, marks: &mut [u64]) -> u64 {
        let mut both =
            ones(seeds).fold(marks[0].into(), |both: u128, seed| both | self.near << seed);
        let mut open = !(both as u64);
        while open != 0 {
            both |= self.near << open.trailing_zeros();
            open &= (open - 1) & !(both as u64);
        }
        marks[0] = both as u64;
        marks[1] |= (both >> 64) as u64;
        seeds | !marks[0]
    }
}

impl<'a> Moves<'a> {
    fn new(takes: &'a [u64], meter: &mut Meter) -> Result<Self, Error> {
        let mut bits =
            meter.filled(0u64, takes.last().map_or(0, |&take| take as usize / 64) + 3)?;
        takes.iter().for_each(|&take| bits[take as usize / 64 + 1] |= 1 << (take % 64));
        Ok(Self { takes, bits })
    }

    /// The steps that it takes to shift the whole set for each chosen heap.
    #[inline(always)]
    fn cost_by_heaps(&self, chosen: u64, words: usize) -> usize {
        chosen.count_ones() as usize * self.bits.len().min(words) / 4
    }

    /// Applies the moves, by shifting whichever is cheaper: the whole set for each chosen heap, or
    /// the chosen heaps for each move. Returns the steps taken.
    #[inline(always)]
    fn spread(&self, chosen: u64, marks: &mut [u64]) -> usize {
        let by_heaps = self.cost_by_heaps(chosen, marks.len());
        if by_heaps < self.takes.len() {
            for heap in ones(chosen) {
                let neighbours = self.bits.iter().zip(&self.bits[1..]);
                for (mark, (below, bits)) in marks.iter_mut().zip(neighbours) {
                    *mark |= bits << heap | below >> 1 >> (63 - heap);
                }
            }
            return by_heaps;
        }
        for &take in self.takes {
            let Some([low, high, ..]) = marks.get_mut(take as usize / 64..) else { break };
            *low |= chosen << (take % 64);
            *high |= chosen >> 1 >> (63 - take % 64);
        }
        self.takes.len()
    }

    /// The same for a group of words, if that takes at most a step for each move.
    #[inline(always)]
    fn spread_if_few(&self, group: &[u64; GROUP], marks: &mut [u64]) -> Option<usize> {
        let takes = self.takes.partition_point(|&take| take / 64 < marks.len() as u64);
        let by_words =
            group.iter().map(|&chosen| self.cost_by_heaps(chosen, marks.len()).min(takes));
        if by_words.sum::<usize>() > takes {
            return None;
        }
        let mut steps = 0;
        for word in (0..GROUP).filter(|&word| group[word] != 0 && takes > 0) {
            steps += self.spread(group[word], &mut marks[word..]);
        }
        Some(steps)
    }
}

/// The chosen heaps of groups that have many. Later groups fetch their marks from here, which takes
/// only loads.
struct Deferred {
    /// As bits, between two margins.
    bytes: Vec<u8>,
    /// All of them are in these bytes, counted from the first margin's end.
    used: Range<usize>,
}

impl Deferred {
    const MARGIN: usize = 8 * (GROUP + 1);

    #[inline(always)]
    fn store(&mut self, start: usize, group: &[u64; GROUP]) {
        let bytes = &mut self.bytes[Self::MARGIN + 8 * start..][..8 * GROUP];
        bytes.copy_from_slice(group.map(u64::to_le_bytes).as_flattened());
        self.used =
            (if self.used.is_empty() { 8 * start } else { self.used.start })..8 * (start + GROUP);
    }

    /// Marks the heaps of the group from the word `start` that can move to one. Returns the steps taken.
    #[inline(always)]
    fn fetch(&self, by_shift: &[Vec<usize>; 8], start: usize, marks: &mut [u64]) -> usize {
        let (here, mut steps) = (8 * start, 0);
        for (shift, backs) in by_shift.iter().enumerate() {
            let nearest = backs.partition_point(|&back| back + self.used.end <= here);
            let end = backs.partition_point(|&back| back + self.used.start < here + Self::MARGIN);
            let mut found = [0u64; GROUP + 1];
            for back in &backs[nearest..end] {
                let (words, _) =
                    self.bytes[Self::MARGIN + here - back..][..Self::MARGIN].as_chunks();
                found = std::array::from_fn(|word| found[word] | u64::from_le_bytes(words[word]));
            }
            // The barrier keeps this from deciding how the loop above is vectorised.
            let found = std::hint::black_box(found);
            for (mark, pair) in marks.iter_mut().zip(found.windows(2)) {
                *mark |= pair[0] >> shift | pair[1] << 1 << (63 - shift);
            }
            steps += 4 + end - nearest;
        }
        steps
    }
}

/// The values of the heaps after those in `values` and before `end`, and the steps taken.
pub(super) fn next_values(
    takes: &[u64],
    values: &Values,
    end: usize,
    isa: Isa,
    meter: &mut Meter,
) -> Result<(Vec<u32>, u64), Error> {
    let start = values.count();
    let reach =
        takes.iter().take_while(|&&take| take < end as u64).last().map_or(0, |&take| take as usize);
    let origin = start.saturating_sub(reach);
    let words = (end - origin).div_ceil(64);
    let sieve = Sieve::new(takes, words, isa, meter)?;

    // The known heaps within reach, to be popped in order of value.
    let mut known = Vec::new();
    meter.reserve(&mut known, start - origin)?;
    known.extend((origin..start).map(|heap| (values.get(heap), (heap - origin) as u32)));
    known.sort_unstable_by(|a, b| b.cmp(a));
    let mut seeds = meter.filled(0u64, (start - origin).div_ceil(64))?;

    let mut taken = meter.filled(u64::MAX, words + 1)?;
    (start - origin..end - origin).for_each(|bit| taken[bit / 64] ^= 1 << (bit % 64));
    let mut marks = meter.filled(0, words + 1)?;
    let mut new = meter.filled(0, end - start)?;
    let (mut value, mut missing, mut steps) = (0, new.len(), 0);
    while missing > 0 {
        seeds.fill(0);
        while let Some((_, bit)) = known.pop_if(|(known, _)| *known == value) {
            seeds[bit as usize / 64] |= 1 << (bit % 64);
        }
        marks.copy_from_slice(&taken);
        steps += sieve.run(&mut marks, &seeds, meter)?;
        for (word, (taken, marks)) in taken.iter_mut().zip(&marks).enumerate() {
            ones(!marks).for_each(|bit| new[origin + 64 * word + bit - start] = value);
            missing -= marks.count_zeros() as usize;
            *taken |= !marks;
        }
        meter.work(words)?;
        value += 1;
    }
    Ok((new, steps))
}

/// Who wins each heap, at one bit a heap.
pub(crate) struct Outcomes {
    won: Vec<u64>,
    _meter: Meter,
}

impl Outcomes {
    /// The outcomes of at least the heaps `0..count`, for the increasing set `takes`.
    pub(crate) fn new(takes: &[u64], count: usize, budget: &Budget) -> Result<Self, Error> {
        let (mut meter, mut scratch) = (Meter::new(budget), Meter::new(budget));
        let words = count.div_ceil(64);
        let mut won = meter.filled(0u64, words + 1)?;
        Sieve::new(takes, words, Isa::best(), &mut scratch)?.run(&mut won, &[], &mut scratch)?;
        won.truncate(words);
        Ok(Self { won, _meter: meter })
    }

    pub(crate) fn len(&self) -> usize {
        64 * self.won.len()
    }

    #[inline]
    pub(crate) fn is_lost(&self, heap: usize) -> Option<bool> {
        self.won.get(heap / 64).map(|word| word >> (heap % 64) & 1 == 0)
    }
}
