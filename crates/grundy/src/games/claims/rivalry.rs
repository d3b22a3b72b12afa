//! A region as a graph, with an edge between rivals.

use hashbrown::{HashMap, HashSet};

use super::{Claims, Region, Spot};
use crate::budget::Meter;
use crate::games::TakeAndBreak;
use crate::{Budget, Error, Solved, Solver};

/// Spots that rule out just the same spots are the same move, and so share a vertex.
pub(super) struct Rivalry {
    /// The vertex of each spot of the region.
    pub(super) vertex_of: Vec<u32>,
    /// The neighbours of each vertex.
    pub(super) neighbours: Vec<Vec<u32>>,
}

/// The places in the region of a spot and its rivals, in order.
fn ruled_out<G: Claims>(game: &G, region: &Region<G::Ground>, spot: Spot) -> Vec<u32> {
    let spots = game.rivals(&region.ground, spot).chain([spot]);
    let mut places: Vec<u32> = spots
        .flat_map(|spot| region.spots.binary_search(&spot))
        .map(|place| place as u32)
        .collect();
    places.sort_unstable();
    places
}

/// The value of a region that is a path, which is Dawson's chess, or a cycle, whose every move
/// leaves a path.
pub(super) fn chain_value<G: Claims>(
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
    let graph = Rivalry::of(game, region, usize::MAX, budget)?.map(|graph| graph.neighbours);
    let Some(graph) = graph.filter(|graph| graph.iter().all(|near| near.len() <= 2)) else {
        return Ok(None);
    };
    let (mut dawson, length) = (TakeAndBreak::octal("0.137")?.solver(budget), graph.len() as u64);
    Ok(Some(if graph.iter().all(|near| near.len() == 2) {
        dawson.is_lost(&(length - 3).into())?.into()
    } else {
        dawson.value(&length.into())?.limb(0)
    }))
}

impl Rivalry {
    /// `None` if it has more than `most` vertices.
    pub(super) fn of<G: Claims>(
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
