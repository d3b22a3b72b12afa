//! Proofs, and the answers that rest on them.

use serde_json::{Value, json};

use crate::{ask, fails, file, output, run};

const TAKE: &str = "../../examples/take_between.py";
const NIM: &str = "def moves(heaps):\n    for i in range(len(heaps)):\n        for left in range(heaps[i]):\n            after = list(heaps)\n            after[i] = left\n            yield tuple(sorted(after))\n";

#[track_caller]
fn verdict(arguments: &str) -> Value {
    let run = run(&format!("prove {arguments} --json"), "");
    let answer: Value =
        serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{arguments}: {}", run.err));
    let status =
        ["proved", "refuted", "", "unknown"].iter().position(|it| answer["verdict"] == *it);
    assert_eq!(run.status, status.map(|it| it as i32), "{arguments}");
    answer
}

#[test]
fn true_laws_are_proved() {
    let nim = file(NIM);
    let rising = file("S = 9\ndef moves(n):\n    return [n + k for k in (1, 2) if n + k <= S]\n");
    let steps = file(
        "def moves(a, b):\n    for k in range(a):\n        yield k, b\n    for k in range(1, b + 1):\n        yield a + k, b - k\n",
    );
    for arguments in [
        "nim 0.. --value n".into(),
        "nim 0.. --misere --value n^(n<2)".into(),
        "lasker 1.. --value n+(n%4==3)-(n%4==0)".into(),
        "bash:1e9 0.. --loses n%(10**9+1)==0".into(),
        "subtract:1,3,4 0.. --value [0,1,0,1,2,3,2][n%7]".into(),
        "octal:0.7 0.. --value n%2".into(),
        format!("{TAKE} 0.. --set L=1..1 --set R=1.. --value n%(R+1)"),
        format!("{rising} 0.. --set S=0.. --where n<=S --value (S-n)%3"),
        format!("{steps} 0.. 0.. --value a"),
        format!("{nim} list:0..,1.. --value reduce(xor,heaps,0)"),
        format!("{nim} list:1..,0.. --misere --loses reduce(xor,heaps)==(max(heaps)<2)"),
        "../../examples/half.py 0.. --loses n+1==top_power(n+1,2)".into(),
        "wythoff 0..2 0..2 --loses a+b==3*(a>0)and(b>0)==(a>0)".into(),
    ] {
        assert_eq!(verdict(&arguments)["verdict"], "proved", "{arguments}");
    }
    assert_eq!(
        verdict(&format!("{TAKE} 0.. --set L=1 --set R=1.. --value n%(R+1)"))["winning_move"],
        "n - n % (R + 1)"
    );
}

#[test]
fn a_counterexample_is_the_first_and_is_real() {
    let late = file("def moves(n):\n    return [n - k for k in (1, 2, 3, 700000) if k <= n]\n");
    assert_eq!(
        verdict(&format!("{late} 0.. --value n%4"))["counterexample"],
        json!({"position": "700000", "value": 4, "formula": 0})
    );
    let draw = file("def moves(n):\n    yield n\n");
    assert_eq!(verdict(&format!("{draw} 0.. --loses False"))["verdict"], "refuted");
    assert_eq!(
        verdict(&format!("{} list:1..,0.. --value sum(heaps)", file(NIM)))["counterexample"]["position"],
        "(1,1)"
    );
}

#[test]
fn what_is_neither_shown_nor_refuted_is_unknown() {
    let far = file("def moves(n):\n    return [n - k for k in (1, 10**15) if k <= n]\n");
    let grows = file("def moves(n):\n    if n > 10**15:\n        yield n + 1\n");
    for (arguments, obligation) in [
        (format!("{far} 0.. --value n%2"), "differs"),
        (format!("{grows} 0.. --loses n<=10**15or(n%2==0)"), "ends"),
        ("nim 0.. --value n+0//(n-10**15)".into(), "defined"),
        ("nim 0.. --value n+1//n".into(), "defined"),
        ("nim 0.. --where n<0 --value 7".into(), "position"),
        ("coins:ruler 1.. --value n&-n".into(), "translation"),
    ] {
        assert_eq!(
            verdict(&format!("{arguments} --timeout 2"))["obligation"],
            obligation,
            "{arguments}"
        );
    }
    fails("prove nim 0.. --value n+", "", 2, "SyntaxError");
    fails("prove nim 0.. 0.. --value n", "", 2, "one range for each");
}

#[test]
fn a_pattern_is_proved_where_it_can_be_and_a_failed_proof_breaks_it() {
    let law = &ask(&format!("pattern {TAKE} 0..60 --set L=1 --set R=1..9"))["patterns"][0];
    assert_eq!((&law["status"], &law["checked_to"]), (&json!("proved"), &json!([60, 9])));
    let late = file("def moves(n):\n    return [n - k for k in (1, 2, 3, 70000) if k <= n]\n");
    assert_eq!(
        ask(&format!("pattern {late} 0..300 --outcomes"))["refuted"]["fails_at"],
        "n = 70000"
    );
}

#[test]
fn a_law_answers_past_any_table() {
    let rule = "../../examples/odd_or_two.py";
    let answer = ask(&format!("solve {rule} 10**18+2 10**17+1"));
    assert_eq!((&answer["engine"], &answer["value"]), (&json!("law"), &json!(3)));
    let after = answer["moves"][0]["to"][0].as_str().unwrap();
    assert_eq!(ask(&format!("solve {rule} {after} 10**17+1"))["value"], 0);
    fails(&format!("solve {rule} 10**18+2 --moves all"), "", 3, "one winning move");

    let cows = "solve ../../examples/divisors.py 10**18";
    assert_eq!(ask(&format!("{cows} --guess --moves 0"))["value"], 18);
    assert!(output(&format!("{cows} --guess --moves 0"), "").contains("This is a guess"));
    fails(&format!("{cows} --timeout 4"), "", 3, "time");
}
