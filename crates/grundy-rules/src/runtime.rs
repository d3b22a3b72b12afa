//! What compiled code calls: Python's collections and their operations.
//!
//! Integers that the compiler can see are plain machine words. Everything else is an [`Obj`], typed
//! at run time, so that lists alias and nest exactly as they do in Python. An operation that fails,
//! or that would need more than this runtime has, returns [`Failed`], and CPython takes over.

mod codec;
mod compare;
mod dicts;
mod encode;
pub(crate) mod helpers;
mod lists;
mod machine;
mod numbers;
mod object;
mod records;
mod sequences;
mod sets;
mod sorting;
pub(crate) mod sweep_state;
mod table;
mod text;

pub(crate) use machine::Machine;
use machine::Runtime;
pub(crate) use object::{Class, Frozen, Heap, MOST_PIECES, Obj};
use object::{Piece, Row, each};

/// An operation gave no result. The machine may know why.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Failed;

pub(crate) type Outcome<T> = Result<T, Failed>;
pub(crate) type Made<'h> = Outcome<Obj<'h>>;
