//! Games in which play can repeat, by Smith's generalised Grundy values.
//!
//! A position gets the value v if v is the mex of its options that have values so far, and from
//! each of the others the opponent can be brought back to v. With v = 0 that is retrograde analysis.
//! Positions that never get a value are won or drawn. In a sum, values are XORed as usual; with one
//! part that has none, the first player wins by a move in it to the XOR of the others, if there is
//! such a move; all else is a draw (Smith 1966; Fraenkel and Yesha 1986).

use super::Interner;
use crate::budget::Meter;
use crate::digraph::Digraph;
use crate::{Budget, Error, Game, Stop};

/// A value, and the round in which it was found. Whatever the opponent does from a position with a
/// value, there is a reply to the same value of lower rank, or the move itself went to a lower rank.
pub type Rank = (u32, u32);

/// All positions that some starts can reach, solved.
pub struct Loopy<P> {
    /// `None` is what a move that leaves no part leads to.
    positions: Interner<Option<P>>,
    graph: Digraph,
    ranks: Vec<Option<Rank>>,
    ends: Vec<bool>,
    _meter: Meter,
}

impl<P: Clone + Eq + std::hash::Hash> Loopy<P> {
    /// It fails with [`Error::Cycle`] if a move leaves several parts, as no theory covers that.
    pub fn solve(
        game: &impl Game<Position = P>,
        starts: impl IntoIterator<Item = Result<P, Error>>,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let (mut positions, mut meter) = (Interner::new(budget), Meter::new(budget));
        let mut last = positions.intern(&None)?;
        for start in starts {
            last = last.max(positions.intern(&Some(start?))?);
        }
        let (mut edges, mut from) = (Vec::new(), 0);
        while from < last {
            from += 1;
            let Some(position) = positions[from].clone() else { continue };
            let listed = game.moves(&position, |parts| {
                if parts.len() > 1 {
                    return Err(Error::Cycle.into());
                }
                let to = positions.intern(&parts.first().cloned())?;
                last = last.max(to);
                meter.work(1)?;
                Ok(meter.push(&mut edges, [from, to])?)
            });
            listed.or_else(Stop::finish)?;
        }
        const BYTES_PER_POSITION: usize = 64;
        meter.claim(8 * edges.len())?;
        meter.claim(BYTES_PER_POSITION.saturating_mul(last as usize))?;
        let graph = Digraph::from_edges(last + 1, &edges)?;
        edges.iter_mut().for_each(|edge| edge.reverse());
        let reversed = Digraph::from_edges(last + 1, &edges)?;
        let (ranks, ends) = (ranks(&graph, &reversed, &mut meter)?, ends(&graph, &reversed));
        Ok(Self { positions, graph, ranks, ends, _meter: meter })
    }

    fn vertex(&self, position: &P) -> u32 {
        self.positions.find(&Some(position.clone())).expect("only solved positions are asked about")
    }

    /// The value and round of a position that was reached, if it has a value.
    pub fn rank(&self, position: &P) -> Option<Rank> {
        self.ranks[self.vertex(position) as usize]
    }

    /// Whether all play from it comes to an end.
    pub fn ends(&self, position: &P) -> bool {
        self.ends[self.vertex(position) as usize]
    }

    /// Its options of this value, each once: what is left, if anything, and its rank.
    pub fn moves_to(&self, from: &P, value: u32) -> Vec<(Option<P>, Rank)> {
        let rank = |&to: &u32| Some((to, self.ranks[to as usize].filter(|rank| rank.0 == value)?));
        let mut options: Vec<_> =
            self.graph.successors(self.vertex(from)).iter().filter_map(rank).collect();
        options.sort_unstable();
        options.into_iter().map(|(to, rank)| (self.positions[to].clone(), rank)).collect()
    }
}

fn ranks(
    graph: &Digraph,
    reversed: &Digraph,
    meter: &mut Meter,
) -> Result<Vec<Option<Rank>>, Error> {
    let mut ranks: Vec<Option<Rank>> = vec![None; graph.vertices()];
    // The last value that each vertex was found to have a move to.
    let mut reaches = vec![None; graph.vertices()];
    // How many of its options have no value, and no move to the value at hand.
    let mut escapes = vec![0; graph.vertices()];
    // The vertices that have moves to all smaller values, and no value yet.
    let mut open: Vec<u32> = (0..graph.vertices() as u32).collect();
    for value in 0.. {
        for &vertex in &open {
            let options = graph.successors(vertex);
            meter.work(1 + options.len())?;
            escapes[vertex as usize] =
                options.iter().filter(|&&to| ranks[to as usize].is_none()).count();
        }
        let settled = open.iter().filter(|&&vertex| escapes[vertex as usize] == 0);
        let mut queue: std::collections::VecDeque<_> = settled.map(|&vertex| (vertex, 0)).collect();
        while let Some((vertex, round)) = queue.pop_front() {
            ranks[vertex as usize] = Some((value, round));
            for &option in reversed.successors(vertex) {
                if ranks[option as usize].is_some()
                    || reaches[option as usize].replace(value) == Some(value)
                {
                    continue;
                }
                meter.work(1 + reversed.successors(option).len())?;
                for &before in reversed.successors(option) {
                    // Only open vertices have escapes, and one with a move to the value keeps that one.
                    if escapes[before as usize] > 0 {
                        escapes[before as usize] -= 1;
                        if escapes[before as usize] == 0 {
                            queue.push_back((before, round + 1));
                        }
                    }
                }
            }
        }
        open.iter().for_each(|&vertex| escapes[vertex as usize] = 0);
        open.retain(|&vertex| reaches[vertex as usize] == Some(value));
        if open.is_empty() {
            break;
        }
    }
    Ok(ranks)
}

/// For each vertex, whether it reaches no cycle.
fn ends(graph: &Digraph, reversed: &Digraph) -> Vec<bool> {
    let vertices = 0..graph.vertices() as u32;
    let mut left: Vec<_> = vertices.clone().map(|vertex| graph.successors(vertex).len()).collect();
    let mut ended: Vec<_> = vertices.filter(|&vertex| left[vertex as usize] == 0).collect();
    while let Some(vertex) = ended.pop() {
        for &before in reversed.successors(vertex) {
            left[before as usize] -= 1;
            if left[before as usize] == 0 {
                ended.push(before);
            }
        }
    }
    left.into_iter().map(|left| left == 0).collect()
}
