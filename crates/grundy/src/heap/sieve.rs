//! Subtraction games, 64 heaps at a time.
//!
//! Each lost heap marks as won the heaps that can move to it. The heaps worth 1 are then the lost
//! ones among the rest, and so on, so values come from the same sieve, one value at a time.

use super::Values;
use super::isa::Isa;
use crate::board::ones;
use crate::budget::Meter;
use crate::{Budget, Error};

/// A subtraction set, laid out for shifting.
struct Sieve<'a> {
    /// The moves below 64, as bits.
    near: u128,
    far: &'a [u64],
    /// The far moves as bits, with a zero word at each end.
    far_bits: Vec<u64>,
    isa: Isa,
}

impl<'a> Sieve<'a> {
    /// For runs over `words` words of heaps, which longer moves cannot affect.
    fn new(takes: &'a [u64], words: usize, isa: Isa, meter: &mut Meter) -> Result<Self, Error> {
        let takes = &takes[..takes.partition_point(|&take| take / 64 < words as u64)];
        let mut far_bits =
            meter.filled(0u64, takes.last().map_or(0, |&take| take as usize / 64) + 3)?;
        for &take in takes {
            far_bits[take as usize / 64 + 1] |= 1 << (take % 64);
        }
        let near = std::mem::take(&mut far_bits[1]).into();
        Ok(Self { near, far: &takes[takes.partition_point(|&take| take < 64)..], far_bits, isa })
    }

    /// Chooses, from the lowest, each heap that is unmarked, and marks all that can move to it or
    /// to one of the `seeds`. The last word of `marks` is spare. Returns the steps taken.
    fn run(&self, marks: &mut [u64], seeds: &[u64], meter: &mut Meter) -> Result<usize, Error> {
        self.isa.run(
            #[inline(always)]
            || {
                let mut steps = marks.len();
                for word in 0..marks.len() - 1 {
                    let (later, seeds) =
                        (&mut marks[word..], seeds.get(word).copied().unwrap_or(0));
                    if seeds | !later[0] != 0 {
                        let chosen = self.settle_word(seeds, later);
                        let cost = 4 * chosen.count_ones() as usize + self.spread(chosen, later);
                        meter.work(cost)?;
                        steps += cost;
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

    /// Applies the far moves, by shifting whichever is cheaper: the whole set for each chosen heap,
    /// or the chosen heaps for each move. Returns the steps taken.
    #[inline(always)]
    fn spread(&self, chosen: u64, marks: &mut [u64]) -> usize {
        let by_heaps = chosen.count_ones() as usize * self.far_bits.len().min(marks.len()) / 4;
        if by_heaps < self.far.len() {
            for heap in ones(chosen) {
                for (mark, (below, bits)) in
                    marks.iter_mut().zip(self.far_bits.iter().zip(&self.far_bits[1..]))
                {
                    *mark |= bits << heap | below >> 1 >> (63 - heap);
                }
            }
            return by_heaps;
        }
        for &take in self.far {
            let Some([low, high, ..]) = marks.get_mut(take as usize / 64..) else { break };
            *low |= chosen << (take % 64);
            *high |= chosen >> 1 >> (63 - take % 64);
        }
        self.far.len()
    }
}

/// The values of the heaps after those in `values` and before `end`, and the steps taken.
pub(super) fn next_values(
    takes: &[u64],
    values: &Values,
    end: usize,
    isa: Isa,
    meter: &mut Meter,
) -> Result<(Vec<u32>, usize), Error> {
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
