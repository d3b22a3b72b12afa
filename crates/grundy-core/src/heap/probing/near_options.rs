//! The options that have a heap in the block being computed.
//!
//! The other heap of such a split is smaller than a block, so what a heap of each value gives to
//! the heaps above it can be tabulated once, and added with a few vector ORs.

use super::LANES;
use crate::heap::{Rules, Values};

/// Options are kept in bands of this many values, one word for each lane.
const BAND: usize = 32;
/// Vectors of lanes start at multiples of this.
const ALIGN: usize = 16;
/// The lanes of a band; the excess keeps bands out of each other's cache sets.
const WIDTH: usize = 256 + ALIGN;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Band([u32; WIDTH]);

/// The options from those small heaps whose values lie in one band.
struct Source {
    band: usize,
    /// The shortest distance at which they give anything.
    nearest: usize,
    /// `options[v % BAND][ALIGN + d]`: what a heap worth v gives the heap d above it.
    options: Box<[[u32; WIDTH + ALIGN]; BAND]>,
}

#[derive(Default)]
pub(super) struct NearOptions {
    sources: Vec<Source>,
    bands: Vec<Band>,
}

impl NearOptions {
    pub(super) fn new(rules: &Rules, values: &Values) -> Self {
        let singles = rules.takes[1].iter().map(|&take| (take as usize, 0));
        let split = |&take: &u64| {
            (1..LANES).map(move |heap| (take as usize + heap, values.get(heap) as usize))
        };
        let all = singles.chain(rules.takes[2].iter().flat_map(split));
        let mut sources: Vec<Source> = Vec::new();
        for (distance, other) in all.filter(|&(distance, _)| distance < LANES) {
            let band = other / BAND;
            let index =
                sources.iter().position(|source| source.band == band).unwrap_or_else(|| {
                    let options = Box::new([[0; WIDTH + ALIGN]; BAND]);
                    sources.push(Source { band, nearest: distance, options });
                    sources.len() - 1
                });
            let source = &mut sources[index];
            source.nearest = source.nearest.min(distance);
            for value in 0..BAND {
                source.options[value][ALIGN + distance] |= 1 << (value ^ (other % BAND));
            }
        }
        Self { sources, bands: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.bands.fill(Band([0; WIDTH]));
    }

    /// Adds what the heap of `lane`, which is worth `value`, gives to the later lanes.
    #[inline(always)]
    pub(super) fn add(&mut self, lane: usize, value: usize) {
        for source in &self.sources {
            let (band, first) =
                (source.band ^ (value / BAND), (lane + source.nearest) / ALIGN * ALIGN);
            if first >= LANES {
                continue;
            }
            if band >= self.bands.len() {
                self.bands.resize((band + 1).next_multiple_of(2), Band([0; WIDTH]));
            }
            let (lanes, _) = self.bands[band].0[first..WIDTH - ALIGN].as_chunks_mut::<ALIGN>();
            let (added, _) =
                source.options[value % BAND][ALIGN + first - lane..].as_chunks::<ALIGN>();
            for (options, added) in lanes.iter_mut().zip(added) {
                *options = std::array::from_fn(|index| options[index] | added[index]);
            }
        }
    }

    /// The options of `lane` among the 64 values from `64 * word`.
    #[inline(always)]
    pub(super) fn options(&self, lane: usize, word: usize) -> u64 {
        match self.bands.get(2 * word..) {
            Some([low, high, ..]) => u64::from(low.0[lane]) | u64::from(high.0[lane]) << BAND,
            _ => 0,
        }
    }
}
