//! The mex over moves that run along lines of the table.
//!
//! A line of single parts changes little from one cell to the next, so its values are kept in a
//! [`Window`]. A line of splits, `a` with `m - a`, is not marked at all if the other moves leave few
//! candidates: a vector scan looks for each.

use grundy_core::{Budget, Error, Isa, Meter};
use hashbrown::HashMap;

use super::marks::Marks;
use super::window::Window;
use crate::runtime::sweep_state::{KNOWN, Line, MOST_LINES_IN_A_LOOP, SPARE_STAMPS};

/// Windows are only a cache, which is emptied when it has this size.
const MOST_BYTES: usize = 256 << 20;
/// After a scan has cost more than marking, so many cells go without.
const SCANS_SKIPPED: u32 = 32;

impl Line {
    fn cells_of(&self, part: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let (first, step) = (self.first[part], self.step[part]);
        (0..self.len as isize).map(move |index| first.wrapping_add_signed(index * step))
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = usize> {
        (0..self.parts).flat_map(|part| self.cells_of(part))
    }

    fn leads_to(&self, next: &Self) -> bool {
        (0..self.parts).all(|part| {
            self.step[part] == next.step[part]
                && self.last[part].wrapping_add_signed(self.step[part]) == next.first[part]
        })
    }

    /// The same without the parts that stay put, and the XOR of their values.
    #[inline(always)]
    fn moving(&self, cells: &[u32]) -> Option<(Self, u32)> {
        let (mut line, mut fixed) = (Self { parts: 0, ..*self }, 0);
        for part in 0..self.parts {
            let (first, last) = (self.first[part], self.last[part]);
            if first == last {
                fixed ^= cells[first].checked_sub(KNOWN)?;
            } else {
                let at = line.parts;
                (line.first[at], line.last[at], line.step[at]) = (first, last, self.step[part]);
                line.parts += 1;
            }
        }
        Some((line, fixed))
    }

    /// The cells of a part, if they are neighbours, and whether it runs up.
    #[inline(always)]
    fn row<'a>(&self, part: usize, cells: &'a [u32]) -> Option<(&'a [u32], bool)> {
        let (first, last) = (self.first[part], self.last[part]);
        (first.abs_diff(last) + 1 == self.len)
            .then(|| (&cells[first.min(last)..][..self.len], first < last))
    }

    /// Its two parts, if one runs up and the other down, cell by cell. Mirrored moves are left out.
    #[inline(always)]
    fn facing<'a>(&self, cells: &'a [u32]) -> Option<[&'a [u32]; 2]> {
        if self.parts != 2 {
            return None;
        }
        let ((a, is_up), (b, is_also_up)) = (self.row(0, cells)?, self.row(1, cells)?);
        let len = if self.first[0] == self.last[1] { self.len.div_ceil(2) } else { self.len };
        (is_up != is_also_up).then(|| [&a[..len], &b[self.len - len..]])
    }

    /// Stamps the value of each move, XOR `fixed`; `None` if a cell has no value.
    fn mark(&self, fixed: u32, cells: &[u32], marks: &mut Marks) -> Option<()> {
        let part = |part| self.cells_of(part).map(|cell| cells[cell]);
        let alone = |cell| (cell, KNOWN);
        match (self.parts, self.row(0, cells), self.row(1, cells)) {
            (1, Some((row, _)), _) => mark(row.iter().copied().map(alone), fixed, marks),
            (1, ..) => mark(part(0).map(alone), fixed, marks),
            _ if let Some([up, down]) = self.facing(cells) => {
                mark(up.iter().copied().zip(down.iter().rev().copied()), fixed, marks)
            }
            (2, Some((a, _)), Some((b, _))) => {
                mark(a.iter().copied().zip(b.iter().copied()), fixed, marks)
            }
            (2, ..) => mark(part(0).zip(part(1)), fixed, marks),
            (0, ..) => mark(std::iter::once(alone(KNOWN)), fixed, marks),
            _ => unreachable!("a sweep walks the lines on which more than two parts move"),
        }
    }
}

/// Joins each line to the last one of its site, where it goes on from that. The pieces of a loop
/// then share one window. Returns the lines that are left.
pub(super) fn joined(lines: &mut [Line]) -> &[Line] {
    let mut count = 0;
    for at in 0..lines.len() {
        let (earlier, [line, ..]) = lines.split_at_mut(at) else { break };
        let mut nearby = earlier[..count].iter_mut().rev().take(MOST_LINES_IN_A_LOOP);
        match nearby.find(|it| it.site == line.site).filter(|it| it.leads_to(line)) {
            Some(before) => (before.last, before.len) = (line.last, before.len + line.len),
            None => {
                if count < at {
                    earlier[count] = *line;
                }
                count += 1;
            }
        }
    }
    &lines[..count]
}

pub(super) struct Lines {
    windows: Vec<Window>,
    /// By the site, the step and the remainder of a line's cells.
    places: HashMap<[usize; 3], usize>,
    /// The windows and the facing lines of the cell at hand.
    open: Vec<usize>,
    facing: Vec<(Line, u32)>,
    turn: u64,
    scans_to_skip: u32,
    bytes: usize,
    isa: Isa,
    meter: Meter,
}

