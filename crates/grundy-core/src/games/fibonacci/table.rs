//! Grundy values of Fibonacci Nim, without a cell for each limit.
//!
//! A higher limit only adds options, so for one heap the value rises in steps, and there are only
//! about log n of them. The table stores where they are, and finds them one value at a time.

use std::collections::BinaryHeap;

use super::LimitedHeap;
use crate::budget::Meter;
use crate::{Budget, Error, Natural};

const LARGEST_HEAP: usize = 1_000_000;

const NEVER: u32 = u32::MAX;

pub(super) struct LimitValues {
    /// `steps[v][n]` is the least limit at which a heap of n is worth more than v.
    steps: Vec<Vec<u32>>,
    heaps: usize,
    meter: Meter,
}

impl LimitValues {
    pub(super) fn new(budget: &Budget) -> Self {
        Self { steps: Vec::new(), heaps: 0, meter: Meter::new(budget) }
    }

    pub(super) fn value(&mut self, heap: &LimitedHeap) -> Result<Natural, Error> {
        let Some(stones) = heap.stones.to_usize().filter(|&stones| stones <= LARGEST_HEAP) else {
            let limit = format!("Grundy values of Fibonacci Nim go up to a heap of {LARGEST_HEAP}");
            return Err(Error::TooLarge(limit));
        };
        if stones >= self.heaps {
            let heaps = (2 * self.heaps).clamp(stones + 1, LARGEST_HEAP + 1);
            *self = Self::new(self.meter.budget());
            self.steps = all_steps(heaps, &mut self.meter)?;
            self.heaps = heaps;
        }
        let limit = heap.limit.to_usize().map_or(stones, |limit| limit.min(stones));
        Ok((self.steps.partition_point(|step| step[stones] as usize <= limit) as u64).into())
    }
}

fn all_steps(heaps: usize, meter: &mut Meter) -> Result<Vec<Vec<u32>>, Error> {
    let zeros = meter.filled(0, heaps)?;
    let mut steps: Vec<Vec<u32>> = Vec::new();
    loop {
        let next = next_step(steps.last().unwrap_or(&zeros), meter)?;
        if next.iter().all(|&limit| limit == NEVER) {
            return Ok(steps);
        }
        steps.push(next);
    }
}

/// From the limits at which each heap reaches some value v, those at which it passes v.
///
/// Taking t stones to leave m is a move to v when `reaches[m] <= 2t < passes[m]`, so m serves a
/// run of larger heaps. A heap passes v once it may take down to the nearest m that serves it.
fn next_step(reaches: &[u32], meter: &mut Meter) -> Result<Vec<u32>, Error> {
    let mut passes = meter.filled(NEVER, reaches.len())?;
    // Linked lists of the heaps that start to serve at each heap.
    let mut scratch = Meter::new(meter.budget());
    let mut first_starting = scratch.filled(NEVER, reaches.len())?;
    let mut next_starting = scratch.filled(NEVER, reaches.len())?;
    let mut serving = BinaryHeap::new();

    for heap in 0..reaches.len() {
        meter.work(1)?;
        let mut starting = first_starting[heap];
        while starting != NEVER {
            serving.push(starting);
            starting = next_starting[starting as usize];
        }
        while let Some(&nearest) = serving.peek() {
            let taken = heap as u32 - nearest;
            if 2 * taken < passes[nearest as usize] {
                passes[heap] = reaches[heap].max(taken);
                break;
            }
            serving.pop();
        }
        let start = heap + reaches[heap].div_ceil(2).max(1) as usize;
        if reaches[heap] < passes[heap] && start < reaches.len() {
            next_starting[heap] = std::mem::replace(&mut first_starting[start], heap as u32);
        }
    }
    Ok(passes)
}
