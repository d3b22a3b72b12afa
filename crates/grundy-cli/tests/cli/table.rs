use serde_json::json;

use crate::{ask, fails, output};

#[test]
fn json_has_one_level_of_lists_for_each_range() {
    assert_eq!(ask("table coins:mock-turtles 0..4")["values"], json!([null, 1, 2, 4, 7]));
    assert_eq!(ask("table wythoff 0..1 0..2")["values"], json!([[0, 1, 2], [1, 2, 0]]));
    assert_eq!(ask("table wythoff 1..1 2..2")["values"], json!([[0]]));
    assert_eq!(ask("table wythoff 1 0..2")["values"], json!([1, 2, 0]));
    assert_eq!(ask("table wythoff 10 20")["values"], 28);
    assert_eq!(ask("table boxes 1..2 0..2")["values"], json!([[0, 0, null], [0, 1, 0]]));
    assert_eq!(ask("table fibonacci 20 7")["values"], 4);
    assert_eq!(ask("table bombs 1 0..2")["values"], json!([1, 1, 0]));
    assert_eq!(ask("table blocks 2..3 4")["values"], json!([2, 2]));
    assert_eq!(ask("table digits 19..20")["values"][1], 0);
    assert_eq!(ask("table bash:2 0..3 --misere")["values"], json!([1, 0, 2, 1]));
}

#[test]
fn values_of_every_width_are_kept() {
    assert_eq!(ask("table nim 253..257")["values"], json!([253, 254, 255, 256, 257]));
    assert_eq!(
        ask("table nim 4294967294..4294967296")["values"],
        json!([4294967294u64, 4294967295u64, 4294967296u64])
    );
    assert_eq!(output("table nim 2^64 --json", ""), "{\"values\": 18446744073709551616}\n");
}

#[test]
fn outcomes_reach_past_the_values() {
    assert_eq!(ask("table fibonacci 4..5 --outcomes")["values"], json!(["win", "lose"]));
    assert_eq!(
        ask("table wythoff 165580140 267914290..267914299 --zeros")["zeros"],
        json!([[165580140, 267914295]])
    );
    assert_eq!(output("table fibonacci 2..30 --zeros", ""), "2\n3\n5\n8\n13\n21\n");
    fails("table wythoff 165580140 267914295", "", 3, "Wythoff");
}

#[test]
fn csv_has_a_row_for_each_cell() {
    assert_eq!(output("table boxes 1 0..2 --format csv", ""), "a,b,value\n1,0,0\n1,1,0\n1,2,\n");
}

#[test]
fn the_summary_agrees_with_the_table() {
    for table in ["nim 0..1000", "subtract:2,4,7 5..3000", "coins:ruler 0..500"] {
        let values: Vec<u64> = ask(&format!("table {table}"))["values"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|v| v.as_u64())
            .collect();
        let (a, b) = values
            .iter()
            .fold((0, 0), |(a, b), value| ((a + value) % 65536, (a + value + b) % 65536));
        let summary = ask(&format!("table {table} --summary"));
        let (game, _) = table.split_once(' ').unwrap();
        assert_eq!(ask(&format!("table {game} {}", summary["max_at"]))["values"], summary["max"]);
        let expected = json!({
            "count": values.len(), "last": values.last(), "max": values.iter().max(), "max_at": summary["max_at"],
            "zeros": values.iter().filter(|&&value| value == 0).count(), "sum": values.iter().sum::<u64>(),
            "checksum": format!("{:08X}", b << 16 | a),
        });
        assert_eq!(summary, expected);
    }
    assert_eq!(ask("table bash:3 2..20 --summary")["max_at"], 3);
}

#[test]
fn bad_ranges_are_refused() {
    fails("table nim 5..1", "", 2, "ends before it starts");
    fails("table nim 0..", "", 2, "a number is missing");
    fails("table wythoff 0..5", "", 2, "one range for each parameter");
    fails("table hackenbush 0..5", "", 2, "has no table");
    fails("table nim 0..10^30", "", 3, "at most");
    fails("table nim 0..10^9 --max-memory 1M", "", 3, "memory");
}
