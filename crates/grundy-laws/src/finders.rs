//! Laws of particular shapes in tables of numbers, which are too long or too fine for the
//! enumeration: periods, digits and irrational slopes. Each finder proposes those of one shape.

mod axes;
mod bits;
mod borders;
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
use crate::domain::Domain;
use crate::evidence::convinces;
use crate::formula::{Case, Expr, Function, Op};
use crate::helpers::Sieve;
use crate::law::{About, Law};
use crate::table::{BLANK, Grid, Series, Table};

/// A finder gives its best law that fits the whole table and has enough evidence, if any.
type Found = Result<Option<Law>, Error>;

const IN_ONE_PARAMETER: [fn(Series, &mut Finders) -> Found; 3] =
    [period::find, pieces::find, bits::find];
const IN_SEVERAL: [fn(&Plane, &mut Finders) -> Found; 4] =
    [separable::find, axes::periods, axes::slices, pairs::find];

/// What the finders share.
pub(crate) struct Finders {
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

/// The first law that goes on past the table in every parameter.
fn first_open(laws: Vec<Law>) -> Option<Law> {
    laws.into_iter().find(|law| law.closed.is_empty())
}

impl Finders {
    pub(crate) fn new(table: Table, budget: &Budget) -> Result<Self, Error> {
        let (spans, mut meter) = (table.spans().unwrap_or_default(), Meter::new(budget));
        let sieve =
            Sieve::new(spans.iter().map(|span| i128::from(span.last())).sum::<i128>().max(1 << 13));
        if !spans.is_empty() {
            meter.claim(table.values.len().saturating_mul(40))?;
        }
        Ok(Self { sieve, terms: terms::all(), meter })
    }

    /// The laws of a table's values or of where they are 0, the best first.
    pub(crate) fn laws(&mut self, grid: Grid, about: About) -> Result<Vec<Law>, Error> {
        let Some((spans, mut values)) = grid.trimmed() else { return Ok(Vec::new()) };
        if about == About::Losing {
            values =
                values.iter().map(|&it| if it == BLANK { it } else { (it == 0).into() }).collect();
        }
        let grid = Grid { spans: &spans, values: &values };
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
        let domains = || grid.spans.iter().copied().map(Domain::Numbers).collect();
        let completed = |law: Law| {
            // The words for a period and for runs are read from the form of their functions.
            let is_plain = law.period.is_some() || law.kind == runs::KIND;
            let function = law.function.map(|it| if is_plain { it } else { it.simplified() });
            Law { about, domains: domains(), has_blanks, function, ..law }
        };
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
    pub(crate) fn formula_for(&mut self, series: Series) -> Result<Option<Function>, Error> {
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
        Ok(line.map(|it| (Expr::Arg(axis).op(Op::Eq, place), it.at(&[Expr::Arg(along)]))))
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
