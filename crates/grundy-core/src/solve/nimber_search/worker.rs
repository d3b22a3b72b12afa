//! One thread's search, on a stack of its own, so that it can pause at any step.

mod opening;

use std::ops::Range;

use super::knowledge::{Goal, HIGH, Knowledge};
use super::round::{Round, SHARED_DEPTH};
use super::transpositions::Room;
use crate::budget::Meter;
use crate::nimber::Mex;
use crate::{Budget, Error, Game};

/// Values below this are common. Seeking a rarer one first would fail in every option, and in theirs.
const COMMON: u32 = 4;
const REPORTED_EVERY: u64 = 1 << 14;

/// A part of an option.
#[derive(Clone)]
pub(super) struct Part<P> {
    pub(super) position: P,
    pub(super) hash: u64,
    pub(super) known: Knowledge,
    pub(super) size: u32,
}

/// An option, which is worth `solved` XOR the values of its unsolved parts.
#[derive(Clone)]
struct Choice {
    solved: u32,
    /// Places on the stack of parts, the largest part first.
    unsolved: Range<u32>,
    cost: u32,
}

/// A position that is being searched.
struct Frame {
    /// Its place on the stack of parts.
    part: usize,
    goal: Goal,
    /// Where its options, and their parts, start on their stacks.
    choices: usize,
    parts: usize,
    /// The value sought among its options; from [`HIGH`] up, all of theirs are.
    sought: u32,
    next: usize,
    /// Whether this pass over the options leaves some to other threads, and whether it has.
    may_skip: bool,
    has_skipped: bool,
    opened_at: u64,
}

/// Aligned so that no two threads write to one cache line.
#[repr(align(128))]
pub(super) struct Worker<G: Game> {
    frames: Vec<Frame>,
    choices: Vec<Choice>,
    parts: Vec<Part<G::Position>>,
    /// How many positions it has opened.
    pub(super) opened: u64,
    /// What it has added to the table in this round.
    pub(super) added: Room,
    /// Of the values that it has found, how many, and how many are high.
    values: [u64; 2],
    mex: Mex,
    meter: Meter,
}

impl<G: Game> Worker<G> {
    pub(super) fn new(budget: &Budget) -> Self {
        let (frames, choices, parts, opened, added, values, mex) = Default::default();
        Self { frames, choices, parts, opened, added, values, mex, meter: Meter::new(budget) }
    }

    pub(super) fn abandon(&mut self) {
        self.frames.clear();
        self.choices.clear();
        self.parts.clear();
    }

    /// Searches until `goal` is settled for `root`, or until the round ends.
    #[inline(always)]
    pub(super) fn run(
        &mut self,
        round: &Round<G>,
        root: &Part<G::Position>,
        goal: Goal,
    ) -> Result<Option<Knowledge>, Error> {
        let mut descent = None;
        if self.parts.is_empty() {
            self.meter.push(&mut self.parts, root.clone())?;
            descent = Some((0, goal));
        }
        loop {
            if let Some((part, goal)) = descent {
                self.open(round, part, goal)?;
                if self.opened.is_multiple_of(64) {
                    self.catch_up(round);
                }
                if self.opened.is_multiple_of(REPORTED_EVERY) {
                    round.report(REPORTED_EVERY);
                }
            }
            if round.is_over(self.added) {
                return Ok(None);
            }
            descent = self.advance(round);
            if descent.is_none() {
                self.close(round);
                if self.frames.is_empty() {
                    return Ok(Some(self.parts[0].known));
                }
            }
        }
    }

    fn value_to_seek(&self, known: Knowledge, goal: Goal) -> u32 {
        let [found, high] = self.values;
        match goal {
            _ if high > 64 + found / 8 => HIGH,
            // One option of that value refutes it, which is the likeliest and cheapest outcome.
            Goal::Is(value) if value < COMMON && known.allows_above(value) => value,
            _ => known.least(),
        }
    }

