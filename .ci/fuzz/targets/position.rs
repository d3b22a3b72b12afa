//! A byte for the game, one for the kind of play, and then positions on lines of their own.

#![no_main]

use grundy_fuzz::{names_a_file, solve};
use grundy_query::{CATALOGUE, Convention, Header};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [game, play, text @ ..] = bytes else { return };
    let example = CATALOGUE[usize::from(*game) % CATALOGUE.len()].example;
    let (game, text) = (example.split(' ').nth(1).unwrap(), String::from_utf8_lossy(text));
    let parts: Vec<_> = text.split('\n').collect();
    if !names_a_file(game) && !parts.iter().any(|part| names_a_file(part)) {
        solve(game, &parts, Convention::of(play % 4 == 1, play % 4 == 2), Header::Detect);
    }
});
