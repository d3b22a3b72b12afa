//! What stands for the native engine where no code can be compiled: it never loads.

use grundy_core::Budget;
use grundy_syntax::{Module, Position, Signature, Source, Span};

use crate::halt::{Halt, unsupported};
use crate::options::Options;

pub(crate) enum Native {}

impl Native {
    pub(crate) fn load(_: &Source, _: &str, _: &Budget) -> Result<(Self, Signature), Halt> {
        Err(unsupported(Span::default(), "rules in a browser"))
    }

    pub(crate) fn module(&self) -> &dyn Module {
        match *self {}
    }

    pub(crate) fn list(&mut self, _: &Position, _: &mut Options) -> Result<(), Halt> {
        match *self {}
    }
}
