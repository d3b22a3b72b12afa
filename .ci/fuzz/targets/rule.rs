//! A rule file, compiled both to list moves and to sweep a table.

#![no_main]

use grundy_fuzz::{solve, summarise, with_file};
use grundy_query::{Convention, Header};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // CPython would be started to decode it.
    if String::from_utf8_lossy(bytes).contains("coding") {
        return;
    }
    with_file(bytes, ".py", |rule| {
        for ranges in [&["0..40"][..], &["0..5", "0..5"]] {
            summarise(rule, ranges, None);
        }
        for part in ["3,2", "'0110'", "10**6"] {
            solve(rule, &[part], Convention::Normal, Header::Detect);
        }
    });
});
