//! The mex over moves that run along lines of the table.
//!
//! A line of single parts changes little from one cell to the next, so its values are kept in a
//! [`Window`]. A line of splits, `a` with `m - a`, is not marked at all if the other moves leave few
//! candidates: a vector scan looks for each.

use grundy::internal::{Isa, Meter};
use grundy::{Budget, Error};
use hashbrown::HashMap;

use super::window::Window;
use crate::runtime::pad::{KNOWN, Line};

/// Windows are only a cache, which is emptied when it has this size.
const MOST_BYTES: usize = 256 << 20;
/// After a hunt has cost more than marking, so many cells go without.
const REST: u32 = 32;

impl Line {
    /// How far apart the cells of one part are.
    fn step(&self, part: usize) -> isize {
        (self.last[part] as isize - self.first[part] as isize) / (self.len as isize - 1)
    }

    fn cells_of(&self, part: usize) -> impl Iterator<Item = usize> + use<> {
        let (first, step) = (self.first[part], self.step(part));
        (0..self.len as isize).map(move |index| first.wrapping_add_signed(index * step))
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = usize> {
        (0..self.parts).flat_map(|part| self.cells_of(part))
    }

    /// Its two parts, if one runs up and the other down, cell by cell. Mirrored moves are left out.
    fn facing<'a>(&self, cells: &'a [u32]) -> Option<[&'a [u32]; 2]> {
        let up = (0..2).find(|&part| self.last[part] == self.first[part] + self.len - 1)?;
        let (start, end) = (self.first[up], self.first[1 - up]);
        let len = if self.last[1 - up] == start { self.len.div_ceil(2) } else { self.len };
        (self.parts == 2 && end == self.last[1 - up] + self.len - 1)
            .then(|| [&cells[start..][..len], &cells[end + 1 - len..][..len]])
    }
}

pub(super) struct Lines {
    windows: Vec<Window>,
    /// By the site, the step and the remainder of a line's cells.
    places: HashMap<[usize; 3], usize>,
    /// The windows and the facing lines of the cell at hand.
    open: Vec<usize>,
    facing: Vec<Line>,
    turn: u64,
    resting: u32,
    bytes: usize,
    isa: Isa,
    meter: Meter,
}

impl Lines {
    pub(super) fn new(budget: &Budget) -> Self {
        let (windows, places, open, facing, turn, resting, bytes) = Default::default();
        Self {
            windows,
            places,
            open,
            facing,
            turn,
            resting,
            bytes,
            isa: Isa::best(),
            meter: Meter::new(budget),
        }
    }

    /// The least value that is neither stamped nor on a line; `None` if a line has a cell without one.
    pub(super) fn mex(
        &mut self,
        lines: &[Line],
        cells: &[u32],
        seen: &mut [u32],
        stamp: u32,
    ) -> Result<Option<usize>, Error> {
        let bytes = self.bytes;
        let mex = self.try_mex(lines, cells, seen, stamp);
        if self.bytes > bytes
            && (self.bytes > MOST_BYTES || self.meter.claim(self.bytes - bytes).is_err())
        {
            *self = Self::new(self.meter.budget());
        }
        self.meter.work(256)?;
        Ok(mex)
    }

