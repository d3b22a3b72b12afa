//! In a sweep, a rule that returns a list of its moves marks them as it finds them, like one that
//! yields, and so does a function whose list it passes on. That fails if it does anything else
//! with the list, and the next pass then builds it.

use grundy_syntax::tree::{Expr, Kind, Operator, Stmt, Target};

use super::value::Val;
use super::{Dead, Lowered, Lowerer, Scope};

/// Whether an expression surely makes a new set or else a new list; `None` if it may be neither.
fn makes_a_set(expression: &Expr) -> Option<bool> {
    match &expression.kind {
        Kind::List(_) => Some(false),
        Kind::Binary(left, operator @ (Operator::Add | Operator::BitOr), right) => {
            let is_set = Some(*operator == Operator::BitOr);
            is_set.filter(|_| makes_a_set(left) == is_set && makes_a_set(right) == is_set)
        }
        _ if expression.argument_of("set").is_some() => Some(true),
        _ => expression.argument_of("list").or(expression.argument_of("sorted")).map(|_| false),
    }
}

impl Lowerer<'_> {
    /// What a list of moves is made from. Neither their order nor repeats matter to a mex.
    fn unwrapped<'e>(&self, mut list: &'e Expr) -> &'e Expr {
        let names = &["sorted", "frozenset", "list", "set", "tuple"][self.unit.has_splits.into()..];
        while let Some(inner) = names.iter().find_map(|name| list.argument_of(name)) {
            list = inner;
        }
        list
    }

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
            Kind::Call(callee, arguments, keywords) if arguments.len() + keywords.len() == 0 => {
                let Kind::Library("set") = callee.kind else { return None };
                (true, None)
            }
            _ => (makes_a_set(value)?, Some(value)),
        };
        let is_returned = matches!(self.unwrapped(returned).kind, Kind::Var(it) if it == var);
        let may_mark = is_returned && scope.returns_moves && !self.facts.needs_its_list;
        if !may_mark || self.marker().lists.contains(&scope.frame) {
            return None;
        }
        self.marker().lists.push(scope.frame);
        let marked = first.map_or(Ok(()), |first| self.mark_all(scope, first));
        Some(marked.and_then(|()| self.write(scope, var, Val::Moves { is_set })))
    }

    fn mark_all(&mut self, scope: Scope, options: &Expr) -> Lowered<()> {
        let options = self.unwrapped(options);
        match &options.kind {
            Kind::Binary(left, _, right) if makes_a_set(options).is_some() => {
                return self.mark_all(scope, left).and_then(|()| self.mark_all(scope, right));
            }
            Kind::List(items) | Kind::Tuple(items)
                if items.iter().any(|it| matches!(it.kind, Kind::Starred(_))) =>
            {
                return items.iter().try_for_each(|item| match &item.kind {
                    Kind::Starred(more) => self.mark_all(scope, more),
                    _ => self.expression(scope, item).and_then(|option| self.mark(option)),
                });
            }
            Kind::Call(..) => self.marker().marked_call = Some((scope.frame, options.span)),
            _ => {}
        }
        let options = self.sequence(scope, options);
        self.marker().marked_call = None;
        self.each(options?, &|this, option| this.mark(option))
    }

    /// Emits a statement that adds to the moves or returns them, without a list.
    pub(super) fn use_of_moves(&mut self, scope: Scope, statement: &Stmt) -> Option<Lowered<()>> {
        let has_list = self.marker.as_ref()?.lists.contains(&scope.frame);
        let is_set =
            |it: &Expr| if let Kind::Var(var) = it.kind { self.moves_in(scope, var) } else { None };
        match statement {
            Stmt::Return(list) if scope.returns_moves => {
                let marked = match is_set(self.unwrapped(list)) {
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
            Stmt::Update(Target::Var(var), Operator::BitOr, more, _)
                if self.moves_in(scope, *var)? && makes_a_set(more)? =>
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
