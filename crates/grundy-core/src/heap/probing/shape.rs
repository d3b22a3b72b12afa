//! How the heaps of a block are laid out in the bits that a probe loads.

/// One bit for each heap of a block that has one residue.
pub(super) type Lanes = [u64; 8];

/// Whole rows within 512 bits, less the 7 that loading at a byte's boundary may lose.
const MOST_LANES: usize = 496;
/// The same within 256 bits.
const SHORT_BLOCK: usize = 240;
pub(super) const LONGEST_BLOCK: usize = 2 * MOST_LANES;

/// The heap `period * lane + residue` of a block has that lane in the bits of that residue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Shape {
    /// 2 if even and odd heaps are kept apart, else 1.
    pub(super) period: usize,
    /// A multiple of 8, which makes the block whole rows.
    pub(super) lanes: usize,
}

impl Shape {
    /// A long block shares each probe among more heaps, but has more splits within itself.
    pub(super) fn new(period: usize, is_light: bool) -> Self {
        Self { period, lanes: if is_light { SHORT_BLOCK / period } else { MOST_LANES } }
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        self.period * self.lanes
    }

    pub(super) fn is_short(self) -> bool {
        self.lanes < MOST_LANES
    }

    /// The quotient and the remainder by the period.
    #[inline(always)]
    pub(super) fn divide(self, number: usize) -> (usize, usize) {
        (number >> (self.period - 1), number & (self.period - 1))
    }

    /// The class of a heap with this value: the value and the residue, as one number.
    #[inline(always)]
    pub(super) fn class(self, value: usize, heap: usize) -> usize {
        self.period * value + self.divide(heap).1
    }

    /// The lanes that it uses.
    #[inline(always)]
    pub(super) fn all_lanes(self) -> Lanes {
        let count = |word: usize| self.lanes.saturating_sub(64 * word) as u32;
        std::array::from_fn(|word| !u64::MAX.unbounded_shl(count(word)))
    }
}
