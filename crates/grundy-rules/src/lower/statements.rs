//! Statements.

use grundy_syntax::tree::{Expr, Operator, Stmt, Target};

use super::flow::Label;
use super::value::Val;
use super::{Lowered, Lowerer, Scope};
use crate::runtime::helpers;

impl Lowerer<'_> {
    pub(super) fn block(&mut self, scope: Scope, statements: &[Stmt]) -> Lowered<()> {
        statements.iter().try_for_each(|statement| self.statement(scope, statement))
    }

    pub(super) fn statement(&mut self, scope: Scope, statement: &Stmt) -> Lowered<()> {
        if let Some(marked) =
            self.use_of_moves(scope, statement).or_else(|| self.use_of_short_list(scope, statement))
        {
            return marked;
        }
        match statement {
            Stmt::Expr(expression) => self.expression(scope, expression).map(drop),
            Stmt::Assign(targets, value) => {
                let value = match targets[..] {
                    [Target::Unpack(..)] => self.sequence(scope, value)?,
                    _ => self.expression(scope, value)?,
                };
                targets.iter().try_for_each(|target| self.assign(scope, target, value.clone()))
            }
            Stmt::Update(target, operator, value, span) => {
                self.at(scope, *span);
                self.update(scope, target, *operator, value)
            }
            Stmt::Delete(container, index) => {
                let container = self.expression(scope, container)?;
                match &self.subscript(scope, index)?[..] {
                    [index] => self.apply(helpers::DELETE, &[container, index.clone()]).map(drop),
                    slice => self.assign_item(container, slice.into(), Val::Tuple([].into())),
                }
            }
            Stmt::If(branches, otherwise) => {
                let done = self.label();
                let none_holds = branches.iter().try_for_each(|(condition, body)| {
                    let [yes, no] = [self.label(), self.label()];
                    self.test(scope, condition, [yes, no]);
                    let end = self.bind(yes).and_then(|_| self.block(scope, body));
                    self.arrive(done, end);
                    self.bind(no).map(drop)
                });
                let end = none_holds.and_then(|()| self.block(scope, otherwise));
                self.merge(done, end)
            }
            Stmt::While(condition, body, otherwise) => {
                self.at(scope, condition.span);
                let done = self.label();
                let ended =
                    self.repeat_while(scope, condition, &|this| this.turn(scope, body, done));
                let end = ended.and_then(|()| self.block(scope, otherwise));
                self.merge(done, end)
            }
            Stmt::For(target, items, body, otherwise) => {
                let (listed, done) = (self.sequence(scope, items)?, self.label());
                self.at(scope, items.span);
                let ended = self.each(listed, &|this, item| {
                    this.assign(scope, target, item)?;
                    this.turn(scope, body, done)
                });
                let end = ended.and_then(|()| self.block(scope, otherwise));
                self.merge(done, end)
            }
            Stmt::Assert(condition) => {
                let [holds, fails] = [self.label(), self.label()];
                self.test(scope, condition, [holds, fails]);
                _ = self.bind(fails).map(|_| self.raise("AssertionError"));
                self.bind(holds).map(drop)
            }
            Stmt::Return(value) => {
                let value = self.expression(scope, value)?;
                // What a generator returns is of no use to a loop.
                let value = if scope.on_yield.is_some() { Val::NONE } else { value };
                Err(self.carry(scope.returns, Ok(value)))
            }
            Stmt::Yield(value) | Stmt::YieldFrom(value) => {
                let consumer = scope.on_yield.ok_or_else(|| self.unsupported("this `yield`"))?;
                if let Stmt::Yield(_) = statement {
                    let item = self.expression(scope, value)?;
                    self.at(scope, value.span);
                    return consumer(self, item);
                }
                let items = self.sequence(scope, value)?;
                self.at(scope, value.span);
                self.each(items, consumer)
            }
            Stmt::Continue | Stmt::Break => Err(match scope.enclosing_loop {
                Some(labels) => self.jump(labels[usize::from(matches!(statement, Stmt::Break))]),
                None => self.unsupported("this jump"),
            }),
        }
    }

    /// The body of a loop, which `break` leaves for `done`.
    fn turn(&mut self, scope: Scope, body: &[Stmt], done: Label) -> Lowered<()> {
        let next = self.label();
        let end = self.block(Scope { enclosing_loop: Some([next, done]), ..scope }, body);
        self.merge(next, end)
    }

    fn assign(&mut self, scope: Scope, target: &Target, value: Val) -> Lowered<()> {
        match target {
            Target::Var(var) => self.write(scope, *var, value),
            Target::Unpack(targets, star, span) => {
                self.at(scope, *span);
                let items = self.unpack(value, targets.len(), *star)?;
                let mut pairs = targets.iter().zip(items);
                pairs.try_for_each(|(target, item)| self.assign(scope, target, item))
            }
            Target::Item(container, index) => {
                let container = self.expression(scope, container)?;
                let subscript = self.subscript(scope, index)?;
                self.assign_item(container, subscript, value)
            }
        }
    }

    fn assign_item(&mut self, container: Val, subscript: Vec<Val>, value: Val) -> Lowered<()> {
        if let [index] = &subscript[..] {
            return self.set_item(&container, index, &value);
        }
        let value = self.drained(value)?;
        self.apply(helpers::SET_SLICE, &[vec![container], subscript, vec![value]].concat())
            .map(drop)
    }

    fn update(
        &mut self,
        scope: Scope,
        target: &Target,
        operator: Operator,
        by: &Expr,
    ) -> Lowered<()> {
        let span = self.span;
        let updated = |this: &mut Self, old: Val| {
            let by = this.expression(scope, by)?;
            this.at(scope, span);
            this.binary(&old, operator, &by, true)
        };
        match target {
            Target::Var(var) => {
                let new = self.read(scope, *var).and_then(|old| updated(self, old))?;
                self.write(scope, *var, new)
            }
            Target::Item(container, index) => {
                let container = self.expression(scope, container)?;
                let subscript = self.subscript(scope, index)?;
                let old = self.subscripted(&container, &subscript)?;
                let new = updated(self, old)?;
                self.assign_item(container, subscript, new)
            }
            Target::Unpack(..) => Err(self.unsupported("this assignment")),
        }
    }
}
