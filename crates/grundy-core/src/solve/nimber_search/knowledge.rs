//! What has been proved about the value of a position.

/// Values below this are asked about one by one. Higher ones are found by plain mex.
pub(super) const HIGH: u32 = 16;

/// The values that a position may still have.
///
/// Bit `n` stands for the value `n`, and bit [`HIGH`] for all the high ones. Once one value is
/// left, it is held as a number under the flag [`EXACT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Knowledge(u32);

/// Above any value: a position has at most 10^6 moves.
const EXACT: u32 = 1 << (Knowledge::BITS - 1);

/// What a search is to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    Value,
    /// Whether the value is this one.
    Is(u32),
}

impl Knowledge {
    pub(super) const BITS: u32 = 24;
    pub(super) const NONE: Self = Self((2 << HIGH) - 1);

    pub(super) fn exactly(value: u32) -> Self {
        Self(EXACT | value)
    }

    pub(super) fn from_bits(bits: u32) -> Self {
        Self(bits & ((1 << Self::BITS) - 1))
    }

    pub(super) fn to_bits(self) -> u32 {
        self.0
    }

    pub(super) fn value(self) -> Option<u32> {
        (self.0 & EXACT != 0).then_some(self.0 ^ EXACT)
    }

    pub(super) fn allows(self, value: u32) -> bool {
        self.value().map_or(self.0 >> value.min(HIGH) & 1 == 1, |exact| exact == value)
    }

    /// The least value that is left, or [`HIGH`], while several are.
    pub(super) fn least(self) -> u32 {
        self.0.trailing_zeros()
    }

    /// Whether a greater value is left than this one, which is below [`HIGH`], while several are.
    pub(super) fn allows_above(self, value: u32) -> bool {
        self.0 >> value > 1
    }

    /// How many values below `end` are left, while several are.
    pub(super) fn count_below(self, end: u32) -> u32 {
        (self.0 & ((1 << end) - 1)).count_ones()
    }

    pub(super) fn settles(self, goal: Goal) -> bool {
        self.value().is_some() || matches!(goal, Goal::Is(value) if !self.allows(value))
    }

    /// Knowing too that some option has this value.
    pub(super) fn with_option(self, value: u32) -> Self {
        if value < HIGH { self.among(!(1 << value)) } else { self }
    }

    /// Knowing too that no option has this value, which is below [`HIGH`].
    pub(super) fn without_option(self, value: u32) -> Self {
        self.among((2 << value) - 1)
    }

    pub(super) fn and(self, other: Self) -> Self {
        if other.value().is_some() { other } else { self.among(other.0) }
    }

    fn among(self, values: u32) -> Self {
        let left = self.0 & values;
        if self.value().is_some() {
            self
        } else if left & left.wrapping_sub(1) == 0 && left < 1 << HIGH {
            Self::exactly(left.trailing_zeros())
        } else {
            Self(left)
        }
    }
}
