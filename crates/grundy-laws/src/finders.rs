//! The search for laws: each finder proposes those of one shape, and they are ranked here.

mod axes;
mod bits;
mod borders;
mod combined;
mod pairs;
mod period;
mod pieces;
mod plane;
mod recurrences;
mod runs;
mod separable;
mod terms;

use grundy_core::{Budget, Error, Meter};

use self::plane::Plane;
use crate::evidence::convinces;
use crate::formula::{Case, Expr, Function, Op};
use crate::helpers::Sieve;
use crate::law::{About, Law};
use crate::table::{BLANK, Grid, Series};

/// A finder gives its best law that fits the whole table and has enough evidence, if any.
type Found = Result<Option<Law>, Error>;

const IN_ONE_PARAMETER: [fn(Series, &mut Search) -> Found; 3] =
    [period::find, pieces::find, bits::find];
const IN_SEVERAL: [fn(&Plane, &mut Search) -> Found; 5] =
    [combined::find, separable::find, axes::periods, axes::slices, pairs::find];

/// What the finders share.
struct Search {
    sieve: Sieve,
    terms: Vec<terms::Term>,
    meter: Meter,
}

/// Whether periods of the values are still to be sought.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Periods {
    /// They are.
    Sought,
    /// The caller has looked at a longer table, and found none.
    RuledOut,
}

/// The laws of a table, the best first. Those of its losing positions are sought only if nothing
/// says how its values go on.
pub fn find_laws(grid: Grid, periods: Periods, budget: &Budget) -> Result<Vec<Law>, Error> {
    let Some((spans, values)) = grid.trimmed() else { return Ok(Vec::new()) };
    let grid = Grid { spans: &spans, values: &values };
    let mut search = Search::new(grid, budget)?;
    let mut laws = search.laws(grid, About::Values)?;
    laws.retain(|law| periods == Periods::Sought || law.period.is_none());
    if laws.iter().all(|law| law.kind == runs::KIND) {
        let losing = search.losing_laws(grid)?;
        let has_runs = !laws.is_empty();
        laws.extend(losing.into_iter().filter(|law| !has_runs || law.kind != runs::KIND));
    }
    Ok(laws)
}

/// The laws of where a table has 0, the best first.
pub fn find_losing_laws(grid: Grid, budget: &Budget) -> Result<Vec<Law>, Error> {
    let Some((spans, values)) = grid.trimmed() else { return Ok(Vec::new()) };
    let grid = Grid { spans: &spans, values: &values };
    Search::new(grid, budget)?.losing_laws(grid)
}

/// The first law that goes on past the table in every parameter.
fn first_open(laws: Vec<Law>) -> Option<Law> {
    laws.into_iter().find(|law| law.closed.is_empty())
}

impl Search {
    fn new(grid: Grid, budget: &Budget) -> Result<Self, Error> {
        let sieve = Sieve::new(grid.spans.iter().map(|span| i128::from(span.last())).sum());
        let mut meter = Meter::new(budget);
        meter.claim(grid.values.len().saturating_mul(40))?;
        Ok(Self { sieve, terms: terms::all(), meter })
    }

    fn losing_laws(&mut self, grid: Grid) -> Result<Vec<Law>, Error> {
        let lost: Vec<_> =
            grid.values.iter().map(|&it| if it == BLANK { it } else { (it == 0).into() }).collect();
        self.laws(Grid { values: &lost, ..grid }, About::Losing)
    }

    fn laws(&mut self, grid: Grid, about: About) -> Result<Vec<Law>, Error> {
        let (mut laws, has_blanks) = (Vec::new(), grid.values.contains(&BLANK));
        match grid.spans {
            [_] if has_blanks => {}
            [span] => {
                let series = Series { first: span.first.into(), values: grid.values };
                laws = self.in_one_parameter(series)?;
                if laws.is_empty() {
                    laws.extend(runs::find(series, about));
                }
            }
            _ => {
                let plane = Plane::new(grid, about);
                laws = self.in_several(&plane)?;
                if laws.is_empty() {
                    laws.extend(borders::find(&plane, self)?);
                }
            }
        }
        let completed = |law| Law { about, spans: grid.spans.into(), has_blanks, ..law };
        Ok(laws.into_iter().map(completed).collect())
    }

    fn in_several(&mut self, plane: &Plane) -> Result<Vec<Law>, Error> {
        let mut laws = Vec::new();
        if !convinces(plane.information, 0) {
            return Ok(laws);
        }
        for finder in &IN_SEVERAL {
            laws.extend(finder(plane, self)?);
        }
        Ok(self.distinct(laws, plane.grid.spans.iter().map(|span| span.last().into()).collect()))
    }

    fn in_one_parameter(&mut self, series: Series) -> Result<Vec<Law>, Error> {
        let mut laws = Vec::new();
        for finder in IN_ONE_PARAMETER {
            laws.extend(finder(series, self)?);
        }
        Ok(self.distinct(laws, vec![series.last()]))
    }

    /// The best formula for a line of a larger table, which here may be a constant.
    fn formula_for(&mut self, series: Series) -> Result<Option<Function>, Error> {
        match series.values {
            values if values.contains(&BLANK) => Ok(None),
            [first, others @ ..] if others.iter().all(|it| it == first) => {
                Ok(Some(Expr::Int((*first).into()).into()))
            }
            _ => Ok(first_open(self.in_one_parameter(series)?).and_then(|law| law.function)),
        }
    }

    /// The case of a table in two parameters where the one of `axis` has its value of this index.
    fn line_case(&mut self, grid: Grid, axis: usize, index: usize) -> Result<Option<Case>, Error> {
        let along = 1 - axis;
        let values = &grid.line(along, index * grid.stride(axis));
        let line = self.formula_for(Series { first: grid.spans[along].first.into(), values })?;
        let place = i128::from(grid.spans[axis].first) + index as i128;
        Ok(line.map(|it| (Expr::Arg(axis).op(Op::Eq, place), it.at(&Expr::Arg(along)))))
    }

    /// The laws from the shortest, without those that go on past the table as another does. Of two
    /// such, a period stays.
    fn distinct(&self, mut laws: Vec<Law>, corner: Vec<i128>) -> Vec<Law> {
        // Laws that differ tend to do so near powers.
        let powers = [2i128, 3, 5, 7].into_iter().flat_map(|it| (4..21).map(move |k| it.pow(k)));
        let near_powers = powers.flat_map(|power| [power - 1, power, power + 1, 2 * power]);
        let far: Vec<_> = near_powers.chain(0..2000).collect();
        let point = |index: usize| -> Vec<_> {
            let coordinate = |(axis, &last): (usize, &i128)| {
                let beyond = far[(index * (2 * axis + 1)) % far.len()];
                if beyond > last { beyond } else { last + beyond }
            };
            corner.iter().enumerate().map(coordinate).collect()
        };
        laws.sort_by_key(|law| (law.period.is_none(), law.closed.len(), law.cost));
        let mut seen = Vec::new();
        laws.retain(|law| {
            let value = |index| law.function.as_ref()?.value(&point(index), &self.sieve);
            let values: Vec<_> = (0..far.len()).map(value).collect();
            let is_new = !seen.contains(&values) && (seen.is_empty() || law.closed.is_empty());
            seen.push(values);
            is_new
        });
        laws.sort_by_key(|law| law.cost);
        laws
    }
}
