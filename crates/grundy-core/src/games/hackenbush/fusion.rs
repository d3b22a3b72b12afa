//! The fusion principle in one depth-first search.
//!
//! A bridge carries (what is beyond it) + 1 towards the root. Any other edge lies on a cycle, and
//! becomes a loop worth 1 when its 2-edge-connected piece is fused into a vertex. Low-links tell
//! the two apart on the way back up.

use std::sync::Arc;

use super::RootedGraph;
use crate::budget::Meter;
use crate::{Budget, Error, Flow};

const NONE: u32 = u32::MAX;

/// The edges at each vertex, in one array.
struct Incidence {
    graph: RootedGraph,
    starts: Vec<u32>,
    edges: Vec<u32>,
}

impl Incidence {
    fn new(graph: &RootedGraph, meter: &mut Meter) -> Result<Self, Error> {
        let mut starts = meter.filled(0u32, graph.vertices as usize + 1)?;
        for &end in graph.edges.as_flattened() {
            starts[end as usize] += 1;
        }
        for vertex in 1..starts.len() {
            starts[vertex] += starts[vertex - 1];
        }
        let mut edges = meter.filled(0u32, 2 * graph.edges.len())?;
        for (edge, ends) in (0..).zip(graph.edges.iter()) {
            for &end in ends {
                starts[end as usize] -= 1;
                edges[starts[end as usize] as usize] = edge;
            }
        }
        Ok(Self { graph: graph.clone(), starts, edges })
    }

    fn across(&self, edge: u32, vertex: u32) -> u32 {
        let [a, b] = self.graph.edges[edge as usize];
        a ^ b ^ vertex
    }
}

#[derive(Clone, Copy)]
struct Node {
    /// Its place in the order of the search.
    entered: u32,
    /// The earliest place that its subtree reaches by one edge outside the search tree.
    low: u32,
    /// The fused value of its subtree.
    value: u32,
    /// The edge by which the search came.
    via: u32,
    /// Where the search goes on in the incidence list.
    cursor: u32,
}

impl Node {
    const UNSEEN: Self = Self { entered: NONE, low: NONE, value: 0, via: NONE, cursor: 0 };

    /// Whether it is the vertex of its piece that is nearest the root, so `via` is a bridge.
    fn tops_a_piece(&self) -> bool {
        self.low == self.entered
    }
}

struct Pass {
    nodes: Vec<Node>,
    order: Vec<u32>,
}

impl Pass {
    fn new(vertices: u32, meter: &mut Meter) -> Result<Self, Error> {
        let mut order = Vec::new();
        meter.reserve(&mut order, vertices as usize)?;
        Ok(Self { nodes: meter.filled(Node::UNSEEN, vertices as usize)?, order })
    }

    /// The value of all that `root` reaches. Where `fixed(edge, far end)` gives a number, the edge
    /// is not followed and counts as that.
    fn run(
        &mut self,
        incidence: &Incidence,
        root: u32,
        fixed: impl Fn(u32, u32) -> Option<u32>,
        meter: &mut Meter,
    ) -> Result<u32, Error> {
        for vertex in self.order.drain(..) {
            self.nodes[vertex as usize] = Node::UNSEEN;
        }
        self.enter(incidence, root, NONE);
        let mut vertex = root;
        loop {
            meter.work(1)?;
            let here = self.nodes[vertex as usize];
            if here.cursor == incidence.starts[vertex as usize + 1] {
                if here.via == NONE {
                    return Ok(here.value);
                }
                vertex = incidence.across(here.via, vertex);
                let parent = &mut self.nodes[vertex as usize];
                parent.low = parent.low.min(here.low);
                parent.value ^= if here.tops_a_piece() { here.value + 1 } else { here.value ^ 1 };
                continue;
            }
            let edge = incidence.edges[here.cursor as usize];
            let far = incidence.across(edge, vertex);
            let far_entered = self.nodes[far as usize].entered;
            let node = &mut self.nodes[vertex as usize];
            // A loop is listed twice in a row, and counts once.
            node.cursor += if far == vertex { 2 } else { 1 };
            if let Some(worth) = fixed(edge, far) {
                node.value ^= worth;
            } else if far_entered == NONE {
                self.enter(incidence, far, edge);
                vertex = far;
            } else if far_entered <= here.entered && edge != here.via {
                node.low = node.low.min(far_entered);
                node.value ^= 1;
            }
        }
    }

