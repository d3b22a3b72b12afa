//! Records: named tuples, dataclasses and the like, which are the classes that need no CPython.
//!
//! Such a class becomes a function, which makes the record.

mod by_hand;

use ruff_python_ast as ast;

use super::expressions::call;
use super::resolver::{Body, Resolver};
use super::{CmpOp, Expr, FunctionId, Kind, Parameter, Stmt, Target, Var};
use crate::parse::{Span, exact_text};
use crate::position::{tag, write_head, write_int};

const SPECIAL_METHODS: [&str; 3] = ["__init__", "__eq__", "__hash__"];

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
}

/// A class as its source defines it.
#[derive(Default)]
struct Definition<'a> {
    record: Record,
    /// Those of the last fields.
    defaults: Vec<&'a ast::Expr>,
    /// What makes the class, and the name in the library that this must turn out to have.
    maker: Option<(&'a ast::Expr, &'static str)>,
    init: Option<&'a ast::StmtFunctionDef>,
}

/// A default that is a literal needs none of the class's own names, and cannot change.
fn is_literal(value: &ast::Expr) -> bool {
    match value {
        ast::Expr::Tuple(items) => items.iter().all(is_literal),
        ast::Expr::UnaryOp(signed) => signed.operand.is_number_literal_expr(),
        _ => value.is_literal_expr(),
    }
}

fn is_slots(line: &ast::StmtAssign) -> bool {
    matches!(&line.targets[..], [ast::Expr::Name(name)] if name.id == "__slots__")
}

fn has_literal_defaults(def: &ast::StmtFunctionDef) -> bool {
    def.parameters.iter_non_variadic_params().filter_map(|it| it.default.as_deref()).all(is_literal)
}

fn is_identifier(text: &str) -> bool {
    let parsed = ruff_python_parser::parse_expression(text);
    parsed.is_ok_and(|it| it.expr().as_name_expr().is_some_and(|name| name.id == text))
}

fn text(value: &ast::Expr) -> Option<String> {
    exact_text(value.as_string_literal_expr()?)
}

/// `namedtuple("Name", "a b")`, or the same with a list of names.
fn called_namedtuple(value: &ast::Expr) -> Option<Definition<'_>> {
    let call = value.as_call_expr().filter(|call| call.arguments.keywords.is_empty())?;
    let called = match &*call.func {
        ast::Expr::Attribute(member) => member.attr.as_str(),
        other => other.as_name_expr()?.id.as_str(),
    };
    let ("namedtuple", [name, fields]) = (called, &call.arguments.args[..]) else { return None };
    let fields = match fields {
        ast::Expr::List(ast::ExprList { elts, .. })
        | ast::Expr::Tuple(ast::ExprTuple { elts, .. }) => {
            elts.iter().map(text).collect::<Option<_>>()?
        }
        _ => text(fields)?.replace(',', " ").split_whitespace().map(String::from).collect(),
    };
    let record = Record { name: text(name)?, fields, ..Record::default() };
    Some(Definition { record, maker: Some((&call.func, "namedtuple")), ..Definition::default() })
}

/// What the first lines of a `class` statement say.
fn heading(class: &ast::StmtClassDef) -> Option<Definition<'_>> {
    let mut record = Record::default();
    let maker = match (&class.decorator_list[..], class.bases(), class.keywords()) {
        ([], [], []) => return written_out(class),
        ([], [base], []) if base.is_call_expr() => return called_namedtuple(base),
        ([], [base], []) => (base, "NamedTuple"),
        ([decorator], [], []) if let ast::Expr::Call(call) = &decorator.expression => {
            for keyword in &call.arguments.keywords {
                let is_on = keyword.value.as_boolean_literal_expr()?.value;
                match keyword.arg.as_ref()?.as_str() {
                    "frozen" | "unsafe_hash" => record.is_hashable |= is_on,
                    "order" => record.is_ordered = is_on,
                    "eq" | "init" | "repr" if is_on => {}
                    "slots" => {}
                    _ => return None,
                }
            }
            call.arguments.args.is_empty().then_some((&*call.func, "dataclass"))?
        }
        ([decorator], [], []) => (&decorator.expression, "dataclass"),
        _ => return None,
    };
    record.form = if maker.1 == "dataclass" { Form::Dataclass } else { Form::NamedTuple };
    Some(Definition { record, maker: Some(maker), ..Definition::default() })
}

/// A class with the [`SPECIAL_METHODS`] that a dataclass would get.
fn written_out(class: &ast::StmtClassDef) -> Option<Definition<'_>> {
    let methods = || class.body.iter().filter_map(ast::Stmt::as_function_def_stmt);
    let [init, eq, hash] =
        SPECIAL_METHODS.map(|name| methods().rfind(|def| def.name.as_str() == name));
    let fields = Vec::from_iter(by_hand::initial_values(init?)?.iter().map(|it| it.0.to_owned()));
    let (compared, checks_class) = by_hand::compared_fields(eq?, &class.name)?;
    let is_whole = fields.iter().all(|field| compared.contains(&field.as_str()))
        && compared.iter().all(|name| fields.iter().any(|field| field == name));
    let form = Form::ByHand { checks_class };
    let record = Record { fields, form, is_hashable: true, ..Record::default() };
    (is_whole && hash.is_some()).then(|| Definition { record, init, ..Definition::default() })
}

impl<'a> Definition<'a> {
    fn add_field(&mut self, field: &'a ast::StmtAnnAssign) -> Option<()> {
        // These make it something other than a field, even from within a string.
        let annotation = format!("{:?}", field.annotation);
        let is_special =
            ["ClassVar", "InitVar", "KW_ONLY"].iter().any(|it| annotation.contains(it));
        let fits = field.value.as_deref().map_or(self.defaults.is_empty(), is_literal);
        self.defaults.extend(field.value.as_deref());
        self.record.fields.push(field.target.as_name_expr()?.id.to_string());
        (field.simple && fits && !is_special && self.maker?.1 != "namedtuple").then_some(())
    }
}

impl Record {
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
            self.function(def.name.range.into(), &def.parameters, Body::Lines(&def.body));
        let Kind::Function(function, defaults) = resolved else { return None };
        at_def.extend(defaults);
        Some(Method { name: def.name.to_string(), function, is_property })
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
        let Kind::Function(id, defaults) = self.function(span, &parameters, Body::Lambda(&values))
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
