//! Ruff's statements as the compiler's.

use ruff_python_ast as ast;
use ruff_text_size::Ranged;

use super::resolver::{Body, Resolver};
use super::{Expr, Kind, Stmt, Target};
use crate::library;
use crate::parse::Span;

/// The rest of a statement, or what it is that only CPython runs.
type Resolved<T> = Result<T, String>;

impl Resolver {
    pub(super) fn block(&mut self, statements: &[ast::Stmt]) -> Vec<Stmt> {
        let mut block = Vec::new();
        for statement in statements {
            if let Err(what) = self.statement(statement, &mut block) {
                let span = statement.range().into();
                block.push(Stmt::Expr(Expr { span, kind: Kind::Unsupported(what) }));
            }
        }
        block
    }

    fn statement(&mut self, statement: &ast::Stmt, out: &mut Vec<Stmt>) -> Resolved<()> {
        let span = statement.range().into();
        let is_misplaced = match statement {
            ast::Stmt::Break(_) | ast::Stmt::Continue(_) => self.loops == 0,
            ast::Stmt::Return(_) => self.is_at_the_top(),
            ast::Stmt::Expr(line) if line.value.is_yield_expr() => self.is_at_the_top(),
            ast::Stmt::Expr(line) if line.value.is_yield_from_expr() => self.is_at_the_top(),
            _ => false,
        };
        if is_misplaced {
            self.leave_to_cpython("this statement here", span);
            return Ok(());
        }
        if let Some(definition) = self.record(statement, span) {
            out.extend(definition);
            return Ok(());
        }
        let resolved = match statement {
            ast::Stmt::Expr(line) => match &*line.value {
                ast::Expr::Yield(it) => Stmt::Yield(self.or_none(it.value.as_deref(), span)),
                ast::Expr::YieldFrom(it) => Stmt::YieldFrom(self.expression(&it.value)),
                ast::Expr::StringLiteral(_) | ast::Expr::EllipsisLiteral(_) => return Ok(()),
                value => Stmt::Expr(self.expression(value)),
            },
            ast::Stmt::Assign(it) => {
                Stmt::Assign(self.targets(&it.targets)?, self.expression(&it.value))
            }
            ast::Stmt::AnnAssign(it) => {
                let Some(value) = &it.value else { return Ok(()) };
                Stmt::Assign(vec![self.target(&it.target)?], self.expression(value))
            }
            ast::Stmt::AugAssign(it) => {
                if !it.value.is_number_literal_expr() || it.op == ast::Operator::Mult {
                    self.mutation();
                }
                Stmt::Update(self.target(&it.target)?, it.op, self.expression(&it.value), span)
            }
            ast::Stmt::Delete(it) => {
                for target in self.targets(&it.targets)? {
                    let Target::Item(items, index) = target else { return Err("`del`".into()) };
                    out.push(Stmt::Delete(items, index));
                }
                return Ok(());
            }
            ast::Stmt::If(it) => {
                let mut branches = vec![(self.expression(&it.test), self.block(&it.body))];
                let mut otherwise = Vec::new();
                for clause in &it.elif_else_clauses {
                    let test = clause.test.as_ref().map(|test| self.expression(test));
                    match (test, self.block(&clause.body)) {
                        (Some(test), body) => branches.push((test, body)),
                        (None, body) => otherwise = body,
                    }
                }
                Stmt::If(branches, otherwise)
            }
            ast::Stmt::While(it) => {
                let test = self.expression(&it.test);
                Stmt::While(test, self.loop_body(&it.body), self.block(&it.orelse))
            }
            ast::Stmt::For(it) if !it.is_async => {
                let (target, items) = (self.target(&it.target)?, self.expression(&it.iter));
                Stmt::For(target, items, self.loop_body(&it.body), self.block(&it.orelse))
            }
            ast::Stmt::Assert(it) => Stmt::Assert(self.expression(&it.test)),
            ast::Stmt::Return(it) => Stmt::Return(self.or_none(it.value.as_deref(), span)),
            ast::Stmt::FunctionDef(it) if !it.is_async => self.definition(it)?,
            ast::Stmt::Import(it) => {
                return it.names.iter().try_for_each(|alias| {
                    let module = library::module(&alias.name);
                    let module = module.ok_or_else(|| say!("the module `{}`", alias.name))?;
                    let name = alias.asname.as_ref().unwrap_or(&alias.name);
                    self.bind(name, Kind::Library(module), span).map(|bound| out.push(bound))
                });
            }
            ast::Stmt::ImportFrom(it) if it.level == 0 => return self.import_from(it, out),
            ast::Stmt::Break(_) => Stmt::Break,
            ast::Stmt::Continue(_) => Stmt::Continue,
            ast::Stmt::Pass(_) | ast::Stmt::Global(_) | ast::Stmt::Nonlocal(_) => return Ok(()),
            ast::Stmt::ClassDef(_) => return Err(say!("this class")),
            ast::Stmt::Try(_) => return Err("`try`".into()),
            ast::Stmt::With(_) => return Err("`with`".into()),
            ast::Stmt::Raise(_) => return Err("`raise`".into()),
            _ => return Err(say!("this statement")),
        };
        out.push(resolved);
        Ok(())
    }

