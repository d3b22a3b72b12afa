//! Ruff's expressions as the compiler's.

use ruff_python_ast as ast;
use ruff_python_ast::visitor::Visitor;
use ruff_text_size::Ranged;

use super::bindings::Bindings;
use super::resolver::{Body, Resolver};
use super::{CmpOp, Expr, Kind, Operator, Parameter, Stmt};
use crate::parse::{Span, exact_text};

fn is_mutating(method: &str) -> bool {
    let adding = ["add", "append", "appendleft", "extend", "insert", "setdefault", "update"];
    let removing = ["clear", "discard", "pop", "popleft", "remove"];
    adding.contains(&method) || removing.contains(&method) || ["reverse", "sort"].contains(&method)
}

pub(super) fn call(name: &'static str, arguments: Vec<Kind>, span: Span) -> Kind {
    let arguments = arguments.into_iter().map(|kind| Expr { span, kind }).collect();
    Kind::Call(Box::new(Expr { span, kind: Kind::Library(name) }), arguments, Vec::new())
}

fn unsupported(what: &str) -> Kind {
    Kind::Unsupported(what.into())
}

impl Resolver {
    pub(super) fn expression(&mut self, expression: &ast::Expr) -> Expr {
        let span = expression.range().into();
        Expr { span, kind: self.kind(expression, span) }
    }

    pub(super) fn or_none(&mut self, expression: Option<&ast::Expr>, span: Span) -> Expr {
        expression.map_or(Expr { span, kind: Kind::None }, |it| self.expression(it))
    }

    fn boxed(&mut self, expression: &ast::Expr) -> Box<Expr> {
        Box::new(self.expression(expression))
    }