    /// Works through the options of the top frame. Returns the part that must be searched next,
    /// or nothing once the frame's goal is settled.
    #[inline(always)]
    fn advance(&mut self, round: &Round<G>) -> Option<(usize, Goal)> {
        let depth = self.frames.len() - 1;
        loop {
            let frame = &mut self.frames[depth];
            let known = self.parts[frame.part].known;
            if known.settles(frame.goal) {
                return None;
            }
            let (sought, goal) = (frame.sought, frame.goal);
            if sought < HIGH && !known.allows(sought) {
                self.seek_another(round, depth, known);
                continue;
            }
            let Some(choice) = self.choices.get_mut(frame.next) else {
                if std::mem::take(&mut frame.has_skipped) {
                    (frame.next, frame.may_skip) = (frame.choices, false);
                } else if sought < HIGH {
                    let known = known.without_option(sought);
                    self.parts[frame.part].known = known;
                    if !known.settles(goal) {
                        self.seek_another(round, depth, known);
                    }
                } else {
                    let values = self.choices[frame.choices..].iter().map(|choice| choice.solved);
                    self.parts[frame.part].known = Knowledge::exactly(self.mex.of(values));
                }
                continue;
            };
            if choice.unsolved.is_empty() {
                self.parts[frame.part].known = known.with_option(choice.solved);
                frame.next += 1;
                continue;
            }
            // The small parts are solved, and the largest is asked for the value that is missing.
            let index = choice.unsolved.end as usize - 1;
            let is_last = choice.unsolved.len() == 1 && sought < HIGH;
            let question = if is_last { Goal::Is(sought ^ choice.solved) } else { Goal::Value };
            let part = &mut self.parts[index];
            if !part.known.settles(question) {
                part.known = part.known.and(round.table.get(part.hash, &part.position));
            }
            if let Some(value) = part.known.value() {
                choice.solved ^= value;
                choice.unsolved.end -= 1;
            } else if part.known.settles(question) {
                frame.next += 1;
            } else if frame.may_skip && round.is_marked(depth + 1, part.hash) {
                frame.has_skipped = true;
                frame.next += 1;
            } else {
                return Some((index, question));
            }
        }
    }

    fn seek_another(&mut self, round: &Round<G>, depth: usize, known: Knowledge) {
        let sought = self.value_to_seek(known, self.frames[depth].goal);
        let frame = &mut self.frames[depth];
        (frame.sought, frame.next) = (sought, frame.choices);
        (frame.may_skip, frame.has_skipped) = (true, false);
        if round.is_shared(depth) {
            self.record(round, depth);
        }
    }

    #[inline(always)]
    fn record(&mut self, round: &Round<G>, depth: usize) {
        let frame = &self.frames[depth];
        let Part { position, hash, known, .. } = &self.parts[frame.part];
        round.table.learn(*hash, position, *known, self.opened - frame.opened_at, &mut self.added);
    }

    #[inline(always)]
    fn close(&mut self, round: &Round<G>) {
        self.record(round, self.frames.len() - 1);
        if let Some(value) = self.pop(round).and_then(Knowledge::value) {
            self.values[0] += 1;
            self.values[1] += u64::from(value >= HIGH);
        }
    }

    #[inline(always)]
    fn pop(&mut self, round: &Round<G>) -> Option<Knowledge> {
        let frame = self.frames.pop()?;
        self.choices.truncate(frame.choices);
        self.parts.truncate(frame.parts);
        round.mark(self.frames.len(), self.parts[frame.part].hash, false);
        Some(self.parts[frame.part].known)
    }

    /// Takes in what other threads have proved, and drops the work that it makes needless.
    fn catch_up(&mut self, round: &Round<G>) {
        let depths = 0..self.frames.len().min(SHARED_DEPTH);
        for depth in depths.filter(|&depth| round.is_shared(depth)) {
            let Frame { part, goal, sought, .. } = self.frames[depth];
            let part = &mut self.parts[part];
            part.known = part.known.and(round.table.get(part.hash, &part.position));
            if part.known.settles(goal) || sought < HIGH && !part.known.allows(sought) {
                while self.frames.len() > depth + 1 {
                    self.pop(round);
                }
                return;
            }
        }
    }
}
