//! A guessed formula against a table.

use std::collections::VecDeque;

use grundy_core::{Game, Natural, Stop};
use grundy_rules::Rule;
use grundy_syntax::{Position, Source};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::table::{DRAW, GameTable, Sink};
use crate::integer::{Integer, Place};
use crate::wording::joined;
use crate::{Context, Error, Result, catalogue};

/// A Python expression over the parameters, and what it claims to give.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Claim {
    /// The Grundy value.
    Value(String),
    /// Whether the player to move loses.
    Loses(String),
}

/// How a check went.
#[derive(Serialize)]
pub struct Checked {
    /// Whether the formula is right everywhere.
    pub holds: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) counterexample: Option<Counterexample>,
    /// At how many positions the formula was right, before any counterexample.
    #[serde(skip)]
    pub(crate) agreed: usize,
}

/// The first cell at which a formula is wrong.
#[derive(Serialize)]
pub(crate) struct Counterexample {
    position: String,
    #[serde(flatten)]
    pub(crate) truth: Truth,
    /// What the formula gives: a truth value, an integer, or else as Python writes it.
    formula: Value,
    /// The position as numbers, if the ranges were given so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) parameters: Option<Place>,
    /// The same with their names, as in `a = 3, b = 5`.
    #[serde(skip)]
    pub(crate) named: String,
    #[serde(skip)]
    pub(crate) given: String,
    #[serde(skip)]
    pub(crate) is_draw: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Truth {
    /// Where play can repeat, there may be none.
    Value(Option<Integer>),
    Loses(bool),
}

/// Compares a Python expression over the parameters with a table, cell by cell.
pub(crate) fn check(table: &GameTable, claim: &Claim, context: &Context) -> Result<Checked> {
    let constants = || Source::constants(&context.settings);
    let source = table.rule().map_or_else(constants, |rule| Ok(rule.source()))?;
    let names: Vec<_> = table.axes.iter().map(|axis| axis.name.clone()).collect();
    let (flag, formula, is_condition) = match claim {
        Claim::Value(formula) => ("--value", formula, false),
        Claim::Loses(formula) => ("--loses", formula, true),
    };
    let mut setup = catalogue::setup(context);
    if table.rule().is_some_and(Rule::used_python) {
        // The user has been told why.
        setup.note = std::rc::Rc::new(|_| {});
    }
    let formula = Rule::formula(&source, [flag, formula], &names, is_condition, setup)?;
    let (index, ahead, agreed, failure) = Default::default();
    let mut checker = Checker { table, is_condition, formula, index, ahead, agreed, failure };
    let fed = table.feed(is_condition, &mut checker);
    let Checker { index, agreed, failure, .. } = checker;
    let Some((actual, given)) = failure else {
        return fed.map(|()| Checked { holds: true, counterexample: None, agreed });
    };
    let parameters = Place::from_iter(table.parameters(index - 1));
    let formula = match &given[..] {
        "True" | "False" => Value::Bool(given == "True"),
        text if !text.contains(['.', 'e'])
            && let Ok(integer) = text.parse() =>
        {
            Value::Number(integer)
        }
        text => text.into(),
    };
    let is_draw = actual.as_ref().is_none_or(|outcome| *outcome == DRAW);
    let truth = if is_condition {
        Truth::Loses(actual == Some(Natural::ZERO))
    } else {
        Truth::Value(actual.map(Integer))
    };
    let named = names.iter().zip(&parameters.0).map(|(name, value)| format!("{name} = {value}"));
    let (named, position, parameters) =
        (joined(named, ", "), parameters.to_string(), Some(parameters));
    let found = Counterexample { position, truth, formula, parameters, named, given, is_draw };
    Ok(Checked { holds: false, counterexample: Some(found), agreed })
}

struct Checker<'a> {
    table: &'a GameTable<'a>,
    is_condition: bool,
    formula: Rule,
    index: usize,
    /// The next cells.
    ahead: VecDeque<Position>,
    agreed: usize,
    /// The cell at which the formula was wrong, and what it gave.
    failure: Option<(Option<Natural>, String)>,
}

impl Sink for Checker<'_> {
    fn cell(&mut self, actual: Option<Natural>) -> Result<()> {
        const BATCH: usize = 256;
        if self.ahead.is_empty() {
            let cells = self.index..self.table.len.min(self.index + BATCH);
            self.ahead
                .extend(cells.map(|index| Position::from_naturals(&self.table.parameters(index))));
            self.formula.expect(self.ahead.make_contiguous())?;
        }
        self.index += 1;
        let Some(position) = self.ahead.pop_front() else { return Ok(()) };
        // Only the catalogue's games have cells that are no position.
        if actual.is_none() && self.table.rule().is_none() {
            return Ok(());
        }
        let mut given = Vec::new();
        let listed = self.formula.moves(&position, |parts| {
            given.extend_from_slice(parts);
            Ok(())
        });
        listed.or_else(Stop::finish)?;
        let expected = match self.is_condition {
            false => actual.clone(),
            true => Some(u64::from(actual == Some(Natural::ZERO)).into()),
        };
        if let [given] = &given[..]
            && expected.is_some()
            && given.to_natural() == expected
        {
            self.agreed += 1;
            return Ok(());
        }
        self.failure = Some((actual, given.iter().map(Position::to_string).collect()));
        Err(Error::bad_input("the table need not go on"))
    }
}
