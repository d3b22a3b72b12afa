//! The helpers of `helpers.py` as trees of code. They are parsed as a rule is.

use std::sync::LazyLock;

use grundy_syntax::tree::{CmpOp, Expr, Kind, Operator, Program, Stmt, Target};

use super::code::{Routine, Statement, Term};
use crate::formula::Op;

pub(super) struct Definition {
    pub(super) routine: Routine,
    pub(super) meaning: String,
    pub(super) cost: String,
    calls: Vec<String>,
}

static ALL: LazyLock<Vec<Definition>> = LazyLock::new(|| {
    let program = &Program::parse(include_str!("helpers.py")).expect("the helpers are Python");
    let defined =
        program.functions[program.module].body.iter().filter(|it| matches!(it, Stmt::Assign(..)));
    let read =
        |statement| Reader { program, calls: Vec::new(), lists: Vec::new() }.definition(statement);
    defined.map(read).collect::<Option<_>>().expect("the helpers keep to what a tree of code has")
});

/// The helpers of these names and those that they call, each after those.
pub(super) fn definitions(names: &[String]) -> Vec<&'static Definition> {
    let mut wanted: Vec<&Definition> = Vec::new();
    for helper in ALL.iter().rev() {
        let name = &helper.routine.name;
        if names.contains(name) || wanted.iter().any(|caller| caller.calls.contains(name)) {
            wanted.insert(0, helper);
        }
    }
    wanted
}

struct Reader<'a> {
    program: &'a Program,
    calls: Vec<String>,
    /// The names that are used as lists.
    lists: Vec<String>,
}

fn op(operator: Operator) -> Option<Op> {
    use Operator::*;
    let known =
        [(Add, Op::Add), (Sub, Op::Sub), (Mult, Op::Mul), (FloorDiv, Op::Div), (Mod, Op::Mod)];
    known.into_iter().find(|&(it, _)| it == operator).map(|(_, op)| op)
}

fn relation(relation: CmpOp) -> Option<Op> {
    use CmpOp::*;
    let known = [(Eq, Op::Eq), (NotEq, Op::Ne), (Lt, Op::Lt), (LtE, Op::Le), (Gt, Op::Gt)];
    known.into_iter().find(|&(it, _)| it == relation).map(|(_, op)| op)
}

impl Reader<'_> {
    fn name(&self, var: usize) -> String {
        self.program.variables[var].name.clone()
    }

    fn definition(mut self, statement: &Stmt) -> Option<Definition> {
        let Stmt::Assign(targets, Expr { kind: Kind::Function(id, _), .. }) = statement else {
            return None;
        };
        let function = &self.program.functions[*id];
        let [Target::Var(var)] = &targets[..] else { return None };
        let (body, (meaning, cost)) =
            (self.block(&function.body)?, function.docstring.as_ref()?.rsplit_once("; ")?);
        let names = function.parameters.iter().map(|parameter| self.name(parameter.var));
        let parameters = names.map(|name| (name.clone(), self.lists.contains(&name))).collect();
        let routine = Routine { name: self.name(*var), parameters, is_bool: false, body };
        Some(Definition { routine, meaning: meaning.into(), cost: cost.into(), calls: self.calls })
    }

    fn block(&mut self, block: &[Stmt]) -> Option<Vec<Statement>> {
        block.iter().map(|statement| self.statement(statement)).collect()
    }

    fn statement(&mut self, statement: &Stmt) -> Option<Statement> {
        Some(match statement {
            Stmt::Assign(targets, value) if let [target] = &targets[..] => {
                Statement::Assign(self.target(target)?, self.term(value)?)
            }
            Stmt::Update(target, operator, by, _) => {
                Statement::Update(self.target(target)?, op(*operator)?, self.term(by)?)
            }
            Stmt::If(branches, no) if let [(condition, yes)] = &branches[..] => {
                Statement::If(self.term(condition)?, self.block(yes)?, self.block(no)?)
            }
            Stmt::While(condition, body, _) => {
                Statement::While(self.term(condition)?, self.block(body)?)
            }
            Stmt::For(Target::Var(var), Expr { kind: Kind::Call(_, range, _), .. }, body, _) => {
                let ends = self.terms(range)?.try_into().ok()?;
                Statement::For(self.name(*var), ends, self.block(body)?)
            }
            Stmt::Return(value) => Statement::Return(self.term(value)?),
            _ => return None,
        })
    }

    fn target(&mut self, target: &Target) -> Option<Term> {
        match target {
            Target::Var(var) => Some(Term::Name(self.name(*var))),
            Target::Item(list, index) => self.item(list, index),
            Target::Unpack(..) => None,
        }
    }

    fn list(&mut self, list: &Expr) -> Option<String> {
        let Kind::Var(var) = list.kind else { return None };
        self.lists.push(self.name(var));
        Some(self.name(var))
    }

    fn item(&mut self, list: &Expr, index: &Expr) -> Option<Term> {
        Some(Term::Item(Term::Name(self.list(list)?).into(), self.term(index)?.into()))
    }

    fn terms(&mut self, all: &[Expr]) -> Option<Vec<Term>> {
        all.iter().map(|it| self.term(it)).collect()
    }

    fn term(&mut self, expression: &Expr) -> Option<Term> {
        let (a, op, b) = match &expression.kind {
            _ if let Some(list) = expression.argument_of("len") => {
                return self.list(list).map(Term::Len);
            }
            Kind::Int(value) => return Some(Term::Int((*value).into())),
            Kind::Var(var) => return Some(Term::Name(self.name(*var))),
            Kind::Index(list, index) => return self.item(list, index),
            Kind::Call(callee, arguments, _) if let Kind::Var(var) = callee.kind => {
                self.calls.push(self.name(var));
                return Some(Term::Call(self.name(var), self.terms(arguments)?));
            }
            Kind::Binary(zero, _, len) if matches!(zero.kind, Kind::List(_)) => {
                return Some(Term::Zeros(self.term(len)?.into()));
            }
            Kind::Binary(a, operator, b) => (&**a, op(*operator)?, &**b),
            Kind::Compare(a, links) if let [(link, b)] = &links[..] => (&**a, relation(*link)?, b),
            Kind::And(both) if let [a, b] = &both[..] => (a, Op::Both, b),
            _ => return None,
        };
        Some(Term::Binary(self.term(a)?.into(), op, self.term(b)?.into()))
    }
}