    fn try_mex(
        &mut self,
        lines: &[Line],
        cells: &[u32],
        seen: &mut [u32],
        stamp: u32,
    ) -> Option<usize> {
        self.turn += 1;
        self.open.clear();
        self.facing.clear();
        for line in lines {
            if line.facing(cells).is_some() {
                self.facing.push(*line);
            } else if line.parts == 2 {
                mark(
                    line.cells_of(0).zip(line.cells_of(1)).map(|(a, b)| (cells[a], cells[b])),
                    seen,
                    stamp,
                )?;
            } else if !self.slide(line, cells)? {
                mark(line.cells_of(0).map(|cell| (cells[cell], KNOWN)), seen, stamp)?;
            }
        }
        let start = self.open.iter().map(|&window| self.windows[window].first_gap()).max();
        let mut candidate = self.unmarked(64 * start.unwrap_or(0), seen, stamp);
        let facing = || self.facing.iter().filter_map(|line| line.facing(cells));
        // A scan takes several pairs a cycle, and marking takes one.
        let mut allowance =
            if self.resting == 0 { 3 * facing().map(|[up, _]| up.len()).sum::<usize>() } else { 0 };
        self.resting = self.resting.saturating_sub(1);
        let has_hunted = allowance > 0;
        while allowance > 0 {
            let mut scans = facing().map(|pairs| {
                self.isa.run(
                    #[inline(always)]
                    || hunt(pairs, candidate as u32, &mut allowance),
                )
            });
            if !scans.try_fold(false, |found, scan| Some(found | scan?))? {
                return Some(candidate);
            }
            candidate = self.unmarked(candidate + 1, seen, stamp);
        }
        for [up, down] in facing() {
            mark(up.iter().copied().zip(down.iter().rev().copied()), seen, stamp)?;
        }
        if has_hunted {
            self.resting = REST;
        }
        Some(self.unmarked(candidate, seen, stamp))
    }

    /// Moves a window onto a line of single parts; false if there is none to spare.
    fn slide(&mut self, line: &Line, cells: &[u32]) -> Option<bool> {
        const OVERHEAD: usize = 2 * size_of::<(Window, [usize; 4])>();
        let (first, span) = (line.first[0].min(line.last[0]), line.first[0].abs_diff(line.last[0]));
        let (step, start, remainder) = match span {
            0 => return Some(false),
            _ if span + 1 == line.len => (1, first, 0),
            _ => {
                let step = span / (line.len - 1);
                (step, first / step, first % step)
            }
        };
        let place = *self.places.entry([line.site, step, remainder]).or_insert_with(|| {
            self.bytes += OVERHEAD;
            self.windows.push(Window::default());
            self.windows.len() - 1
        });
        let window = &mut self.windows[place];
        if std::mem::replace(&mut window.turn, self.turn) == self.turn {
            return Some(false);
        }
        let bytes = window.bytes();
        let moved =
            window.move_to(start..start + line.len, |place| cells[remainder + place * step]);
        self.bytes += window.bytes() - bytes;
        self.open.push(place);
        moved.map(|()| true)
    }

    /// The least value from `least` that is neither stamped nor in a window.
    fn unmarked(&self, least: usize, seen: &[u32], stamp: u32) -> usize {
        let (mut index, mut below) = (least / 64, (1 << (least % 64)) - 1);
        loop {
            let mut gaps = !self
                .open
                .iter()
                .fold(below, |all: u64, &window| all | self.windows[window].word(index));
            while gaps != 0 {
                let value = 64 * index + gaps.trailing_zeros() as usize;
                if seen.get(value) != Some(&stamp) {
                    return value;
                }
                gaps &= gaps - 1;
            }
            (index, below) = (index + 1, 0);
        }
    }
}

/// Stamps the XOR of each pair of cells; `None` if one has no value.
#[inline(always)]
fn mark(pairs: impl Iterator<Item = (u32, u32)>, seen: &mut [u32], stamp: u32) -> Option<()> {
    let (mut all, mask) = (KNOWN, seen.len().checked_sub(2)?);
    let seen = &mut seen[..=mask];
    for (a, b) in pairs {
        all &= a & b;
        seen[(a ^ b) as usize & mask] = stamp;
    }
    (all != 0).then_some(())
}

/// Whether a pair is worth `value`; `None` if it meets a cell without a value.
#[inline(always)]
fn hunt([up, down]: [&[u32]; 2], value: u32, allowance: &mut usize) -> Option<bool> {
    for (up, down) in up.chunks(256).zip(down.rchunks(256)) {
        let (mut all, mut hits) = (KNOWN, 0u32);
        for (a, b) in up.iter().zip(down.iter().rev()) {
            all &= a & b;
            hits |= u32::from(a ^ b == value);
        }
        *allowance = allowance.saturating_sub(up.len() + 32);
        if all == 0 || hits != 0 {
            return (all != 0).then_some(true);
        }
    }
    Some(false)
}
