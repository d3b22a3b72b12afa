//! The choice of engine for rules, and the values of `--set`.

use std::cell::RefCell;
use std::rc::Rc;

use grundy_rules::{Choice, Host, Source};

use crate::Result;
use crate::error::reject;
use crate::text::{nearest, quoted, read_bytes};

/// A function of the Python program that has called in.
#[derive(Clone)]
pub struct HostedRule {
    /// What messages call it.
    pub name: String,
    /// A rule file that means the same, if one can be made.
    pub source: Option<String>,
    /// The way to call it.
    pub host: Host,
}

/// How rules are run.
#[derive(Clone, Default)]
pub struct RuleOptions {
    /// Which engine runs them.
    pub engine: Choice,
    /// Names, and the Python expressions that replace their values.
    pub settings: Vec<(String, String)>,
    /// The functions that games may name.
    pub hosted: Vec<HostedRule>,
    /// The names that the rules so far assign.
    settable: Rc<RefCell<Settable>>,
}

#[derive(Default)]
struct Settable {
    names: Vec<String>,
    /// Whether there is an expression, which may use any name.
    is_open: bool,
}

impl RuleOptions {
    /// Rules that run on this engine, with these settings.
    pub fn new(engine: Choice, settings: Vec<(String, String)>) -> Self {
        Self { engine, settings, ..Self::default() }
    }

    /// Fails if a setting has gone unused by all the games that were opened.
    pub(crate) fn check_settings(&self) -> Result<()> {
        let Settable { names, is_open } = &*self.settable.borrow();
        let Some((name, _)) =
            self.settings.iter().find(|(name, _)| !is_open && !names.contains(name))
        else {
            return Ok(());
        };
        if names.is_empty() {
            reject!(
                "--set {name}: no rule file here assigns a name, as in `{name} = 3`, outside a function"
            );
        }
        let names = || names.iter().map(String::as_str);
        let near = names()
            .find(|it| it.eq_ignore_ascii_case(name))
            .unwrap_or_else(|| nearest(name, names()));
        reject!(
            "--set {name}: the rule assigns no {} outside a function; did you mean `{near}`?",
            quoted(name)
        )
    }

    /// The program in a rule file, with the settings applied.
    pub(crate) fn file(&self, path: &str) -> Result<Source> {
        let (source, names) = Source::file(path, read_bytes(path)?, &self.settings)?;
        self.settable.borrow_mut().names.extend(names);
        Ok(source)
    }

    /// A program of the settings alone, for `-e` and for formulas about the catalogue's games.
    pub(crate) fn constants(&self) -> Result<Source> {
        self.settable.borrow_mut().is_open = true;
        Ok(Source::constants(&self.settings)?)
    }
}