    fn enter(&mut self, incidence: &Incidence, vertex: u32, via: u32) {
        let (entered, cursor) = (self.order.len() as u32, incidence.starts[vertex as usize]);
        self.nodes[vertex as usize] = Node { entered, low: entered, value: 0, via, cursor };
        self.order.push(vertex);
    }
}

/// A graph with the fused value of each of its pieces.
pub(super) struct Fusion {
    incidence: Incidence,
    pass: Pass,
    meter: Meter,
}

impl Fusion {
    pub(super) fn new(graph: &RootedGraph, budget: &Budget) -> Result<Self, Error> {
        let mut meter = Meter::new(budget);
        let incidence = Incidence::new(graph, &mut meter)?;
        let mut pass = Pass::new(graph.vertices, &mut meter)?;
        pass.run(&incidence, graph.root, |_, _| None, &mut meter)?;
        Ok(Self { incidence, pass, meter })
    }

    pub(super) fn is_of(&self, graph: &RootedGraph) -> bool {
        Arc::ptr_eq(&self.incidence.graph.edges, &graph.edges)
    }

    pub(super) fn value(&self) -> u32 {
        self.node(self.incidence.graph.root).value
    }

    fn node(&self, vertex: u32) -> &Node {
        &self.pass.nodes[vertex as usize]
    }

    fn is_bridge_to(&self, edge: u32, vertex: u32) -> bool {
        self.node(vertex).via == edge && self.node(vertex).tops_a_piece()
    }

    /// Calls `visit` with each edge whose cut leaves a graph worth `value`, the quickly found first.
    pub(super) fn cuts_to(&self, value: u32, mut visit: impl FnMut(usize) -> Flow) -> Flow {
        let graph = &self.incidence.graph;
        let mut meter = Meter::new(self.meter.budget());
        // For each vertex: the top of its piece, and what the piece must become worth, if any will do.
        let mut goals = meter.filled((graph.root, value), graph.vertices as usize)?;
        for &vertex in &self.pass.order[1..] {
            let node = self.node(vertex);
            let (top, goal) = goals[self.incidence.across(node.via, vertex) as usize];
            goals[vertex as usize] = if !node.tops_a_piece() || goal == NONE {
                (top, goal)
            } else if let Some(beyond) =
                (goal ^ self.node(top).value ^ (node.value + 1)).checked_sub(1)
            {
                (vertex, beyond)
            } else {
                visit(node.via as usize)?;
                (vertex, NONE)
            };
        }

        let mut on_cycles = Vec::new();
        for (edge, &[a, b]) in (0..).zip(graph.edges.iter()) {
            let (top, goal) = goals[a as usize];
            if goal == NONE || self.is_bridge_to(edge, a) || self.is_bridge_to(edge, b) {
                continue;
            }
            // A value has the parity of its count of edges, and this cut removes exactly one.
            let change = goal ^ self.node(top).value;
            if a == b && change == 1 {
                visit(edge as usize)?;
            } else if a != b && change % 2 == 1 {
                meter.push(&mut on_cycles, edge)?;
            }
        }
        if on_cycles.is_empty() {
            return Ok(());
        }

        let mut trial = Pass::new(graph.vertices, &mut meter)?;
        for cut in on_cycles {
            let (top, goal) = goals[graph.edges[cut as usize][0] as usize];
            let within_the_piece = |edge: u32, far: u32| {
                if edge == cut || edge == self.node(top).via {
                    Some(0)
                } else {
                    self.is_bridge_to(edge, far).then(|| self.node(far).value + 1)
                }
            };
            if trial.run(&self.incidence, top, within_the_piece, &mut meter)? == goal {
                visit(cut as usize)?;
            }
        }
        Ok(())
    }
}
