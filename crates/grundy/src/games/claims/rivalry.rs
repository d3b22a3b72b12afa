//! A region as a graph, with an edge between rivals.

use hashbrown::HashMap;

use super::{Claims, Region};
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

impl Rivalry {
    pub(super) fn of<G: Claims>(
        game: &G,
        region: &Region<G::Ground>,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let mut meter = Meter::new(budget);
        let mut vertices: HashMap<Vec<u32>, u32> = HashMap::new();
        let mut vertex_of = Vec::new();
        for &spot in &region.spots {
            let ruled_out = game.rivals(&region.ground, spot).chain([spot]);
            let indices = ruled_out.flat_map(|spot| region.spots.binary_search(&spot));
            let mut indices: Vec<u32> = indices.map(|index| index as u32).collect();
            indices.sort_unstable();
            meter.work(indices.len())?;
            meter.claim(100 + indices.capacity() * size_of::<u32>())?;
            let unused = vertices.len() as u32;
            vertex_of.push(*vertices.entry(indices).or_insert(unused));
        }
        let mut neighbours = vec![Vec::new(); vertices.len()];
        for (mut near, vertex) in vertices {
            near.iter_mut().for_each(|index| *index = vertex_of[*index as usize]);
            near.retain(|&other| other != vertex);
            near.sort_unstable();
            near.dedup();
            neighbours[vertex as usize] = near;
        }
        Ok(Self { vertex_of, neighbours })
    }

    /// The value of a path, which is Dawson's chess, or of a cycle, whose every move leaves a path.
    pub(super) fn chain_value(&self, budget: &Budget) -> Result<Option<u32>, Error> {
        if self.neighbours.iter().any(|near| near.len() > 2) {
            return Ok(None);
        }
        let mut dawson = TakeAndBreak::octal("0.137")?.solver(budget);
        let length = self.neighbours.len() as u64;
        Ok(Some(if self.neighbours.iter().all(|near| near.len() == 2) {
            dawson.is_lost(&(length - 3).into())?.into()
        } else {
            dawson.value(&length.into())?.limb(0)
        }))
    }
}
