//! The options that have a heap in the block being computed.
//!
//! The other heap of such a split is smaller than a block, so what a heap of each value gives to
//! the heaps above it can be tabulated once. A row then gathers that from the heaps below it.

use super::row::{BAND, Band, ROW, Row};
use super::shape::LONGEST_BLOCK;
use crate::heap::{Rules, Values};

/// `options[ROW + d]`: what a heap gives, within one band, to the heap d above it.
type Options = [u32; STRIDE];
/// An odd number of cache lines keeps the values out of each other's cache sets.
const STRIDE: usize = LONGEST_BLOCK + ROW;

/// The small heaps whose values lie in one band.
struct Source {
    band: usize,
    /// They give nothing across so many whole rows.
    delay: usize,
}

#[derive(Default)]
pub(super) struct NearOptions {
    /// From the nearest, and how many of them reach within a row.
    sources: Vec<Source>,
    close: usize,
    /// For each source, and each value within a band.
    options: Vec<Options>,
    /// For each band, the places in `options` that the heaps so far give to the first of the block.
    /// Those of later heaps follow them.
    givers: Vec<Vec<i32>>,
    /// All of those are below this.
    recorded: usize,
}

impl NearOptions {
    /// For blocks of `len` heaps.
    pub(super) fn new(rules: &Rules, values: &Values, len: usize) -> Self {
        let singles = rules.takes[1].iter().map(|&take| (take as usize, 0));
        let split = |&take: &u64| {
            (1..len).map(move |heap| (take as usize + heap, values.get(heap) as usize))
        };
        let all = singles.chain(rules.takes[2].iter().flat_map(split));
        let mut near: Vec<_> = all.filter(|&(distance, _)| distance < len).collect();
        near.sort_unstable();
        let Self { mut sources, mut close, mut options, givers, recorded } = Self::default();
        for (distance, other) in near {
            let band = other / BAND;
            let index =
                sources.iter().position(|source| source.band == band).unwrap_or_else(|| {
                    sources.push(Source { band, delay: (distance / ROW).saturating_sub(1) });
                    close += usize::from(distance < ROW);
                    options.resize(BAND * sources.len(), [0; STRIDE]);
                    sources.len() - 1
                });
            for value in 0..BAND {
                options[BAND * index + value][ROW + distance] |= 1 << (value ^ (other % BAND));
            }
        }
        Self { sources, close, options, givers, recorded }
    }

    pub(super) fn clear(&mut self) {
        self.givers.iter_mut().for_each(Vec::clear);
        self.recorded = 0;
    }

    /// Adds to its own row what `heap`, which is worth `value`, gives the heaps above it.
    #[inline(always)]
    pub(super) fn give_within(&self, heap: usize, value: usize, row: &mut Row) {
        for index in 0..self.close {
            let band = self.sources[index].band ^ (value / BAND);
            row.hold(BAND * band + 1);
            give(&self.options[BAND * index + value % BAND], heap, &mut row.bands[band]);
        }
    }

    /// The usual case in a sparse game, without a loop: settles the heaps of a row as
    /// long as the first gap of each is in the first band and is `complete` for its parity. Returns
    /// how many that are.
    #[inline(always)]
    pub(super) fn settle_small(
        &self,
        complete: [u32; 2],
        row: &mut Row,
        values: &mut [u16; ROW],
    ) -> usize {
        let ([Source { band: 0, .. }], Some(options), Some(band)) = (
            &self.sources[..self.close],
            self.options.first_chunk::<BAND>(),
            row.bands.first_mut(),
        ) else {
            return 0;
        };
        let mut heap = 0;
        while heap < ROW {
            let gaps = !band.0[heap];
            let value = gaps.trailing_zeros() as usize % BAND;
            if (gaps & complete[heap % 2]) >> value & 1 == 0 {
                break;
            }
            give(&options[value], heap, band);
            values[heap] = value as u16;
            heap += 1;
        }
        heap
    }

    /// Takes in the block's values so far, which have grown by a row.
    #[inline(always)]
    pub(super) fn record(&mut self, rows: &[[u16; ROW]]) {
        self.recorded = self.recorded.max(ROW * rows.len());
        for (index, &Source { band: source, delay }) in self.sources.iter().enumerate() {
            let Some(row) = rows.len().checked_sub(1 + delay) else { return };
            let (first, values) = (ROW * row, &rows[row]);
            let bands = usize::from(values.iter().fold(0, |all, value| all | value)) / BAND;
            if (source | bands) >= self.givers.len() {
                self.givers.resize((source | bands) + 1, Vec::new());
            }
            let start = (BAND * index * STRIDE + ROW) as i32 - first as i32;
            let place = |heap: usize| {
                start + i32::from(values[heap] % BAND as u16) * STRIDE as i32 - heap as i32
            };
            let places: [i32; ROW] = std::array::from_fn(place);
            if bands == 0 {
                self.givers[source].extend_from_slice(&places);
                continue;
            }
            for (&value, place) in values.iter().zip(places) {
                self.givers[source ^ (usize::from(value) / BAND)].push(place);
            }
        }
    }

    /// Starts the row from `first` with what the recorded heaps give it.
    #[inline(always)]
    pub(super) fn gather(&self, first: usize, row: &mut Row) {
        row.hold(BAND * self.givers.len());
        assert!((self.recorded..=LONGEST_BLOCK - ROW).contains(&first));
        let options = self.options.as_flattened();
        for (band, givers) in row.bands.iter_mut().zip(&self.givers) {
            let mut all = [0; ROW];
            for &place in givers {
                #[expect(unsafe_code, reason = "a bounds check would double the cost")]
                // SAFETY: the giver is below `first`, by less than `LONGEST_BLOCK` less a row. So these
                // are within the `Options` that `record` chose.
                let given = unsafe {
                    options
                        .as_ptr()
                        .wrapping_add(first)
                        .wrapping_offset(place as isize)
                        .cast::<[u32; ROW]>()
                        .read()
                };
                all = std::array::from_fn(|index| all[index] | given[index]);
            }
            band.0 = all;
        }
        row.bands[self.givers.len()..].fill(Band::default());
    }
}

#[inline(always)]
fn give(options: &Options, heap: usize, Band(band): &mut Band) {
    let given = &options[ROW - heap % ROW..][..ROW];
    *band = std::array::from_fn(|index| band[index] | given[index]);
}