impl Lines {
    pub(super) fn new(budget: &Budget) -> Self {
        let (windows, places, open, facing, turn, scans_to_skip, bytes) = Default::default();
        let (isa, meter) = (Isa::best(), Meter::new(budget));
        Self { windows, places, open, facing, turn, scans_to_skip, bytes, isa, meter }
    }

    /// The least value that is neither stamped nor on a line; `None` if a line has a cell without one.
    pub(super) fn mex(
        &mut self,
        lines: &[Line],
        cells: &[u32],
        marks: &mut Marks,
    ) -> Result<Option<usize>, Error> {
        let bytes = self.bytes;
        let mex = self.try_mex(lines, cells, marks);
        let more = self.bytes - bytes;
        if more > 0 && (self.bytes > MOST_BYTES || self.meter.claim(more).is_err()) {
            *self = Self::new(self.meter.budget());
        }
        self.meter.work(256)?;
        Ok(mex)
    }

    fn try_mex(&mut self, lines: &[Line], cells: &[u32], marks: &mut Marks) -> Option<usize> {
        self.turn += 1;
        self.open.clear();
        self.facing.clear();
        for line in lines {
            let (line, fixed) = line.moving(cells)?;
            if line.facing(cells).is_some() {
                self.facing.push((line, fixed));
            } else if (line.parts, fixed) != (1, 0) || !self.slide(&line, cells)? {
                line.mark(fixed, cells, marks)?;
            }
        }
        let start = self.open.iter().map(|&window| self.windows[window].first_gap()).max();
        let mut candidate = self.unmarked(64 * start.unwrap_or(0), marks);
        let facing =
            || self.facing.iter().filter_map(|(line, fixed)| Some((line.facing(cells)?, fixed)));
        // A scan takes several pairs a cycle, and marking takes one.
        let pairs = || facing().map(|([up, _], _)| up.len()).sum::<usize>();
        let mut allowance = if self.scans_to_skip == 0 { 3 * pairs() } else { 0 };
        self.scans_to_skip = self.scans_to_skip.saturating_sub(1);
        let has_scanned = allowance > 0;
        while allowance > 0 {
            let mut scans = facing().map(|(pairs, fixed)| {
                self.isa.run(
                    #[inline(always)]
                    || scan(pairs, candidate as u32 ^ fixed, &mut allowance),
                )
            });
            if !scans.find(|&found| found != Some(false)).unwrap_or(Some(false))? {
                return Some(candidate);
            }
            candidate = self.unmarked(candidate + 1, marks);
        }
        self.facing.iter().try_for_each(|(line, fixed)| line.mark(*fixed, cells, marks))?;
        if has_scanned {
            self.scans_to_skip = SCANS_SKIPPED;
        }
        Some(self.unmarked(candidate, marks))
    }

    /// Moves a window onto a line of single parts; false if there is none to spare.
    fn slide(&mut self, line: &Line, cells: &[u32]) -> Option<bool> {
        const OVERHEAD: usize = 2 * size_of::<(Window, [usize; 4])>();
        let (first, step) = (line.first[0].min(line.last[0]), line.step[0].unsigned_abs());
        let (start, remainder) = if step == 1 { (first, 0) } else { (first / step, first % step) };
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
    fn unmarked(&self, least: usize, marks: &Marks) -> usize {
        let (mut index, mut below) = (least / 64, (1 << (least % 64)) - 1);
        loop {
            let words = self.open.iter().map(|&window| self.windows[window].word(index));
            let mut gaps = !words.fold(below, |all: u64, word| all | word);
            while gaps != 0 {
                let value = 64 * index + gaps.trailing_zeros() as usize;
                if marks.seen.get(value) != Some(&marks.stamp) {
                    return value;
                }
                gaps &= gaps - 1;
            }
            (index, below) = (index + 1, 0);
        }
    }
}

/// Stamps the XOR of each pair of cells and `fixed`; `None` if one has no value.
#[inline(always)]
fn mark(
    pairs: impl Iterator<Item = (u32, u32)> + Clone,
    fixed: u32,
    marks: &mut Marks,
) -> Option<()> {
    // Apart from the stores, this pass is vectorised.
    if pairs.clone().fold(KNOWN, |all, (a, b)| all & a & b) == 0 {
        return None;
    }
    let (mask, stamp) = (marks.seen.len().checked_sub(SPARE_STAMPS + 1)? as u32, marks.stamp);
    let seen = &mut marks.seen[..mask as usize + 1];
    pairs.for_each(|(a, b)| seen[((a ^ b ^ fixed) & mask) as usize] = stamp);
    Some(())
}

/// Whether a pair is worth `value`; `None` if it meets a cell without a value.
#[inline(always)]
fn scan([up, down]: [&[u32]; 2], value: u32, allowance: &mut usize) -> Option<bool> {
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
