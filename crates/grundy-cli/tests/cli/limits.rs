//! Budgets, signals and closed pipes.

use std::io::Read;

use crate::{fails, grundy};

#[test]
fn budgets_end_a_search_with_status_3() {
    fails("solve staircase 50,50,50,50,50,50 --misere --max-memory 2M", "", 3, "--max-memory");
    fails("solve staircase 50,50,50,50,50,50 --misere --timeout 0.1", "", 3, "--timeout");
}

#[test]
fn what_cannot_be_done_is_refused() {
    fails("solve nim 10^10^10", "", 2, "not a whole number");
    fails("solve nim 10^10000000000", "", 3, "digits");
    fails("solve blocks 1e9x1e9", "", 3, "cells");
    fails("solve digits 9999999999", "", 3, "digit string");
}

#[test]
fn the_time_limit_covers_a_wait_for_input() {
    let mut child = grundy("solve nim @- --timeout 0.05").spawn().unwrap();
    let _open = child.stdin.take();
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = grundy("table nim 0..1000000").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_status_130() {
    let mut child = grundy("table nim 0..1000000").spawn().unwrap();
    // Output proves that it is running, and the full pipe keeps it so.
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 10]).unwrap();
    crate::interrupt(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
