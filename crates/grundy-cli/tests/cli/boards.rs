//! Placement games, Chomp and Node-Kayles.

use serde_json::{Value, json};

use crate::{ask, ask_with, fails, grundy, output, run};

fn value(arguments: &str) -> Value {
    ask(&format!("solve {arguments} --moves 0"))["value"].clone()
}

/// From Lemoine and Viennot's tables of Cram, and the OEIS sequences A316632 and A344227.
#[test]
fn published_values() {
    for threads in [1, 2] {
        for (position, expected) in [
            ("cram 3x10", 2),
            ("cram 5x6", 2),
            ("cram 4x7", 3),
            ("cram 3x6 --misere", 1),
            ("cram 1x25 --misere", 3),
            ("node-kayles grid:3x12", 5),
            ("node-kayles queens:8", 3),
            ("node-kayles petersen:13,2", 1),
            ("chomp 8x10", 51),
        ] {
            assert_eq!(value(&format!("{position} --threads {threads}")), expected, "{position}");
        }
    }
}

#[test]
fn boards_as_wide_as_a_word() {
    for width in 63..=65 {
        let dawson = value(&format!("dawsons-kayles {width}"));
        for board in ["cram 1xN", "cram Nx1", "blocks 2xN", "blocks Nx3"] {
            assert_eq!(value(&board.replace('N', &width.to_string())), dawson, "{board} {width}");
        }
        assert_eq!(value(&format!("cram 2x{width}")), width % 2);
        assert_eq!(value(&format!("chomp 1x{width}")), width - 1);
        assert_eq!(
            value(&format!("polyomino:1x3 1x{width}")),
            value(&format!("octal:0.007 {width}"))
        );
    }
}

#[test]
fn every_winning_move_reads_back_as_lost() {
    for (game, position) in [
        ("cram", "3x4"),
        ("polyomino:11/10", "0000/0010/0000"),
        ("chomp", "5,5,3"),
        ("node-kayles", "1-2,2-3,3-4,4-2,5,6"),
        ("node-kayles", "queens:5"),
        ("node-kayles", "g6:DQc"),
    ] {
        let mut listed = 0;
        for play in ["", "--misere"] {
            for found in ask(&format!("solve {game} {position} --moves all {play}"))["moves"]
                .as_array()
                .unwrap()
            {
                let left = found["to"][0].as_str().unwrap_or("path:0");
                assert_eq!(value(&format!("{game} {left} {play}")), 0, "{game} {left} {play}");
                listed += 1;
            }
        }
        assert!(listed > 0, "{game} {position}");
    }
}

#[test]
fn a_move_is_drawn_on_its_board() {
    let drawn = "Winning move: cover (0,1) and (1,1) (..#/#.. -> .##/##.)\n     0 1 2\n   0 . O #\n   1 # O .\n";
    assert!(output("solve cram ..#/#..", "").ends_with(drawn));
}

#[test]
fn a_sum_is_won_without_searching_what_a_theorem_values() {
    assert_eq!(ask("solve cram 10x10 1x2 --timeout 20")["moves"][0]["part"], 1);
    let answer = ask("solve cram 100x101");
    assert_eq!([&answer["winner"], &answer["value"]], [&json!("first"), &Value::Null]);
    assert_eq!(answer["moves"][0]["says"], "cover (49,50) and (50,50)");
}

#[test]
fn misere_sums_of_one_game_agree_with_the_plain_search_of_several() {
    for (game, a, b) in
        [("cram", "2x3", "3x3"), ("node-kayles", "cycle:7", "grid:2x3"), ("chomp", "2x3", "3,1")]
    {
        assert_eq!(
            value(&format!("{game} {a} {b} --misere")),
            value(&format!("{game} {a} + {game} {b} --misere"))
        );
    }
}

#[test]
fn a_graph_reads_the_same_in_every_format() {
    let solve = |flags: &str, file: &str| {
        ask_with(&format!("solve node-kayles @- {flags}"), file)["value"].clone()
    };
    let path = value("node-kayles path:5");
    for file in [
        "DQc\n",
        ">>graph6<<DQc",
        "1 2\n2 3\n3 4\n4 5\n",
        "graph { a -- \"b c\" -- c -- d -- e }",
        "path:5",
    ] {
        assert_eq!(solve("", file), path, "{file}");
    }
    let with_one_more = value("node-kayles path:3 path:1");
    for (flags, file) in [
        ("", "1 2\n2 3\n7"),
        ("", "graph { 1--2--3; 7 }"),
        ("--header yes", "4 2\n1 2\n2 3"),
        ("--header no", "4\n1 2\n2 3"),
    ] {
        assert_eq!(solve(flags, file), with_one_more, "{file}");
    }
    let odd_names =
        ask_with("solve node-kayles @- --moves all", "graph { \"a b\" -- c; \"d,e\"; f }");
    for found in odd_names["moves"].as_array().unwrap() {
        let solved =
            grundy("solve node-kayles").arg(found["to"][0].as_str().unwrap()).output().unwrap();
        assert!(solved.stdout.starts_with(b"The second"), "{found}");
    }
}

#[test]
fn bad_input_is_refused() {
    for (position, status, cause) in [
        ("cram .../..", 2, "row 2"),
        ("cram 101x101", 3, "at most 1024 moves"),
        ("cram 5000x5000", 3, "cells"),
        ("polyomino:10/01 3x3", 2, "joined"),
        ("chomp 3,4", 2, "row 2 is longer"),
        ("chomp 0x3", 2, "poisoned"),
        ("chomp 30,29,29,20,20,20,20,20,20,20,20,20,20,20,20,20", 3, "smaller bars"),
        ("node-kayles g6:DQ", 2, "has 2 characters"),
        ("node-kayles g6:D!c", 2, "character 2"),
        ("node-kayles gird:3x3", 2, "`grid`"),
        ("node-kayles cycle:2", 2, "at least 3"),
        ("node-kayles 1-2-3", 2, "cannot name"),
        ("node-kayles grid:41x41", 3, "at most 1024"),
        ("cram 9x9 --timeout 0.2", 3, "--timeout"),
        ("cram 9x9 --max-memory 10K", 3, "--max-memory"),
        ("chomp 14x14 --max-memory 10M", 3, "--max-memory"),
    ] {
        fails(&format!("solve {position}"), "", status, cause);
    }
    for (file, cause) in [
        ("4\n1 2\n2 3", "--header"),
        ("DQc\nDQc\n", "several"),
        ("digraph { a -> b }", "directed"),
        ("DQ", "no edge"),
    ] {
        fails("solve node-kayles @-", file, 2, cause);
    }
    assert!(run("solve chomp 5 5 3", "").err.contains("5,5,3"));
}
