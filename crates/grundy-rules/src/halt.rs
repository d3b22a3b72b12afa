//! Why the native engine stops, and leaves a position to CPython.
#![cfg_attr(target_family = "wasm", expect(dead_code, reason = "no compiled code runs there"))]

use grundy_core::Error;
use grundy_syntax::Span;

/// Why compiled code stopped.
#[derive(Clone, Debug)]
pub(crate) enum Cause {
    /// Python raises this exception.
    Raise(String),
    Overflow,
    /// It met this, which only CPython runs.
    Unsupported(String),
}

/// Why the native engine gave no moves.
pub(crate) enum Halt {
    /// Neither engine would.
    Error(Error),
    /// CPython may.
    At(Span, Cause),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

pub(crate) fn unsupported(span: Span, what: &str) -> Halt {
    Halt::At(span, Cause::Unsupported(what.into()))
}
