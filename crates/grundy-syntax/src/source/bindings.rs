//! Which names a program has taken, so that nothing is added to it under those.

use ruff_python_ast::{Alias, Stmt};
use ruff_text_size::Ranged;

use super::Source;
use super::settings::assignments;

impl Source {
    /// Whether its top level may give a value to this name.
    pub fn binds(&self, name: &str) -> bool {
        self.binds_by(name, |it| it.asname.as_ref().unwrap_or(&it.name) == name)
    }

    /// The same, other than by importing something under its own name.
    pub fn defines(&self, name: &str) -> bool {
        self.binds_by(name, |it| it.asname.as_ref().is_some_and(|it| it == name))
    }

    fn binds_by(&self, name: &str, is_import: impl Fn(&Alias) -> bool) -> bool {
        let imports = |all: &[Alias]| all.iter().any(&is_import);
        let binds = |statement: &Stmt| match statement {
            Stmt::FunctionDef(function) => &function.name == name,
            Stmt::ClassDef(class) => &class.name == name,
            Stmt::Import(import) => imports(&import.names),
            Stmt::ImportFrom(import) => imports(&import.names),
            Stmt::Assign(_) | Stmt::AnnAssign(_) | Stmt::Expr(_) => false,
            _ => self.text[statement.range()]
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .any(|word| word == name),
        };
        let any = |module: &[Stmt]| {
            module.iter().any(binds) || assignments(module).iter().any(|it| it.name == name)
        };
        self.parse(any).ok().flatten().unwrap_or_else(|| self.text.contains(name))
    }
}
