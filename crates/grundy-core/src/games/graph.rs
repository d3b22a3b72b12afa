//! Tokens on a directed graph: move one token along one edge.
//!
//! This is the mex rule itself. Each token is an independent part, worth the mex of the values of
//! the vertices that it can move to.

use crate::budget::Meter;
use crate::digraph::{Digraph, within};
use crate::nimber::Mex;
use crate::solve::moves_by_trial;
use crate::{Budget, Error, Flow, Game, Natural, Solved, Solver};

impl Digraph {
    /// A cycle that a token on `vertex` can reach, as its vertices in order.
    ///
    /// # Errors
    ///
    /// If the vertex is out of range, or the budget runs out.
    pub fn cycle_from(&self, vertex: u32, budget: &Budget) -> Result<Option<Vec<u32>>, Error> {
        let mut solver = MexRule::new(self.clone(), budget);
        match solver.value(&vertex) {
            Err(Error::Cycle) => {
                let Some(&(last, edge)) = solver.path.last() else { return Ok(None) };
                let path = solver.path.iter().map(|&(vertex, _)| vertex);
                Ok(Some(path.skip_while(|&vertex| vertex != self.successors(last)[edge]).collect()))
            }
            other => other.map(|_| None),
        }
    }
}

impl Game for Digraph {
    type Position = u32;

    fn moves(&self, &vertex: &u32, mut visit: impl FnMut(&[u32]) -> Flow) -> Flow {
        within(self.vertices(), &[vertex])?;
        self.successors(vertex).iter().try_for_each(|&next| visit(&[next]))
    }
}

impl Solved for Digraph {
    fn solver(self, budget: &Budget) -> impl Solver<u32> + use<> {
        MexRule::new(self, budget)
    }
}

const UNSEEN: u32 = u32::MAX;
const ON_PATH: u32 = u32::MAX - 1;

/// A depth-first search with arrays in place of a hash table.
struct MexRule {
    graph: Digraph,
    values: Vec<u32>,
    /// Each vertex being searched, with which of its edges it is following.
    path: Vec<(u32, usize)>,
    mex: Mex,
    meter: Meter,
}

impl MexRule {
    fn new(graph: Digraph, budget: &Budget) -> Self {
        let (values, path, mex) = Default::default();
        Self { graph, values, path, mex, meter: Meter::new(budget) }
    }

    fn search(&mut self, root: u32) -> Result<u32, Error> {
        within(self.graph.vertices(), &[root])?;
        if self.values.is_empty() {
            self.values = self.meter.filled(UNSEEN, self.graph.vertices())?;
        }
        for (abandoned, _) in self.path.drain(..) {
            self.values[abandoned as usize] = UNSEEN;
        }
        self.enter(root)?;
        while let Some((vertex, edge)) = self.path.last_mut() {
            let ahead = &self.graph.successors(*vertex)[*edge..];
            let lacks_value = |&next: &u32| self.values[next as usize] >= ON_PATH;
            if let Some(skipped) = ahead.iter().position(lacks_value) {
                *edge += skipped;
                self.enter(ahead[skipped])?;
            } else {
                let options = self.graph.successors(*vertex);
                self.meter.work(1 + options.len())?;
                let value = self.mex.of(options.iter().map(|&next| self.values[next as usize]));
                self.values[*vertex as usize] = value;
                self.path.pop();
            }
        }
        Ok(self.values[root as usize])
    }

    fn enter(&mut self, vertex: u32) -> Result<(), Error> {
        if self.values[vertex as usize] == ON_PATH {
            return Err(Error::Cycle);
        }
        self.meter.push(&mut self.path, (vertex, 0))?;
        self.values[vertex as usize] = ON_PATH;
        Ok(())
    }
}

impl Solver<u32> for MexRule {
    #[inline]
    fn value(&mut self, &vertex: &u32) -> Result<Natural, Error> {
        let value = match self.values.get(vertex as usize) {
            Some(&known) if known < ON_PATH => known,
            _ => self.search(vertex)?,
        };
        Ok(u64::from(value).into())
    }

    fn moves_to(&mut self, from: &u32, value: &Natural, visit: impl FnMut(&[u32]) -> Flow) -> Flow {
        moves_by_trial(&self.graph.clone(), self, from, value, visit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::ones;
    use crate::twin;

    #[test]
    fn agrees_with_the_search_on_all_small_acyclic_graphs() {
        let order = [3, 0, 4, 2, 1];
        let pairs: Vec<_> =
            (0..5).flat_map(|a| (a + 1..5).map(move |b| [order[a], order[b]])).collect();
        for chosen in 0..1 << pairs.len() {
            let edges: Vec<_> = ones(chosen).map(|pair| pairs[pair]).collect();
            twin::values_agree(Digraph::from_edges(5, &edges).unwrap(), 0..5);
        }
    }

    #[test]
    fn a_cycle_matters_only_to_tokens_that_reach_it() {
        let budget = Budget::default();
        let graph =
            Digraph::from_edges(6, &[[0, 1], [1, 4], [1, 2], [2, 3], [3, 1], [4, 5]]).unwrap();
        let mut solver = graph.clone().solver(&budget);
        for _ in 0..2 {
            assert!(matches!(solver.value(&0), Err(Error::Cycle)));
            assert_eq!(solver.value(&4).unwrap(), 1);
        }
        assert!(matches!(solver.value(&6), Err(Error::Invalid(_))));
        assert_eq!(graph.cycle_from(0, &budget).unwrap(), Some(vec![1, 2, 3]));
        assert_eq!(graph.cycle_from(4, &budget).unwrap(), None);
    }
}
