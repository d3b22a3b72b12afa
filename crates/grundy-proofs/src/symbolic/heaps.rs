//! Lists of any length. A rule sees one entry of such a list at a time, and a law sees its folds:
//! the sum or the XOR of a term of each entry.

use super::{Branch, Machine, Piece, Run, Value};
use crate::logic::{Atom, Formula, Sum, TRUE};

#[derive(Clone)]
pub(crate) struct Fold {
    /// It stands for the whole.
    pub(crate) variable: Atom,
    pub(crate) is_xor: bool,
    /// In the entry at hand and the constants.
    pub(crate) term: Sum,
}

impl Machine<'_> {
    pub(super) fn for_each(&self, value: Value) -> Branch {
        Branch { variables: Vec::new(), guard: TRUE, value, is_for_each: true }
    }

    pub(super) fn fold(&mut self, is_xor: bool, term: Sum) -> Run<Sum> {
        let is_known = |it: &Atom| {
            *it == self.entry || self.constants.iter().any(|constant| constant.1 == *it)
        };
        if self.has_entry
            || !self
                .logic
                .atoms_of(&term)
                .iter()
                .filter(|&&it| self.logic.is_variable(it))
                .all(is_known)
        {
            return self.unsupported("a term of an entry that depends on the other entries");
        }
        let known = self
            .folds
            .iter()
            .find(|it| (it.is_xor, &it.term) == (is_xor, &term))
            .map(|it| it.variable);
        let variable =
            known.unwrap_or_else(|| self.logic.variable(if is_xor { "xor" } else { "total" }));
        self.folds.extend(known.is_none().then_some(Fold { variable, is_xor, term }));
        Ok(variable.into())
    }

    pub(super) fn any_entry(&mut self, condition: Formula) -> Run<Formula> {
        Ok(self.logic.less(&Sum::default(), &self.fold(false, self.logic.count(condition))?))
    }

    /// Notes that an exception is raised here if the list is empty.
    pub(super) fn needs_an_entry(&mut self) -> Run<()> {
        if self.may_be_empty {
            let has_entry = self.any_entry(TRUE)?;
            self.fault(self.logic.not(has_entry));
        }
        Ok(())
    }

    /// Whether `a <= b`, where one of them is the greatest or the least over all entries.
    pub(super) fn extreme_at_most(&mut self, a: &Value, b: &Value) -> Run<Formula> {
        let (holds, needs_all) = match (a, b) {
            (Value::Extreme(is_max, term), _) => {
                (self.logic.at_most(term, &self.number(b)?), *is_max)
            }
            (_, Value::Extreme(is_max, term)) => {
                (self.logic.at_most(&self.number(a)?, term), !is_max)
            }
            _ => return self.unsupported("this comparison"),
        };
        Ok(if needs_all {
            self.logic.not(self.any_entry(self.logic.not(holds))?)
        } else {
            self.any_entry(holds)?
        })
    }

    /// Whether these are the ends of `range(len(heaps))`.
    pub(super) fn is_range_of_places(&self, ends: &[Sum; 3]) -> bool {
        let length = self.folds.iter().find(|it| !it.is_xor && it.term == Sum::of(1));
        length.is_some_and(|it| *ends == [Sum::default(), it.variable.into(), Sum::of(1)])
    }

    /// A slice of the list that starts or stops at the entry at hand.
    pub(super) fn pieces(&self, start: &Value, stop: &Value) -> Run<Value> {
        let all = [Piece::Before, Piece::Entry(self.entry.into()), Piece::After];
        match (start, stop) {
            (Value::None, &Value::Place(end)) => {
                Ok(Value::Pieces(all[..=end as usize].into(), false))
            }
            (&Value::Place(start), Value::None) => {
                Ok(Value::Pieces(all[start as usize + 1..].into(), false))
            }
            _ => self.unsupported("this slice"),
        }
    }

    /// Its pieces, and whether it is a list.
    pub(crate) fn as_pieces(&self, value: &Value) -> Run<(Vec<Piece>, bool)> {
        match value {
            Value::Pieces(pieces, is_list) => Ok((pieces.to_vec(), *is_list)),
            Value::Heaps(Some(changed), identity) => Ok((
                vec![Piece::Before, Piece::Entry(changed.clone()), Piece::After],
                identity.is_some(),
            )),
            Value::Items(items, None) => Ok((
                items.iter().map(|it| self.number(it).map(Piece::Entry)).collect::<Run<_>>()?,
                false,
            )),
            _ => self.unsupported("this use of a list of any length"),
        }
    }

    pub(super) fn joined_pieces(&self, a: &Value, b: &Value) -> Run<Value> {
        match (self.as_pieces(a)?, self.as_pieces(b)?) {
            ((a, false), (b, false)) => Ok(Value::Pieces([a, b].concat().into(), false)),
            _ => self.unsupported("this sum of lists"),
        }
    }
}