    fn loop_body(&mut self, body: &[ast::Stmt]) -> Vec<Stmt> {
        self.loops += 1;
        let body = self.block(body);
        self.loops -= 1;
        body
    }

    fn bind(&mut self, name: &str, kind: Kind, span: Span) -> Resolved<Stmt> {
        Ok(Stmt::Assign(vec![self.variable(name)?], Expr { span, kind }))
    }

    fn import_from(&mut self, import: &ast::StmtImportFrom, out: &mut Vec<Stmt>) -> Resolved<()> {
        let (module, span) = (import.module.as_deref().unwrap_or_default(), import.range.into());
        let members = library::members(module).ok_or_else(|| say!("the module `{module}`"))?;
        for alias in &import.names {
            if &alias.name == "*" {
                for member in members {
                    out.push(self.bind(member, Kind::Library(member), span)?);
                }
                continue;
            }
            let member = library::member(module, &alias.name);
            let member = member.ok_or_else(|| format!("`{module}.{}`", alias.name))?;
            let name = alias.asname.as_ref().unwrap_or(&alias.name);
            out.push(self.bind(name, Kind::Library(member), span)?);
        }
        Ok(())
    }

    fn definition(&mut self, def: &ast::StmtFunctionDef) -> Resolved<Stmt> {
        let span = def.name.range.into();
        let mut kind = self.function(span, &def.parameters, Body::Lines(&def.body));
        for decorator in def.decorator_list.iter().rev() {
            let callee = Box::new(self.expression(&decorator.expression));
            kind = Kind::Call(callee, vec![Expr { span, kind }], Vec::new());
        }
        self.bind(&def.name, kind, span)
    }

    fn variable(&mut self, name: &str) -> Resolved<Target> {
        self.find(name).map(Target::Var).ok_or_else(|| say!("the global `{name}`"))
    }

    fn targets(&mut self, targets: &[ast::Expr]) -> Resolved<Vec<Target>> {
        targets.iter().map(|target| self.target(target)).collect()
    }

    pub(super) fn target(&mut self, target: &ast::Expr) -> Resolved<Target> {
        let targets = match target {
            ast::Expr::Name(name) => return self.variable(&name.id),
            ast::Expr::Starred(starred) => return self.target(&starred.value),
            ast::Expr::Subscript(item) => {
                self.mutation();
                let container = self.expression(&item.value);
                return Ok(Target::Item(container, self.expression(&item.slice)));
            }
            ast::Expr::Tuple(tuple) => &tuple.elts,
            ast::Expr::List(list) => &list.elts,
            _ => return Err(say!("assigning to an attribute")),
        };
        if targets.iter().filter(|target| target.is_starred_expr()).count() > 1 {
            self.leave_to_cpython("two starred targets", target.range().into());
        }
        let star = targets.iter().position(ast::Expr::is_starred_expr);
        Ok(Target::Unpack(self.targets(targets)?, star, target.range().into()))
    }
}
