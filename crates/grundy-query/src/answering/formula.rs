//! A Python expression of the user's over the parameters of a game.

use grundy_core::{Game, Natural, Stop};
use grundy_rules::Rule;
use grundy_syntax::{Position, Source};

use crate::{Context, Result, catalogue};

pub(crate) struct Formula(Rule);

impl Formula {
    /// `flag` is what messages call it. It sees the names of the rule, or else the settings, and the
    /// helpers that laws are printed with. A condition gives `True` or `False`.
    pub(crate) fn new(
        rule: Option<&Rule>,
        [flag, text]: [&str; 2],
        names: &[String],
        is_condition: bool,
        context: &Context,
    ) -> Result<Self> {
        let source =
            rule.map_or_else(|| Source::constants(&context.settings), |rule| Ok(rule.source()))?;
        let helpers = grundy_laws::helpers_in(text, |name| source.binds(name));
        let mut setup = catalogue::setup(context);
        if rule.is_some_and(Rule::used_python) {
            // The user has been told why.
            setup.note = std::rc::Rc::new(|_| {});
        }
        Ok(Self(Rule::formula(
            &source.with_definitions(&helpers),
            [flag, text],
            names,
            is_condition,
            setup,
        )?))
    }

    /// Gets ready for these positions, which saves CPython time.
    pub(crate) fn expect(&self, positions: &[Position]) -> Result<()> {
        Ok(self.0.expect(positions)?)
    }

    /// What it gives at a position, as Python writes that, unless it is the number that is expected.
    pub(crate) fn other_than(
        &self,
        expected: Option<&Natural>,
        position: &Position,
    ) -> Result<Option<String>> {
        let mut given = Vec::new();
        let listed = self.0.moves(position, |parts| {
            given.extend_from_slice(parts);
            Ok(())
        });
        listed.or_else(Stop::finish)?;
        let agrees = matches!((&given[..], expected), ([given], Some(_)) if given.to_natural().as_ref() == expected);
        Ok((!agrees).then(|| given.iter().map(Position::to_string).collect()))
    }

    pub(crate) fn holds(&self, position: &Position) -> Result<bool> {
        Ok(self.other_than(Some(&1.into()), position)?.is_none())
    }
}
