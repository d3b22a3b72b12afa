//! The parameters of `moves`, and how a position is shared out among them.

use std::fmt;

use crate::position::{Position, Reader, Token, tag};

/// The parameters of a rule that can be given by position.
#[derive(Clone, Debug, Default)]
pub struct Signature {
    /// Their names.
    pub names: Vec<String>,
    /// How many of them have no default.
    pub required: usize,
    /// The name after `*`, which takes any number more.
    pub rest: Option<String>,
}

impl Signature {
    /// Whether it can be called with so many arguments.
    pub fn takes(&self, count: usize) -> bool {
        count >= self.required.max(1) && (count <= self.names.len() || self.rest.is_some())
    }

    /// The length of every position, if all must be tuples of one length.
    pub fn arity(&self) -> Option<usize> {
        Some(self.required).filter(|&count| count > 1 && !self.takes(count + 1))
    }

    /// How many arguments a position makes, and the bytes of them; `None` if it does not fit.
    #[inline]
    pub fn arguments<'a>(&self, position: &'a Position) -> Option<(usize, Reader<'a>)> {
        let mut items = Reader(position.bytes());
        match items.token() {
            Some(Token::Head(tag::TUPLE, count)) if self.unpacks(count) => Some((count, items)),
            Some(Token::Head(tag::NAMED_TUPLE, count)) if self.unpacks(count) => {
                items.text().for_each(drop);
                Some((count, items))
            }
            _ => self.takes(1).then_some((1, Reader(position.bytes()))),
        }
    }

    /// Whether a tuple of this length stands for that many arguments.
    fn unpacks(&self, count: usize) -> bool {
        count >= self.required && self.rest.is_some() || count > 1 && self.takes(count)
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rest = self.rest.iter().map(|rest| format!("*{rest}"));
        let all: Vec<_> = self.names.iter().cloned().chain(rest).collect();
        write!(f, "moves({})", all.join(", "))
    }
}
