//! What a compiled sweep and the solver of dense tables pass to each other.
//!
//! The sweep visits cells in order. For each that has no value it runs the rule, marks the values
//! of the options, and stores their mex. When it cannot, it pauses at that cell.

use crate::region::MOST_AXES;

/// The top bit of a cell says that the others hold its value.
pub(crate) const KNOWN: u32 = 1 << 31;

/// The most lines of one cell.
pub(crate) const MOST_LINES: usize = 1024;

/// The most that one turn of a loop adds to them.
pub(crate) const MOST_LINES_IN_A_LOOP: usize = 32;
/// The most parts of a move on a line.
pub(crate) const MOST_PARTS: usize = 4;
/// The mex is sought this many stamps at a time, so there are as many past the limit.
pub(crate) const SPARE_STAMPS: usize = 16;

/// What is compiled into a sweep.
#[derive(Clone, Default)]
pub(crate) struct Layout {
    /// The first and the last value of each parameter. The last parameter changes fastest.
    pub(crate) bounds: Vec<(i64, i64)>,
    /// Wide cells have 32 bits. Narrow ones have 8, and values below 64, so one word holds all marks.
    pub(crate) is_wide: bool,
    /// Whether it looks for loops along lines. With wide cells it hands over the long ones.
    pub(crate) finds_lines: bool,
    /// Whether it stops when a variable of a loop outgrows 32 bits. That one check saves many.
    pub(crate) expects_small: bool,
    /// Whether it goes on after a miss, to note more. That makes its loops slower.
    pub(crate) notes_misses: bool,
}

/// What a sweep returns, unless it failed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Done = 1,
    /// The cell has misses, or lines, or a value that reaches the limit.
    Paused,
    /// One of its options lies outside the table.
    Outside,
}

/// Moves whose parts are evenly spaced cells. All but two of the parts stay put.
#[derive(Clone, Copy, Default)]
pub(crate) struct Line {
    /// Tells apart the places in the rule that yield lines.
    pub(crate) site: usize,
    pub(crate) parts: usize,
    /// How many moves there are; at least 2.
    pub(crate) len: usize,
    /// The cells of the first move, and of the last.
    pub(crate) first: [usize; MOST_PARTS],
    pub(crate) last: [usize; MOST_PARTS],
    /// How far apart the cells of each part are.
    pub(crate) step: [isize; MOST_PARTS],
}

/// So long an array has no default of its own.
#[repr(transparent)]
pub(crate) struct LineBuffer(pub(crate) [Line; MOST_LINES]);

impl Default for LineBuffer {
    fn default() -> Self {
        Self([Line::default(); _])
    }
}

#[derive(Default)]
pub(crate) struct SweepState {
    /// The address of the cells.
    pub(crate) table: usize,
    /// All values are below this power of two.
    pub(crate) limit: usize,
    /// Compiled code would make this constant anew for each mark.
    pub(crate) one: u64,
    /// The marks of a wide table: the address of a stamp for each value, and the stamp that means marked.
    pub(crate) seen: usize,
    pub(crate) stamp: u64,
    /// The address of the stamps for an index that is a cell as it stands, with its top bit as a sign.
    pub(crate) odd_seen: usize,
    /// The cell at hand, and how many are left to visit with it.
    pub(crate) at: [i64; MOST_AXES],
    pub(crate) left: usize,
    /// The corners of the cells to visit.
    pub(crate) first: [i64; MOST_AXES],
    pub(crate) last: [i64; MOST_AXES],
    pub(crate) outside: [i64; MOST_AXES],
    /// The address of the cells that were needed and had no value. It pauses once it is full.
    pub(crate) misses: usize,
    pub(crate) miss_count: usize,
    pub(crate) most_misses: usize,
    pub(crate) line_count: usize,
    pub(crate) lines: LineBuffer,
}
