//! The engines that a solver keeps, each with the chart that turns regions into its bits.

use super::rivalry::Rivalry;
use super::subgraphs::{MOST_VERTICES, graph_engine};
use super::{Claims, Engine, Play, Region};
use crate::budget::Meter;
use crate::{Budget, Error};

const MOST_ENGINES: usize = 32;

/// A region, and the vertex of each of its spots.
type Sheet<Ground> = (Region<Ground>, Vec<u32>);

enum Chart<G: Claims> {
    Own(G::Layout),
    /// Several regions side by side in one graph.
    Graph(Vec<Sheet<G::Ground>>),
}

fn find_on_sheets<Ground: PartialEq>(
    sheets: &[Sheet<Ground>],
    region: &Region<Ground>,
) -> Option<Vec<u32>> {
    sheets.iter().find_map(|(whole, vertex_of)| {
        let vertex = |spot| whole.spots.binary_search(spot).ok().map(|index| vertex_of[index]);
        let vertices = region.spots.iter().map(vertex).collect::<Option<_>>()?;
        (whole.ground == region.ground).then_some(vertices)
    })
}

pub(super) struct Page<G: Claims> {
    play: Play,
    chart: Chart<G>,
    engine: Box<dyn Engine>,
}

impl<G: Claims> Page<G> {
    fn new(
        game: &G,
        regions: &[Region<G::Ground>],
        play: Play,
        budget: &Budget,
    ) -> Result<Self, Error> {
        if let Some((layout, engine)) = game.own_engine(regions, play, budget) {
            return Ok(Self { play, chart: Chart::Own(layout), engine });
        }
        let (mut sheets, mut graph) = (Vec::new(), Vec::<Vec<u32>>::new());
        for region in regions {
            if find_on_sheets(&sheets, region).is_some() {
                continue;
            }
            let rivalry = Rivalry::of(game, region, MOST_VERTICES - graph.len(), budget)?;
            let Some(Rivalry { vertex_of, neighbours }) = rivalry else {
                let moves: usize = regions.iter().map(|region| region.spots.len()).sum();
                return Err(Error::TooLarge(format!(
                    "a search takes at most {MOST_VERTICES} moves that affect one another, and here are {moves}"
                )));
            };
            let first = graph.len() as u32;
            let renumbered =
                |vertices: Vec<u32>| vertices.into_iter().map(|vertex| first + vertex).collect();
            graph.extend(neighbours.into_iter().map(renumbered));
            sheets.push((region.clone(), renumbered(vertex_of)));
        }
        Ok(Self { play, chart: Chart::Graph(sheets), engine: graph_engine(&graph, play, budget) })
    }

    fn locate(&self, game: &G, regions: &[Region<G::Ground>]) -> Option<Vec<Vec<u32>>> {
        let bits = |region| match &self.chart {
            Chart::Own(layout) => game.lay_out(layout, region),
            Chart::Graph(sheets) => find_on_sheets(sheets, region),
        };
        regions.iter().map(bits).collect()
    }

    fn suits(&self, game: &G, regions: &[Region<G::Ground>]) -> bool {
        match &self.chart {
            Chart::Own(layout) => {
                regions.is_empty() || regions.iter().any(|region| game.suits(layout, region))
            }
            Chart::Graph(_) => true,
        }
    }
}

pub(super) struct Atlas<G: Claims> {
    /// The one that was used last is last.
    pages: Vec<Page<G>>,
    /// Whether the last page is used for all that it holds, because it has searched their parent.
    pub(super) stays: bool,
    memory: usize,
    meter: Meter,
}

impl<G: Claims> Atlas<G> {
    pub(super) fn new(budget: &Budget) -> Self {
        let meter = Meter::new(budget);
        Self { pages: Vec::new(), stays: false, memory: meter.unclaimed(), meter }
    }

    /// An engine for the sum of `regions`, and their bits in it.
    pub(super) fn engine(
        &mut self,
        game: &G,
        regions: &[Region<G::Ground>],
        play: Play,
    ) -> Result<(&mut dyn Engine, Vec<Vec<u32>>), Error> {
        let found = self.pages.iter().enumerate().rev().find_map(|(index, page)| {
            let is_welcome =
                self.stays && index + 1 == self.pages.len() || page.suits(game, regions);
            Some((index, (page.play == play && is_welcome).then(|| page.locate(game, regions))??))
        });
        let (page, sets) = match found {
            Some((index, sets)) => (self.pages.remove(index), sets),
            None => {
                let page = Page::new(game, regions, play, self.meter.budget())?;
                let sets = page.locate(game, regions).expect("the page was made for these regions");
                (page, sets)
            }
        };
        while self.pages.len() >= MOST_ENGINES
            || !self.pages.is_empty() && self.meter.unclaimed() < self.memory / 8 * 7
        {
            self.pages.remove(0);
        }
        Ok((&mut *self.pages.push_mut(page).engine, sets))
    }
}
