//! Reading what users type and save.

pub(crate) mod data;
mod decode;
pub(crate) mod domain;
pub(crate) mod edges;
mod files;
pub(crate) mod graph6;
pub(crate) mod grid;
mod look_alikes;
pub(crate) mod names;
mod number;
mod part;
mod range;
pub(crate) mod rows;

pub use decode::decode;
pub(crate) use files::{read_bytes, read_file, source_name};
pub use look_alikes::{canonical_name, normalise, normalise_python};
pub use number::{decimal, number};
pub(crate) use number::{has_thousands, numbers};
pub use part::Part;
pub(crate) use range::parameters;
pub use range::{Axis, Range};
