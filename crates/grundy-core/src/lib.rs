//! The mathematics of impartial games: rules, solvers, theorems and the one-heap engine. It has no I/O.
//!
//! Programs should use the `grundy` crate, which exports the part of this one that will not change.

#[macro_use]
extern crate grundy_say;
extern crate self as grundy_core;

mod bits;
mod board;
mod budget;
mod components;
mod digraph;
mod error;
mod game;
pub mod games;
pub mod heap;
mod isa;
mod natural;
mod nimber;
mod quotient;
mod raise_on_drop;
pub mod solve;
mod tree;
#[cfg(test)]
mod twin;
pub mod words;

pub use board::Board;
pub use budget::{Budget, Meter, Progress};
pub use error::Error;
pub use game::{Flow, Game, Stop};
pub use games::staircase::RunningStaircase;
pub use grundy_say::say;
pub use isa::{Isa, ask_for_large_pages};
pub use natural::{Natural, ParseNaturalError, from_big, to_big};
pub use nimber::Nimber;
pub use quotient::{HeapQuotient, Presentation, Quotient};
pub use solve::{
    Every, EverySolver, Genera, Genus, Misere, Move, NimberSearch, Search, Solved, Solver, Verdict,
};
pub use tree::{NotATree, Tree};
