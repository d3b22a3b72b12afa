//! What a query needs from its caller.

mod rule_options;

use std::rc::Rc;

use grundy::Budget;

pub use self::rule_options::{HostedRule, RuleOptions};
use crate::{Checkpoint, Header};

/// The limits and reading options of a query, and where its notes go.
#[derive(Clone)]
pub struct Context {
    /// The memory and time that it may use.
    pub budget: Budget,
    /// How to treat the first row of a file.
    pub header: Header,
    /// Whether a tree will be solved for all roots, and so needs none named.
    pub all_roots: bool,
    /// Whether a table of heaps may stop at a proved period, and go on from that.
    pub use_period: bool,
    /// Where a table of heaps is saved and resumed.
    pub checkpoint: Option<Checkpoint>,
    /// How rules are run.
    pub rules: RuleOptions,
    /// Receives remarks on input that was accepted but may not be what the user meant.
    pub note: Rc<dyn Fn(&str)>,
}

impl Default for Context {
    fn default() -> Self {
        let (budget, header, all_roots) = Default::default();
        Self {
            budget,
            header,
            all_roots,
            use_period: true,
            checkpoint: None,
            rules: RuleOptions::default(),
            note: Rc::new(|_| {}),
        }
    }
}
