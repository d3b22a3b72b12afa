//! Records: named tuples, dataclasses and the like, which are the classes that need no CPython.
//!
//! Such a class becomes a function, which makes the record.

mod by_hand;
mod definition;

use ruff_python_ast as ast;

use self::definition::{
    Definition, SPECIAL_METHODS, called_namedtuple, has_literal_defaults, heading, is_slots,
};
use super::expressions::call;
use super::resolver::{Body, Resolver};
use super::{CmpOp, Expr, FunctionId, Kind, Parameter, Stmt, Target, Var};
use crate::parse::Span;
use crate::position::{tag, write_head, write_int};

/// A class whose objects are no more than their fields, which never change.
#[derive(Default)]
pub struct Record {
    pub name: String,
    pub fields: Vec<String>,
    pub methods: Vec<Method>,
    pub form: Form,
    /// Whether it has a hash and an order, unless it is a tuple.
    pub is_hashable: bool,
    pub is_ordered: bool,
    /// The function that stands for the class, and the variable that it is given to.
    pub constructor: FunctionId,
    pub var: Var,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    NamedTuple,
    Dataclass,
    /// Its `__eq__` would take an object of another class for its own, unless it `checks_class`.
    ByHand {
        checks_class: bool,
    },
}

pub struct Method {
    pub name: String,
    pub function: FunctionId,
    pub is_property: bool,
}

impl Record {
    /// The bytes of a position that come before the fields.
    pub fn head(&self) -> Vec<u8> {
        let (names, mut head) = (format!("{} {}", self.name, self.fields.join(" ")), Vec::new());
        let tag = if self.form == Form::NamedTuple { tag::NAMED_TUPLE } else { tag::INSTANCE };
        write_head(tag, self.fields.len(), &mut head);
        write_head(tag::TEXT, names.chars().count(), &mut head);
        names.chars().for_each(|letter| write_int(u32::from(letter).into(), &mut head));
        head
    }

    /// Whether Python takes its names, and gives none of them a meaning of its own.
    fn has_plain_names(&self) -> bool {
        let methods = self.methods.iter().map(|method| &method.name);
        let names = Vec::from_iter(self.fields.iter().chain(methods));
        let reserved = if self.form == Form::NamedTuple { "_" } else { "__" };
        let is_plain = |(place, name): (usize, &&String)| {
            is_identifier(name) && !name.starts_with(reserved) && !names[..place].contains(name)
        };
        is_identifier(&self.name) && names.iter().enumerate().all(is_plain)
    }
}

fn is_identifier(text: &str) -> bool {
    let parsed = ruff_python_parser::parse_expression(text);
    parsed.is_ok_and(|it| it.expr().as_name_expr().is_some_and(|name| name.id == text))
}

impl Resolver {
    /// The statements that stand for this one, if it defines a record.
    pub(super) fn record(&mut self, statement: &ast::Stmt, span: Span) -> Option<Vec<Stmt>> {
        if !self.is_at_the_top() || self.loops > 0 {
            return None;
        }
        let mut statements = Vec::new();
        let (variable, definition) = match statement {
            ast::Stmt::ClassDef(class) => {
                (class.name.as_str(), self.class(class, &mut statements)?)
            }
            ast::Stmt::Assign(it) if let [ast::Expr::Name(name)] = &it.targets[..] => {
                (name.id.as_str(), called_namedtuple(&it.value)?)
            }
            _ => return None,
        };
        let Definition { mut record, defaults, maker, init } = definition;
        let others = &self.program.records;
        let is_loose = |it: &Record| it.form == Form::ByHand { checks_class: false };
        let is_apart =
            |other: &Record| other.name != record.name && !is_loose(other) && !is_loose(&record);
        let is_new = others.len() < u8::MAX.into() && others.iter().all(is_apart);
        if !is_new || record.fields.is_empty() || !record.has_plain_names() {
            return None;
        }
        let at = |kind| Expr { span, kind };
        if let Some((maker, expected)) = maker {
            let is_other = vec![(CmpOp::IsNot, at(Kind::Library(expected)))];
            let is_other = at(Kind::Compare(Box::new(self.expression(maker)), is_other));
            let give_up = Stmt::Expr(at(Kind::Unsupported(say!("this class"))));
            statements.push(Stmt::If(vec![(is_other, vec![give_up])], Vec::new()));
        }
        record.constructor = match init {
            Some(init) => self.constructor_from(init, &mut statements)?,
            None => self.constructor(&record.fields, &defaults, span, &mut statements),
        };
        record.var = self.find(variable)?;
        self.program.variables[record.var].is_captured = true;
        let constructor = at(Kind::Function(record.constructor, Vec::new()));
        statements.push(Stmt::Assign(vec![Target::Var(record.var)], constructor));
        self.program.records.push(record);
        Some(statements)
    }

