//! Moore's theorem: the binary columns of the heaps, and the moves that balance them.
//!
//! A move is chosen column by column, from the highest. A heap is lowered by turning one of its
//! ones to zero, after which its lower bits are free. With at most K heaps lowered every column can
//! still be balanced, so no choice is a dead end.

use crate::budget::Meter;
use crate::{Error, Flow, Natural};

fn width(heaps: &[Natural]) -> u64 {
    heaps.iter().map(Natural::bits).max().unwrap_or(0)
}

/// K + 1, where any K above the number of heaps means the same.
fn modulus(heaps: &[Natural], most: usize) -> usize {
    most.min(heaps.len()) + 1
}

pub(super) fn are_balanced(
    heaps: &[Natural],
    most: usize,
    meter: &mut Meter,
) -> Result<bool, Error> {
    for column in 0..width(heaps) {
        meter.work(heaps.len())?;
        if heaps.iter().filter(|heap| heap.bit(column)).count() % modulus(heaps, most) != 0 {
            return Ok(false);
        }
    }
    Ok(true)
}

/// What a move does in one column.
struct Choice {
    /// How many heaps are not lowered yet and have a one here, and how many are lowered already.
    ones: usize,
    free: usize,
    /// Which of the former are lowered here, and which of the latter get a one.
    lowered: Vec<usize>,
    raised: Vec<usize>,
}

impl Choice {
    /// The first choice that lowers at least `least` heaps.
    fn first(ones: usize, free: usize, least: usize, modulus: usize) -> Option<Self> {
        let raised = |lowered: usize| (modulus - (ones - lowered) % modulus) % modulus;
        let lowered =
            (least..=ones.min(modulus - 1 - free)).find(|&lowered| raised(lowered) <= free)?;
        let raised = (0..raised(lowered)).collect();
        Some(Self { ones, free, lowered: (0..lowered).collect(), raised })
    }

    fn next(mut self, modulus: usize) -> Option<Self> {
        if next_subset(&mut self.raised, self.free) || next_subset(&mut self.lowered, self.ones) {
            return Some(self);
        }
        Self::first(self.ones, self.free, self.lowered.len() + 1, modulus)
    }
}

/// Steps to the next subset of `0..count` of the same size; after the last, to the first, and false.
fn next_subset(subset: &mut [usize], count: usize) -> bool {
    for index in 0..subset.len() {
        if subset[index] + 1 < subset.get(index + 1).copied().unwrap_or(count) {
            subset[index] += 1;
            return true;
        }
        subset[index] = index;
    }
    false
}

/// Calls `visit` for every move to a position whose columns are balanced.
pub(super) fn balancing_moves(
    from: &[Natural],
    most: usize,
    meter: &mut Meter,
    mut visit: impl FnMut(&[Vec<Natural>]) -> Flow,
) -> Flow {
    let (width, modulus) = (width(from), modulus(from, most));
    let mut choices: Vec<Choice> = Vec::new();
    loop {
        // Replays the choices so far, and takes the first choice in each column below them.
        let (mut is_lowered, mut free) = (vec![false; from.len()], Vec::<(usize, Vec<u32>)>::new());
        for (depth, column) in (0..width).rev().enumerate() {
            meter.work(from.len())?;
            let has_one = |&heap: &usize| !is_lowered[heap] && from[heap].bit(column);
            let ones: Vec<usize> = (0..from.len()).filter(has_one).collect();
            if depth == choices.len() {
                choices.extend(Choice::first(ones.len(), free.len(), 0, modulus));
            }
            let (limb, bit) = ((column / 32) as usize, 1u32 << (column % 32));
            choices[depth].raised.iter().for_each(|&index| free[index].1[limb] |= bit);
            for heap in choices[depth].lowered.iter().map(|&index| ones[index]) {
                let mut limbs: Vec<u32> =
                    (0..width.div_ceil(32) as usize).map(|index| from[heap].limb(index)).collect();
                limbs[..limb].fill(0);
                limbs[limb] &= !(bit | (bit - 1));
                is_lowered[heap] = true;
                free.push((heap, limbs));
            }
        }
        if !free.is_empty() {
            let mut to = from.to_vec();
            free.into_iter().for_each(|(heap, limbs)| to[heap] = Natural::from_limbs(limbs));
            visit(&[to])?;
        }
        let next = std::iter::from_fn(|| choices.pop()).find_map(|last| last.next(modulus));
        let Some(next) = next else { return Ok(()) };
        choices.push(next);
    }
}
