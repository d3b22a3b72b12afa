//! What a law must give: the rows of a table, and those that were found outside it.

use std::borrow::Cow;

use fastrand::Rng;

use crate::domain::{Argument, Domain, Span};
use crate::evidence::information;
use crate::table::{BLANK, Row, Table};

/// Of a larger table, about so many rows are listed.
const MOST_ROWS: usize = 24_000;

#[derive(Clone)]
pub(crate) struct Problem<'a> {
    pub(super) domains: Vec<Domain>,
    /// How many of the last domains are of constants.
    pub(super) constants: usize,
    /// Whether the law is to say only where the value is 0.
    pub(super) is_losing: bool,
    pub(super) rows: Vec<Row>,
    /// The rows at which earlier guesses failed, the latest last. Every sample has them.
    pub(super) hard: Vec<Row>,
    /// The table, unless the rows are derived. They are all of it unless `is_sampled`.
    pub(super) table: Option<Table<'a>>,
    is_sampled: bool,
    /// How often each round of the search has been made.
    pub(super) rounds_made: [u32; super::ALL_ROUNDS],
}

impl<'a> Problem<'a> {
    pub(crate) fn of_table(table: Table<'a>, is_losing: bool) -> Self {
        let filled = || (0..table.values.len()).filter(|&cell| table.values[cell] != BLANK);
        let is_sampled = filled().nth(MOST_ROWS).is_some();
        let cells = if is_sampled { sampled_cells(table) } else { filled().collect() };
        let row = |cell| Row { position: table.position(cell), value: table.values[cell] };
        let domains = table.domains.iter().map(|it| it.domain.clone()).collect();
        let (constants, rows) = (table.constants, cells.into_iter().map(row).collect());
        Self {
            domains,
            constants,
            is_losing,
            rows,
            hard: Vec::new(),
            table: Some(table),
            is_sampled,
            rounds_made: Default::default(),
        }
    }

    /// Values by some numbers, of which the last `constants` are constants.
    pub(super) fn derived(
        values: impl IntoIterator<Item = (Vec<i64>, i64)>,
        constants: usize,
    ) -> Option<Self> {
        let mut values = Vec::from_iter(values);
        values.sort_unstable();
        let domain = |axis: usize| {
            let numbers = values.iter().map(|it| it.0[axis]);
            let mut span = Span { first: numbers.clone().min()?.try_into().ok()?, len: 1 };
            numbers.for_each(|number| span.include(number));
            Some(Domain::Numbers(span))
        };
        let domains = (0..values.first()?.0.len()).map(domain).collect::<Option<_>>()?;
        let row = |(numbers, value): (Vec<_>, _)| Row {
            position: numbers.into_iter().map(Argument::Number).collect(),
            value,
        };
        let (rows, hard) = (values.into_iter().map(row).collect(), Vec::new());
        Some(Self {
            domains,
            constants,
            is_losing: false,
            rows,
            hard,
            table: None,
            is_sampled: false,
            rounds_made: Default::default(),
        })
    }

    /// The rows at which a parameter has this number, length or size.
    pub(super) fn slice(&self, axis: usize, measure: i64) -> Self {
        let is_in = |row: &&Row| self.domains[axis].measure(&row.position[axis]) == measure;
        let (rows, domains) =
            (self.rows.iter().filter(is_in).cloned().collect(), self.domains.clone());
        Self {
            domains,
            rows,
            hard: Vec::new(),
            table: None,
            is_sampled: false,
            rounds_made: Default::default(),
            ..*self
        }
    }

    /// What the law must give at a row.
    pub(super) fn target(&self, row: &Row) -> i64 {
        if self.is_losing { (row.value == 0).into() } else { row.value }
    }

    /// Every row: those that are listed, and then the whole table if they are not all of it.
    pub(super) fn all_rows(&self) -> impl Iterator<Item = Cow<'_, Row>> {
        let cells = self.table.filter(|_| self.is_sampled).into_iter().flat_map(|table| {
            let filled = table.values.iter().enumerate().filter(|it| *it.1 != BLANK);
            filled.map(move |(cell, &value)| {
                Cow::Owned(Row { position: table.position(cell), value })
            })
        });
        self.hard.iter().chain(&self.rows).map(Cow::Borrowed).chain(cells)
    }

    /// The parameters that are numbers, with the constants.
    pub(super) fn scalars(&self) -> Vec<usize> {
        (0..self.domains.len()).filter(|&axis| self.domains[axis].is_numbers()).collect()
    }

    /// The numbers, lengths or sizes below this one are early: they may go their own way.
    pub(super) fn first_inner(&self, axis: usize) -> i64 {
        let Span { first, len } = self.domains[axis].extent();
        let early = match self.domains[axis] {
            _ if axis >= self.domains.len() - self.constants => 0,
            Domain::Numbers(_) if len < 16 => 0,
            Domain::Numbers(_) => {
                (len as u64 / 12).min(if self.domains.len() - self.constants == 1 { 6 } else { 2 })
            }
            _ if len < 3 => 0,
            _ => 2u64.saturating_sub(first),
        };
        (first + early) as i64
    }

    pub(super) fn is_early_in(&self, axis: usize, row: &Row) -> bool {
        self.domains[axis].measure(&row.position[axis]) < self.first_inner(axis)
    }

    pub(super) fn is_early(&self, row: &Row) -> bool {
        (0..self.domains.len()).any(|axis| self.is_early_in(axis, row))
    }

    /// The bits in the targets of the rows that are not early.
    pub(super) fn information(&self) -> u64 {
        let inner = self.rows.iter().filter(|row| !self.is_early(row));
        information(&Vec::from_iter(inner.map(|row| self.target(row))))
    }

    /// Has every later sample include these rows.
    pub(crate) fn learn(&mut self, rows: impl IntoIterator<Item = Row>) {
        for row in rows {
            if !self.hard.contains(&row) {
                self.hard.push(row);
            }
        }
    }
}

/// Cells from all over a table, many of them lost or small.
fn sampled_cells(table: Table) -> Vec<usize> {
    let (mut random, mut cells) = (Rng::with_seed(0), Vec::new());
    let tests: [fn(i64) -> bool; 2] = [|value| value != BLANK, |value| value == 0];
    for (test, wanted) in tests.into_iter().zip([MOST_ROWS / 3, MOST_ROWS / 6]) {
        let chosen = || (0..table.values.len()).filter(|&cell| test(table.values[cell]));
        let one_in = (chosen().count() / wanted).max(1) as u64;
        cells.extend(chosen().filter(|_| random.u64(..one_in) == 0));
    }
    for _ in 0..MOST_ROWS / 2 {
        let cell = table.domains.iter().fold(0, |cell, domain| {
            let below = domain.len as u64 >> random.u32(..=domain.len.ilog2().saturating_sub(3));
            cell * domain.len + random.u64(..below) as usize
        });
        cells.extend((table.values[cell] != BLANK).then_some(cell));
    }
    cells.sort_unstable();
    cells.dedup();
    cells
}
