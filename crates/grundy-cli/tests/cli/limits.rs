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

/// Runs the output of a shell command into `grundy`, with 300 MB of address space and a minute of CPU.
#[cfg(target_os = "linux")]
pub fn run_under_caps(source: &str, arguments: &str) -> crate::Run {
    let program = env!("CARGO_BIN_EXE_grundy");
    let script = format!("{source} | (ulimit -v 300000; ulimit -t 60; exec {program} {arguments})");
    let ended = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
    let [out, err] = [ended.stdout, ended.stderr].map(|it| String::from_utf8_lossy(&it).into());
    crate::Run { status: ended.status.code(), out, err }
}

#[cfg(target_os = "linux")]
#[track_caller]
fn is_refused_under_caps(source: &str, arguments: &str, status: i32, cause: &str) {
    let run = run_under_caps(source, arguments);
    assert_eq!((run.status, &run.out[..]), (Some(status), ""), "{arguments}: {}", run.err);
    assert!(run.err.contains(cause), "{arguments}: {}", run.err);
}

#[cfg(target_os = "linux")]
#[test]
fn each_limit_holds_under_a_cap_on_memory_and_time() {
    for (arguments, cause) in [
        ("solve nim 1e1000001", "digits"),
        ("table nim 0..1e10", "cells"),
        ("table wythoff 0..1e5 0..1e5", "cells"),
        ("table wythoff 0..6000 0..6000 --summary", "Wythoff"),
        ("solve fibonacci 2e6 + nim 1", "1000000"),
        ("solve cram 4097x4096", "cells"),
        ("solve cram 41x41", "1024 moves"),
        ("solve polyomino:5x13 20x20", "64 cells"),
        ("solve chomp 30x30 + nim 1", "2^31 smaller bars"),
        ("table bombs 400 400", "400"),
        ("solve node-kayles path:4194305", "vertices"),
        ("solve node-kayles queens:33", "1024"),
        ("count nim 0..3 --parts 1e8", "--mod"),
        ("solve staircase 1e7,1e7 --misere", "moves"),
        ("solve nim @/dev/zero", "a file has"),
        ("judge cses1730 /dev/zero", "memory"),
    ] {
        is_refused_under_caps("true", arguments, 3, cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_is_status_3_wherever_it_happens() {
    is_refused_under_caps("true", "solve -e '[n + 1]' 0 --timeout 50", 3, "memory");
    is_refused_under_caps(
        "yes 1 | head -n 20000000 | paste -sd,",
        "solve staircase @-",
        3,
        "memory",
    );
    is_refused_under_caps("(echo 1 99999999; yes 1)", "judge cses1730", 3, "memory");
    let side = "seq 9000";
    let graph = format!("(echo 'digraph {{ {{'; {side}; echo '}} -> {{'; {side}; echo '}} }}')");
    is_refused_under_caps(&graph, "solve graph:- 1", 3, "memory");
}

#[cfg(target_os = "linux")]
#[test]
fn a_rule_is_nested_no_deeper_than_cpython_allows() {
    let folder = tempfile::tempdir().unwrap();
    let rule = folder.path().join("rule.py");
    for (open, close) in
        [("(", ")"), ("-", ""), ("lambda a, b: ", ""), ("1 if n else ", ""), ("n ** ", "")]
    {
        let [open, close] = [open, close].map(|text| text.repeat(300_000));
        std::fs::write(&rule, format!("def moves(n):\n    yield {open}n{close}\n")).unwrap();
        is_refused_under_caps("true", &format!("solve {} 1", rule.display()), 2, "nested");
    }
}
