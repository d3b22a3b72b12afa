//! Green Hackenbush.

use grundy::games::{Hackenbush, RootedGraph};

use super::Entry;
use super::rooted::{find_root, write_edges};
use crate::family::{Engines, family};
use crate::notation::{AddPart, Notation, counted};
use crate::text::edges::{Dialect, EdgeList};
use crate::text::names::Names;
use crate::text::normalise;
use crate::{Context, Result};

pub(super) const HACKENBUSH: Entry = Entry {
    usage: "hackenbush[:ROOT]",
    summary: "cut an edge of a rooted graph",
    rules: "Cut one edge. All that no longer reaches the root goes too. The root is vertex 0, or \
            1 if there is no 0, unless it is named.",
    position: "The edges, loops and repeats too: 1-2,2-3,3-1. Or @FILE with one edge on each line.",
    parameters: "",
    theorem: "In a tree, a vertex is worth the XOR over its children of (child + 1). In any graph, \
              each 2-edge-connected piece is fused into a vertex, and each of its edges becomes a \
              loop worth 1.",
    limits: "The value takes linear time, and so does a winning cut outside cycles. Each edge \
             inside a cycle may cost a pass over its piece; --moves 0 skips that.",
    example: "solve hackenbush 1-2,2-3,2-4,1-5,5-6",
    open: |root, context| {
        let root = (!root.is_empty()).then(|| normalise(root).into_owned());
        Ok(family(Hackenbush, Edges { root }, Engines::FORMULA, context))
    },
};

struct Edges {
    root: Option<String>,
}

impl Edges {
    fn graph(&self, list: EdgeList, context: &Context) -> Result<(RootedGraph, Names)> {
        let root = find_root(&list.names, self.root.as_deref(), "hackenbush:ROOT")?;
        let given = list.edges.len();
        let graph = RootedGraph::new(list.names.len(), list.edges, root)?;
        if graph.edges().len() < given {
            let fallen = counted(given - graph.edges().len(), "edge");
            (context.note)(&format!(
                "left out {fallen} with no way to the root {}",
                list.names.name(root)
            ));
        }
        Ok((graph, list.names))
    }
}

impl Notation for Edges {
    type Position = RootedGraph;
    type Style = Names;

    fn read(&self, text: &str, context: &Context) -> Result<(RootedGraph, Names)> {
        self.graph(EdgeList::from_argument(text, Dialect::Undirected)?, context)
    }

    fn read_file(&self, text: &str, context: &Context, add: AddPart<Self>) -> Result<()> {
        let (graph, names) =
            self.graph(EdgeList::from_file(text, Dialect::Undirected, context)?, context)?;
        add(graph, names)
    }

    fn write(&self, graph: &RootedGraph, names: &Names) -> String {
        write_edges(graph.edges(), names)
    }

    /// The edge that was cut is the one missing edge that touches what still stands.
    fn say(&self, from: &RootedGraph, to: &[RootedGraph], names: &Names) -> String {
        let standing = to.first().map_or(&[][..], RootedGraph::edges);
        let mut stands = vec![false; names.len() as usize];
        standing
            .as_flattened()
            .iter()
            .chain(&[from.root()])
            .for_each(|&end| stands[end as usize] = true);
        let mut kept = standing.iter().peekable();
        let mut missing = from.edges().iter().filter(|edge| kept.next_if_eq(edge).is_none());
        let cut = missing.find(|ends| ends.iter().any(|&end| stands[end as usize]));
        format!("cut the edge {}", write_edges(cut.copied().as_slice(), names))
    }
}
