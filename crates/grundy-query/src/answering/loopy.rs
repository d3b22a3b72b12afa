//! Sums in which play can repeat.

use std::cell::Cell;

use grundy_core::solve::Loopy;
use grundy_core::{Budget, Error, Flow, Game, Meter, Move, Natural, Solver, Stop};

use super::games::{Decision, Games, Obstacle, PartId, Winner};
use super::lookahead;

/// Games that give up after so many positions that are larger than all at the start.
struct Bounded<'a> {
    games: Games<'a>,
    largest_start: usize,
    larger_left: Cell<usize>,
}

impl Game for Bounded<'_> {
    type Position = PartId;

    fn moves(&self, from: &PartId, visit: impl FnMut(&[PartId]) -> Flow) -> Flow {
        if self.games.size_of(from) > self.largest_start {
            self.larger_left.set(self.larger_left.get().checked_sub(1).ok_or(Error::OutOfMemory)?);
        }
        self.games.moves(from, visit)
    }
}

/// Decides a sum in normal play. Of the winning moves, the first is sure to bring the end nearer.
pub(crate) fn decide(
    mut games: Games,
    parts: &[PartId],
    most: usize,
    budget: &Budget,
) -> Result<Decision, Error> {
    let mut repeats = vec![false; games.0.len()];
    for part in parts {
        if !repeats[part.game as usize] {
            repeats[part.game as usize] = matches!(games.value(part), Err(Error::Cycle));
        }
    }
    let may_repeat = |part: &PartId| repeats[part.game as usize];
    let starts = || parts.iter().copied().filter(may_repeat).map(Ok);
    // Play that keeps growing may have no end. Before it fills the memory, the winner alone is sought.
    const BYTES_PER_LARGER_POSITION: usize = 2048;
    let bounded = Bounded {
        games,
        largest_start: parts.iter().map(|part| games.size_of(part)).max().unwrap_or(0),
        larger_left: Cell::new(Meter::new(budget).unclaimed() / BYTES_PER_LARGER_POSITION),
    };
    let loopy = match Loopy::solve(&bounded, starts(), budget) {
        Err(Error::OutOfMemory) if bounded.larger_left.get() == 0 => {
            // If it fails, the whole search says why.
            if let Ok(Some(decision)) = lookahead::decide(games, parts, false, most, budget) {
                return Ok(decision);
            }
            Loopy::solve(&games, starts(), budget)?
        }
        solved => solved?,
    };
    let ends = |part: &PartId| !may_repeat(part) || loopy.ends(part);
    let value = |part: &PartId| match ends(part) {
        true => games.value(part).map(Some),
        false => Ok(loopy.rank(part).map(|(value, _)| u64::from(value).into())),
    };
    let values: Vec<Option<Natural>> = parts.iter().map(value).collect::<Result<_, _>>()?;
    let total = values.iter().flatten().fold(Natural::ZERO, |total, value| total ^ value);
    let valueless = values.iter().filter(|value| value.is_none()).count();

    // A move in a part that must end is progress. So is the one that leaves the lowest ranks.
    let (mut finite, mut ranked) = (Vec::new(), Vec::new());
    for (index, (part, value)) in parts.iter().zip(&values).enumerate() {
        let wanted = match (valueless, value) {
            (0, Some(value)) if total != 0 => value.clone() ^ &total,
            (1, None) => total.clone(),
            _ => continue,
        };
        if !ends(part) {
            let wanted = wanted.to_u64().and_then(|it| u32::try_from(it).ok());
            let options = wanted.map(|wanted| loopy.moves_to(part, wanted)).unwrap_or_default();
            ranked.extend(
                options.into_iter().map(|(to, rank)| (loopy.rank(part), Some(rank), index, to)),
            );
        } else if finite.len() < most {
            let listed = games.moves_to(part, &wanted, |to| {
                finite.push(Move::new(index, to.to_vec()));
                if finite.len() < most { Ok(()) } else { Err(Stop::ENOUGH) }
            });
            listed.or_else(Stop::finish)?;
        }
    }
    ranked.sort_by(|a, b| {
        // The two sums differ only in these parts, and are compared from their highest ranks down.
        let from_the_top = |x, y| (Ord::max(x, y), Ord::min(x, y));
        from_the_top(a.1, b.0).cmp(&from_the_top(a.0, b.1))
    });
    let winner = match valueless {
        0 => Winner::of(total != 0),
        _ if ranked.is_empty() => Winner::Draw,
        _ => Winner::First,
    };
    let ranked =
        ranked.into_iter().map(|(_, _, index, to)| Move::new(index, to.into_iter().collect()));
    let turns = finite.into_iter().chain(ranked).take(most).map(|found| vec![found]).collect();
    Ok(Decision {
        winner,
        value: (valueless == 0).then_some(total),
        obstacle: Some(Obstacle::Repeats),
        turns,
    })
}
