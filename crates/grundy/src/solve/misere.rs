//! Misere play of any game: whoever moves last loses.
//!
//! The misere value of a sum does not follow from the values of its parts, so the whole sum is
//! searched as one position.

use std::cell::RefCell;

use smallvec::SmallVec;

use super::interner::Interner;
use super::sum::MoveList;
use super::walk::{Scoring, Walk};
use super::{Move, Verdict};
use crate::budget::Meter;
use crate::nimber::Mex;
use crate::{Budget, Error, Flow, Game, Stop};

/// Solves sums of any [`Game`] exactly when the last player to move loses.
///
/// The [crate's front page](crate) has an example. The cost grows with the number of reachable
/// sums, so try [`Solver::misere_verdict`](crate::Solver::misere_verdict) first. The limits and
/// errors are those of [`Search`](crate::Search).
pub struct Misere<G: Game> {
    walk: Walk<Sums<G>, LastMoverLoses>,
}

impl<G: Game> Misere<G> {
    /// A search that knows nothing yet.
    pub fn new(game: G, budget: &Budget) -> Self {
        let parts =
            Parts { ids: Interner::new(budget), live: Vec::new(), meter: Meter::new(budget) };
        Self { walk: Walk::new(Sums { game, parts: RefCell::new(parts) }, budget) }
    }

    /// Who wins the sum of `parts`, and its misere Grundy value, in which a finished game has 1.
    pub fn verdict(&mut self, parts: &[G::Position]) -> Result<Verdict, Error> {
        let sum = self.walk.game().joined(&[], parts)?;
        Ok(Verdict::of(u64::from(self.walk.score(&sum)?).into()))
    }

    /// Up to `most` winning moves in the sum of `parts`; pass `usize::MAX` for all.
    pub fn winning_moves(
        &mut self,
        parts: &[G::Position],
        most: usize,
    ) -> Result<Vec<Move<G::Position>>, Error> {
        let mut list = MoveList::new(most);
        if list.is_full() || !self.verdict(parts)?.first_wins {
            return list.finish();
        }
        let whole = self.walk.game().joined(&[], parts)?;
        for (index, part) in parts.iter().enumerate() {
            let sums = self.walk.game();
            let Some(id) = sums.live_id(part)? else { continue };
            let mut others = whole.clone();
            others.remove(whole.partition_point(|&other| other < id));
            let mut options = Vec::new();
            let listed = sums.game.moves(part, |to| {
                options.push((to.to_vec(), sums.joined(&others, to)?));
                Ok(())
            });
            listed.or_else(Stop::finish)?;
            list.gather(index, |visit| {
                for (to, sum) in &options {
                    if self.walk.score(sum)? == 0 {
                        visit(to)?;
                    }
                }
                Ok(())
            })?;
            if list.is_full() {
                break;
            }
        }
        list.finish()
    }
}

/// The sorted ids of the parts that still have a move.
type Sum = SmallVec<[u32; 4]>;

struct Parts<P> {
    ids: Interner<P>,
    live: Vec<bool>,
    meter: Meter,
}

/// The game whose positions are whole sums.
struct Sums<G: Game> {
    game: G,
    parts: RefCell<Parts<G::Position>>,
}

impl<G: Game> Sums<G> {
    /// The id of `part`, unless it has no move: such a part changes no sum.
    fn live_id(&self, part: &G::Position) -> Result<Option<u32>, Error> {
        let Parts { ids, live, meter } = &mut *self.parts.borrow_mut();
        let id = ids.intern(part)?;
        while live.len() <= id as usize {
            let listed = self.game.moves(&ids[live.len() as u32], |_| Err(Stop::ENOUGH));
            let has_move = listed.is_err();
            listed.or_else(Stop::finish)?;
            meter.push(live, has_move)?;
        }
        Ok(live[id as usize].then_some(id))
    }

    fn joined(&self, others: &[u32], parts: &[G::Position]) -> Result<Sum, Error> {
        let mut sum = Sum::from_slice(others);
        for part in parts {
            sum.extend(self.live_id(part)?);
        }
        sum.sort_unstable();
        Ok(sum)
    }
}

impl<G: Game> Game for Sums<G> {
    type Position = Sum;

    fn moves(&self, from: &Sum, mut visit: impl FnMut(&[Sum]) -> Flow) -> Flow {
        for (index, &id) in from.iter().enumerate() {
            if index > 0 && from[index - 1] == id {
                continue;
            }
            let part = self.parts.borrow().ids[id].clone();
            let mut others = from.clone();
            others.remove(index);
            self.game.moves(&part, |to| visit(&[self.joined(&others, to)?]))?;
        }
        Ok(())
    }
}

#[derive(Default)]
struct LastMoverLoses(Mex);

impl Scoring for LastMoverLoses {
    /// Every move of [`Sums`] leaves one part, so `a` is the empty score.
    fn join(a: u32, b: u32) -> u32 {
        a | b
    }

    fn choose(&mut self, options: &[u32]) -> u32 {
        if options.is_empty() { 1 } else { self.0.of(options.iter().copied()) }
    }
}
