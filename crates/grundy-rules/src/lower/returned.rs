//! In a sweep, a rule that returns a list of its moves marks them as it finds them, like one that
//! yields. That fails if it does anything else with the list, and the next pass then builds it.

use super::value::Val;
use super::{Dead, Lowered, Lowerer, Scope};
use crate::tree::{Expr, Kind, Operator, Stmt, Target};

impl Lowerer<'_> {
    /// Takes `found = []` at the top of `moves` for the list that it will return.
    pub(super) fn start_of_moves(&mut self, scope: Scope, statement: &Stmt) -> Option<Lowered<()>> {
        let Stmt::Assign(targets, value) = statement else { return None };
        let is_empty = match &value.kind {
            Kind::List(items) => items.is_empty(),
            Kind::Call(callee, positional, keywords) => {
                matches!(callee.kind, Kind::Library("set"))
                    && positional.len() + keywords.len() == 0
            }
            _ => false,
        };
        let &[Target::Var(var)] = &targets[..] else { return None };
        if !is_empty || !scope.returns_moves || self.facts.needs_its_list || self.marker().has_list
        {
            return None;
        }
        self.marker().has_list = true;
        Some(self.write(scope, var, Val::Moves))
    }

    /// Emits a statement that adds to the moves or returns them, without a list.
    pub(super) fn use_of_moves(&mut self, scope: Scope, statement: &Stmt) -> Option<Lowered<()>> {
        let has_list = self.marker.as_ref()?.has_list;
        let is_moves =
            |it: &Expr| matches!(it.kind, Kind::Var(var) if self.holds_moves(scope, var));
        let (added, is_one) = match statement {
            Stmt::Return(list) if scope.returns_moves && is_moves(list) => (None, false),
            Stmt::Return(_) if scope.returns_moves && has_list => {
                return Some(Err(self.keep_the_list()));
            }
            Stmt::Return(list) if scope.returns_moves => {
                (Some(list.argument_of("list").or(list.argument_of("set")).unwrap_or(list)), false)
            }
            Stmt::Update(Target::Var(var), Operator::Add, more, _)
                if self.holds_moves(scope, *var) =>
            {
                (Some(more), false)
            }
            Stmt::Expr(Expr { kind: Kind::Call(callee, positional, keywords), .. })
                if let (Kind::Attribute(list, method), [added], []) =
                    (&callee.kind, &positional[..], &keywords[..])
                    && is_moves(list)
                    && ["append", "add", "extend", "update"].contains(&method.as_str()) =>
            {
                (Some(added), ["append", "add"].contains(&method.as_str()))
            }
            _ => return None,
        };
        let marked = added.map_or(Ok(()), |added| match is_one {
            true => self.expression(scope, added).and_then(|option| self.mark(option)),
            false => self
                .sequence(scope, added)
                .and_then(|all| self.each(all, &|this, it| this.mark(it))),
        });
        Some(match statement {
            Stmt::Return(_) => {
                Err(self.carry(scope.returns, marked.map(|()| Val::Tuple([].into()))))
            }
            _ => marked,
        })
    }

    /// Has the next pass build the list of moves after all.
    pub(super) fn keep_the_list(&mut self) -> Dead {
        (self.facts.needs_its_list, self.is_stale) = (true, true);
        self.unsupported("this list")
    }
}