    fn class<'a>(
        &mut self,
        class: &'a ast::StmtClassDef,
        at_def: &mut Vec<Stmt>,
    ) -> Option<Definition<'a>> {
        let mut definition = heading(class)?;
        definition.record.name = class.name.to_string();
        for line in &class.body {
            match line {
                ast::Stmt::FunctionDef(def)
                    if definition.init.is_some()
                        && SPECIAL_METHODS.contains(&def.name.as_str()) => {}
                ast::Stmt::Assign(slots) if definition.init.is_some() && is_slots(slots) => {}
                ast::Stmt::AnnAssign(field) => definition.add_field(field)?,
                ast::Stmt::FunctionDef(def) => {
                    definition.record.methods.push(self.method(def, at_def)?)
                }
                ast::Stmt::Expr(docstring) if docstring.value.is_literal_expr() => {}
                ast::Stmt::Pass(_) => {}
                _ => return None,
            }
        }
        Some(definition)
    }

    fn method(&mut self, def: &ast::StmtFunctionDef, at_def: &mut Vec<Stmt>) -> Option<Method> {
        let is_property = match &def.decorator_list[..] {
            [] => false,
            [it] if it.expression.as_name_expr()?.id == "property"
                && self.find("property").is_none() =>
            {
                true
            }
            _ => return None,
        };
        if def.is_async || !has_literal_defaults(def) {
            return None;
        }
        let resolved =
            self.function_in_class(def.name.range.into(), &def.parameters, Body::Lines(&def.body));
        let Kind::Function(function, defaults) = resolved else { return None };
        at_def.extend(defaults);
        Some(Method { name: def.name.to_string(), function, is_property })
    }

    fn function_in_class(&mut self, span: Span, parameters: &ast::Parameters, body: Body) -> Kind {
        self.is_in_class = true;
        let function = self.function(span, parameters, body);
        self.is_in_class = false;
        function
    }

    /// The statement that returns the next record of the program.
    fn returning(&self, fields: impl IntoIterator<Item = Kind>, span: Span) -> Stmt {
        let class = Kind::Int(self.program.records.len() as i64);
        let kind = call("_record", [class].into_iter().chain(fields).collect(), span);
        Stmt::Return(Expr { span, kind })
    }

    /// `__init__` without `self`, as a function that returns the record.
    fn constructor_from(
        &mut self,
        init: &ast::StmtFunctionDef,
        at_def: &mut Vec<Stmt>,
    ) -> Option<FunctionId> {
        let (mut parameters, span) = ((*init.parameters).clone(), init.name.range.into());
        let owner = parameters.args.remove(0);
        if !has_literal_defaults(init) || self.find(owner.name()).is_some() {
            return None;
        }
        let values = ast::Expr::List(ast::ExprList {
            elts: by_hand::initial_values(init)?.into_iter().map(|it| it.1.clone()).collect(),
            ctx: ast::ExprContext::Load,
            range: init.range,
            node_index: ast::AtomicNodeIndex::default(),
        });
        let Kind::Function(id, defaults) =
            self.function_in_class(span, &parameters, Body::Lambda(&values))
        else {
            return None;
        };
        at_def.extend(defaults);
        let Stmt::Return(Expr { kind: Kind::List(values), .. }) =
            self.program.functions[id].body.pop()?
        else {
            return None;
        };
        self.program.functions[id].body =
            vec![self.returning(values.into_iter().map(|it| it.kind), span)];
        Some(id)
    }

    /// The function that makes the next record of the program.
    fn constructor(
        &mut self,
        fields: &[String],
        defaults: &[&ast::Expr],
        span: Span,
        at_def: &mut Vec<Stmt>,
    ) -> FunctionId {
        let mut defaults =
            Vec::from_iter(defaults.iter().map(|it| Some(self.default_value(it, at_def))));
        defaults.splice(..0, (defaults.len()..fields.len()).map(|_| None));
        let id = self.open(span);
        let parameter = |(name, default): (&String, _)| Parameter {
            var: self.declare(name),
            is_nameable: true,
            default,
        };
        let parameters = Vec::from_iter(fields.iter().zip(defaults).map(parameter));
        self.close();
        let body = vec![self.returning(parameters.iter().map(|it| Kind::Var(it.var)), span)];
        let function = &mut self.program.functions[id];
        (function.positional, function.parameters) = (fields.len(), parameters);
        function.body = body;
        id
    }
}
