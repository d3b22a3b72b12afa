//! A game with its argument, and then its ranges, on lines of their own. Also a nimber expression.

#![no_main]

use grundy_fuzz::{context, names_a_file, solve};
use grundy_query::{Play, Table, evaluate_nimber};

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = evaluate_nimber(text);
    let words: Vec<_> = text.split('\n').collect();
    if words.iter().any(|word| names_a_file(word) || word.contains('\0')) {
        return;
    }
    _ = Table::read(words[0], &words[1..], false, &context()).and_then(|table| table.summary());
    for part in ["7", "3x4", "1-2,1-3"] {
        solve(words[0], &[part], Play::Normal, &context());
    }
});
