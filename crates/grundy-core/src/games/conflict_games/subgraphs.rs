//! Node-Kayles on the connected subgraphs of one graph, each a set of its vertices.

use smallvec::SmallVec;

use super::symmetries::{Permutation, symmetries};
use super::{Engine, Play, Sets, engine};
use crate::bits::{Bits, Packed, Words};
use crate::{Budget, Flow, Game};

pub(in crate::games) const MOST_VERTICES: usize = 1024;
type Widest = Words<{ MOST_VERTICES / 64 }>;

/// The engine of the narrowest words that hold the graph.
pub(super) fn graph_engine(
    neighbours: &[Vec<u32>],
    play: Play,
    budget: &Budget,
) -> Box<dyn Engine> {
    match neighbours.len() {
        ..=64 => engine(Subgraphs::<u64>::new(neighbours, play), play, budget),
        65..=128 => engine(Subgraphs::<u128>::new(neighbours, play), play, budget),
        129..=256 => engine(Subgraphs::<Words<4>>::new(neighbours, play), play, budget),
        _ => engine(Subgraphs::<Widest>::new(neighbours, play), play, budget),
    }
}

/// How many symmetries are applied in one pass over a set, as one vector.
const LANES: usize = 4;

struct Subgraphs<B> {
    /// Each vertex with its neighbours.
    reach: Vec<B>,
    /// The starts of one long path, by length. They stand for all paths.
    paths: Vec<B>,
    symmetries: Vec<Symmetries<B>>,
}

struct Symmetries<B> {
    /// Where they take each vertex.
    images: Vec<[B; LANES]>,
    /// In normal play, the vertices that each swaps with one that is out of their reach. A set of
    /// those which it keeps is lost: every move can be answered by its image.
    mirrored: [B; LANES],
}

impl<B: Bits> Subgraphs<B> {
    fn new(neighbours: &[Vec<u32>], play: Play) -> Self {
        let closed = |(vertex, near): (u32, &Vec<u32>)| B::of(near.iter().copied().chain([vertex]));
        let reach: Vec<B> = (0..).zip(neighbours).map(closed).collect();
        let mirrored = |turn: &Permutation| {
            let is_swapped = |&vertex: &u32| {
                let image = turn[vertex as usize];
                turn[image as usize] == vertex
                    && (reach[vertex as usize] & B::only(image)).is_empty()
            };
            let swapped = (0..turn.len() as u32).filter(is_swapped);
            if play == Play::Normal { B::of(swapped) } else { B::EMPTY }
        };
        let group = symmetries(&reach);
        let symmetries = group.chunks(LANES).map(|turns| {
            let turns: [&Permutation; LANES] =
                std::array::from_fn(|lane| &turns[lane % turns.len()]);
            let images = (0..reach.len()).map(|vertex| turns.map(|turn| B::only(turn[vertex])));
            Symmetries { images: images.collect(), mirrored: turns.map(mirrored) }
        });
        Self { symmetries: symmetries.collect(), paths: path_starts(&reach), reach }
    }

    /// Adds the canonical parts of `left` to `parts`.
    #[inline(always)]
    fn split(&self, mut left: B, parts: &mut SmallVec<[Packed<B>; 8]>) {
        while !left.is_empty() {
            let mut waiting = B::only(left.first());
            let (mut part, mut ends, mut widest, mut narrowest) = (waiting, 0, 0, u32::MAX);
            while !waiting.is_empty() {
                let near = self.reach[waiting.first() as usize] & left;
                waiting = waiting.without_first() | near & !part;
                part = part | near;
                let count = near.count();
                (ends, widest, narrowest) =
                    (ends + u32::from(count == 2), widest.max(count), narrowest.min(count));
            }
            left = left ^ part;
            let count = part.count();
            if narrowest == count {
                // In a clique every move is the last.
                parts.push(Packed(self.paths[1]));
            } else if widest <= 3
                && ends > 0
                && let Some(&path) = self.paths.get(count as usize)
            {
                parts.push(Packed(path));
            } else if let Some(least) = self.least_image(part) {
                parts.push(Packed(least));
            }
        }
    }

    /// The least image of `part` under the symmetries, unless one shows it to be worth 0.
    #[inline(always)]
    fn least_image(&self, part: B) -> Option<B> {
        let mut least = part;
        for Symmetries { images, mirrored } in &self.symmetries {
            let mut turned = [B::EMPTY; LANES];
            for vertex in part.members() {
                let image = images[vertex as usize];
                turned = std::array::from_fn(|lane| turned[lane] | image[lane]);
            }
            for (image, mirrored) in turned.into_iter().zip(*mirrored) {
                if (image ^ part | part & !mirrored).is_empty() {
                    return None;
                }
                least = least.min(image);
            }
        }
        Some(least)
    }
}

/// The starts of a long path without shortcuts, found greedily from each of the first vertices.
fn path_starts<B: Bits>(reach: &[B]) -> Vec<B> {
    let from = |mut end: u32| {
        let (mut starts, mut closed) = (vec![B::EMPTY], B::EMPTY);
        loop {
            starts.push(starts[starts.len() - 1] | B::only(end));
            let open = reach[end as usize] & !closed & !B::only(end);
            closed = closed | reach[end as usize];
            let onward = |&next: &u32| (reach[next as usize] & !closed).count().wrapping_sub(1);
            match open.members().min_by_key(onward) {
                Some(next) => end = next,
                None => return starts,
            }
        }
    };
    let mut ends: Vec<u32> = (0..reach.len() as u32).collect();
    ends.sort_by_key(|&end| reach[end as usize].count());
    ends.into_iter().take(8).map(from).max_by_key(Vec::len).unwrap_or_default()
}

impl<B: Bits> Game for Subgraphs<B> {
    type Position = Packed<B>;

    #[inline(always)]
    fn moves(
        &self,
        &Packed(from): &Packed<B>,
        mut visit: impl FnMut(&[Packed<B>]) -> Flow,
    ) -> Flow {
        let mut parts = SmallVec::new();
        for vertex in from.members() {
            parts.clear();
            self.split(from & !self.reach[vertex as usize], &mut parts);
            visit(&parts)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn size(&self, &Packed(part): &Packed<B>) -> u32 {
        12 * part.count()
    }
}

impl<B: Bits> Sets for Subgraphs<B> {
    fn parts(&self, sets: &[Vec<u32>]) -> Vec<Packed<B>> {
        let mut parts = SmallVec::new();
        sets.iter().for_each(|set| self.split(B::of(set.iter().copied()), &mut parts));
        parts.into_vec()
    }
}
