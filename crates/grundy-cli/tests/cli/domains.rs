//! Tables and laws over lists, strings, trees and constants, and tables from files.

use serde_json::json;

use crate::{ask, ask_with, fails, file, output, run};

const SHELVES: &str = "../../examples/shelves.py";
const TAKE: &str = "../../examples/take_between.py";

#[test]
fn a_table_over_domains_is_flat() {
    let rule =
        file("def moves(word, tree, last):\n    if word:\n        yield word[1:], tree, last\n");
    assert_eq!(
        ask(&format!("table {rule} string:0..1,a, tree:2..2,7..7 -1")),
        json!({"positions": ["'',(7,((7,()),)),-1", "'a',(7,((7,()),)),-1", "',',(7,((7,()),)),-1"], "values": [0, 1, 1]})
    );
    assert_eq!(
        ask(&format!("table {TAKE} 0..2 --set L=1..2 --where n>=L --outcomes")),
        json!({"positions": ["1", "2", "2"], "values": ["win", "win", "win"], "settings": [{"L": 1}, {"L": 1}, {"L": 2}]})
    );
    assert_eq!(ask("table wythoff 0..5 0..5 --where a<b --zeros")["zeros"], json!(["1,2", "3,5"]));
    assert_eq!(
        ask(&format!("table {SHELVES} list:1..1,0..2 --misere"))["values"],
        json!([1, 0, 2])
    );
    assert_eq!(
        output(&format!("table {SHELVES} list:2..2,1..1 --format csv"), ""),
        "shelves,value\n\"(1,1)\",1\n"
    );
    assert_eq!(ask(&format!("count {SHELVES} list:1..1,0..2 --parts 2"))["losing"], 3);
}

#[test]
fn order_is_dropped_only_where_it_does_not_matter() {
    let nim = file(
        "def moves(*heaps):\n    for i, heap in enumerate(heaps):\n        for left in range(heap):\n            yield heaps[:i] + (left,) + heaps[i + 1:]\n",
    );
    let text = output(&format!("table {nim} list:2..2,0..2"), "");
    assert!(text.contains("(1,2)") && !text.contains("(2,1)"), "{text}");
    let text = output(&format!("table {SHELVES} list:2..2,0..2"), "");
    assert!(text.starts_with("Lost") && text.contains("(1,2)") && text.contains("(2,1)"), "{text}");
}

#[test]
fn play_that_repeats_has_draws_in_a_domain_too() {
    let rule = file("def moves(s):\n    if s[0] != s[-1]:\n        yield s[::-1]\n");
    assert_eq!(
        ask(&format!("table {rule} string:2..2,ab --outcomes"))["values"],
        json!(["lose", "draw", "draw", "lose"])
    );
    let law = &ask(&format!("pattern {rule} string:1..8,ab"))["patterns"][0];
    assert_eq!((&law["about"], &law["expression"]), (&json!("losing"), &json!("s[0] == s[-1]")));
}

#[test]
fn wrong_domains_are_refused_with_the_cause() {
    for (arguments, status, cause) in [
        ("list:1..4", 2, "give the lengths and then the entries"),
        ("list:1..4,3..1", 2, "it ends before it starts"),
        ("string:1..4,a,b,c", 2, "`,` comes twice"),
        ("tree:0..4", 2, "at least 1 vertex"),
        ("graph:1..4", 2, "starts with list:, string: or tree:"),
        ("list:1..12,0..9", 3, "have 1111111111110 positions"),
        ("tree:1..9999", 3, "more than 10^36"),
        ("0..9", 2, "list:1..4,1..6"),
        ("list:1..2,0..1 --where shelves[1]", 2, "IndexError"),
        ("list:1..2,0..1 --set K=1..2", 2, "--set K"),
        ("list:1..2,0..1 --format bfile", 2, "text, csv or json"),
    ] {
        fails(&format!("table {SHELVES} {arguments}"), "", status, cause);
    }
    fails("table nim list:1..2,0..1", "", 2, "domains for a rule");
    fails("pattern ../../examples/pruning.py", "", 2, "tree:1..9");
    fails(&format!("solve {TAKE} 3 --set L=1..2"), "", 2, "needs one value");
    fails(&format!("pattern {TAKE} 0..9 --where n<0"), "", 2, "no position");
    fails(&format!("pattern {SHELVES} list:1..4,0..5 --max-memory 2M"), "", 3, "memory");
    let default = file("def moves(bags, dishes=()):\n    return []\n");
    fails(&format!("table {default} list:1..2,0..1"), "", 2, "a value for each parameter");
}