    fn all<'a>(&mut self, expressions: impl IntoIterator<Item = &'a ast::Expr>) -> Vec<Expr> {
        expressions.into_iter().map(|expression| self.expression(expression)).collect()
    }

    fn kind(&mut self, expression: &ast::Expr, span: Span) -> Kind {
        match expression {
            ast::Expr::NumberLiteral(number) => match &number.value {
                ast::Number::Int(int) => {
                    int.as_i64().map_or_else(|| unsupported("an integer past 64 bits"), Kind::Int)
                }
                _ => unsupported("a floating-point number"),
            },
            ast::Expr::BooleanLiteral(it) => Kind::Bool(it.value),
            ast::Expr::NoneLiteral(_) => Kind::None,
            ast::Expr::StringLiteral(it) => {
                exact_text(it).map_or_else(|| unsupported("this string"), Kind::Text)
            }
            ast::Expr::FString(it) => self.formatted(it, span),
            ast::Expr::Name(it) => self.name(&it.id),
            ast::Expr::Tuple(it) => Kind::Tuple(self.all(&it.elts)),
            ast::Expr::List(it) => Kind::List(self.all(&it.elts)),
            ast::Expr::Set(it) => {
                // CPython builds a set of three or more constants from a frozen one, which
                // decides its order.
                let is_folded = it.len() > 2 && it.iter().all(ast::Expr::is_literal_expr);
                let items = Kind::Tuple(self.all(&it.elts));
                let items = if is_folded { call("frozenset", vec![items], span) } else { items };
                call("set", vec![items], span)
            }
            ast::Expr::Dict(it) => {
                let pair = |item: &ast::DictItem| {
                    Some(Expr {
                        span,
                        kind: Kind::Tuple(self.all([item.key.as_ref()?, &item.value])),
                    })
                };
                match it.iter().map(pair).collect() {
                    Some(pairs) => call("dict", vec![Kind::Tuple(pairs)], span),
                    None => unsupported("`**` in a dict"),
                }
            }
            ast::Expr::Generator(it) => self.generator(&[&it.elt], &it.generators, span),
            ast::Expr::ListComp(it) => {
                call("list", vec![self.generator(&[&it.elt], &it.generators, span)], span)
            }
            ast::Expr::SetComp(it) => {
                call("set", vec![self.generator(&[&it.elt], &it.generators, span)], span)
            }
            ast::Expr::DictComp(it) if let Some(key) = &it.key => {
                call("dict", vec![self.generator(&[key, &it.value], &it.generators, span)], span)
            }
            ast::Expr::Starred(it) => Kind::Starred(self.boxed(&it.value)),
            ast::Expr::BinOp(it) if it.op == Operator::Pow && is_half(&it.right) => {
                call("sqrt", vec![self.expression(&it.left).kind], span)
            }
            ast::Expr::BinOp(it) => {
                Kind::Binary(self.boxed(&it.left), it.op, self.boxed(&it.right))
            }
            ast::Expr::UnaryOp(it) => {
                let operand = self.boxed(&it.operand);
                let constant = |value| Box::new(Expr { span, kind: Kind::Int(value) });
                match (it.op, &operand.kind) {
                    (ast::UnaryOp::Not, _) => Kind::Not(operand),
                    (ast::UnaryOp::USub, &Kind::Int(value @ 0..)) => Kind::Int(-value),
                    (ast::UnaryOp::USub, _) => Kind::Binary(constant(0), Operator::Sub, operand),
                    (ast::UnaryOp::UAdd, _) => Kind::Binary(constant(0), Operator::Add, operand),
                    (ast::UnaryOp::Invert, _) => Kind::Binary(constant(-1), Operator::Sub, operand),
                }
            }
            ast::Expr::BoolOp(it) if it.op.is_and() => Kind::And(self.all(&it.values)),
            ast::Expr::BoolOp(it) => Kind::Or(self.all(&it.values)),
            ast::Expr::Compare(it) => {
                let is_by_identity = |(operator, right): (&CmpOp, &ast::Expr)| {
                    matches!(operator, CmpOp::Is | CmpOp::IsNot) && !right.is_literal_expr()
                };
                if !self.is_library && it.ops.iter().zip(&it.comparators).any(is_by_identity) {
                    self.asks_identity.get_or_insert(span);
                }
                let left = self.boxed(&it.left);
                Kind::Compare(left, it.ops.iter().copied().zip(self.all(&it.comparators)).collect())
            }
            ast::Expr::If(it) => {
                Kind::If(Box::new([&it.test, &it.body, &it.orelse].map(|it| self.expression(it))))
            }
            ast::Expr::Subscript(it) => Kind::Index(self.boxed(&it.value), self.boxed(&it.slice)),
            ast::Expr::Slice(it) => Kind::Slice(Box::new(
                [&it.lower, &it.upper, &it.step].map(|end| self.or_none(end.as_deref(), span)),
            )),
            ast::Expr::Attribute(it) => {
                if is_mutating(&it.attr) {
                    self.mutation();
                }
                Kind::Attribute(self.boxed(&it.value), it.attr.to_string())
            }
            ast::Expr::Call(it) => {
                let (callee, arguments) = (self.boxed(&it.func), self.all(&it.arguments.args));
                let keywords = it.arguments.keywords.iter().map(|keyword| {
                    Some((keyword.arg.as_ref()?.to_string(), self.expression(&keyword.value)))
                });
                match keywords.collect() {
                    Some(keywords) => Kind::Call(callee, arguments, keywords),
                    None => unsupported("`**` in a call"),
                }
            }
            ast::Expr::Lambda(it) => {
                let none = ast::Parameters::default();
                let parameters = it.parameters.as_deref().unwrap_or(&none);
                self.function(span, parameters, Body::Lambda(&it.body))
            }
            ast::Expr::Named(it)
                if let Some(var) = it.target.as_name_expr().and_then(|it| self.find(&it.id)) =>
            {
                Kind::Walrus(var, self.boxed(&it.value))
            }
            ast::Expr::Yield(_) | ast::Expr::YieldFrom(_) => {
                self.leave_to_cpython("`yield` within an expression", span);
                Kind::None
            }
            _ => unsupported("this expression"),
        }
    }

    /// A generator expression is a call of a generator function with its first iterable.
    fn generator(&mut self, item: &[&ast::Expr], loops: &[ast::Comprehension], span: Span) -> Kind {
        if loops.iter().any(|it| it.is_async) {
            return unsupported("`async`");
        }
        let first = match loops {
            [] => return unsupported("a comprehension without a loop"),
            _ if loops.len() > 20 => return unsupported("so many loops"),
            [first, ..] => self.expression(&first.iter),
        };
        let id = self.open(span);
        let var = self.declare("first iterable");
        let mut bindings = Bindings::default();
        loops.iter().for_each(|it| bindings.visit_expr(&it.target));
        bindings.bound.iter().for_each(|name| _ = self.declare(name));

        let item = match item {
            [item] => self.expression(item),
            _ => Expr { span, kind: Kind::Tuple(self.all(item.iter().copied())) },
        };
        let mut body = Stmt::Yield(item);
        for (depth, clause) in loops.iter().enumerate().rev() {
            if !clause.ifs.is_empty() {
                let test = Expr { span, kind: Kind::And(self.all(&clause.ifs)) };
                body = Stmt::If(vec![(test, vec![body])], Vec::new());
            }
            let items = match depth {
                0 => Expr { span: first.span, kind: Kind::Var(var) },
                _ => self.expression(&clause.iter),
            };
            body = match self.target(&clause.target) {
                Ok(target) => Stmt::For(target, items, vec![body], Vec::new()),
                Err(what) => Stmt::Expr(Expr { span, kind: Kind::Unsupported(what) }),
            };
        }
        self.close();
        let function = &mut self.program.functions[id];
        function.parameters = vec![Parameter { var, is_nameable: false, default: None }];
        (function.positional, function.is_generator, function.body) = (1, true, vec![body]);
        let function = Expr { span, kind: Kind::Function(id, Vec::new()) };
        Kind::Call(Box::new(function), vec![first], Vec::new())
    }

    /// An f-string joins its pieces.
    fn formatted(&mut self, string: &ast::ExprFString, span: Span) -> Kind {
        let mut pieces = Vec::new();
        for part in &string.value {
            match part {
                ast::FStringPart::Literal(text) => pieces.push(Kind::Text(text.value.to_string())),
                ast::FStringPart::FString(string) => {
                    pieces.extend(string.elements.iter().map(|it| self.piece(it, span)));
                }
            }
        }
        let pieces = Kind::Tuple(pieces.into_iter().map(|kind| Expr { span, kind }).collect());
        call(".join", vec![Kind::Text(String::new()), pieces], span)
    }

    fn piece(&mut self, piece: &ast::InterpolatedStringElement, span: Span) -> Kind {
        match piece {
            ast::InterpolatedStringElement::Literal(text) => Kind::Text(text.value.to_string()),
            ast::InterpolatedStringElement::Interpolation(field)
                if field.debug_text.is_none() && field.conversion == ast::ConversionFlag::None =>
            {
                let value = self.expression(&field.expression).kind;
                let spec = field.format_spec.iter().flat_map(|spec| &spec.elements);
                let spec = spec.map(|it| Expr { span, kind: self.piece(it, span) }).collect();
                let spec = call(".join", vec![Kind::Text(String::new()), Kind::Tuple(spec)], span);
                call("format", vec![value, spec], span)
            }
            _ => unsupported("this format"),
        }
    }
}

fn is_half(expression: &ast::Expr) -> bool {
    let number = expression.as_number_literal_expr().map(|number| &number.value);
    matches!(number, Some(ast::Number::Float(0.5)))
}
