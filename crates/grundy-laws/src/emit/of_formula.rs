//! A formula as a tree of code, in which truth values and numbers are told apart.

mod forms;

use std::sync::Arc;

use super::code::{Routine, Statement, Term, Type};
use crate::formula::{Expr, Function, Op, Slots};
use crate::helpers::Helper;

/// A sentence cuts a longer list short.
const MOST_SHOWN: usize = 24;

/// What the code is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Functions in C++ or Rust, where each map and fold is a loop.
    Compiled,
    /// Functions in Python.
    Python,
    /// Sentences in Python, with long lists cut short.
    Words,
    /// One expression in Python.
    Expression,
}

/// The function that is being translated.
#[derive(Clone)]
pub(super) struct Frame {
    pub(super) name: String,
    pub(super) is_bool: bool,
    /// What each argument and each bound variable stands for.
    arguments: Slots<Term>,
    /// For an argument that is a tree, its parents and its labels.
    pub(super) trees: Slots<Option<[Term; 2]>>,
}

/// Gathers what the translated expressions refer to.
pub(super) struct Translator {
    style: Style,
    /// Each list that is a constant of its own, and whether a helper takes it.
    pub(super) lists: Vec<(Arc<[i64]>, bool)>,
    /// Each function that is applied, with how many arguments it takes.
    functions: Vec<(Arc<Function>, usize)>,
    /// The recursions over trees, for sentences.
    recursions: Vec<Routine>,
    /// The names that are in use.
    taken: Vec<String>,
    /// What must run before the term that is being made.
    before: Vec<Statement>,
}

/// The place of an item, counted from 1. It is added if it is new.
fn place<T: PartialEq>(all: &mut Vec<T>, item: T) -> usize {
    1 + all.iter().position(|it| *it == item).unwrap_or_else(|| {
        all.push(item);
        all.len() - 1
    })
}

impl Frame {
    pub(super) fn new(
        name: &str,
        is_bool: bool,
        arguments: impl IntoIterator<Item = Term>,
    ) -> Self {
        let mut arguments = arguments.into_iter();
        let arguments = std::array::from_fn(|_| arguments.next().unwrap_or(Term::Int(0)));
        Self { name: name.into(), is_bool, arguments, trees: Default::default() }
    }

    fn is_bool(&self, expr: &Expr) -> bool {
        expr.is_condition() || self.is_bool && matches!(expr, Expr::Recur(_))
    }
}

impl Translator {
    pub(super) fn new(style: Style, taken: &[String]) -> Self {
        let (lists, functions, recursions, before) = Default::default();
        Self { style, lists, functions, recursions, taken: taken.into(), before }
    }

    /// A name that is not in use.
    pub(super) fn fresh(&mut self, name: &str) -> String {
        let mut numbered =
            (1..).map(|nth| if nth == 1 { name.into() } else { format!("{name}_{nth}") });
        self.taken.extend(numbered.find(|it| !self.taken.contains(it)));
        self.taken[self.taken.len() - 1].clone()
    }

    /// A function, and after it those that it applies.
    pub(super) fn routines(
        &mut self,
        function: &Function,
        frame: &Frame,
        parameters: Vec<(String, Type)>,
    ) -> Vec<Routine> {
        let mut routines = vec![self.routine(function, frame, parameters)];
        while let Some((part, count)) = self.functions.get(routines.len() - 1).cloned() {
            let names =
                if count == 1 { &["n"][..] } else { &["a", "b", "c", "d", "e", "f"][..count] };
            let frame = Frame::new(
                &format!("part_{}", routines.len()),
                false,
                names.iter().map(|it| Term::name(it)),
            );
            routines.push(self.routine(
                &part,
                &frame,
                names.iter().map(|&it| (it.into(), Type::Number)).collect(),
            ));
        }
        routines.append(&mut self.recursions);
        routines
    }

    fn routine(
        &mut self,
        function: &Function,
        frame: &Frame,
        parameters: Vec<(String, Type)>,
    ) -> Routine {
        let mut body = Vec::new();
        for (condition, value) in &function.cases {
            let condition = self.typed(condition, true, frame);
            body.append(&mut self.before);
            body.push(Statement::If(condition, self.returning(value, frame), Vec::new()));
        }
        body.extend(self.returning(&function.otherwise, frame));
        let result = if frame.is_bool { Type::Truth } else { Type::Number };
        Routine { name: frame.name.clone(), parameters, result, body }
    }

    fn returning(&mut self, value: &Expr, frame: &Frame) -> Vec<Statement> {
        let result = self.result(value, frame);
        self.before.drain(..).chain([Statement::Return(result)]).collect()
    }

    /// Python counts with truth values, but a function should not return one for a number.
    fn result(&mut self, value: &Expr, frame: &Frame) -> Term {
        match (frame.is_bool, value.is_condition()) {
            (false, true) => Term::Count(self.plain(value, frame).into()),
            (is_bool, _) => self.typed(value, is_bool, frame),
        }
    }

    /// A function as one term.
    pub(super) fn choice(&mut self, function: &Function, frame: &Frame) -> Term {
        let otherwise = self.result(&function.otherwise, frame);
        function.cases.iter().rfold(otherwise, |rest, (condition, value)| {
            Term::Choice(
                [self.result(value, frame), self.typed(condition, true, frame), rest].into(),
            )
        })
    }

