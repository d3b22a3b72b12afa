//! A rule file, compiled both to list moves and to sweep a table.

#![no_main]

use grundy_fuzz::{context, with_file};
use grundy_query::{Play, Position, Table};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // CPython would be started to decode it.
    if String::from_utf8_lossy(bytes).contains("coding") {
        return;
    }
    with_file(bytes, ".py", |rule| {
        for ranges in [&["0..40"][..], &["0..5", "0..5"]] {
            _ = Table::read(rule, ranges, false, &context()).and_then(|table| table.summary());
        }
        for part in ["3,2", "'0110'", "10**6"] {
            _ = Position::read(&[rule, part], &context()).and_then(|it| it.solve(Play::Normal, 1));
        }
    });
});