#[test]
fn check_takes_the_helpers_of_laws_unless_the_rule_has_its_own() {
    assert_eq!(ask("check coins:ruler 1..99 --value low_power(n,2)")["holds"], true);
    let counts = "reduce(xor,shelves[::2])%4+0*sum(counts_of(shelves))";
    assert_eq!(ask(&format!("check {SHELVES} list:1..3,0..5 --value {counts}"))["holds"], true);
    let own = file(
        "# No gcd is needed.\ndef valuation(n):\n    return n\ndef moves(n):\n    return range(n)\n",
    );
    assert_eq!(ask(&format!("check {own} 0..9 --value valuation(gcd(n,0))"))["holds"], true);
    let found = run(&format!("check {TAKE} 0..9 --set L=1..2 --value n%6 --json"), "").out;
    assert!(
        found.contains(r#""position": "1""#) && found.contains(r#""settings": {"L": 2}"#),
        "{found}"
    );
}

#[test]
fn a_law_that_fails_past_the_table_is_shown_with_its_counterexample() {
    let rule = file("def moves(n):\n    return [n - k for k in (1, 2, 3, 404) if k <= n]\n");
    for flags in ["", "--outcomes", "--engine python"] {
        let found = ask(&format!("pattern {rule} 0..300 {flags}"));
        assert_eq!(
            (&found["patterns"], &found["refuted"]["fails_at"]),
            (&json!([]), &json!("n = 404"))
        );
    }
    assert_eq!(ask(&format!("pattern {rule} 0..300 --where n<400"))["patterns"][0]["period"], 4);
}

#[test]
fn a_table_comes_back_from_its_file() {
    for (format, expression) in [("bfile", "a ^ b"), ("csv", "x ^ y"), ("csv --outcomes", "x == y")]
    {
        let nim = file(
            "def moves(x, y):\n    return [(k, y) for k in range(x)] + [(x, k) for k in range(y)]\n",
        );
        let text = output(&format!("table {nim} 0..20 0..20 --format {format}"), "");
        let (head, rest) = text.split_once('\n').unwrap();
        let reversed: String =
            rest.lines().rev().map(|line| line.replace([',', ' '], ";") + "\r\n\r\n").collect();
        for text in [text.clone(), format!("\u{feff}My table\n{head}\n{reversed}")] {
            assert_eq!(ask_with("pattern data:-", text)["patterns"][0]["expression"], expression);
        }
    }
    let value_first: String = (0..99).map(|heap| format!("{},{heap}\n", heap % 5)).collect();
    assert_eq!(
        ask_with("pattern data:-", format!("SG,heap\n{value_first}"))["patterns"][0]["expression"],
        "heap % 5"
    );
    for (text, status, cause) in [
        ("", 2, "no row of numbers"),
        ("1\n2\n", 2, "line 1: a row has a position's arguments"),
        ("0 0\n1 1 1\n", 2, "line 2: this row has 3 fields"),
        ("0 0\n1 -1\n", 2, "line 2: -1 is negative"),
        ("0 0\n1 1.5\n", 2, "line 2: `1.5` is not a whole number"),
        ("0 0\n1 1\n0 2\n", 2, "line 3: position 0 has the value 2"),
        ("0 0\n1000000000000 1\n", 3, "too far apart"),
    ] {
        fails("pattern data:-", text, status, cause);
    }
}
