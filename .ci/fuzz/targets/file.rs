//! A byte for the game and for `--header`, and then a file: an edge list, DOT, a board or parts.

#![no_main]

use grundy_fuzz::{solve, with_file};
use grundy_query::{Convention, Header};

const GAMES: [&str; 10] = [
    "graph",
    "hackenbush",
    "node-kayles",
    "tree-staircase:1",
    "cram",
    "bombs",
    "chomp",
    "nim",
    "wythoff",
    "staircase",
];
const HEADERS: [Header; 3] = [Header::Detect, Header::Present, Header::Absent];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, bytes @ ..] = bytes else { return };
    let choice = usize::from(*choice);
    let header = HEADERS[choice / GAMES.len() % HEADERS.len()];
    with_file(bytes, "", |path| match GAMES[choice % GAMES.len()] {
        // The file is read again for the move, and so must be read in the same way.
        "graph" => solve(&format!("graph:{path}"), &["1"], Convention::Normal, Header::Detect),
        game => solve(game, &[&format!("@{path}")], Convention::Normal, header),
    });
});
