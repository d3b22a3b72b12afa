//! The rules in `examples/`.

use std::path::Path;

use grundy_core::{Search, Solver};

use super::{ALL, LINES, budget, methods_agree, moves, open, options, solver, table, try_open};
use crate::Choice;

/// Each example with a position, and for rules over integers the far corner of a table.
const EXAMPLES: &[(&str, &str, &[i64])] = &[
    ("chomp", "(4, 4, 3, 3)", &[]),
    ("coprime", "60", &[300]),
    ("cows", "200", &[3000]),
    ("digits", "'3021'", &[]),
    ("divisors", "96", &[400]),
    ("dominoes", "('...', '.#.', '...')", &[]),
    ("euclid", "7, 100", &[20, 150]),
    ("fibonacci", "30, 29", &[70, 70]),
    ("half", "100", &[700]),
    ("kayles", "40", &[300]),
    ("knight", "0, 0, 0b11111_00000_00000_11111_00000", &[]),
    ("lasker", "40", &[300]),
    ("no_echo", "50, 0", &[400, 6]),
    ("odd_or_two", "50", &[400]),
    ("primes", "100", &[2500]),
    ("pruning", "(((), ((),)), ((), ()))", &[]),
    ("remainders", "(5, 12, 19)", &[]),
    ("rugs", "5, 6", &[6, 60]),
    ("shelves", "(2, 0, 4)", &[]),
    ("squares", "200", &[3000]),
    ("staircase", "(2, 0, 3, 1)", &[]),
    ("take_away", "30", &[500]),
    ("take_between", "30", &[500]),
    ("thirds", "30", &[]),
    ("three_heaps", "3, 4, 5", &[9, 10, 11]),
    ("turtles", "0b110101", &[600]),
    ("up_to_half", "100", &[700]),
    ("word_chain", "'y'", &[]),
    ("wythoff", "9, 12", &[60, 70]),
];

fn folder() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples"))
}

fn text(name: &str) -> String {
    std::fs::read_to_string(folder().join(format!("{name}.py"))).unwrap()
}

fn bounds(corner: &[i64]) -> Vec<(i64, i64)> {
    corner.iter().map(|&last| (0, last)).collect()
}

#[test]
fn both_engines_give_the_same_moves() {
    assert_eq!(std::fs::read_dir(folder()).unwrap().count(), EXAMPLES.len());
    for &(name, start, _) in EXAMPLES.iter().filter(|(name, ..)| *name != "thirds") {
        let [native, python] =
            [Choice::Native, Choice::Python].map(|choice| open(&text(name), choice));
        let mut reached = vec![native.read(start).unwrap()];
        for index in 0..300 {
            let Some(position) = reached.get(index).cloned() else { break };
            assert_eq!(
                moves(&native, &position).unwrap(),
                moves(&python, &position).unwrap(),
                "{name} at {position}"
            );
            for part in options(&native, &position).unwrap().concat() {
                reached.extend((!reached.contains(&part)).then_some(part));
            }
        }
        assert!(reached.len() > 3, "{name}");
    }
}

#[test]
fn the_solver_gives_the_values_of_a_search_in_cpython() {
    assert!(try_open(&text("thirds"), Choice::Native).is_err());
    for &(name, start, _) in EXAMPLES.iter().filter(|(name, ..)| *name != "word_chain") {
        let [rule, python] = [Choice::Auto, Choice::Python].map(|choice| open(&text(name), choice));
        let start = rule.read(start).unwrap();
        let expected = Search::new(python, &budget()).value(&start).unwrap();
        assert_eq!(solver(&rule, ALL).value(&start).unwrap(), expected, "{name}");
        assert_eq!(rule.used_python(), name == "thirds");
    }
}

#[test]
fn all_methods_give_the_same_tables() {
    for &(name, _, corner) in EXAMPLES.iter().filter(|(.., corner)| !corner.is_empty()) {
        methods_agree(&text(name), &bounds(corner));
    }
}

#[test]
fn the_fast_methods_really_run() {
    for &(name, _, corner) in EXAMPLES.iter().filter(|(.., corner)| !corner.is_empty()) {
        let rule = open(&text(name), Choice::Native);
        let [mut all, mut lines] = [ALL, LINES].map(|methods| solver(&rule, methods));
        assert_eq!(
            table(&mut all, &bounds(corner)).unwrap(),
            table(&mut lines, &bounds(corner)).unwrap()
        );
        let has_lines = [
            "euclid",
            "fibonacci",
            "half",
            "kayles",
            "lasker",
            "odd_or_two",
            "rugs",
            "up_to_half",
            "wythoff",
        ]
        .contains(&name);
        assert_eq!(lines.lines_met().map(|lines| lines > 0), Some(has_lines), "{name}");
        assert_eq!(
            all.lines_met().is_none(),
            ["kayles", "primes", "squares", "take_away", "take_between"].contains(&name),
            "{name}"
        );
        assert_eq!(
            rule.as_heap_game().is_some(),
            ["kayles", "primes", "take_away", "take_between"].contains(&name),
            "{name}"
        );
    }
}
