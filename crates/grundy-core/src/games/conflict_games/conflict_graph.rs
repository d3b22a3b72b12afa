//! A region as a graph, with an edge between spots that conflict.

use hashbrown::{HashMap, HashSet};

use super::split::Finder;
use super::{ConflictGame, Region, Spot};
use crate::budget::Meter;
use crate::games::TakeAndBreak;
use crate::{Budget, Error, Solved, Solver};

/// Spots that rule out just the same spots are the same move, and so share a vertex.
pub(super) struct ConflictGraph {
    /// The vertex of each spot of the region.
    pub(super) vertex_of: Vec<u32>,
    /// The neighbours of each vertex.
    pub(super) neighbours: Vec<Vec<u32>>,
}

/// The places in the region of a spot and those that it rules out, in order.
fn ruled_out<G: ConflictGame>(game: &G, region: &Region<G::Ground>, spot: Spot) -> Vec<u32> {
    let spots = game.conflicts(&region.ground, spot).chain([spot]);
    let found = spots.flat_map(|spot| region.spots.binary_search(&spot));
    let mut places: Vec<u32> = found.map(|place| place as u32).collect();
    places.sort_unstable();
    places
}

/// The value of a region that is a path, which is Dawson's chess, or a cycle, whose every move
/// leaves a path.
pub(super) fn chain_value<G: ConflictGame>(
    game: &G,
    region: &Region<G::Ground>,
    budget: &Budget,
) -> Result<Option<u32>, Error> {
    // Most other regions show in the middle that they are no chain, which spares building the graph.
    let mut near = HashSet::new();
    for place in ruled_out(game, region, region.spots[region.spots.len() / 2]) {
        near.insert(ruled_out(game, region, region.spots[place as usize]));
        if near.len() > 3 {
            return Ok(None);
        }
    }
    let Some((length, is_cycle)) = chain(game, region, budget)? else { return Ok(None) };
    let mut dawson = TakeAndBreak::octal("0.137")?.solver(budget);
    Ok(Some(if is_cycle {
        dawson.is_lost(&(length - 3).into())?.into()
    } else {
        dawson.value(&length.into())?.limb(0)
    }))
}

/// The number of different moves and whether they close a cycle, if none has three conflicts.
fn chain<G: ConflictGame>(
    game: &G,
    region: &Region<G::Ground>,
    budget: &Budget,
) -> Result<Option<(u64, bool)>, Error> {
    fn shape(degrees: impl ExactSizeIterator<Item = usize>) -> Option<(u64, bool)> {
        let (length, mut is_cycle) = (degrees.len() as u64, true);
        for degree in degrees {
            if degree > 2 {
                return None;
            }
            is_cycle &= degree == 2;
        }
        Some((length, is_cycle))
    }
    let mut finder = Finder::new(&region.spots);
    let degree = |&spot| {
        let others = game.conflicts(&region.ground, spot).filter(|&other| other != spot);
        others.flat_map(|other| finder.find(spot, other)).count()
    };
    // Only spots that are the same move can hide a chain, and finding those is slow.
    if let Some(plain) = shape(region.spots.iter().map(degree)) {
        return Ok(Some(plain));
    }
    let graph = ConflictGraph::of(game, region, usize::MAX, budget)?;
    Ok(graph.and_then(|graph| shape(graph.neighbours.iter().map(Vec::len))))
}

impl ConflictGraph {
    /// `None` if it has more than `most` vertices.
    pub(super) fn of<G: ConflictGame>(
        game: &G,
        region: &Region<G::Ground>,
        most: usize,
        budget: &Budget,
    ) -> Result<Option<Self>, Error> {
        let mut meter = Meter::new(budget);
        let mut vertices: HashMap<Vec<u32>, u32> = HashMap::new();
        let mut vertex_of = Vec::new();
        for &spot in &region.spots {
            let indices = ruled_out(game, region, spot);
            meter.work(indices.len())?;
            meter.claim(100 + indices.capacity() * size_of::<u32>())?;
            let unused = vertices.len() as u32;
            vertex_of.push(*vertices.entry(indices).or_insert(unused));
            if vertices.len() > most {
                return Ok(None);
            }
        }
        let mut neighbours = vec![Vec::new(); vertices.len()];
        for (mut near, vertex) in vertices {
            near.iter_mut().for_each(|index| *index = vertex_of[*index as usize]);
            near.retain(|&other| other != vertex);
            near.sort_unstable();
            near.dedup();
            neighbours[vertex as usize] = near;
        }
        Ok(Some(Self { vertex_of, neighbours }))
    }
}
