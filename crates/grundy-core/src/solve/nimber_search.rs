//! The search for games that fall into parts, which asks "is the value n?".
//!
//! It is, exactly when no option has the value n and it is no smaller number (Lemoine and Viennot,
//! "Nimbers are inevitable", 2012). One option refutes it, so most options are never solved. In a
//! sum, all parts but the largest are solved, and that one is asked for the value still missing.

mod bucket;
mod knowledge;
mod round;
#[cfg(test)]
mod tests;
mod transpositions;
mod worker;

use std::sync::atomic::{AtomicBool, AtomicU64};

use self::knowledge::{Goal, Knowledge};
use self::round::{Marks, Round};
use self::transpositions::{Room, Transpositions};
use self::worker::{Part, Worker};
use super::Solver;
use crate::isa::Isa;
use crate::raise_on_drop::RaiseOnDrop;
use crate::{Budget, Error, Flow, Game, Natural};

/// A search that opens fewer positions is over before more threads could start.
const OPENED_ALONE: usize = if cfg!(test) { 4 } else { 2000 };

/// A search gives up once it has filled its table this many times, and proved this many positions.
const MOST_REFILLS: u64 = 32;
const FEWEST_PROOFS: u64 = 1 << 22;

/// Solves any [`Game`] without solving every option, on the threads that its [`Budget`] allows.
///
/// The questions are those of [`Solver`]. It is far quicker than [`Search`](crate::Search) where
/// values are small and positions fall into parts, the more so with [`Game::canonical`] and
/// [`Game::size`]. Where values run high, it takes the plain mex too.
///
/// When its table has used the memory, it forgets what is cheapest to prove again. It returns
/// [`Error::OutOfMemory`] after filling the table 32 times for one question. One position may have
/// up to 10^6 moves. Play must not repeat; if the search meets a cycle, it is [`Error::Cycle`].
///
/// ```
/// use grundy::{Budget, Flow, Game, NimberSearch, Solver};
///
/// /// Take two neighbours from a row.
/// struct Pairs;
///
/// impl Game for Pairs {
///     type Position = u32;
///
///     fn moves(&self, &row: &u32, mut visit: impl FnMut(&[u32]) -> Flow) -> Flow {
///         (2..=row).try_for_each(|end| visit(&[end - 2, row - end]))
///     }
///
///     fn size(&self, &row: &u32) -> u32 {
///         row
///     }
/// }
///
/// assert_eq!(NimberSearch::new(Pairs, &Budget::default()).value(&64)?, 4);
/// # Ok::<(), grundy::Error>(())
/// ```
pub struct NimberSearch<G: Game> {
    game: G,
    state: State<G>,
}

/// Apart from the game, whose moves are listed while their options are searched.
struct State<G: Game> {
    table: Transpositions<G::Position>,
    workers: Vec<Worker<G>>,
    progress: AtomicU64,
    isa: Isa,
    budget: Budget,
}

impl<G: Game<Position: Send + Sync> + Sync> NimberSearch<G> {
    /// A search that knows nothing yet.
    pub fn new(game: G, budget: &Budget) -> Self {
        let (workers, progress) = Default::default();
        let (table, isa) = (Transpositions::new(budget), Isa::best());
        Self { game, state: State { table, workers, progress, isa, budget: budget.clone() } }
    }

    pub(crate) fn game(&self) -> &G {
        &self.game
    }

    /// The value of a sum.
    pub(crate) fn total(&mut self, parts: &[G::Position]) -> Result<u32, Error> {
        self.state.total(&self.game, parts)
    }

    /// Whether a sum has this value.
    pub(crate) fn is_worth(&mut self, parts: &[G::Position], value: u32) -> Result<bool, Error> {
        self.state.is_worth(&self.game, parts, value)
    }
}

impl<G: Game<Position: Send + Sync> + Sync> State<G> {
    fn total(&mut self, game: &G, parts: &[G::Position]) -> Result<u32, Error> {
        parts.iter().try_fold(0, |total, part| {
            let value = self.settle(game, part, Goal::Value)?.value();
            Ok(total ^ value.expect("only a value settles that goal"))
        })
    }

