//! A formula's expressions and functions, in one language.

use std::rc::Rc;

use super::Language;
use crate::formula::{Expr, Function, Op};

/// Text, and how tightly it binds.
type Printed = (String, u8);

const ATOM: u8 = 9;
const CONDITION: u8 = 2;

/// The function that is being printed.
#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    pub(super) name: &'a str,
    pub(super) parameters: &'a [String],
    pub(super) is_bool: bool,
}

/// Gathers what the printed expressions refer to.
pub(super) struct Printer {
    /// `None` for a sentence, in which long lists are cut short.
    pub(super) language: Option<Language>,
    pub(super) int: &'static str,
    pub(super) helpers: Vec<String>,
    /// Each list, and whether a helper takes it.
    pub(super) lists: Vec<(Rc<[i64]>, bool)>,
    pub(super) functions: Vec<Rc<Function>>,
}

fn place<T: PartialEq>(all: &mut Vec<T>, item: T) -> usize {
    1 + all.iter().position(|it| *it == item).unwrap_or_else(|| {
        all.push(item);
        all.len() - 1
    })
}

fn bracketed((text, binds): Printed, least: u8) -> String {
    if binds < least { format!("({text})") } else { text }
}

impl Printer {
    pub(super) fn new(language: Option<Language>, int: &'static str) -> Self {
        Self { language, int, helpers: Vec::new(), lists: Vec::new(), functions: Vec::new() }
    }

    fn is_python(&self) -> bool {
        matches!(self.language, None | Some(Language::Python))
    }

    fn list(&mut self, items: &Rc<[i64]>, for_helper: bool) -> String {
        const SHOWN: usize = 24;
        if self.language.is_none() || self.is_python() && items.len() <= SHOWN / 2 {
            let more = if items.len() > SHOWN { ", ..." } else { "" };
            return format!(
                "[{}{more}]",
                items.iter().take(SHOWN).map(i64::to_string).collect::<Vec<_>>().join(", ")
            );
        }
        let borrow = if for_helper && self.language == Some(Language::Rust) { "&" } else { "" };
        format!("{borrow}TABLE_{}", place(&mut self.lists, (items.clone(), for_helper)))
    }

    fn is_bool(expr: &Expr, frame: Frame) -> bool {
        matches!(expr, Expr::Op(_, op, _) if op.is_condition())
            || frame.is_bool && matches!(expr, Expr::Recur(_))
    }

    /// As a truth value if `as_bool`, and else as a number.
    pub(super) fn typed(&mut self, expr: &Expr, as_bool: bool, frame: Frame) -> Printed {
        match (expr, Self::is_bool(expr, frame), as_bool) {
            (Expr::Int(value), _, true) => (
                ["false", "true", "False", "True"]
                    [usize::from(*value != 0) + 2 * usize::from(self.is_python())]
                .into(),
                ATOM,
            ),
            (Expr::Op(one, Op::Sub, other), _, true)
                if **one == Expr::Int(1) && Self::is_bool(other, frame) =>
            {
                let other = bracketed(self.plain(other, frame), ATOM);
                (format!("{}{other}", if self.is_python() { "not " } else { "!" }), 1)
            }
            (Expr::Op(one, Op::Sub, other), _, true) if **one == Expr::Int(1) => {
                self.plain(&other.op(Op::Eq, 0), frame)
            }
            (_, false, true) => self.plain(&expr.op(Op::Eq, 1), frame),
            (_, true, false) => {
                let text = self.plain(expr, frame).0;
                let cast = match self.language {
                    Some(Language::Rust) => format!("{}::from({text})", self.int),
                    _ => format!("int({text})"),
                };
                (cast, ATOM)
            }
            _ => self.plain(expr, frame),
        }
    }

    fn plain(&mut self, expr: &Expr, frame: Frame) -> Printed {
        let number = |this: &mut Self, it: &Expr| this.typed(it, false, frame);
        let text = match expr {
            Expr::Int(value) => value.to_string(),
            Expr::Arg(index) => frame.parameters[*index].clone(),
            Expr::Op(a, op, b) => return self.operation(a, *op, b, frame),
            Expr::Item(items, index) => match (self.list(items, false), number(self, index)) {
                (list, index) if self.language == Some(Language::Rust) => {
                    format!("{list}[{} as usize]", bracketed(index, ATOM))
                }
                (list, index) => format!("{list}[{}]", index.0),
            },
            Expr::Call(helper, list, numbers) => {
                place(&mut self.helpers, helper.name());
                let mut arguments: Vec<_> = list.iter().map(|list| self.list(list, true)).collect();
                arguments.extend(numbers.iter().map(|it| number(self, it).0));
                format!("{}({})", helper.name(), arguments.join(", "))
            }
            Expr::Recur(smaller) => format!("{}({})", frame.name, number(self, smaller).0),
            Expr::Apply(function, argument) => {
                format!(
                    "part_{}({})",
                    place(&mut self.functions, function.clone()),
                    number(self, argument).0
                )
            }
        };
        (text, ATOM)
    }

    /// The languages rank bit operations differently, so those and their operands get brackets.
    fn operation(&mut self, a: &Expr, op: Op, b: &Expr, frame: Frame) -> Printed {
        const BITS: u8 = 3;
        let (sign, binds) = match op {
            Op::Mul => ("*", 6),
            Op::Div => (if self.is_python() { "//" } else { "/" }, 6),
            Op::Mod => ("%", 6),
            Op::Add => ("+", 5),
            Op::Sub => ("-", 5),
            Op::And => ("&", BITS),
            Op::Or => ("|", BITS),
            Op::Xor => ("^", BITS),
            Op::Eq => ("==", CONDITION),
            Op::Lt => ("<", CONDITION),
            Op::Le => ("<=", CONDITION),
            Op::Both => (if self.is_python() { "and" } else { "&&" }, 1),
        };
        let (left, right) = match binds {
            BITS => {
                (if matches!(a, Expr::Op(_, same, _) if *same == op) { BITS } else { ATOM }, ATOM)
            }
            CONDITION => (5, 5),
            _ => (binds, binds + 1),
        };
        let [a, b] = [(a, left), (b, right)]
            .map(|(it, least)| bracketed(self.typed(it, op == Op::Both, frame), least));
        (format!("{a} {sign} {b}"), binds)
    }

    /// Each case as its condition and its value; the last has no condition.
    pub(super) fn cases(
        &mut self,
        function: &Function,
        frame: Frame,
    ) -> Vec<(Option<String>, String)> {
        let all = function.cases.iter().map(|(condition, value)| (Some(condition), value));
        let case = |(condition, value): (Option<&Expr>, _)| {
            (
                condition.map(|it| self.typed(it, true, frame).0),
                self.typed(value, frame.is_bool, frame).0,
            )
        };
        all.chain([(None, &function.otherwise)]).map(case).collect()
    }
}
