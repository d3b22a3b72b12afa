//! What placement games and Node-Kayles share: a move takes a free spot, and so rules out the
//! spots that conflict with it. Each is Node-Kayles on the graph of those conflicts.
//!
//! The components of that graph are independent regions. A region is valued by a theorem if one
//! applies, and otherwise by a search over sets of bits.

mod conflict_graph;
mod engine;
mod engine_cache;
mod solver;
mod split;
mod subgraphs;
mod symmetries;

pub(super) use engine::{Engine, Play, Sets, engine};
pub(super) use solver::ByRegions;
pub(super) use subgraphs::MOST_VERTICES;

use self::split::split;
use crate::budget::Meter;
use crate::{Budget, Error, Game};

pub(super) type Spot = u64;

/// Spots that are still free and that conflicts connect.
#[derive(Clone)]
pub(super) struct Region<Ground> {
    pub(super) ground: Ground,
    /// Increasing, and never empty.
    pub(super) spots: Vec<Spot>,
}

pub(super) trait ConflictGame: Game {
    /// What decides, beside their numbers, which spots conflict.
    type Ground: Clone + PartialEq;
    /// How the game's own engine lays regions out in bits.
    type Layout;

    /// The ground of a position, and its free spots in increasing order.
    fn spots(
        &self,
        position: &Self::Position,
        meter: &mut Meter,
    ) -> Result<(Self::Ground, Vec<Spot>), Error>;

    /// The other spots that taking `spot` rules out, free or not.
    fn conflicts(&self, ground: &Self::Ground, spot: Spot) -> impl Iterator<Item = Spot>;

    /// The option that takes `spot`, as [`Game::moves`] gives it.
    fn after(&self, position: &Self::Position, spot: Spot) -> Option<Self::Position>;

    /// The value in normal play, if a theorem of this game gives it.
    fn theorem(&self, _region: &Region<Self::Ground>) -> Option<u32> {
        None
    }

    /// A move that is likely to leave what a theorem values.
    fn promising(&self, _region: &Region<Self::Ground>) -> Option<Spot> {
        None
    }

    /// An engine that is quicker than the one for graphs, if these regions fit one.
    fn own_engine(
        &self,
        _regions: &[Region<Self::Ground>],
        _play: Play,
        _budget: &Budget,
    ) -> Option<(Self::Layout, Box<dyn Engine>)> {
        None
    }

    /// The bits of a region in a layout, if it fits.
    fn lay_out(&self, _layout: &Self::Layout, _region: &Region<Self::Ground>) -> Option<Vec<u32>> {
        None
    }

    /// Whether a layout that holds a region would search it as fast as one made for it.
    fn suits(&self, _layout: &Self::Layout, _region: &Region<Self::Ground>) -> bool {
        true
    }

    fn regions(
        &self,
        position: &Self::Position,
        meter: &mut Meter,
    ) -> Result<Vec<Region<Self::Ground>>, Error> {
        let (ground, spots) = self.spots(position, meter)?;
        split(self, &ground, &spots, &vec![false; spots.len()], meter)
    }

    /// The regions that are left of one after taking `spot`.
    fn leftovers(
        &self,
        region: &Region<Self::Ground>,
        spot: Spot,
        meter: &mut Meter,
    ) -> Result<Vec<Region<Self::Ground>>, Error> {
        let mut is_gone = vec![false; region.spots.len()];
        let gone = self.conflicts(&region.ground, spot).chain([spot]);
        gone.flat_map(|spot| region.spots.binary_search(&spot))
            .for_each(|index| is_gone[index] = true);
        split(self, &region.ground, &region.spots, &is_gone, meter)
    }
}