    fn constant(&mut self, items: &Arc<[i64]>, for_helper: bool) -> Term {
        let mut shown: Vec<_> = items.iter().map(|&it| Term::Int(it.into())).collect();
        match self.style {
            Style::Words if items.len() > MOST_SHOWN => {
                drop(shown.splice(MOST_SHOWN.., [Term::name("...")]))
            }
            Style::Words | Style::Expression => {}
            Style::Python if items.len() <= MOST_SHOWN / 2 => {}
            _ => {
                return Term::Name(format!(
                    "TABLE_{}",
                    place(&mut self.lists, (items.clone(), for_helper))
                ));
            }
        }
        Term::List(shown)
    }

    fn number(&mut self, expr: &Expr, frame: &Frame) -> Term {
        self.typed(expr, false, frame)
    }

    fn numbers<'a>(&mut self, all: impl IntoIterator<Item = &'a Expr>, frame: &Frame) -> Vec<Term> {
        all.into_iter().map(|it| self.number(it, frame)).collect()
    }

    /// As a truth value if `as_bool`, and else as a number.
    fn typed(&mut self, expr: &Expr, as_bool: bool, frame: &Frame) -> Term {
        let is_compiled = self.style == Style::Compiled;
        match (expr, frame.is_bool(expr), as_bool) {
            (Expr::Int(value), _, true) => Term::Truth(*value != 0),
            (Expr::Op(one, Op::Sub, other), _, true) if **one == Expr::Int(1) => {
                self.plain(&other.negated(), frame)
            }
            (Expr::Item(items, index), _, true) if !is_compiled && items.len() <= MOST_SHOWN => {
                let (index, first) = match &**index {
                    Expr::Op(n, Op::Sub, first) if let Expr::Int(first) = **first => (n, first),
                    _ => (index, 0),
                };
                let places =
                    (first..).zip(items.iter()).filter(|it| *it.1 == 1).map(|it| Term::Int(it.0));
                match &Vec::from_iter(places)[..] {
                    [place] => self.number(index, frame).op(Op::Eq, place.clone()),
                    places => Term::Among(self.number(index, frame).into(), places.into()),
                }
            }
            (_, false, true) => self.plain(&expr.op(Op::Eq, 1), frame),
            (_, true, false) if is_compiled => Term::Count(self.plain(expr, frame).into()),
            _ => self.plain(expr, frame),
        }
    }

    fn plain(&mut self, expr: &Expr, frame: &Frame) -> Term {
        match expr {
            Expr::Int(value) => Term::Int(*value),
            Expr::Symbol(symbol) => Term::Symbol(*symbol),
            Expr::Arg(index) => frame.arguments[*index].clone(),
            Expr::Op(a, op @ (Op::Eq | Op::Ne), b)
                if let (true, Expr::Int(bit @ (0 | 1))) = (frame.is_bool(a), &**b) =>
            {
                let truth = self.plain(a, frame);
                if (*op == Op::Eq) == (*bit == 1) { truth } else { Term::Not(truth.into()) }
            }
            Expr::Op(a, op, b) => {
                let compares_truths =
                    matches!(op, Op::Eq | Op::Ne) && frame.is_bool(a) && frame.is_bool(b);
                let as_bool = compares_truths || matches!(op, Op::Both | Op::Either);
                self.typed(a, as_bool, frame).op(*op, self.typed(b, as_bool, frame))
            }
            Expr::Item(items, index) => self.constant(items, false).at(&self.number(index, frame)),
            Expr::Call(helper, list, numbers) => self.call(*helper, list.as_ref(), numbers, frame),
            Expr::Recur(smaller) => Term::Call(frame.name.clone(), self.numbers(smaller, frame)),
            Expr::Apply(function, all) if self.style == Style::Expression => {
                let frame = Frame::new("", false, self.numbers(all, frame));
                self.choice(function, &frame)
            }
            Expr::Apply(function, all) => {
                let name =
                    format!("part_{}", place(&mut self.functions, (function.clone(), all.len())));
                Term::Call(name, self.numbers(all, frame))
            }
            Expr::Form(form, all) => self.form(*form, all, frame),
        }
    }

    fn call(
        &mut self,
        helper: Helper,
        list: Option<&Arc<[i64]>>,
        numbers: &[Expr],
        frame: &Frame,
    ) -> Term {
        let mut arguments =
            Vec::from_iter(list.map(|it| Term::Borrow(self.constant(it, true).into())));
        arguments.extend(self.numbers(numbers, frame));
        let (name, arguments) = match (helper, &arguments[..]) {
            (Helper::DigitSum, [n, Term::Int(2)]) => ("bit_count".into(), vec![n.clone()]),
            (Helper::DigitCount, [n, Term::Int(2)]) => ("bit_length".into(), vec![n.clone()]),
            (Helper::Distance, [a, b]) => {
                ("absolute".into(), vec![a.clone().op(Op::Sub, b.clone())])
            }
            // Python's take any number of arguments.
            (Helper::Smaller | Helper::Larger, [Term::Call(same, first), last])
                if *same == helper.name() && self.style != Style::Compiled =>
            {
                (helper.name(), first.iter().chain([last]).cloned().collect())
            }
            _ => (helper.name(), arguments),
        };
        Term::Call(name, arguments)
    }
}
