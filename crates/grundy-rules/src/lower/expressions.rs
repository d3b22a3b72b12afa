//! Expressions, other than calls and conditions.

use cranelift_codegen::ir::InstBuilder;
use grundy_syntax::library;
use grundy_syntax::tree::{Expr, Kind, Operator};

use super::constants::SHORT;
use super::joins::{is_inert, known_slice};
use super::value::{Closure, Val};
use super::{Lowered, Lowerer, Scope};
use crate::runtime::helpers::{ON_OBJECTS, OPERATORS};
use crate::runtime::{Class, helpers};

/// Inlining and unrolling can multiply a program without end.
const MOST_CODE: usize = 100_000;

impl Lowerer<'_> {
    pub(super) fn expression(&mut self, scope: Scope, expression: &Expr) -> Lowered {
        /// Every walk over a value recurses, and `t = (t, t)` doubles its length.
        const MOST_TUPLES: usize = 128;
        match self.unbounded(scope, expression)? {
            value if value.tuples() > MOST_TUPLES => self.boxed(&value).map(Val::object),
            value => Ok(value),
        }
    }

    fn unbounded(&mut self, scope: Scope, expression: &Expr) -> Lowered {
        self.at(scope, expression.span);
        if self.body.function.dfg.num_insts() + self.labels.len() + self.taken.len() >= MOST_CODE {
            return Err(self.unsupported("so much code"));
        }
        let span = expression.span;
        match &expression.kind {
            Kind::Int(value) => Ok(Val::int(*value)),
            Kind::Bool(value) => Ok(Val::bool(*value)),
            Kind::None => Ok(Val::NONE),
            Kind::Text(text) => {
                let text = self.unit.constants.text(text);
                text.map(Val::Constant).ok_or_else(|| self.unsupported("so much memory"))
            }
            Kind::Var(var) => self.read(scope, *var),
            Kind::Library(name) => Ok(Val::Library(name)),
            Kind::Function(function, at_def) => {
                self.block(scope, at_def)?;
                Ok(Val::Function(Closure::new(*function, Some(scope.frame))))
            }
            Kind::Tuple(items) => match self.display(scope, items, false)? {
                items @ (Val::Tuple(_) | Val::Constant(_)) => Ok(items),
                items => self.apply(helpers::TUPLE, &[items]),
            },
            Kind::List(items) => match self.display(scope, items, false)? {
                Val::Tuple(items) => self.apply(helpers::NEW_LIST, &items),
                items => self.apply(helpers::LIST, &[items]),
            },
            _ if let Some(terms) = self.terms(expression) => self.join(scope, &terms),
            Kind::Binary(left, operator, right) => {
                let (left, right) = (self.expression(scope, left)?, self.expression(scope, right)?);
                self.at(scope, span);
                self.binary(&left, *operator, &right, false)
            }
            Kind::Compare(left, links) if let [(operator, right)] = &links[..] => {
                let left = self.expression(scope, left)?;
                let right = self.compared(scope, *operator, right, true)?;
                self.at(scope, span);
                self.compare(&left, *operator, &right).map(Val::Bool)
            }
            Kind::Compare(..) => self.choose(scope, expression, |_, side| Ok(Val::bool(side))),
            Kind::If(parts) => self.choose(scope, &parts[0], |this, side| {
                this.expression(scope, &parts[if side { 1 } else { 2 }])
            }),
            Kind::Not(inner) => {
                let value = self.expression(scope, inner)?;
                let truth = self.truth(&value)?;
                Ok(Val::Bool(self.negated(truth)))
            }
            Kind::And(all) => self.first_that_is(scope, false, all),
            Kind::Or(all) => self.first_that_is(scope, true, all),
            Kind::Index(container, index) => {
                let container = match index.kind {
                    Kind::Slice(_) => self.expression(scope, container)?,
                    _ if let Some(items) = self.short_list(scope, container)
                        && is_inert(index) =>
                    {
                        Val::Tuple(items)
                    }
                    _ => self.sequence(scope, container)?,
                };
                let index = self.subscript(scope, index)?;
                self.at(scope, span);
                self.subscripted(&container, &index)
            }
            Kind::Attribute(object, name) => {
                let object = self.expression(scope, object)?;
                self.at(scope, span);
                self.attribute(&object, name)
            }
            _ if let Some(items) =
                expression.argument_of("tuple").and_then(|it| it.argument_of("sorted")) =>
            {
                match self.sorted(scope, items)? {
                    tuple @ Val::Tuple(_) => Ok(tuple),
                    list => self.apply(helpers::LIST_INTO_TUPLE, &[list]),
                }
            }
            _ if let Some(items) = expression.argument_of("sorted")
                && items.argument_of("set").is_some() =>
            {
                self.sorted(scope, items)
            }
            Kind::Call(callee, positional, keywords) => {
                self.call_expression(scope, span, callee, positional, keywords)
            }
            Kind::Walrus(var, value) => {
                let value = self.expression(scope, value)?;
                self.write(scope, *var, value.clone()).map(|()| value)
            }
            Kind::Starred(_) | Kind::Slice(_) => Err(self.unsupported("this expression")),
            Kind::Unsupported(what) => Err(self.unsupported(what)),
        }
    }

    /// An expression whose items are only read, once and soon, so that a tuple may stand for a list.
    pub(super) fn sequence(&mut self, scope: Scope, expression: &Expr) -> Lowered {
        match &expression.kind {
            Kind::List(items) => self.display(scope, items, false),
            Kind::Binary(list, Operator::Mult, times) if matches!(list.kind, Kind::List(_)) => {
                let items = self.sequence(scope, list)?;
                let (items, times) = (self.tuple(items)?, self.expression(scope, times)?);
                self.at(scope, expression.span);
                self.binary(&items, Operator::Mult, &times, false)
            }
            _ if let Some(items) = expression.argument_of("sorted") => {
                self.at(scope, expression.span);
                self.sorted(scope, items)
            }
            _ => self.expression(scope, expression),
        }
    }

    pub(super) fn tuple(&mut self, items: Val) -> Lowered {
        match items {
            Val::Tuple(_) => Ok(items),
            Val::Constant(ref object) if object.get().is_plain_tuple() => Ok(items),
            Val::Generator(_) => {
                self.drained(items).and_then(|list| self.apply(helpers::LIST_INTO_TUPLE, &[list]))
            }
            _ => self.apply(helpers::TUPLE, &[items]),
        }
    }

    /// The items of a display or the arguments of a call, as something that no one else can change.
    /// If they are `read_only`, each is taken as a [`Lowerer::sequence`].
    pub(super) fn display(&mut self, scope: Scope, items: &[Expr], read_only: bool) -> Lowered {
        if items.len() > 4 * SHORT {
            let runs_once =
                self.loops == 0 && self.unit.frames[&scope.frame].function == self.program.module;
            let constants = &mut self.unit.constants;
            if let Some(tuple) = constants.literals(items, Class::Tuple, false) {
                return Ok(Val::Constant(tuple));
            } else if runs_once && let Some(tuple) = constants.literals(items, Class::Tuple, true) {
                return Ok(Val::object(self.constant(tuple.get().word())));
            }
        }
        if !read_only && self.may_spread(items) {
            return self.spread(scope, items);
        }
        let (mut known, mut list, span) = (Vec::new(), None, self.span);
        for item in items {
            let more = match &item.kind {
                Kind::Starred(more) => self.sequence(scope, more)?,
                _ if read_only => Val::Tuple([self.sequence(scope, item)?].into()),
                _ => Val::Tuple([self.expression(scope, item)?].into()),
            };
            self.at(scope, span);
            match (more.items(4 * SHORT), &list) {
                (Some(more), None) => known.extend(more),
                (None, None) if items.len() == 1 => {
                    return if let Val::Range(_) = more { Ok(more) } else { self.tuple(more) };
                }
                _ => {
                    let all = list.map_or_else(|| self.apply(helpers::NEW_LIST, &known), Ok)?;
                    self.call_library("method_extend", &[all.clone(), more])?;
                    list = Some(all);
                }
            }
        }
        Ok(list.unwrap_or(Val::Tuple(known.into())))
    }

    fn choose(
        &mut self,
        scope: Scope,
        condition: &Expr,
        value: impl Fn(&mut Self, bool) -> Lowered,
    ) -> Lowered {
        let [yes, no, done] = [(); 3].map(|()| self.label());
        self.test(scope, condition, [yes, no]);
        for (label, side) in [(yes, true), (no, false)] {
            let value = self.bind(label).and_then(|_| value(self, side));
            self.carry(done, value);
        }
        self.bind(done)
    }

    /// The first value with this truth, or else the last.
    fn first_that_is(&mut self, scope: Scope, truth: bool, all: &[Expr]) -> Lowered {
        let done = self.label();
        let mut search = || {
            let (last, others) = all.split_last().ok_or_else(|| self.unsupported("this"))?;
            for one in others {
                let value = self.expression(scope, one)?;
                let (is_true, found, next) = (self.truth(&value)?, self.label(), self.label());
                self.branch(is_true, if truth { [found, next] } else { [next, found] });
                let value = if let Val::Bool(_) = value { Val::bool(truth) } else { value };
                let value = self.bind(found).map(|_| value);
                self.carry(done, value);
                self.bind(next)?;
            }
            self.expression(scope, last)
        };
        let last = search();
        self.carry(done, last);
        self.bind(done)
    }

    /// An index, or the three parts of a slice.
    pub(super) fn subscript(&mut self, scope: Scope, index: &Expr) -> Lowered<Vec<Val>> {
        let parts = match &index.kind {
            Kind::Slice(parts) => &parts[..],
            _ => std::slice::from_ref(index),
        };
        parts.iter().map(|part| self.expression(scope, part)).collect()
    }

    pub(super) fn subscripted(&mut self, container: &Val, subscript: &[Val]) -> Lowered {
        match subscript {
            [index] => self.index(container, index),
            _ if let Some(items) = known_slice(container, subscript) => Ok(items),
            slice => self.apply(helpers::SLICE, &[std::slice::from_ref(container), slice].concat()),
        }
    }

    pub(super) fn attribute(&mut self, object: &Val, name: &str) -> Lowered {
        let Val::Library(module) = object else {
            return self.attribute_of_record(object, name);
        };
        let member = library::member(module, name).map(Val::Library);
        member.ok_or_else(|| self.unsupported(format!("`{module}.{name}`")))
    }

    pub(super) fn binary(
        &mut self,
        a: &Val,
        operator: Operator,
        b: &Val,
        in_place: bool,
    ) -> Lowered {
        use Operator::{Add, BitAnd, BitOr, BitXor, Mult, Sub};
        let is_bitwise = matches!(operator, BitAnd | BitOr | BitXor);
        let must_be_numbers = match (a, operator, b) {
            (Val::Bool(a), _, Val::Bool(b)) if is_bitwise => {
                return Ok(Val::Bool(self.bitwise(*a, operator, *b)));
            }
            (Val::Tuple(a), Add, Val::Tuple(b)) if a.len() + b.len() <= 4 * SHORT => {
                return Ok(Val::Tuple([&a[..], b].concat().into()));
            }
            (Val::Tuple(items), Mult, times)
                if let Some(times @ 0..=64) = times.known()
                    && items.len() * times as usize <= 4 * SHORT =>
            {
                return Ok(Val::Tuple(vec![&items[..]; times as usize].concat().into()));
            }
            (_, Mult, _) => a.as_num().and(b.as_num()).is_some(),
            (Val::Int(_), ..) | (.., Val::Int(_)) => true,
            _ => !is_bitwise && a.as_num().or(b.as_num()).is_some(),
        };
        let place = OPERATORS.iter().position(|&it| it == operator);
        let (Some(place), false) = (place, must_be_numbers) else {
            let (a, b) = (self.integer(a)?, self.integer(b)?);
            return self.arithmetic(a, operator, b).map(Val::Int);
        };
        let b = if in_place && operator == Add { self.drained(b.clone())? } else { b.clone() };
        let (x, y) = (self.boxed(a)?, self.boxed(&b)?);
        let help = |this: &mut Self| this.help(ON_OBJECTS[place][usize::from(in_place)], &[x, y]);
        if !matches!((a, operator, b), (Val::Object(..), Add | Sub, Val::Object(..))) {
            return Ok(Val::object(help(self)));
        }
        let (tags, slow) = (self.ins().band(x, y), self.new_block());
        self.leave_unless_small(tags, slow);
        let doubled = self.ins().iadd_imm_s(y, -1);
        let (small, overflows) = match operator {
            Add => self.ins().sadd_overflow(x, doubled),
            _ => self.ins().ssub_overflow(x, doubled),
        };
        self.leave_if(overflows, slow);
        Ok(Val::object(self.rejoin(small, slow, help)))
    }
}
