//! The values of a game over ranges of its parameters.

mod cells;
mod summary;

pub use cells::Cells;
pub use summary::Summary;

use std::sync::Arc;

use grundy::internal::{HeapTable, Meter, Rules};
use grundy::{Misere, Natural, Solver};

use crate::error::reject;
use crate::family::Family;
use crate::sequence::{self, Sequence};
use crate::sum::{Families, Part};
use crate::text::{normalise, number, quoted};
use crate::{Context, Error, Result, catalogue};

const MOST_CELLS: u64 = 10_000_000_000;

/// The values that one parameter takes.
#[derive(Clone, Debug)]
pub struct Axis {
    /// The parameter's name.
    pub name: &'static str,
    /// Its first value.
    pub first: Natural,
    /// Its last value.
    pub last: Natural,
    /// How many values it takes, one apart.
    pub len: usize,
    /// Whether it was given as `A..B`, and not as one fixed value.
    pub is_range: bool,
}

impl Axis {
    pub(crate) fn read(name: &'static str, text: &str) -> Result<Self> {
        Self::from_ends(name, &normalise(text))
            .map_err(|error| error.at(format_args!("range {}", quoted(text))))
    }

    fn from_ends(name: &'static str, text: &str) -> Result<Self> {
        let ends = text.split_once("..");
        let (first, last) = ends.unwrap_or((text, text));
        let (first, last) = (number(first)?, number(last.strip_prefix('=').unwrap_or(last))?);
        let Some(span) = last.checked_sub(&first) else { reject!("it ends before it starts") };
        let len = (span + 1).to_usize().unwrap_or(usize::MAX);
        Ok(Self { name, first, last, len, is_range: ends.is_some() })
    }

    /// The value at an index along it.
    pub fn at(&self, index: usize) -> Natural {
        &self.first + index as u64
    }
}

/// A game with a range or a fixed value for each parameter. The last parameter changes fastest.
pub struct Table {
    family: [Box<dyn Family>; 1],
    /// Set if the one-heap engine computes all the cells in one run.
    rules: Option<Arc<Rules>>,
    axes: Vec<Axis>,
    len: usize,
    misere: bool,
    context: Context,
}

impl Table {
    /// Reads a game's name and one `A..B` or number for each of its parameters.
    pub fn read(
        game: &str,
        ranges: &[impl AsRef<str>],
        misere: bool,
        context: &Context,
    ) -> Result<Self> {
        let entry = catalogue::find_entry(game)?;
        if entry.parameters.is_empty() {
            reject!("{} has no table, as its positions are not a few numbers", entry.name());
        }
        let (_, family) = catalogue::open(game, context)?;
        let Some(names) = family.parameters().iter().find(|names| names.len() == ranges.len())
        else {
            let usage =
                |names: &&[&str]| format!("`grundy table {game}{}`", " 0..9".repeat(names.len()));
            let usages: Vec<_> = family.parameters().iter().map(usage).collect();
            reject!(
                "give one range for each parameter ({}), as in {}",
                entry.parameters,
                usages.join(" or ")
            );
        };
        let axes = names.iter().zip(ranges).map(|(name, text)| Axis::read(name, text.as_ref()));
        let axes = axes.collect::<Result<Vec<_>>>()?;
        let len = axes.iter().fold(1usize, |len, axis| len.saturating_mul(axis.len));
        if len as u64 > MOST_CELLS {
            return Err(Error::too_large(format!("a table has at most {MOST_CELLS} cells")));
        }
        let rules = match family.sequence() {
            Some(Sequence::Computed(rules)) if !misere => Some(rules),
            _ if context.checkpoint.is_some() => return Err(sequence::nothing_to_save()),
            _ => None,
        };
        Ok(Self { family: [family], rules, axes, len, misere, context: context.clone() })
    }

    /// One axis for each parameter.
    pub fn axes(&self) -> &[Axis] {
        &self.axes
    }

    /// The parameters of the cell at `index`.
    pub fn parameters(&self, mut index: usize) -> Vec<Natural> {
        let mut parameters = vec![Natural::ZERO; self.axes.len()];
        for (parameter, axis) in parameters.iter_mut().zip(&self.axes).rev() {
            *parameter = axis.at(index % axis.len);
            index /= axis.len;
        }
        parameters
    }

