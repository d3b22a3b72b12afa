//! What a search for laws found.

use grundy_laws::{About, Grid, Law};
use serde::Serialize;

use super::overview::Overview;
use crate::integer::{Integer, Place};

/// The laws of a table, or else what it looks like.
#[derive(Serialize)]
pub struct Findings {
    /// The best is first.
    pub(crate) patterns: Vec<Pattern>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) table: Option<Overview>,
    /// The best law as a function, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) code: Option<String>,
    /// The names of the parameters that have a range.
    #[serde(skip)]
    pub(crate) names: Vec<String>,
    /// Those that have one value, each as `name = value`.
    #[serde(skip)]
    pub(crate) fixed: Vec<String>,
}

#[derive(Serialize)]
pub(crate) struct Pattern {
    kind: &'static str,
    about: About,
    #[serde(flatten)]
    period: Option<Period>,
    #[serde(flatten)]
    status: Status,
    pub(crate) text: String,
    /// The law in Python, C++ and Rust, if that was asked for. It has none if it is too large.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) codes: Option<[Option<String>; 3]>,
    #[serde(skip)]
    pub(crate) law: Law,
}

#[derive(Serialize)]
struct Period {
    period: Integer,
    start: u64,
    saltus: u64,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum Status {
    Proved { proof: String },
    Checked { checked_to: Place },
}

impl Findings {
    /// `searched` is the table, in case there is no law.
    pub(super) fn new(laws: Vec<Law>, names: Vec<String>, searched: Option<(Grid, About)>) -> Self {
        let pattern = |law: Law| Pattern {
            kind: law.kind,
            about: law.about,
            period: law.period.clone().map(|it| Period {
                period: Integer(it.period),
                start: it.start,
                saltus: it.saltus,
            }),
            status: match law.proof.clone() {
                Some(proof) => Status::Proved { proof },
                None => {
                    Status::Checked { checked_to: law.spans.iter().map(|it| it.last()).collect() }
                }
            },
            text: law.text(&names),
            codes: None,
            law,
        };
        let table = match searched {
            Some((grid, about)) if laws.is_empty() => Some(Overview::of(grid, about)),
            _ => None,
        };
        Self {
            patterns: laws.into_iter().map(pattern).collect(),
            table,
            code: None,
            names,
            fixed: Vec::new(),
        }
    }
}
