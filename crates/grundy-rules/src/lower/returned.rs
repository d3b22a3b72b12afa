//! In a sweep, a rule that returns a list of its moves marks them as it finds them, like one that
//! yields. That fails if it does anything else with the list, and the next pass then builds it.

use grundy_syntax::tree::{Expr, Kind, Operator, Stmt, Target};

use super::value::Val;
use super::{Dead, Lowered, Lowerer, Scope};

/// What a list of moves is made from. Neither their order nor repeats matter to a mex.
fn unwrapped(mut list: &Expr) -> &Expr {
    while let Some(inner) = ["list", "set"].iter().find_map(|name| list.argument_of(name)) {
        list = inner;
    }
    list
}

impl Lowerer<'_> {
    /// Takes `found = [...]` at the top of `moves` for the list that its last line returns.
    pub(super) fn start_of_moves(
        &mut self,
        scope: Scope,
        statement: &Stmt,
        last: Option<&Stmt>,
    ) -> Option<Lowered<()>> {
        let Stmt::Assign(targets, value) = statement else { return None };
        let [Target::Var(var)] = targets[..] else { return None };
        let Stmt::Return(returned) = last? else { return None };
        let (is_set, first) = match &value.kind {
            Kind::List(_) => (false, Some(value)),
            Kind::Call(callee, arguments, keywords) if arguments.len() + keywords.len() == 0 => {
                let Kind::Library("set") = callee.kind else { return None };
                (true, None)
            }
            _ if let Some(first) = value.argument_of("set") => (true, Some(first)),
            _ => (false, Some(value.argument_of("list")?)),
        };
        let is_returned = matches!(unwrapped(returned).kind, Kind::Var(it) if it == var);
        let may_mark = is_returned && scope.returns_moves && !self.facts.needs_its_list;
        if !may_mark || self.marker().has_list {
            return None;
        }
        self.marker().has_list = true;
        let marked = first.map_or(Ok(()), |first| self.mark_all(scope, first));
        Some(marked.and_then(|()| self.write(scope, var, Val::Moves { is_set })))
    }

    fn mark_all(&mut self, scope: Scope, options: &Expr) -> Lowered<()> {
        let options = self.sequence(scope, unwrapped(options))?;
        self.each(options, &|this, option| this.mark(option))
    }

    /// Emits a statement that adds to the moves or returns them, without a list.
    pub(super) fn use_of_moves(&mut self, scope: Scope, statement: &Stmt) -> Option<Lowered<()>> {
        let has_list = self.marker.as_ref()?.has_list;
        let is_set =
            |it: &Expr| if let Kind::Var(var) = it.kind { self.moves_in(scope, var) } else { None };
        match statement {
            Stmt::Return(list) if scope.returns_moves => {
                let marked = match is_set(unwrapped(list)) {
                    Some(_) => Ok(()),
                    None if has_list => Err(self.keep_the_list()),
                    None => self.mark_all(scope, list),
                };
                Some(Err(self.carry(scope.returns, marked.map(|()| Val::Tuple([].into())))))
            }
            Stmt::Update(Target::Var(var), Operator::Add, more, _)
                if !self.moves_in(scope, *var)? =>
            {
                Some(self.mark_all(scope, more))
            }
            Stmt::Expr(call) if let Some((list, method, added)) = call.as_method_call() => {
                match (is_set(list)?, method) {
                    (false, "append") | (true, "add") => {
                        Some(self.expression(scope, added).and_then(|it| self.mark(it)))
                    }
                    (false, "extend") | (true, "update") => Some(self.mark_all(scope, added)),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// Has the next pass build the list of moves after all.
    pub(super) fn keep_the_list(&mut self) -> Dead {
        (self.facts.needs_its_list, self.is_stale) = (true, true);
        self.unsupported("this list")
    }
}
