//! A placement game as a conflict game: its theorems, and the frames that its regions fit.

use std::collections::BTreeSet;

use super::Placement;
use super::frame::frame_engine;
use super::layout::Layout;
use super::piece::{Cell, bounds};
use super::strips::{is_strip, strip_engine};
use crate::budget::Meter;
use crate::games::conflict_games::{ConflictGame, Engine, Play, Region, Spot};
use crate::{Board, Budget, Error};

impl Placement {
    fn cells<'a>(&'a self, region: &'a Region<()>) -> impl Iterator<Item = Cell> + 'a {
        region.spots.iter().flat_map(|&spot| self.0.cells(spot))
    }

    /// The smallest layout that holds a region.
    fn layout(&self, region: &Region<()>) -> Layout {
        let [low, high] = bounds(self.cells(region));
        let (height, width) = ((high.0 - low.0 + 1) as u32, (high.1 - low.1 + 1) as u32);
        Layout { rows: height.min(width), columns: height.max(width) }
    }

    /// A full rectangle of that length is a chain or out of reach, and its centre may decide it.
    fn is_strip(&self, region: &Region<()>) -> bool {
        let Layout { rows, columns } = self.layout(region);
        is_strip(&self.0, &region.spots)
            && BTreeSet::from_iter(self.cells(region)).len() < rows as usize * columns as usize
    }
}

impl ConflictGame for Placement {
    type Ground = ();
    type Layout = Layout;

    fn spots(&self, board: &Board, meter: &mut Meter) -> Result<((), Vec<Spot>), Error> {
        let mut spots = Vec::new();
        meter.work(board.rows() * board.columns())?;
        let listed = self.0.free_spots(board).try_for_each(|spot| meter.push(&mut spots, spot));
        // They are dropped before any search starts.
        meter.release(spots.capacity() * size_of::<Spot>());
        listed.map(|()| ((), spots))
    }

    fn conflicts(&self, (): &(), spot: Spot) -> impl Iterator<Item = Spot> {
        self.0.overlapping(spot)
    }

    fn after(&self, board: &Board, spot: Spot) -> Option<Board> {
        let mut board = board.clone();
        self.0.cells(spot).for_each(|(row, column)| board.toggle(row as usize, column as usize));
        Some(board)
    }

    fn theorem(&self, region: &Region<()>) -> Option<u32> {
        // In two full rows of Cram, a flat domino is answered by the one beside it, and an upright
        // one by another. So each column is in effect one move.
        let Layout { rows, columns } = self.layout(region);
        if self.0.is_domino() && rows == 2 && region.spots.len() == 3 * columns as usize - 2 {
            return Some(columns % 2);
        }
        let bounds = bounds(self.cells(region));
        let is_answered = |&spot: &Spot| {
            let image = self.0.half_turned(spot, bounds);
            image != spot
                && region.spots.binary_search(&image).is_ok()
                && self.0.overlapping(spot).all(|other| other != image)
        };
        region.spots.iter().all(is_answered).then_some(0)
    }

    /// The placement in the very centre.
    fn promising(&self, region: &Region<()>) -> Option<Spot> {
        let bounds = bounds(self.cells(region));
        region.spots.iter().copied().find(|&spot| self.0.half_turned(spot, bounds) == spot)
    }

    fn own_engine(
        &self,
        regions: &[Region<()>],
        play: Play,
        budget: &Budget,
    ) -> Option<(Layout, Box<dyn Engine>)> {
        let layouts = regions.iter().map(|region| self.layout(region));
        let layout = layouts.fold(Layout { rows: 1, columns: 2 }, |a, b| Layout {
            rows: a.rows.max(b.rows),
            columns: a.columns.max(b.columns),
        });
        if matches!(regions, [region] if play == Play::Normal && self.is_strip(region)) {
            return Some((layout, strip_engine(layout, &self.0, budget)));
        }
        Some((layout, frame_engine(layout, &self.0, play, budget)?))
    }

    fn lay_out(&self, layout: &Layout, region: &Region<()>) -> Option<Vec<u32>> {
        let [low, high] = bounds(self.cells(region));
        let is_tall = high.0 - low.0 > high.1 - low.1;
        let bit = |(row, column): Cell| {
            let (row, column) = ((row - low.0) as u32, (column - low.1) as u32);
            if is_tall { layout.bit(column, row) } else { layout.bit(row, column) }
        };
        self.cells(region).map(bit).collect()
    }

    fn suits(&self, layout: &Layout, region: &Region<()>) -> bool {
        let width = layout.width();
        width == self.layout(region).width() && (width.is_some() || self.is_strip(region))
    }
}
