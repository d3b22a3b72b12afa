//! The cells of a dense table.

use grundy_core::{Budget, Error, Meter, ask_for_large_pages};

use super::{Point, Stretch};
use crate::runtime::sweep_state::{KNOWN, Layout};

/// A cell holds 0 until play reaches it, and this until it has its value.
pub(super) const ON_PATH: u32 = 1;

enum Cells {
    Narrow(Vec<u8>),
    Wide(Vec<u32>),
}

pub(super) struct Grid {
    pub(super) layout: Layout,
    cells: Cells,
    _meter: Meter,
}

impl Layout {
    pub(super) fn cells(&self) -> Option<usize> {
        let len = |&(first, last): &(i64, i64)| {
            usize::try_from(last.checked_sub(first)?.checked_add(1)?).ok()
        };
        self.bounds.iter().try_fold(1usize, |cells, bounds| cells.checked_mul(len(bounds)?))
    }
}

fn widened(cell: u8) -> u32 {
    u32::from(cell & 0x80) << 24 | u32::from(cell & 0x7f)
}

impl Grid {
    pub(super) fn new(layout: Layout, is_whole: bool, budget: &Budget) -> Result<Self, Error> {
        let (len, mut meter) = (layout.cells().ok_or(Error::OutOfMemory)?, Meter::new(budget));
        meter.claim(len.saturating_mul(if layout.is_wide { 4 } else { 1 }))?;
        // The system hands out zeros page by page, so cells that play never nears cost nothing.
        let mut cells =
            if layout.is_wide { Cells::Wide(vec![0; len]) } else { Cells::Narrow(vec![0; len]) };
        match &mut cells {
            Cells::Narrow(cells) if is_whole => ask_for_large_pages(cells),
            Cells::Wide(cells) if is_whole => ask_for_large_pages(cells),
            _ => {}
        }
        Ok(Self { layout, cells, _meter: meter })
    }

    pub(super) fn address(&mut self) -> usize {
        match &mut self.cells {
            Cells::Narrow(cells) => cells.as_mut_ptr().expose_provenance(),
            Cells::Wide(cells) => cells.as_mut_ptr().expose_provenance(),
        }
    }

    pub(super) fn wide_cells(&self) -> Option<&[u32]> {
        if let Cells::Wide(cells) = &self.cells { Some(cells) } else { None }
    }

    #[inline]
    pub(super) fn get(&self, cell: usize) -> u32 {
        match &self.cells {
            Cells::Narrow(cells) => widened(cells[cell]),
            Cells::Wide(cells) => cells[cell],
        }
    }

    #[inline]
    pub(super) fn set(&mut self, cell: usize, content: u32) {
        match &mut self.cells {
            Cells::Narrow(cells) => cells[cell] = (content >> 24 | content) as u8,
            Cells::Wide(cells) => cells[cell] = content,
        }
    }

    #[inline]
    pub(super) fn cell(&self, point: &Point) -> Option<usize> {
        self.layout.bounds.iter().zip(point).try_fold(0, |cell, (&(first, last), &at)| {
            let len = (last - first + 1) as usize;
            (first..=last).contains(&at).then(|| cell * len + (at - first) as usize)
        })
    }

    #[inline]
    pub(super) fn point(&self, mut cell: usize) -> Point {
        let mut point = Point::default();
        for (axis, &(first, last)) in self.layout.bounds.iter().enumerate().skip(1).rev() {
            let len = (last - first + 1) as usize;
            (point[axis], cell) = (first + (cell % len) as i64, cell / len);
        }
        point[0] = self.layout.bounds[0].0 + cell as i64;
        point
    }

    /// Copies the values of a table that this one holds.
    pub(super) fn take_values(&mut self, old: &Self) {
        const PIECE: usize = 1 << 10;
        let row = old.layout.bounds.last().map_or(1, |(first, last)| (last - first + 1) as usize);
        let rows = (0..old.layout.cells().unwrap_or_default()).step_by(row);
        let pieces = rows.flat_map(|start| {
            (0..row).step_by(PIECE).map(move |at| start + at..start + row.min(at + PIECE))
        });
        for piece in pieces {
            let is_reached = match &old.cells {
                Cells::Narrow(cells) => cells[piece.clone()].iter().fold(0, |a, b| a | b) != 0,
                Cells::Wide(cells) => cells[piece.clone()].iter().fold(0, |a, b| a | b) != 0,
            };
            if is_reached && let Some(target) = self.cell(&old.point(piece.start)) {
                let contents = (target..).zip(piece.map(|cell| old.get(cell)));
                let known = contents.filter(|(_, content)| content & KNOWN != 0);
                known.for_each(|(cell, content)| self.set(cell, content));
            }
        }
    }

    /// Appends the values of a stretch that has them all.
    pub(super) fn copy(&self, mut stretch: Stretch, values: &mut Vec<u32>) {
        let axes = self.layout.bounds.len();
        // Where the stretch spans whole rows, one runs on into the next.
        let is_whole =
            |&axis: &usize| self.layout.bounds[axis] == (stretch.first[axis], stretch.last[axis]);
        let outer = (1..axes).rev().take_while(is_whole).last().unwrap_or(axes) - 1;
        while stretch.count > 0
            && let Some(start) = self.cell(&stretch.at)
        {
            let mut end = stretch.at;
            end[outer..].copy_from_slice(&stretch.last[outer..]);
            let len = (self.cell(&end).unwrap_or(start) + 1 - start).min(stretch.count);
            let row = start..start + len;
            match &self.cells {
                Cells::Narrow(all) => values.extend(all[row].iter().map(|it| u32::from(it & 0x7f))),
                Cells::Wide(all) => values.extend(all[row].iter().map(|it| it & !KNOWN)),
            }
            stretch.advance(len);
        }
    }
}
