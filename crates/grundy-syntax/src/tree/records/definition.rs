//! The fields of a record and their defaults, as the source states them.

use ruff_python_ast as ast;

use super::{Form, Record, by_hand};
use crate::parse::exact_text;

/// Those that a dataclass would get.
pub(super) const SPECIAL_METHODS: [&str; 3] = ["__init__", "__eq__", "__hash__"];

/// A class as its source defines it.
#[derive(Default)]
pub(super) struct Definition<'a> {
    pub(super) record: Record,
    /// Those of the last fields.
    pub(super) defaults: Vec<&'a ast::Expr>,
    /// What makes the class, and the name in the library that this must turn out to have.
    pub(super) maker: Option<(&'a ast::Expr, &'static str)>,
    pub(super) init: Option<&'a ast::StmtFunctionDef>,
}

/// A default that is a literal needs none of the class's own names, and cannot change.
fn is_literal(value: &ast::Expr) -> bool {
    match value {
        ast::Expr::Tuple(items) => items.iter().all(is_literal),
        ast::Expr::UnaryOp(signed) => signed.operand.is_number_literal_expr(),
        _ => value.is_literal_expr(),
    }
}

pub(super) fn is_slots(line: &ast::StmtAssign) -> bool {
    matches!(&line.targets[..], [ast::Expr::Name(name)] if name.id == "__slots__")
}

pub(super) fn has_literal_defaults(def: &ast::StmtFunctionDef) -> bool {
    def.parameters.iter_non_variadic_params().filter_map(|it| it.default.as_deref()).all(is_literal)
}

fn text(value: &ast::Expr) -> Option<String> {
    exact_text(value.as_string_literal_expr()?)
}

/// `namedtuple("Name", "a b")`, or the same with a list of names.
pub(super) fn called_namedtuple(value: &ast::Expr) -> Option<Definition<'_>> {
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
pub(super) fn heading(class: &ast::StmtClassDef) -> Option<Definition<'_>> {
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

/// A class with [`SPECIAL_METHODS`] of its own.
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
    (is_whole && by_hand::hashes_fields(hash?)).then(|| Definition {
        record,
        init,
        ..Definition::default()
    })
}

impl<'a> Definition<'a> {
    pub(super) fn add_field(&mut self, field: &'a ast::StmtAnnAssign) -> Option<()> {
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
