//! Opening a position: listing its options, looking them up, and putting them in order.

use super::{COMMON, Choice, Frame, Part, Worker};
use crate::solve::game_walk::{MOST_MOVES, too_many_moves};
use crate::solve::nimber_search::knowledge::{Goal, Knowledge};
use crate::solve::nimber_search::round::Round;
use crate::{Error, Game, Stop};

/// Options are looked up this many at a time, so that their cache misses overlap.
const BATCH: usize = 8;
/// Each option is split into regions, brought to its canonical form and looked up.
const STEPS_PER_BATCH: usize = 32 * BATCH;

impl<G: Game> Worker<G> {
    /// Lists the options of a part, until those that the table knows settle the goal.
    #[inline(always)]
    pub(super) fn open(&mut self, round: &Round<G>, part: usize, goal: Goal) -> Result<(), Error> {
        let Part { position, hash, mut known, .. } = self.parts[part].clone();
        // As in Brent's method, a cycle brings play back to the frame at a power of two.
        let landmark = self.frames.get(self.frames.len().next_power_of_two() / 2);
        if landmark.is_some_and(|frame| self.parts[frame.part].position == position) {
            return Err(Error::Cycle);
        }
        self.meter.work(STEPS_PER_BATCH)?;
        round.mark(self.frames.len(), hash, true);
        let (choices, parts) = (self.choices.len(), self.parts.len());
        let (mut examined, mut count) = (choices, 0);
        let listed = round.game.moves(
            &position,
            #[inline(always)]
            |option| {
                self.push_choice(round, option)?;
                count += 1;
                if count % BATCH == 0 {
                    if count > MOST_MOVES {
                        return Err(too_many_moves().into());
                    }
                    self.meter.work(STEPS_PER_BATCH)?;
                    known = self.look_up(round, examined, known);
                    examined = self.choices.len();
                    if known.settles(goal) {
                        return Err(Stop::ENOUGH);
                    }
                }
                Ok(())
            },
        );
        listed.or_else(Stop::finish)?;
        known = self.look_up(round, examined, known);
        self.parts[part].known = known;
        if !known.settles(goal) {
            self.rank(round, choices);
        }
        let frame = Frame {
            part,
            goal,
            choices,
            parts,
            sought: self.value_to_seek(known, goal),
            next: choices,
            may_skip: true,
            has_skipped: false,
            opened_at: self.opened,
        };
        self.opened += 1;
        self.meter.push(&mut self.frames, frame)
    }

    #[inline(always)]
    fn push_choice(&mut self, round: &Round<G>, option: &[G::Position]) -> Result<(), Error> {
        let start = self.parts.len();
        for position in option {
            let position = round.game.canonical(position);
            let hash = round.table.hash(&position);
            round.table.prefetch(hash);
            let part = Part { position, hash, known: Knowledge::NONE, size: 0 };
            self.meter.push(&mut self.parts, part)?;
        }
        let end = u32::try_from(self.parts.len()).map_err(|_| Error::OutOfMemory)?;
        let choice = Choice { solved: 0, unsolved: start as u32..end, cost: 0 };
        self.meter.push(&mut self.choices, choice)
    }

    /// Looks up the parts of the options from `first` on, and adds what follows to `known`.
    #[inline(always)]
    fn look_up(&mut self, round: &Round<G>, first: usize, mut known: Knowledge) -> Knowledge {
        for choice in &mut self.choices[first..] {
            let mut end = choice.unsolved.start as usize;
            for index in choice.unsolved.clone().map(|index| index as usize) {
                let part = &mut self.parts[index];
                part.known = round.table.get(part.hash, &part.position);
                if let Some(value) = part.known.value() {
                    choice.solved ^= value;
                } else {
                    if end != index {
                        self.parts.swap(end, index);
                    }
                    end += 1;
                }
            }
            choice.unsolved.end = end as u32;
            if choice.unsolved.is_empty() {
                known = known.with_option(choice.solved);
            }
        }
        known
    }

    /// Puts the options from `first` on in the order of their likely cost.
    #[inline(always)]
    fn rank(&mut self, round: &Round<G>, first: usize) {
        for (place, choice) in (0u32..).zip(&mut self.choices[first..]) {
            let parts =
                &mut self.parts[choice.unsolved.start as usize..choice.unsolved.end as usize];
            if matches!(parts, [a, b] if a.position == b.position) {
                choice.unsolved.end = choice.unsolved.start;
                continue;
            }
            for index in 0..parts.len() {
                parts[index].size = round.game.size(&parts[index].position);
                if parts[index].size > parts[0].size {
                    parts.swap(0, index);
                }
            }
            // Each small value that is ruled out is work done, and makes the others likelier.
            let cost = |part: &Part<G::Position>| {
                let delay = 2 * place + 35 * part.known.count_below(COMMON);
                part.size.saturating_mul(5).saturating_add(delay)
            };
            choice.cost = parts.first().map_or(0, cost);
        }
        self.choices[first..].sort_unstable_by_key(|choice| choice.cost);
    }
}
