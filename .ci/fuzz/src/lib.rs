//! What the fuzz targets share. Any input may be refused, but none may panic, hang or fill the memory.

use std::io::Write;
use std::num::NonZeroUsize;
use std::time::Duration;

use grundy::Budget;
use grundy_query::{Choice, Context, ErrorKind, Picture, Play, Position, RuleOptions, Winner};
use tempfile::NamedTempFile;

/// A small budget, and no CPython, which would run whatever the fuzzer writes.
pub fn context() -> Context {
    let budget = Budget::default().memory(32 << 20).threads(NonZeroUsize::MIN);
    let budget = budget.timeout(Duration::from_millis(20));
    Context { budget, rules: RuleOptions::new(Choice::Native, Vec::new()), ..Context::default() }
}

/// Gives `read` the path of a file that holds `bytes`.
pub fn with_file(bytes: &[u8], suffix: &str, read: impl FnOnce(&str)) {
    let mut file = NamedTempFile::with_suffix(suffix).unwrap();
    file.write_all(bytes).unwrap();
    read(file.path().to_str().unwrap());
}

/// Whether a word would have the program open a file that the fuzzer has not made.
pub fn names_a_file(word: &str) -> bool {
    let word = grundy_query::text::canonical_name(word);
    word.contains('@') || word.contains("graph") || word.ends_with(".py")
}

/// Solves, explains and draws a position. What a winning move leaves must read back, and be lost.
pub fn solve(game: &str, parts: &[&str], play: Play, context: &Context) {
    let Ok(position) = Position::read(&[&[game], parts].concat(), context) else { return };
    let Ok(answer) = position.solve(play, 2) else { return };
    _ = (answer.to_string(), position.explain(&answer));
    _ = position.plot(&answer).and_then(|scene| scene.bytes(Picture::Svg));
    let Some(step) = answer.turns.iter().flatten().next().filter(|step| !step.to.is_empty()) else {
        return;
    };
    let words: Vec<&str> = [game].into_iter().chain(step.to.iter().map(String::as_str)).collect();
    let is_whole = play != Play::Every && matches!(parts, [part] if *part == step.from);
    match Position::read(&words, &self::context()) {
        Err(error) => assert_ne!(error.kind(), ErrorKind::BadInput, "{words:?}: {error}"),
        Ok(left) if is_whole && let Ok(answer) = left.solve(play, 0) => {
            assert_eq!(answer.winner, Winner::Second, "{words:?}");
        }
        Ok(_) => {}
    }
}
