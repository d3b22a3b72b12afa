//! A formula as a tree of code, in which truth values and numbers are told apart.

use std::rc::Rc;

use super::code::{Routine, Statement, Term};
use crate::formula::{Expr, Function, Op};

/// The function that is being translated.
#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    pub(super) name: &'a str,
    pub(super) parameters: &'a [String],
    pub(super) is_bool: bool,
}

/// Gathers what the translated expressions refer to.
#[derive(Default)]
pub(super) struct Translator {
    /// A longer list becomes a constant of its own.
    longest_inline: usize,
    pub(super) helpers: Vec<String>,
    /// Each such list, and whether a helper takes it.
    pub(super) lists: Vec<(Rc<[i64]>, bool)>,
    functions: Vec<Rc<Function>>,
}

/// The place of an item, counted from 1. It is added if it is new.
fn place<T: PartialEq>(all: &mut Vec<T>, item: T) -> usize {
    1 + all.iter().position(|it| *it == item).unwrap_or_else(|| {
        all.push(item);
        all.len() - 1
    })
}

fn is_bool(expr: &Expr, frame: Frame) -> bool {
    matches!(expr, Expr::Op(_, op, _) if op.is_condition())
        || frame.is_bool && matches!(expr, Expr::Recur(_))
}

impl Frame<'_> {
    pub(super) fn routine(self, body: Vec<Statement>) -> Routine {
        let parameters = self.parameters.iter().map(|name| (name.clone(), false)).collect();
        Routine { name: self.name.into(), parameters, is_bool: self.is_bool, body }
    }
}

impl Translator {
    /// A function, and after it those that it applies.
    pub(super) fn of(
        function: &Function,
        frame: Frame,
        longest_inline: usize,
    ) -> (Vec<Routine>, Self) {
        let mut translator = Self { longest_inline, ..Self::default() };
        let mut routines = vec![translator.routine(function, frame)];
        while let Some(part) = translator.functions.get(routines.len() - 1).cloned() {
            let name = &format!("part_{}", routines.len());
            let frame = Frame { name, parameters: &["n".into()], is_bool: false };
            routines.push(translator.routine(&part, frame));
        }
        (routines, translator)
    }

    fn routine(&mut self, function: &Function, frame: Frame) -> Routine {
        let mut body = Vec::new();
        for (condition, value) in &function.cases {
            let condition = self.typed(condition, true, frame);
            let yes = Statement::Return(self.typed(value, frame.is_bool, frame));
            body.push(Statement::If(condition, vec![yes], Vec::new()));
        }
        body.push(Statement::Return(self.typed(&function.otherwise, frame.is_bool, frame)));
        frame.routine(body)
    }

    fn list(&mut self, items: &Rc<[i64]>, for_helper: bool) -> Term {
        if items.len() <= self.longest_inline {
            return Term::List(items.to_vec());
        }
        Term::Name(format!("TABLE_{}", place(&mut self.lists, (items.clone(), for_helper))))
    }

    /// As a truth value if `as_bool`, and else as a number.
    fn typed(&mut self, expr: &Expr, as_bool: bool, frame: Frame) -> Term {
        match (expr, is_bool(expr, frame), as_bool) {
            (Expr::Int(value), _, true) => Term::Truth(*value != 0),
            (Expr::Op(one, Op::Sub, other), _, true) if **one == Expr::Int(1) => {
                match is_bool(other, frame) {
                    true => Term::Not(self.plain(other, frame).into()),
                    false => self.plain(&other.op(Op::Eq, 0), frame),
                }
            }
            (_, false, true) => self.plain(&expr.op(Op::Eq, 1), frame),
            (_, true, false) => Term::Count(self.plain(expr, frame).into()),
            _ => self.plain(expr, frame),
        }
    }

    fn plain(&mut self, expr: &Expr, frame: Frame) -> Term {
        match expr {
            Expr::Int(value) => Term::Int(*value),
            Expr::Arg(index) => Term::Name(frame.parameters[*index].clone()),
            Expr::Op(a, op, b) => {
                let [a, b] = [a, b].map(|it| self.typed(it, *op == Op::Both, frame).into());
                Term::Binary(a, *op, b)
            }
            Expr::Item(items, index) => {
                Term::Item(self.list(items, false).into(), self.typed(index, false, frame).into())
            }
            Expr::Call(helper, list, numbers) => {
                place(&mut self.helpers, helper.name());
                let mut arguments =
                    Vec::from_iter(list.iter().map(|it| Term::Borrow(self.list(it, true).into())));
                arguments.extend(numbers.iter().map(|it| self.typed(it, false, frame)));
                Term::Call(helper.name(), arguments)
            }
            Expr::Recur(smaller) => {
                Term::Call(frame.name.into(), vec![self.typed(smaller, false, frame)])
            }
            Expr::Apply(function, argument) => {
                let name = format!("part_{}", place(&mut self.functions, function.clone()));
                Term::Call(name, vec![self.typed(argument, false, frame)])
            }
        }
    }
}
