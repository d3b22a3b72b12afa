//! The names that one scope binds, which Python decides before it runs any of it.

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Comprehension, ExceptHandler, Expr, ExprContext, Stmt};

#[derive(Default)]
pub(super) struct Bindings<'a> {
    pub(super) bound: Vec<&'a str>,
    pub(super) global: Vec<&'a str>,
    pub(super) nonlocal: Vec<&'a str>,
    /// The modules of `from MODULE import *`.
    pub(super) opened: Vec<&'a str>,
    pub(super) yields: bool,
    /// Whether a `match` may bind more.
    pub(super) is_incomplete: bool,
}

impl<'a> Visitor<'a> for Bindings<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(function) => {
                self.bound.push(&function.name);
                return self.visit_parameters(&function.parameters);
            }
            Stmt::ClassDef(class) => return self.bound.push(&class.name),
            Stmt::Import(import) => self.bound.extend(import.names.iter().map(|alias| {
                alias.asname.as_ref().unwrap_or(&alias.name).split('.').next().unwrap_or_default()
            })),
            Stmt::ImportFrom(import) => {
                for alias in &import.names {
                    match alias.asname.as_ref().unwrap_or(&alias.name).as_str() {
                        "*" => self.opened.extend(import.module.as_deref()),
                        name => self.bound.push(name),
                    }
                }
            }
            Stmt::Global(names) => self.global.extend(names.names.iter().map(|n| n.as_str())),
            Stmt::Nonlocal(names) => self.nonlocal.extend(names.names.iter().map(|n| n.as_str())),
            Stmt::Match(_) => self.is_incomplete = true,
            _ => {}
        }
        visitor::walk_stmt(self, statement);
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) if name.ctx != ExprContext::Load => self.bound.push(&name.id),
            Expr::Yield(_) | Expr::YieldFrom(_) => self.yields = true,
            Expr::Lambda(_) => return,
            _ => {}
        }
        visitor::walk_expr(self, expression);
    }

    /// A comprehension's targets are its own.
    fn visit_comprehension(&mut self, comprehension: &'a Comprehension) {
        self.visit_expr(&comprehension.iter);
        comprehension.ifs.iter().for_each(|condition| self.visit_expr(condition));
    }

    fn visit_except_handler(&mut self, handler: &'a ExceptHandler) {
        let ExceptHandler::ExceptHandler(clause) = handler;
        self.bound.extend(clause.name.as_deref());
        visitor::walk_except_handler(self, handler);
    }
}
