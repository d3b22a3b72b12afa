//! Positions and graphs read from files.

use crate::{ask_with, fails, run};

#[test]
fn number_games_read_their_parts() {
    assert_eq!(ask_with("solve nim @- 1", "\u{feff}3 4\r\n\r\n5,8 # heaps\r\n")["value"], 11);
    assert_eq!(ask_with("solve wythoff @-", "0 1\n(0, 2) 0,4\n")["value"], 7);
    assert_eq!(ask_with("solve staircase @-", "1, 2, 3\n4\n")["value"], 6);
    fails("solve nim @-", "3\n4 x\n", 2, "line 2: `x`");
    fails("solve wythoff @-", "3,5\n#N/A,7\n", 2, "line 2");
    fails("solve nim @-", "1,000\n", 2, "one number or several");
    fails("solve nim @-", "\n", 2, "holds no position");
}

#[test]
fn a_board_is_read_with_or_without_its_size() {
    for board in ["0010\n0000\n0000\n", "3 4\n0 0 1 0\n0 0 0 0\n0 0 0 0", "..#./..../....\n"] {
        assert_eq!(ask_with("solve blocks @-", board)["value"], 2);
    }
    fails("solve blocks @-", "000\n\n00\n", 2, "line 3");
}

#[test]
fn edge_lists_are_read_as_people_write_them() {
    let lists = [
        "1 2\n2 3\n",
        "1-2,2-3",
        "from,to\n1,2\n2,3\n",
        "My tree\n1;2\n2;03\n",
        "3\n1\t2\n2 - 3 # last",
    ];
    for list in lists {
        assert_eq!(ask_with("solve hackenbush @-", list)["value"], 2, "{list}");
    }
    assert_eq!(
        ask_with("solve graph:- new-york", "new-york \"São Paulo\"\n")["moves"][0]["to"][0],
        "São Paulo"
    );
    assert_eq!(ask_with("solve graph:- a", "digraph { a -> {b c}; b -> c }")["value"], 2);
}

#[test]
fn a_first_line_that_may_be_counts_needs_a_flag() {
    let list = "3 2\n1 2\n2 3\n";
    fails("solve hackenbush @-", list, 2, "--header");
    assert_eq!(ask_with("solve hackenbush @- --header yes", list)["value"], 2);
    assert_eq!(ask_with("solve hackenbush @- --header no", list)["value"], 1);
}

#[test]
fn faults_in_edge_lists_name_their_line() {
    fails("solve hackenbush @-", "1 2\n2", 2, "line 2: `2` is one vertex");
    fails("solve hackenbush @-", "9\n1 2\n2 3\n", 2, "line 1");
    fails("solve graph:- a", "a b\nb c d\n", 2, "line 2");
    fails("solve graph:- z", "a b\n", 2, "no vertex `z`");
    fails(
        "solve tree-staircase:1 @-",
        "1 2\n\n2 3\n3 1\n",
        2,
        "line 4: the edge 3-1 closes a cycle",
    );
    fails("solve tree-staircase:1 @-", "1 2\n3 4\n", 2, "line 2: no path joins vertex 3");
}

#[test]
fn a_cycle_is_solved_in_normal_play_and_else_named() {
    assert_eq!(ask_with("solve graph:- e a", "a b\nb c\nc d\nd b\nd e\n")["winner"], "second");
    for flag in ["--misere", "--every"] {
        fails(
            &format!("solve graph:- e a {flag}"),
            "a b\nb c\nc d\nd b\nd e\n",
            2,
            "b -> c -> d -> b",
        );
    }
}

#[test]
fn edges_that_do_not_reach_the_root_are_left_out_with_a_note() {
    let run = run("solve hackenbush 1-2,3-4", "");
    assert!(run.out.contains("value is 1") && run.err.contains("left out 1 edge"));
}