    /// The Grundy value of every cell.
    pub fn values(&self) -> Result<Cells> {
        self.collect(false)
    }

    /// 0 for every lost cell and 1 for every won one. This reaches further than values do.
    pub fn outcomes(&self) -> Result<Cells> {
        self.collect(true)
    }

    /// Statistics of the values, without storing them.
    pub fn summary(&self) -> Result<Summary> {
        let mut summary = Summary::default();
        match &self.rules {
            Some(rules) => self.each_chunk(rules, |values| {
                summary.add_all(values);
                Ok(())
            })?,
            None => self.each_cell(false, |cell| {
                summary.add(cell);
                Ok(())
            })?,
        }
        Ok(summary)
    }

    fn collect(&self, outcomes: bool) -> Result<Cells> {
        let mut cells = Cells::new(self.len, &self.context.budget)?;
        // A subtraction game sieves its outcomes, unless the user asked about its table of values.
        let may_sieve = outcomes && self.context.use_period && self.context.checkpoint.is_none();
        match self.rules.as_ref().filter(|rules| !may_sieve || rules.subtraction_set().is_none()) {
            Some(rules) => self.each_chunk(rules, |values| {
                let cell = |&value: &u32| {
                    Some(u64::from(if outcomes { value.min(1) } else { value }).into())
                };
                values.iter().map(cell).try_for_each(|cell| cells.push(cell))
            })?,
            None => self.each_cell(outcomes, |cell| cells.push(cell))?,
        }
        Ok(cells)
    }

    fn each_chunk(
        &self,
        rules: &Arc<Rules>,
        mut visit: impl FnMut(&[u32]) -> Result<()>,
    ) -> Result<()> {
        let Axis { first, last, len, .. } = &self.axes[0];
        let goal = |table: &HeapTable| Ok(table.goal_for(last, self.context.use_period)?);
        let table = sequence::compute(rules, goal, &self.context)?;
        let mut meter = Meter::new(&self.context.budget);
        sequence::each_chunk(&table, first, *len, |values| {
            meter.work(values.len())?;
            visit(values)
        })
    }

    fn each_cell(
        &self,
        outcomes: bool,
        mut visit: impl FnMut(Option<Natural>) -> Result<()>,
    ) -> Result<()> {
        let mut search = Misere::new(Families(&self.family), &self.context.budget);
        let mut value = |parameters: &[Natural]| match self.misere {
            true => self.misere_cell(parameters, outcomes, &mut search),
            false => self.family[0].cell_value(parameters, outcomes),
        };
        // The far corner sizes the game's own tables at once, or is refused at once.
        let last = self.parameters(self.len - 1);
        value(&last)?;

        let mut meter = Meter::new(&self.context.budget);
        let mut parameters = self.parameters(0);
        for _ in 0..self.len {
            meter.work(1 + parameters[0].bits() as usize / 64)?;
            visit(value(&parameters)?)?;
            for ((parameter, axis), last) in parameters.iter_mut().zip(&self.axes).zip(&last).rev()
            {
                if *parameter < *last {
                    *parameter = &*parameter + 1;
                    break;
                }
                parameter.clone_from(&axis.first);
            }
        }
        Ok(())
    }

    fn misere_cell(
        &self,
        parameters: &[Natural],
        outcome: bool,
        search: &mut Misere<Families>,
    ) -> Result<Option<Natural>> {
        let Some(position) = self.family[0].cell(parameters)? else { return Ok(None) };
        let (mut game, part) = (Families(&self.family), Part { family: 0, position });
        let verdict = match game.misere_verdict(&[part])? {
            Some(verdict) => verdict,
            None => search.verdict(&[part])?,
        };
        Ok(Some(match verdict.value {
            _ if outcome => u64::from(verdict.first_wins).into(),
            Some(value) => value,
            // The theorem gave only the winner, and this says which limit kept the value from it.
            None => game.value(&part)?,
        }))
    }
}
