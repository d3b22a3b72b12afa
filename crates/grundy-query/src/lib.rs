//! From text to answers: game names, position syntax, the choice of engine, and answers as data.
//!
//! This crate is internal to the `grundy` command and may change in any release. Programs should
//! use the `grundy` library or the command's JSON.

mod catalogue;
mod checkpoint;
mod context;
mod error;
mod family;
mod memory;
mod nimber;
mod notation;
mod pattern;
mod sequence;
mod solve;
mod sum;
mod table;
pub mod text;

pub use catalogue::{CATALOGUE, Entry, find_entry};
pub use checkpoint::Checkpoint;
pub use context::{Context, Header};
pub use error::{Error, ErrorKind, Result};
pub use memory::default_memory;
pub use nimber::evaluate_nimber;
pub use pattern::{Findings, Period, Status, find_patterns};
pub use solve::{Answer, Engine, Play, Position, RootAnswer, Step};
pub use table::{Axis, Cells, Summary, Table};
