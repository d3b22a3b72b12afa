//! Values, winning moves and lengths of a position, from its regions.

use std::collections::BTreeSet;

use super::conflict_graph::chain_value;
use super::engine_cache::EngineCache;
use super::{ConflictGame, Play, Region, Spot};
use crate::budget::Meter;
use crate::solve::MoveList;
use crate::{Budget, Error, EverySolver, Flow, Move, Natural, Solver, Stop, Verdict};

/// A smaller region is searched sooner than it is recognised as a chain.
const SHORTEST_CHAIN: usize = 48;
/// Putting moves in order takes time that is quadratic in their number.
const MOST_RANKED: usize = 1024;

pub(in crate::games) struct ByRegions<G: ConflictGame> {
    game: G,
    engines: EngineCache<G>,
    meter: Meter,
}

type Regions<G> = Vec<Region<<G as ConflictGame>::Ground>>;

impl<G: ConflictGame> ByRegions<G> {
    pub(in crate::games) fn new(game: G, budget: &Budget) -> Self {
        Self { game, engines: EngineCache::new(budget), meter: Meter::new(budget) }
    }

    fn regions(&mut self, parts: &[G::Position]) -> Result<Regions<G>, Error> {
        self.engines.stays = false;
        let mut regions = Vec::new();
        for part in parts {
            regions.append(&mut self.game.regions(part, &mut self.meter)?);
        }
        Ok(regions)
    }

    fn theorem(&self, region: &Region<G::Ground>) -> Result<Option<u32>, Error> {
        let budget = self.meter.budget();
        match self.game.theorem(region) {
            None if region.spots.len() == 1 => Ok(Some(1)),
            None if region.spots.len() >= SHORTEST_CHAIN => chain_value(&self.game, region, budget),
            value => Ok(value),
        }
    }

    fn score(&mut self, regions: &[Region<G::Ground>], play: Play) -> Result<u32, Error> {
        if play != Play::Normal {
            let (engine, sets) = self.engines.engine(&self.game, regions, play)?;
            return engine.score(&sets);
        }
        regions.iter().try_fold(0, |total, region| {
            if let Some(value) = self.theorem(region)? {
                return Ok(total ^ value);
            }
            let (engine, sets) =
                self.engines.engine(&self.game, std::slice::from_ref(region), play)?;
            Ok(total ^ engine.score(&sets)?)
        })
    }

    fn scores(
        &mut self,
        mut regions: Regions<G>,
        mut score: u32,
        play: Play,
    ) -> Result<bool, Error> {
        if play == Play::Normal {
            regions.sort_by_key(|region| region.spots.len());
            let Some(largest) = regions.pop() else { return Ok(score == 0) };
            score ^= self.score(&regions, play)?;
            if let Some(value) = self.theorem(&largest)? {
                return Ok(value == score);
            }
            regions = vec![largest];
        }
        let (engine, sets) = self.engines.engine(&self.game, &regions, play)?;
        engine.scores(&sets, score)
    }

    /// The moves of a region, roughly as a search would try them, so that it has answered the first.
    fn ranked(&mut self, region: &Region<G::Ground>) -> Result<Vec<Spot>, Error> {
        let promising = self.game.promising(region);
        let mut ranked = Vec::new();
        for &spot in region.spots.iter().filter(|&&spot| Some(spot) != promising) {
            let mut cost = 0;
            if region.spots.len() <= MOST_RANKED {
                let left = self.game.leftovers(region, spot, &mut self.meter)?;
                cost = left.iter().map(|left| left.spots.len()).max().unwrap_or(0);
            }
            ranked.push((cost, spot));
        }
        ranked.sort_unstable();
        Ok(promising.into_iter().chain(ranked.into_iter().map(|(_, spot)| spot)).collect())
    }

    /// Visits the moves in one region of `from` after which it scores `score`, with `others`.
    fn moves_in(
        &mut self,
        from: &G::Position,
        (region, others): (&Region<G::Ground>, &[Region<G::Ground>]),
        (score, play): (u32, Play),
        visit: &mut dyn FnMut(&[G::Position]) -> Flow,
    ) -> Flow {
        self.engines.stays = true;
        for spot in self.ranked(region)? {
            let mut left = self.game.leftovers(region, spot, &mut self.meter)?;
            left.extend_from_slice(others);
            if self.scores(left, score, play)? {
                visit(self.game.after(from, spot).as_slice())?;
            }
        }
        Ok(())
    }

    /// The same in every region, for play in which a sum is searched whole.
    fn moves_in_sum(
        &mut self,
        from: &G::Position,
        beside: &[Region<G::Ground>],
        goal: (u32, Play),
        visit: &mut dyn FnMut(&[G::Position]) -> Flow,
    ) -> Flow {
        let regions = self.regions(std::slice::from_ref(from))?;
        (0..regions.len()).try_for_each(|index| {
            let others = [&regions[..index], &regions[index + 1..], beside].concat();
            self.moves_in(from, (&regions[index], &others), goal, visit)
        })
    }

