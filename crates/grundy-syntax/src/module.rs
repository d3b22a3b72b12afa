//! A rule whose top level has run, for code that reasons about it without running it.

use crate::tree::{FunctionId, Program, Var};

/// The type and the value of a global variable.
pub enum Constant {
    /// An `int`.
    Integer(i64),
    /// A tuple, a list or a range of them.
    Integers(Vec<i64>),
    /// A builtin, or something imported.
    Library(&'static str),
}

/// Whichever engine ran the top level can say what it left.
pub trait Module {
    /// The program.
    fn program(&self) -> &Program;

    /// The function that lists moves.
    fn moves(&self) -> FunctionId;

    /// What a global variable holds, unless it is of another type or has over `most_items`.
    fn constant(&self, var: Var, most_items: usize) -> Option<Constant>;
}
