//! A game with its argument, and then its ranges, on lines of their own. Also a nimber expression.

#![no_main]

use grundy_fuzz::{context, names_a_file, solve, summarise};
use grundy_query::{Convention, Header, NimberRequest, Request};

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = NimberRequest { expression: text.into() }.answer(&context(Header::Detect));
    let words: Vec<_> = text.split('\n').collect();
    if words.iter().any(|word| names_a_file(word)) {
        return;
    }
    summarise(words[0], &words[1..], None);
    for part in ["7", "3x4", "1-2,1-3"] {
        solve(words[0], &[part], Convention::Normal, Header::Detect);
    }
});