    /// Whether a promising move leaves a sum that is worth 0, in a region too large to search.
    fn wins_at_once(&mut self, regions: &[Region<G::Ground>]) -> Result<bool, Error> {
        let [region] = regions else { return Ok(false) };
        let Some(spot) = self.game.promising(region) else { return Ok(false) };
        let left = self.game.leftovers(region, spot, &mut self.meter)?;
        self.scores(left, 0, Play::Normal)
    }
}

impl<G: ConflictGame> Solver<G::Position> for ByRegions<G> {
    fn value(&mut self, position: &G::Position) -> Result<Natural, Error> {
        let regions = self.regions(std::slice::from_ref(position))?;
        Ok(u64::from(self.score(&regions, Play::Normal)?).into())
    }

    fn is_lost(&mut self, position: &G::Position) -> Result<bool, Error> {
        let regions = self.regions(std::slice::from_ref(position))?;
        match self.scores(regions.clone(), 0, Play::Normal) {
            Err(limit @ Error::TooLarge(_)) => match self.wins_at_once(&regions) {
                Ok(true) => Ok(false),
                Ok(false) | Err(Error::TooLarge(_)) => Err(limit),
                Err(spent) => Err(spent),
            },
            outcome => outcome,
        }
    }

    fn moves_to(
        &mut self,
        from: &G::Position,
        value: &Natural,
        mut visit: impl FnMut(&[G::Position]) -> Flow,
    ) -> Flow {
        let Some(value) = value.to_u32() else { return Ok(()) };
        let regions = self.regions(std::slice::from_ref(from))?;
        if let [region] = &regions[..] {
            return self.moves_in(from, (region, &[]), (value, Play::Normal), &mut visit);
        }
        let worth = |region| self.score(std::slice::from_ref(region), Play::Normal);
        let worths: Vec<u32> = regions.iter().map(worth).collect::<Result<_, _>>()?;
        let change = worths.iter().fold(value, |change, worth| change ^ worth);
        if change == 0 {
            return Ok(());
        }
        // A move that lowers a value is sure to exist, and one that raises it may take long to rule out.
        let mut regions: Vec<_> = regions.iter().zip(worths).collect();
        regions.sort_by_key(|&(_, worth)| worth ^ change > worth);
        regions.into_iter().try_for_each(|(region, worth)| {
            self.moves_in(from, (region, &[]), (worth ^ change, Play::Normal), &mut visit)
        })
    }

    fn raises_slowly(&self, _: &G::Position) -> bool {
        true
    }

    fn misere_verdict(&mut self, parts: &[G::Position]) -> Result<Option<Verdict>, Error> {
        let regions = self.regions(parts)?;
        Ok(Some(Verdict::of(u64::from(self.score(&regions, Play::Misere)?).into())))
    }

    fn misere_winning_moves(
        &mut self,
        parts: &[G::Position],
        most: usize,
    ) -> Result<Option<Vec<Move<G::Position>>>, Error> {
        let mut list = MoveList::new(most);
        let regions = self.regions(parts)?;
        if !list.is_full() && !self.scores(regions, 0, Play::Misere)? {
            for (index, part) in parts.iter().enumerate() {
                list.gather(index, |visit| {
                    let beside = self.regions(&[&parts[..index], &parts[index + 1..]].concat())?;
                    self.moves_in_sum(part, &beside, (0, Play::Misere), visit)
                })?;
            }
        }
        list.finish().map(Some)
    }
}

impl<G: ConflictGame> EverySolver<G::Position> for ByRegions<G> {
    fn length(&mut self, position: &G::Position) -> Result<Natural, Error> {
        let regions = self.regions(std::slice::from_ref(position))?;
        Ok(u64::from(self.score(&regions, Play::Every)?).into())
    }

    fn option_lengths(&mut self, from: &G::Position) -> Result<Vec<Natural>, Error> {
        self.length(from)?;
        self.engines.stays = true;
        let (mut options, mut lengths) = (Vec::new(), BTreeSet::new());
        let listed = self.game.moves(from, |to| {
            let regions = to.first().map(|left| self.game.regions(left, &mut self.meter));
            options.push(regions.transpose()?.unwrap_or_default());
            Ok(())
        });
        listed.or_else(Stop::finish)?;
        for regions in options {
            lengths.insert(u64::from(self.score(&regions, Play::Every)?));
        }
        Ok(lengths.into_iter().map(Natural::from).collect())
    }

    fn moves_of_length(
        &mut self,
        from: &G::Position,
        length: &Natural,
        mut visit: impl FnMut(&[G::Position]) -> Flow,
    ) -> Flow {
        let Some(length) = length.to_u32() else { return Ok(()) };
        self.moves_in_sum(from, &[], (length, Play::Every), &mut visit)
    }
}
