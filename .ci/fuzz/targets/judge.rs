//! A byte for the problem, and then its input.

#![no_main]

use std::io::{Cursor, sink};

use grundy_judges::PROBLEMS;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [problem, input @ ..] = bytes else { return };
    let problem = &PROBLEMS[usize::from(*problem) % PROBLEMS.len()];
    let budget = grundy_fuzz::context(Default::default()).budget;
    _ = problem.answer_stream(Box::new(Cursor::new(input.to_owned())), &mut sink(), &budget, false);
});
