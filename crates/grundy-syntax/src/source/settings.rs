//! `--set NAME=VALUE`: the value takes effect where the file first assigns the name, so that what
//! the file derives from it follows.

use std::ops::Range;
use std::rc::Rc;

use grundy_core::Error;
use ruff_python_ast::{Expr, Stmt};
use ruff_text_size::Ranged;

use super::{Original, Source};

/// A statement at the top of a file that assigns a name.
pub(super) struct Assignment {
    pub(super) name: String,
    /// The value, if it goes to this name alone; else the empty stretch after the statement.
    replaced: Range<usize>,
}

pub(super) fn assignments(module: &[Stmt]) -> Vec<Assignment> {
    let mut found = Vec::new();
    for statement in module {
        let (targets, value) = match statement {
            Stmt::Assign(assign) => (&assign.targets[..], &assign.value),
            Stmt::AnnAssign(assign) if let Some(value) = &assign.value => {
                (std::slice::from_ref(&*assign.target), value)
            }
            _ => continue,
        };
        let end = statement.end().to_usize();
        let replaced = if let [Expr::Name(_)] = targets { value.range().into() } else { end..end };
        let mut targets: Vec<&Expr> = targets.iter().rev().collect();
        while let Some(target) = targets.pop() {
            match target {
                Expr::Name(name) => {
                    found.push(Assignment { name: name.id.to_string(), replaced: replaced.clone() })
                }
                Expr::Tuple(tuple) => targets.extend(tuple.elts.iter().rev()),
                Expr::List(list) => targets.extend(list.elts.iter().rev()),
                _ => {}
            }
        }
    }
    found
}

impl Source {
    /// This file with the settings applied.
    pub(super) fn with(
        &self,
        file: &Rc<Original>,
        settings: &[(String, String)],
    ) -> Result<Self, Error> {
        let mut source = Self { path: self.path.clone(), ..Self::default() };
        let mut copied = 0;
        for Assignment { name, replaced } in self.parse(assignments)?.unwrap_or_default() {
            if source.assigned.contains(&name) {
                continue;
            }
            if let Some((_, value)) = settings.iter().rfind(|(set, _)| *set == name) {
                source.copy(file, copied..replaced.start);
                if replaced.is_empty() {
                    source.text += &format!("; {name} = ");
                }
                source.add_setting(&name, value)?;
                copied = replaced.end;
            }
            source.assigned.push(name);
        }
        source.copy(file, copied..file.text.len());
        Ok(source)
    }
}
