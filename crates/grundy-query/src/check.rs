//! A guessed formula against a table.

use std::collections::VecDeque;

use grundy::{Game, Natural, Stop};
use grundy_rules::{Position, Rule};

use crate::table::Sink;
use crate::{Context, Error, Result, Table, rule};

/// What a formula claims to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The Grundy value.
    Value,
    /// Whether the player to move loses.
    Loses,
}

/// The first cell at which a formula is wrong.
#[derive(Debug)]
pub struct Counterexample {
    /// Its parameters.
    pub position: Vec<Natural>,
    /// Its value, or for [`Claim::Loses`] its outcome as in [`Table::outcomes`]. Where play can
    /// repeat, it may have no value.
    pub actual: Option<Natural>,
    /// What the formula gives, as Python writes it.
    pub formula: String,
}

/// How a check went.
#[derive(Debug)]
pub struct Checked {
    /// At how many positions the formula was right, before any counterexample.
    pub agreed: usize,
    /// Where it is first wrong.
    pub counterexample: Option<Counterexample>,
}

/// Compares a Python expression over the parameters with a table, cell by cell.
pub fn check(table: &Table, claim: Claim, formula: &str, context: &Context) -> Result<Checked> {
    let source =
        table.rule().map_or_else(|| context.rules.constants(), |rule| Ok(rule.source()))?;
    let names: Vec<_> = table.axes().iter().map(|axis| axis.name.clone()).collect();
    let flag = if claim == Claim::Value { "--value" } else { "--loses" };
    let mut setup = rule::setup(context);
    if table.rule().is_some_and(Rule::used_python) {
        // The user has been told why.
        setup.note = std::rc::Rc::new(|_| {});
    }
    let formula = Rule::formula(&source, [flag, formula], &names, claim == Claim::Loses, setup)?;
    let checked = Checked { agreed: 0, counterexample: None };
    let mut checker = Checker { table, claim, formula, index: 0, ahead: VecDeque::new(), checked };
    match table.feed(claim == Claim::Loses, &mut checker) {
        Err(error) if checker.checked.counterexample.is_none() => Err(error),
        _ => Ok(checker.checked),
    }
}

struct Checker<'a> {
    table: &'a Table,
    claim: Claim,
    formula: Rule,
    index: usize,
    /// The next cells.
    ahead: VecDeque<Position>,
    checked: Checked,
}

impl Sink for Checker<'_> {
    fn cell(&mut self, actual: Option<Natural>) -> Result<()> {
        const BATCH: usize = 256;
        if self.ahead.is_empty() {
            let cells = self.index..self.table.cell_count().min(self.index + BATCH);
            self.ahead
                .extend(cells.map(|index| Position::from_naturals(&self.table.parameters(index))));
            self.formula.expect(self.ahead.make_contiguous())?;
        }
        self.index += 1;
        // Only the catalogue's games have cells that are no position.
        let Some(position) =
            self.ahead.pop_front().filter(|_| actual.is_some() || self.table.rule().is_some())
        else {
            return Ok(());
        };
        let mut given = Vec::new();
        let listed = self.formula.moves(&position, |parts| {
            given.extend_from_slice(parts);
            Ok(())
        });
        listed.or_else(Stop::finish)?;
        let expected = match self.claim {
            Claim::Value => actual.clone(),
            Claim::Loses => Some(u64::from(actual == Some(Natural::ZERO)).into()),
        };
        if let [given] = &given[..]
            && expected.is_some()
            && given.to_natural() == expected
        {
            self.checked.agreed += 1;
            return Ok(());
        }
        let (position, formula) = (
            self.table.parameters(self.index - 1),
            given.iter().map(Position::to_string).collect(),
        );
        self.checked.counterexample = Some(Counterexample { position, actual, formula });
        Err(Error::bad_input("the table need not go on"))
    }
}
