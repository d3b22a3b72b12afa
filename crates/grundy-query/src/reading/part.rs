//! One part of a sum, as a request gives it.

use std::borrow::Cow;

use grundy_core::Natural;
use serde::{Deserialize, Serialize};

use super::names::{listed, push_item};
use super::number::within_limit;
use crate::wording::joined;
use crate::{Integer, Result};

/// A position of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Part {
    /// A heap, or the name of a vertex.
    Number(Integer),
    /// As it is typed on the command line; `@FILE` stands for all parts in a file.
    Text(String),
    /// Numbers, or edges and lone vertices. An edge is a list of its two ends.
    List(Vec<Part>),
    /// A rule's position.
    Encoded {
        /// Its bytes, as the engines of rules write them.
        bytes: Vec<u8>,
    },
}

impl Part {
    /// Its numbers, if it is one number or a list of them.
    pub(crate) fn numbers(&self) -> Result<Option<Vec<Natural>>> {
        let all = match self {
            Self::List(all) if !all.is_empty() => all,
            one => std::slice::from_ref(one),
        };
        let number = |part: &Self| match part {
            Self::Number(Integer(number)) => within_limit(number.clone()).map(Some),
            _ => Ok(None),
        };
        all.iter().map(number).collect()
    }

    /// These numbers in its own form: one alone stays a number, unless it was given in a list.
    pub(crate) fn with_numbers(&self, numbers: Vec<Natural>) -> Self {
        let mut all: Vec<_> = numbers.into_iter().map(|it| Self::Number(Integer(it))).collect();
        if all.len() == 1 && matches!(self, Self::Number(_)) {
            all.remove(0)
        } else {
            Self::List(all)
        }
    }

    /// As it would be typed.
    pub(crate) fn text(&self) -> Cow<'_, str> {
        let item = |item: &Self| match item {
            Self::List(ends) if let [from, to] = &ends[..] => {
                let mut edge = String::new();
                push_item(&mut edge, [&listed(&from.text()), "-", &listed(&to.text())]);
                edge
            }
            other => other.text().into(),
        };
        match self {
            Self::Text(text) => text.into(),
            Self::Number(number) => number.to_string().into(),
            Self::List(all) => joined(all.iter().map(item), ",").into(),
            Self::Encoded { bytes } => {
                grundy_syntax::Position::from_bytes(bytes).to_string().into()
            }
        }
    }
}
