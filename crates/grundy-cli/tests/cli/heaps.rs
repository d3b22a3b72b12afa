//! One-heap games, their periods, and nimbers.

use serde_json::json;

use crate::{ask, fails, grundy, output};

#[test]
fn a_proved_period_solves_a_heap_of_any_size() {
    let answer = ask("solve kayles 10^30");
    assert_eq!(answer["value"], 1);
    let left: Vec<_> = answer["moves"][0]["to"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|heap| heap.as_str())
        .collect();
    assert_eq!(ask(&format!("solve kayles {}", left.join(" ")))["winner"], "second");
    assert_eq!(
        ask("table subtract:1,2 10^30..1000000000000000000000000000003")["values"],
        json!([1, 2, 0, 1])
    );
    assert_eq!(ask("table subtract:1,2 10^30 --outcomes")["values"], "win");
    fails("solve kayles 10^30 --moves all", "", 3, "too many to list");
}

#[test]
fn without_a_period_a_huge_heap_is_refused_with_the_limit() {
    fails("solve grundys-game 10^30", "", 3, "up to a heap of 4000000000");
    fails("table kayles 10^30 --no-period", "", 3, "up to a heap of 4000000000");
}

#[test]
fn a_period_changes_no_value() {
    for range in
        ["kayles 0..9000", "octal:0.156 5000..30000", "subtract:2,4,7 3..70000", "hex:0.9 0..500"]
    {
        for form in ["", "--summary", "--zeros"] {
            assert_eq!(
                ask(&format!("table {range} {form}")),
                ask(&format!("table {range} {form} --no-period --threads 1"))
            );
        }
    }
}

#[test]
fn a_pattern_has_the_promised_form() {
    let mut pattern = ask("pattern kayles")["patterns"][0].take();
    assert!(pattern["proof"].take().as_str().unwrap().contains("Guy-Smith"));
    let expression = pattern.as_object_mut().unwrap().remove("expression").unwrap();
    let check = grundy("check kayles 0..999 --value").arg(expression.as_str().unwrap()).output();
    assert!(check.unwrap().status.success());
    let expected = json!({"kind": "period", "about": "values", "period": 12, "start": 71, "saltus": 0,
        "status": "proved", "proof": null, "text": "g(n + 12) = g(n) for all n >= 71"});
    assert_eq!(pattern, expected);
}

#[test]
fn a_proof_uses_only_the_range() {
    // The theorem needs g(n + 12) = g(n) up to n = 2 * 71 + 12 + 2 - 1.
    assert_eq!(ask("pattern kayles 0..167")["patterns"][0]["status"], "proved");
    assert_eq!(ask("pattern kayles 0..166")["patterns"][0]["checked_to"], 166);
    assert_eq!(ask("pattern octal:0.6 0..5000")["patterns"], json!([]));
}

#[test]
fn a_saltus_is_only_checked() {
    let pattern = &ask("pattern hex:0.f6 0..1900")["patterns"][0];
    assert_eq!((&pattern["status"], &pattern["start"]), (&json!("checked"), &json!(604)));
    assert_eq!(ask("pattern hex:0.f6 0..2000")["patterns"], json!([]));
}

#[test]
fn the_periods_of_formulas_agree_with_their_tables() {
    for game in ["nim", "bash:4", "lasker"] {
        let pattern = &ask(&format!("pattern {game}"))["patterns"][0];
        let [period, start, saltus] =
            ["period", "start", "saltus"].map(|key| pattern[key].as_u64().unwrap() as usize);
        let table = ask(&format!("table {game} 0..99"));
        let value = |n: usize| table["values"][n].as_u64().unwrap() as usize;
        assert!(
            (0..90).all(|n| (value(n + period) == value(n) + saltus) == (n >= start)),
            "{game}"
        );
    }
}

#[test]
fn moores_theorem_reaches_past_the_search() {
    assert_eq!(ask("solve moore:2 10^30,10^30,10^30")["winner"], "second");
    let after = ask("solve moore:2 10^30,3^50,7^20,5")["moves"][0]["to"][0].take();
    assert_eq!(ask(&format!("solve moore:2 {}", after.as_str().unwrap()))["winner"], "second");
}

#[test]
fn nimbers_are_calculated() {
    assert_eq!(output("nimber 2 * 3 + 4", ""), "5\n");
    assert_eq!(ask("nimber sqrt(2)")["value"], 3);
    assert_eq!(ask("table turning-corners 5 0..4")["values"], json!([0, 5, 10, 15, 2]));
    fails("nimber 2^3", "", 2, "ambiguous");
}

#[test]
fn bad_codes_are_refused() {
    fails("solve octal:0.78 5", "", 2, "'8' is not an octal digit");
    fails("solve octal:77 5", "", 2, "has a point");
    fails("solve hex:1.f 5", "", 2, "starts with 0 or 4");
    fails("solve moore:0 5", "", 2, "at least 1");
}
