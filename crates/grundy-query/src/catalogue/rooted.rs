//! What the games on rooted graphs share: finding the root, and writing edges.

use crate::Result;
use crate::error::reject;
use crate::reading::names::{Names, listed, push_item};
use crate::wording::quoted;

/// The vertex called `root`, or else vertex 0, or else vertex 1. `usage` shows how to name one.
pub(super) fn find_root(names: &Names, root: Option<&str>, usage: &str) -> Result<u32> {
    match root {
        Some(name) if let Some(vertex) = names.find_typed(name) => Ok(vertex),
        Some(name) => reject!("the root {} is not one of its vertices", quoted(name)),
        None if let Some(vertex) = names.find_typed("0").or_else(|| names.find_typed("1")) => {
            Ok(vertex)
        }
        None => reject!("there is no vertex 0 or 1 to be the root; name one as `{usage}`"),
    }
}

pub(super) fn write_edges(edges: &[[u32; 2]], names: &Names) -> String {
    // Sized exactly, since doubling would waste hundreds of megabytes on the largest graphs.
    let length = edges.as_flattened().iter().map(|&end| names.name(end).len() + 1).sum();
    let mut text = String::with_capacity(length);
    for &[a, b] in edges {
        push_item(&mut text, [&listed(names.name(a)), "-", &listed(names.name(b))]);
        text.push(',');
    }
    text.pop();
    text
}