    fn is_worth(&mut self, game: &G, parts: &[G::Position], value: u32) -> Result<bool, Error> {
        let size = |&index: &usize| game.size(&parts[index]);
        let Some(largest) = (0..parts.len()).max_by_key(size) else { return Ok(value == 0) };
        let others =
            self.total(game, &parts[..largest])? ^ self.total(game, &parts[largest + 1..])?;
        let known = self.settle(game, &parts[largest], Goal::Is(value ^ others))?;
        Ok(known.value() == Some(value ^ others))
    }

    fn settle(&mut self, game: &G, part: &G::Position, goal: Goal) -> Result<Knowledge, Error> {
        let position = game.canonical(part);
        let hash = self.table.hash(&position);
        let root = Part { known: self.table.get(hash, &position), position, hash, size: 0 };
        if root.known.settles(goal) {
            return Ok(root.known);
        }
        self.workers.iter_mut().for_each(Worker::abandon);
        let mut marks = Marks::for_threads(1);
        let mut proved = 0;
        loop {
            let mut room = self.table.make_room()?;
            let mut threads = 1;
            if proved < OPENED_ALONE as u64 {
                room.entries = room.entries.min(OPENED_ALONE - proved as usize);
            } else {
                threads = self.budget.thread_count().min(room.entries);
                if marks.is_for_one() {
                    marks = Marks::for_threads(threads);
                }
            }
            while self.workers.len() < threads {
                self.workers.push(Worker::new(&self.budget));
            }
            let round = Round {
                game,
                table: &self.table,
                marks: &marks,
                quota: Room { entries: room.entries / threads, bytes: room.bytes / threads },
                is_over: AtomicBool::new(false),
                progress: &self.progress,
                budget: &self.budget,
            };
            let settled = run_round(&round, &mut self.workers[..threads], self.isa, &root, goal);
            let mut added = Room::default();
            for share in self.workers.iter_mut().map(|worker| std::mem::take(&mut worker.added)) {
                added.entries += share.entries;
                added.bytes += share.bytes;
            }
            self.table.charge(added)?;
            proved += added.entries as u64;
            if let Some(known) = settled? {
                return Ok(known);
            }
            if proved > FEWEST_PROOFS.max(MOST_REFILLS * self.table.slots() as u64) {
                return Err(Error::OutOfMemory);
            }
        }
    }
}

/// Runs each worker on a thread, until one of them settles the goal, fails or needs room.
fn run_round<G: Game<Position: Send + Sync> + Sync>(
    round: &Round<G>,
    workers: &mut [Worker<G>],
    isa: Isa,
    root: &Part<G::Position>,
    goal: Goal,
) -> Result<Option<Knowledge>, Error> {
    let work = |worker: &mut Worker<G>| {
        let _ends_round = RaiseOnDrop(&round.is_over);
        isa.run(
            #[inline(always)]
            || worker.run(round, root, goal),
        )
    };
    let Some((leader, helpers)) = workers.split_first_mut() else { return Ok(None) };
    if helpers.is_empty() {
        return work(leader);
    }
    std::thread::scope(|scope| {
        // If a thread cannot start, the others do its share.
        let spawn = |helper| std::thread::Builder::new().spawn_scoped(scope, || work(helper)).ok();
        let helpers: Vec<_> = helpers.iter_mut().filter_map(spawn).collect();
        let led = work(leader);
        helpers.into_iter().fold(led, |outcome, helper| {
            let helped = helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            if matches!(outcome, Ok(None)) { helped } else { outcome }
        })
    })
}

impl<G: Game<Position: Send + Sync> + Sync> Solver<G::Position> for NimberSearch<G> {
    fn value(&mut self, position: &G::Position) -> Result<Natural, Error> {
        Ok(u64::from(self.total(std::slice::from_ref(position))?).into())
    }

    fn is_lost(&mut self, position: &G::Position) -> Result<bool, Error> {
        self.is_worth(std::slice::from_ref(position), 0)
    }

    fn moves_to(
        &mut self,
        from: &G::Position,
        value: &Natural,
        mut visit: impl FnMut(&[G::Position]) -> Flow,
    ) -> Flow {
        let Some(value) = value.to_u32() else { return Ok(()) };
        self.game.moves(from, |to| {
            if self.state.is_worth(&self.game, to, value)? { visit(to) } else { Ok(()) }
        })
    }
}
