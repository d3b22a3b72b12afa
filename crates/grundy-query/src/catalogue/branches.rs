//! What stands on each vertex of a rooted graph, which is how Hackenbush is explained and drawn.

use grundy_core::Natural;
use grundy_core::games::RootedGraph;

use crate::Result;
use crate::game::Valuer;

/// Edges that reach the root only through one vertex, and that stay joined without it.
pub(super) struct Branch {
    pub(super) value: Natural,
    /// Whether one edge holds all the rest.
    pub(super) is_bridge: bool,
}

/// The edges among `left` that `start` reaches without passing `closed`, taken out of it.
fn take_reachable(left: &mut Vec<[u32; 2]>, start: u32, closed: u32) -> Vec<[u32; 2]> {
    let (mut taken, mut waiting) = (Vec::new(), vec![start]);
    while let Some(vertex) = waiting.pop() {
        let before = taken.len();
        taken.extend(left.extract_if(.., |ends| vertex != closed && ends.contains(&vertex)));
        waiting.extend(taken[before..].as_flattened().iter().filter(|&&end| end != vertex));
    }
    taken
}

/// The branches on `vertex`. It takes quadratic time, so it is for graphs that are small enough to show.
pub(super) fn branches(
    graph: &RootedGraph,
    vertices: u32,
    vertex: u32,
    value: Valuer<RootedGraph>,
) -> Result<Vec<Branch>> {
    let mut left = graph.edges().to_vec();
    take_reachable(&mut left, graph.root(), vertex);
    let mut branches = Vec::new();
    while let Some(first) = left.iter().position(|ends| ends.contains(&vertex)) {
        let stem = left.remove(first);
        let above = stem[usize::from(stem[0] == vertex)];
        let mut edges = take_reachable(&mut left, above, vertex);
        let is_bridge = above != vertex && !edges.as_flattened().contains(&vertex);
        edges.push(stem);
        branches
            .push(Branch { value: value(&RootedGraph::new(vertices, edges, vertex)?)?, is_bridge });
    }
    Ok(branches)
}

pub(super) fn total(branches: &[Branch]) -> Natural {
    branches.iter().fold(Natural::ZERO, |total, branch| total ^ &branch.value)
}
