//! Regions that are too long for any word, and so thin that most moves cut them in two.
//!
//! Their pieces recur, shifted, so a plain search that remembers each in the corner can finish.

use std::sync::Arc;

use super::layout::Layout;
use super::piece::{Piece, shift_to_corner};
use crate::games::conflict_games::{Engine, MOST_VERTICES, Spot};
use crate::{Budget, Error, Flow, Game, Search, Solver};

/// The time is at least cubic in the moves.
const MOST_MOVES: usize = 1 << 13;
/// The most moves, on average, for each step along a strip.
const THICKEST: usize = 8;

/// Whether the spots of a region are too many for the engine of graphs, but fit this one.
pub(super) fn is_strip(piece: &Piece, spots: &[Spot]) -> bool {
    if !(MOST_VERTICES + 1..=MOST_MOVES).contains(&spots.len()) {
        return false;
    }
    let conflicts = conflicts(piece, spots);
    let (mut is_seen, mut front, mut length) = (vec![false; spots.len()], vec![0], 0);
    while !front.is_empty() {
        let near = front.iter().flat_map(|&index| &conflicts[index]);
        front =
            near.copied().filter(|&next| !std::mem::replace(&mut is_seen[next], true)).collect();
        length += 1;
    }
    spots.len() <= THICKEST * length
}

/// For each spot, the places in `spots` of those that it overlaps.
fn conflicts(piece: &Piece, spots: &[Spot]) -> Vec<Vec<usize>> {
    let places =
        |spot| piece.overlapping(spot).flat_map(|conflicting| spots.binary_search(&conflicting));
    spots.iter().map(|&spot| places(spot).collect()).collect()
}

pub(super) fn strip_engine(layout: Layout, piece: &Arc<Piece>, budget: &Budget) -> Box<dyn Engine> {
    let search = Search::new(Strips(piece.clone()), budget);
    Box::new(StripEngine { stride: layout.stride(), piece: piece.clone(), search })
}

/// A position is a list of spots, in order and shifted to the corner.
struct Strips(Arc<Piece>);

impl Game for Strips {
    type Position = Vec<Spot>;

    fn moves(&self, from: &Vec<Spot>, mut visit: impl FnMut(&[Vec<Spot>]) -> Flow) -> Flow {
        const UNSEEN: usize = usize::MAX;
        const GONE: usize = usize::MAX - 1;
        let conflicts = conflicts(&self.0, from);
        let (mut part_of, mut waiting) = (vec![UNSEEN; from.len()], Vec::new());
        for (taken, gone) in conflicts.iter().enumerate() {
            part_of.fill(UNSEEN);
            gone.iter().chain([&taken]).for_each(|&index| part_of[index] = GONE);
            let mut parts: Vec<Vec<Spot>> = Vec::new();
            for (index, &spot) in from.iter().enumerate() {
                if part_of[index] == UNSEEN {
                    part_of[index] = parts.len();
                    waiting.push(index);
                    while let Some(reached) = waiting.pop() {
                        for &next in &conflicts[reached] {
                            if part_of[next] == UNSEEN {
                                part_of[next] = parts.len();
                                waiting.push(next);
                            }
                        }
                    }
                    parts.push(Vec::new());
                }
                if part_of[index] != GONE {
                    parts[part_of[index]].push(spot);
                }
            }
            parts.iter_mut().for_each(|part| shift_to_corner(part));
            visit(&parts)?;
        }
        Ok(())
    }
}

struct StripEngine {
    stride: u32,
    piece: Arc<Piece>,
    search: Search<Strips>,
}

impl Engine for StripEngine {
    fn score(&mut self, sets: &[Vec<u32>]) -> Result<u32, Error> {
        let cell = |bit: &u32| (i64::from(bit / self.stride), i64::from(bit % self.stride));
        sets.iter().try_fold(0, |total, bits| {
            let mut spots = self.piece.spots_within(&bits.iter().map(cell).collect());
            shift_to_corner(&mut spots);
            Ok(total ^ self.search.value(&spots)?.limb(0))
        })
    }
}
