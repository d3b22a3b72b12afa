//! Lists of a few integers that are never built, as in `p = [a, b]; p[i] -= k; yield tuple(p)`.
//!
//! The variable holds a tuple instead. That works as long as nothing else gets hold of the list, so
//! any use but those here makes the next pass build it.

use std::rc::Rc;

use cranelift_codegen::ir::InstBuilder;
use cranelift_codegen::ir::condcodes::IntCC;
use grundy_syntax::tree::{Expr, Kind, Stmt, Target, Var};

use super::constants::SHORT;
use super::joins::is_inert;
use super::value::{Num, Val};
use super::{Dead, Lowered, Lowerer, Scope};

impl Lowerer<'_> {
    /// The items, if the expression is a variable with such a list.
    pub(super) fn short_list(&self, scope: Scope, list: &Expr) -> Option<Rc<[Val]>> {
        let Kind::Var(var) = list.kind else { return None };
        let Val::Tuple(items) = self.variables.get(&(scope.frame, var))? else { return None };
        self.is_short_list(var).then(|| items.clone())
    }

    pub(super) fn is_short_list(&self, var: Var) -> bool {
        self.facts.short_lists.get(&var) == Some(&true)
    }

    /// Has the next pass build the lists of a variable after all.
    pub(super) fn build_lists_of(&mut self, var: Var) -> Dead {
        self.facts.short_lists.insert(var, false);
        self.is_stale = true;
        self.unsupported("this list")
    }

    /// Emits a statement that makes or changes such a list.
    pub(super) fn use_of_short_list(
        &mut self,
        scope: Scope,
        statement: &Stmt,
    ) -> Option<Lowered<()>> {
        self.marker.as_ref()?;
        let (target, operator, value) = match statement {
            Stmt::Assign(targets, value) if let [target] = &targets[..] => (target, None, value),
            Stmt::Update(target, operator, value, _) => (target, Some(*operator), value),
            _ => return None,
        };
        match target {
            &Target::Var(var) if operator.is_none() => {
                let items = value
                    .argument_of("list")
                    .filter(|it| matches!(it.kind, Kind::Var(_) | Kind::Tuple(_)));
                let items = items.or(
                    matches!(&value.kind, Kind::List(all) if (1..=SHORT).contains(&all.len()))
                        .then_some(value),
                )?;
                if self.program.variables[var].is_captured
                    || self.facts.short_lists.get(&var) == Some(&false)
                {
                    return None;
                }
                // What came before in this pass took the variable for an ordinary one.
                self.is_stale |= self.facts.short_lists.insert(var, true).is_none();
                let items = self
                    .short_list(scope, items)
                    .map(Val::Tuple)
                    .map_or_else(|| self.sequence(scope, items), Ok);
                Some(items.and_then(|items| self.hold_short_list(scope, var, items)))
            }
            Target::Item(list @ Expr { kind: Kind::Var(var), .. }, index)
                if !matches!(index.kind, Kind::Slice(_)) && is_inert(index) && is_inert(value) =>
            {
                let items = self.short_list(scope, list)?;
                let mut changed = || {
                    let (mut new, index) =
                        (self.expression(scope, value)?, self.expression(scope, index)?);
                    let place = self.checked_place(&index, Num::constant(items.len() as i64))?;
                    let place = index.known().map_or(place, |at| {
                        Num::constant(at.rem_euclid(items.len().max(1) as i64))
                    });
                    let mut items = items.to_vec();
                    if let Some(operator) = operator {
                        let old = self.index(&Val::Tuple(items[..].into()), &Val::Int(place))?;
                        new = self.binary(&old, operator, &new, true)?;
                    }
                    for (at, item) in (0..).zip(&mut items) {
                        let (Val::Int(new), Val::Int(old)) = (&new, &*item) else {
                            return Err(self.build_lists_of(*var));
                        };
                        *item = Val::Int(self.select(place, at, [*new, *old]));
                    }
                    self.hold_short_list(scope, *var, Val::Tuple(items.into()))
                };
                Some(changed())
            }
            _ => None,
        }
    }

    fn hold_short_list(&mut self, scope: Scope, var: Var, items: Val) -> Lowered<()> {
        let is_short = |all: &[Val]| {
            (1..=SHORT).contains(&all.len()) && all.iter().all(|it| matches!(it, Val::Int(_)))
        };
        if !matches!(&items, Val::Tuple(all) if is_short(all)) {
            return Err(self.build_lists_of(var));
        }
        self.variables.insert((scope.frame, var), items);
        Ok(())
    }

    /// The first of two numbers if `place` is `at`, and else the second.
    pub(super) fn select(&mut self, place: Num, at: i64, [yes, no]: [Num; 2]) -> Num {
        let is_there = self.relate(place, IntCC::Equal, Num::constant(at));
        if let Some(is_there) = is_there.known() {
            return if is_there == 1 { yes } else { no };
        }
        let [is_there, x, y] = [is_there, yes, no].map(|it| self.word(it));
        Num::within(self.ins().select(is_there, x, y), yes.lo.min(no.lo), yes.hi.max(no.hi))
    }
}
