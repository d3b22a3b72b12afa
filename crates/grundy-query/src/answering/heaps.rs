//! The values of a one-heap game as a sequence: computed in one long run that can be resumed.

use std::sync::Arc;

use grundy_core::Natural;
use grundy_core::heap::{Goal, HeapTable, Rules};

use super::checkpoint::{Checkpoint, Saver};
use crate::{Context, Error, Result};

/// Values are handed on this many at a time.
const CHUNK: usize = 1 << 12;

/// How a table of heaps is computed.
#[derive(Clone, Default)]
pub(crate) struct HeapOptions {
    /// Whether it computes every heap, though a period is proved.
    pub(crate) no_period: bool,
    /// Where it is saved and resumed.
    pub(crate) checkpoint: Option<Checkpoint>,
}

pub(crate) fn nothing_to_save() -> Error {
    Error::bad_input(
        "--checkpoint is for the computed tables of subtraction, octal and hexadecimal games and Grundy's game, in normal play",
    )
}

/// Computes a table up to the goal that `goal` picks for it, from and to a checkpoint.
pub(crate) fn compute(
    rules: &Arc<Rules>,
    goal: impl FnOnce(&HeapTable) -> Result<Goal>,
    checkpoint: Option<&Checkpoint>,
    context: &Context,
) -> Result<HeapTable> {
    let mut table = HeapTable::new(rules.clone(), &context.budget);
    let goal = goal(&table)?;
    let Some(checkpoint) = checkpoint else {
        while table.advance(goal)? {}
        return Ok(table);
    };
    let mut saver = Saver::open(checkpoint, rules, &mut table)?;
    if table.values().count() > 0 {
        (context.note)(&format!(
            "resuming with the {} values in {}",
            table.values().count(),
            checkpoint.path.display()
        ));
    }
    let ended = loop {
        match table.advance(goal) {
            Ok(true) => saver.save_if_due(table.values())?,
            ended => break ended,
        }
    };
    // Whatever ended the run, its values are right, and worth keeping.
    saver.save(table.values())?;
    if ended.is_err() {
        (context.note)(&format!(
            "{} holds the {} values so far",
            checkpoint.path.display(),
            table.values().count()
        ));
    }
    ended?;
    Ok(table)
}

/// Passes the values of `count` heaps from `first` to `visit`, some at a time.
pub(crate) fn each_chunk(
    table: &HeapTable,
    first: &Natural,
    count: usize,
    mut visit: impl FnMut(&[u32]) -> Result<()>,
) -> Result<()> {
    table.index(&(first + (count - 1) as u64))?;
    let (mut chunk, mut done) = (Vec::new(), 0);
    while done < count {
        chunk.clear();
        while chunk.len() < CHUNK && done < count {
            let start = table.index(&(first + done as u64))?;
            let length = (table.values().count() - start).min(count - done).min(CHUNK);
            table.values().copy_to(start..start + length, &mut chunk);
            done += length;
        }
        visit(&chunk)?;
    }
    Ok(())
}
