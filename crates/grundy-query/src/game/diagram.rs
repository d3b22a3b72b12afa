//! A position as a graph, ready to be drawn.

use crate::Result;
use crate::error::too_large;

const MOST_VERTICES: usize = 300;
const MOST_EDGES: usize = 3000;

pub(crate) struct Vertex {
    pub(crate) name: String,
    /// What is written in it.
    pub(crate) value: String,
    pub(crate) is_shaded: bool,
    pub(crate) is_moved: bool,
}

impl Vertex {
    pub(crate) fn new(name: &str, value: impl ToString, is_shaded: bool) -> Self {
        Self { name: name.into(), value: value.to_string(), is_shaded, is_moved: false }
    }
}

/// A position as a graph.
pub(crate) struct Diagram {
    pub(crate) vertices: Vec<Vertex>,
    /// The ends of each edge, and whether the winning move uses it.
    pub(crate) edges: Vec<([usize; 2], bool)>,
    /// The vertex at the top. Without one, edges may be arrows.
    pub(crate) root: Option<usize>,
    pub(crate) is_directed: bool,
    /// What the numbers and the shading mean.
    pub(crate) legend: &'static str,
}

impl Diagram {
    pub(crate) fn check_size(vertices: usize, edges: usize) -> Result<()> {
        if vertices > MOST_VERTICES || edges > MOST_EDGES {
            too_large!("a picture has at most {MOST_VERTICES} vertices and {MOST_EDGES} edges");
        }
        Ok(())
    }

    /// Takes over the marks of another part on the same graph.
    pub(crate) fn overlay(&mut self, other: &Self) {
        for (own, other) in self.vertices.iter_mut().zip(&other.vertices) {
            (own.is_shaded, own.is_moved) =
                (own.is_shaded || other.is_shaded, own.is_moved || other.is_moved);
        }
        self.edges.iter_mut().zip(&other.edges).for_each(|(own, other)| own.1 |= other.1);
    }
}
