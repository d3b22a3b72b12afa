//! The memoised walk under every search.
//!
//! It gives each position a score from the scores of its options. A [`Scoring`] makes that the
//! Grundy value, the misere value, the Every-SG length or the remoteness. The stack is its own, so
//! depth costs only memory, and each position's moves are generated once.

use std::ops::Range;

use crate::budget::Meter;
use crate::{Budget, Error};

/// Ids stay below this, which leaves their top bit and a few values free for marks.
pub const ID_LIMIT: u32 = (1 << 31) - 2;
/// The score of a position that the walk has not reached.
pub const UNSEEN: u32 = u32::MAX;
pub(super) const ON_STACK: u32 = u32::MAX - 1;

/// On the part stack, marks the last part of an option.
const LAST: u32 = 1 << 31;
/// On the part stack, stands for the parts of a move that leaves none.
const NOTHING: u32 = ID_LIMIT;

/// The positions that play has reached, each with an id and a score.
pub trait GameGraph {
    /// The score that was last set, or else [`UNSEEN`].
    fn score(&self, id: u32) -> u32;

    /// Stores a score.
    fn set_score(&mut self, id: u32, score: u32);

    /// Calls [`Stack::push_option`] for each move of a position.
    fn list(&mut self, id: u32, stack: &mut Stack) -> Result<(), Error>;
}

/// How scores combine. Scores stay below 2^31.
pub trait Scoring: Default {
    /// The score of two parts side by side. No parts at all score 0. The default also serves a
    /// game whose every move leaves one part.
    fn join(a: u32, b: u32) -> u32 {
        a ^ b
    }

    /// The score of a position whose options have these scores.
    fn choose(&mut self, options: &[u32]) -> u32;
}

struct Frame {
    id: u32,
    /// Where this position's options start on the part stack.
    start: usize,
    /// The parts that may still lack a score.
    waiting: Range<usize>,
}

/// The line of play that is being followed, with the options of each of its positions.
pub struct Stack {
    frames: Vec<Frame>,
    /// The ids of the parts of all options of all frames.
    parts: Vec<u32>,
    /// The account that the walk's work and memory go to.
    pub meter: Meter,
}

impl Stack {
    /// The ids along the line, from the start of play. They stay after a failure, and after
    /// [`Error::Cycle`] the last repeats an earlier one.
    pub fn line(&self) -> impl DoubleEndedIterator<Item = u32> + ExactSizeIterator + Clone {
        self.frames.iter().map(|frame| frame.id)
    }

    /// Adds a move that leaves the parts with these ids.
    #[inline]
    pub fn push_option(
        &mut self,
        parts: impl ExactSizeIterator<Item = Result<u32, Error>>,
    ) -> Result<(), Error> {
        let Some(last) = parts.len().checked_sub(1) else {
            return self.meter.push(&mut self.parts, NOTHING | LAST);
        };
        for (index, id) in parts.enumerate() {
            self.meter.push(&mut self.parts, id? | if index == last { LAST } else { 0 })?;
        }
        Ok(())
    }
}

/// Scores the positions of a graph.
pub struct Walk<G, S> {
    /// The positions, with the scores so far.
    pub graph: G,
    /// Where the walk is, or where it failed.
    pub stack: Stack,
    pub(super) scoring: S,
}

impl<G: GameGraph, S: Scoring> Walk<G, S> {
    /// A walk that has not begun.
    pub fn over(graph: G, budget: &Budget) -> Self {
        let stack = Stack { frames: Vec::new(), parts: Vec::new(), meter: Meter::new(budget) };
        Self { graph, stack, scoring: S::default() }
    }

    /// The score of the position with this id.
    pub fn score_by_id(&mut self, root: u32) -> Result<u32, Error> {
        for abandoned in self.stack.frames.drain(..) {
            self.graph.set_score(abandoned.id, UNSEEN);
        }
        self.stack.parts.clear();
        if self.graph.score(root) == UNSEEN {
            self.open(root)?;
        }
        while let depth @ 1.. = self.stack.frames.len() {
            let Stack { frames, parts, .. } = &mut self.stack;
            let mut ids = frames[depth - 1].waiting.by_ref().map(|slot| parts[slot] & !LAST);
            let lacks_score = |&id: &u32| id != NOTHING && self.graph.score(id) >= ON_STACK;
            // Alternating ends keeps the stack linear for rules like Nim's, in whichever order
            // they list their moves: from the wrong end it would hold every move of every heap.
            match if depth % 2 == 0 { ids.find(lacks_score) } else { ids.rfind(lacks_score) } {
                Some(id) => self.open(id)?,
                None => self.close(),
            }
        }
        Ok(self.graph.score(root))
    }

    /// Puts a position and its options on the stack.
    fn open(&mut self, id: u32) -> Result<(), Error> {
        let Self { graph, stack, .. } = self;
        let (start, depth) = (stack.parts.len(), stack.frames.len());
        stack.meter.push(&mut stack.frames, Frame { id, start, waiting: 0..0 })?;
        if graph.score(id) == ON_STACK {
            return Err(Error::Cycle);
        }
        graph.set_score(id, ON_STACK);
        graph.list(id, stack)?;
        stack.frames[depth].waiting = start..stack.parts.len();
        Ok(())
    }

    /// Scores the position on top of the stack, whose options are all scored.
    fn close(&mut self) {
        let Stack { frames, parts, .. } = &mut self.stack;
        let Some(Frame { id, start, .. }) = frames.pop() else { return };
        // The options' scores overwrite their parts, of which each has at least one.
        let (mut end, mut score) = (start, 0);
        for slot in start..parts.len() {
            let part = parts[slot];
            if part & !LAST != NOTHING {
                score = S::join(score, self.graph.score(part & !LAST));
            }
            if part & LAST != 0 {
                parts[end] = std::mem::take(&mut score);
                end += 1;
            }
        }
        self.graph.set_score(id, self.scoring.choose(&parts[start..end]));
        parts.truncate(start);
    }
}
