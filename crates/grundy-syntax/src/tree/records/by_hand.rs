//! A record that is written out: `__init__` sets its fields, `__eq__` compares them all, and
//! `__hash__` looks at nothing else.

use ruff_python_ast::{self as ast, CmpOp, Expr, Stmt};

fn is_name(expression: &Expr, name: &str) -> bool {
    expression.as_name_expr().is_some_and(|it| it.id == name)
}

/// The `a` of `owner.a`.
fn field_of<'a>(expression: &'a Expr, owner: &str) -> Option<&'a str> {
    let attribute = expression.as_attribute_expr().filter(|it| is_name(&it.value, owner))?;
    Some(attribute.attr.as_str())
}

/// The items of two displays in pairs, or else the two themselves.
fn paired<'a>(left: &'a Expr, right: &'a Expr) -> Vec<(&'a Expr, &'a Expr)> {
    match (left, right) {
        (Expr::Tuple(left), Expr::Tuple(right)) if left.len() == right.len() => {
            left.iter().zip(right).collect()
        }
        _ => vec![(left, right)],
    }
}

/// The names of its parameters, if all are plain ones.
fn parameters(def: &ast::StmtFunctionDef) -> Option<Vec<&str>> {
    let is_plain = def.decorator_list.is_empty()
        && !def.is_async
        && def.parameters.args.len() == def.parameters.len();
    is_plain.then(|| def.parameters.args.iter().map(|it| it.name().as_str()).collect())
}

/// Each field with its value, if `__init__` does no more than set them.
pub(super) fn initial_values(init: &ast::StmtFunctionDef) -> Option<Vec<(&str, &Expr)>> {
    let (owner, mut values) = (*parameters(init)?.first()?, Vec::new());
    for line in &init.body {
        let pairs = match line {
            Stmt::Assign(it) if let [target] = &it.targets[..] => paired(target, &it.value),
            Stmt::AnnAssign(it) => paired(&it.target, it.value.as_deref()?),
            Stmt::Expr(docstring) if docstring.value.is_literal_expr() => continue,
            _ => return None,
        };
        for (target, value) in pairs {
            values.push((field_of(target, owner).filter(|_| !value.is_starred_expr())?, value));
        }
    }
    Some(values)
}

/// The fields that `__eq__` compares and whether it checks the class first, if it does no more.
pub(super) fn compared_fields<'a>(
    eq: &'a ast::StmtFunctionDef,
    class: &str,
) -> Option<(Vec<&'a str>, bool)> {
    let [own, other] = parameters(eq)?[..] else { return None };
    let is_class_check = |test: &Expr| {
        test.as_call_expr().is_some_and(|call| {
            let [object, kind] = &call.arguments.args[..] else { return false };
            is_name(&call.func, "isinstance") && is_name(object, other) && is_name(kind, class)
        })
    };
    let turns_others_away = |guard: &ast::StmtIf| {
        let [Stmt::Return(ast::StmtReturn { value: Some(answer), .. })] = &guard.body[..] else {
            return false;
        };
        let is_no = is_name(answer, "NotImplemented")
            || answer.as_boolean_literal_expr().is_some_and(|it| !it.value);
        let is_other = guard
            .test
            .as_unary_op_expr()
            .is_some_and(|it| it.op.is_not() && is_class_check(&it.operand));
        is_no && is_other && guard.elif_else_clauses.is_empty()
    };
    let (answer, mut checks_class) = match &eq.body[..] {
        [Stmt::Return(answer)] => (answer, false),
        [Stmt::If(guard), Stmt::Return(answer)] if turns_others_away(guard) => (answer, true),
        _ => return None,
    };
    let tests = match answer.value.as_deref()? {
        Expr::BoolOp(all) if all.op.is_and() => &all.values[..],
        one => std::slice::from_ref(one),
    };
    let mut fields = Vec::new();
    for test in tests {
        if is_class_check(test) {
            checks_class = true;
            continue;
        }
        let comparison = test.as_compare_expr().filter(|it| *it.ops == [CmpOp::Eq])?;
        for (left, right) in paired(&comparison.left, &comparison.comparators[0]) {
            fields
                .push(field_of(left, own).filter(|&field| Some(field) == field_of(right, other))?);
        }
    }
    Some((fields, checks_class))
}

/// Whether `__hash__` is a plain expression in the fields, so that equal records have equal hashes.
pub(super) fn hashes_fields(hash: &ast::StmtFunctionDef) -> bool {
    fn is_of_fields(value: &Expr, owner: &str) -> bool {
        let are_of_fields = |all: &[Expr]| all.iter().all(|it| is_of_fields(it, owner));
        match value {
            Expr::Tuple(items) => are_of_fields(&items.elts),
            Expr::BinOp(it) => is_of_fields(&it.left, owner) && is_of_fields(&it.right, owner),
            Expr::Call(call) => {
                let is_pure = ["frozenset", "hash", "sum", "tuple"]
                    .iter()
                    .any(|name| is_name(&call.func, name));
                is_pure && are_of_fields(&call.arguments.args)
            }
            _ => value.is_literal_expr() || field_of(value, owner).is_some(),
        }
    }
    let (Some(&[owner]), [Stmt::Return(answer)]) = (parameters(hash).as_deref(), &hash.body[..])
    else {
        return false;
    };
    answer.value.as_deref().is_some_and(|value| is_of_fields(value, owner))
}
