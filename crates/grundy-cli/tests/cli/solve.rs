use serde_json::{Value, json};

use crate::{ask, ask_with, fails, output};

#[test]
fn json_has_the_promised_form() {
    let expected = json!({"winner": "first", "value": 2, "engine": "formula",
        "moves": [{"part": 0, "from": "3", "to": ["1"], "says": "take 2 from the heap of 3"}]});
    assert_eq!(ask("solve nim 3 4 5"), expected);
    assert_eq!(ask("solve nim 3 4 5 --moves 0")["moves"], json!([]));
    assert_eq!(ask("solve nim 5 5 5 --moves 2")["moves"][1]["part"], 1);
    let every = ask("solve nim 0 2 --every");
    assert_eq!((&every["value"], &every["moves"][0][0]["part"]), (&Value::Null, &json!(1)));
}

#[test]
fn values_of_any_size_are_exact() {
    assert!(
        output("solve nim 2^100 1 --json", "")
            .contains("\"value\": 1267650600228229401496703205377,")
    );
    assert_eq!(ask("solve bash:10 10^40")["value"], 1);
    assert_eq!(ask("solve boxes 10^18,1000")["value"], 30622);
}

#[test]
fn past_the_table_the_winner_is_still_known() {
    let answer = ask("solve wythoff 10^100,10^99 + nim 3 3");
    assert_eq!((&answer["winner"], &answer["value"]), (&json!("first"), &Value::Null));
    assert_eq!(ask("solve wythoff 165580140,267914295 + nim 3")["moves"][0]["to"], json!(["0"]));
    assert_eq!(ask("solve wythoff 10^100,10^100 --misere")["moves"][0]["to"], json!(["2,2"]));
    // The lost pair might have a move to the value 3, so the list cannot be called complete.
    fails("solve wythoff 165580140,267914295 + nim 3 --moves all", "", 3, "Wythoff");
}

#[test]
fn every_listed_move_can_be_given_back_and_leaves_a_lost_position() {
    let positions = [
        "nim 9 5 6",
        "bash:4 13 7",
        "subtract:1,3,4 11 5",
        "kayles 7 4",
        "lasker 3 6",
        "hex:0.3f 9",
        "grundys-game 11 6",
        "moore:2 3,1,2 2,2",
        "turning-corners .../.#./..#",
        "fibonacci 20,7 9",
        "fibonacci 10^40",
        "wythoff 10,20 3,4",
        "wythoff 10^100,3e100",
        "euclid 7,26 5,5",
        "boxes 43,2 9,3",
        "staircase 1,2,3 0,4",
        "silver-dollar 9,2,5",
        "digits 0 120",
        "coins:ruler HTHH 000001",
        "coins:mock-turtles 0110101",
        "bombs .../..#/#.. 01/10",
        "blocks 3x4 0010/0000/0000 2x2",
        "hackenbush 1-2,2-3,3-1,3-4,4-4,1-5 0-1",
        "hackenbush:b a-b,b-c,c-d",
        "tree-staircase:1,2 1-2,2-3,3-4,1=2,4=3,3=1",
    ];
    for position in positions {
        let huge = position.contains("10^");
        for flag in ["", "--misere", "--every"].into_iter().take(if huge { 1 } else { 3 }) {
            let answer = ask(&format!("solve {position} {flag} --moves all"));
            let turns = answer["moves"].as_array().unwrap();
            assert_eq!(answer["winner"] == "first", !turns.is_empty(), "{position} {flag}");
            for turn in turns {
                let mut words: Vec<String> = position.split(' ').map(Into::into).collect();
                for step in turn.as_array().unwrap_or(&vec![turn.clone()]) {
                    let to: Vec<_> =
                        step["to"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
                    let word = &mut words[1 + step["part"].as_u64().unwrap() as usize];
                    assert_eq!(step["from"], *word);
                    *word = to.join(" ");
                }
                let after = ask(&format!("solve {} + nim 0 {flag}", words.join(" ")));
                assert_eq!(after["winner"], "second", "{position} {flag}: {turn}");
            }
        }
    }
}

#[test]
fn moves_are_told_in_words() {
    let told = [
        ("wythoff 4,6", "take 1 from both heaps"),
        ("euclid 3,7", "take 3 from the heap of 7"),
        ("boxes 20,5", "add 15 stones to the box of size 20"),
        ("staircase 1", "move 1 stone from step 1 out of play"),
        ("silver-dollar 1,5", "slide the coin on cell 5 to cell 2"),
        ("digits 10", "erase the 0 at place 2 and all to its right"),
        ("digits 5", "lower the 5 at place 1 to 1"),
        ("coins:twins TTH", "turn the coins at places 1 and 3"),
        ("bombs ../.#", "replace the bomb at (1,1) by (0,1) and (1,0)"),
        ("blocks #../...", "cover the square whose top left cell is (0,1)"),
        ("hackenbush 4-3,3-2,2-1,1-5", "cut the edge 3-2"),
        ("tree-staircase:2 1-2,2-3,3=4", "move 4 stones from vertex 3 to vertex 1"),
    ];
    for (position, says) in told {
        assert_eq!(ask(&format!("solve {position}"))["moves"][0]["says"], says);
    }
}

#[test]
fn all_roots_come_in_order() {
    let roots = [("2", 7), ("9", 4), ("10", 4)]
        .map(|(root, value)| json!({"root": root, "winner": "first", "value": value}));
    assert_eq!(
        ask("solve tree-staircase:1 10-2,2-9,10=6,2=4,9=1 --all-roots"),
        json!({"roots": roots})
    );
}

#[test]
fn every_catalogue_example_runs() {
    for game in ask("games")["games"].as_array().unwrap() {
        let example =
            game["example"].as_str().unwrap().replace("grundy ", "").replace("moves.txt", "-");
        assert!(ask_with(&example, "a b\na c\nb c\n")["winner"].is_string(), "{example}");
        assert!(
            output(&format!("games {}", game["name"].as_str().unwrap()), "").contains("Theorem")
        );
    }
}

#[test]
fn a_wrong_name_gets_the_nearest_right_one() {
    fails("solve whythof 3,5", "", 2, "`wythoff`");
    fails("solve silver 3,5", "", 2, "`silver-dollar`");
    fails("solve turtles 101", "", 2, "`coins:turtles`");
    fails("solve coins:mock 101", "", 2, "`coins:mock-turtles`");
    fails("games nin", "", 2, "`nim`");
    fails("judge poj1076", "", 2, "`poj1067`");
    assert_eq!(ask("solve Silver_Dollar （１，５）")["value"], 3);
}

#[test]
fn a_malformed_position_gets_its_cause() {
    let causes = [
        ("nim", "needs a position"),
        ("nim 3 +", "a game is missing"),
        ("nim -3", "negative"),
        ("nim 1.5", "not a whole number"),
        ("nim 3,4", "spaces between heaps"),
        ("nim:2 3", "takes nothing"),
        ("bash 3", "bash:M"),
        ("bash:0 3", "at least 1"),
        ("subtract:0,1 3", "at least 1"),
        ("wythoff 3 5", "found 1 number"),
        ("wythoff 3,", "a number is missing"),
        ("fibonacci 1,2,3", "found 3 numbers"),
        ("boxes 3,4", "cannot hold 4"),
        ("silver-dollar 2,2", "two coins are on cell 2"),
        ("silver-dollar 0,2", "no cell 0"),
        ("digits 1a", "only the digits"),
        ("coins:ruler 102", "`2` is no coin"),
        ("blocks 00/0", "row 2: this row has 1"),
        ("bombs .o", "`o` is no cell"),
        ("hackenbush 1-2,3", "`3` is not an edge"),
        ("hackenbush 1-", "not an edge"),
        ("hackenbush 1-2-3", "cannot name a vertex"),
        ("hackenbush:7 1-2", "the root `7`"),
        ("hackenbush a-b", "hackenbush:ROOT"),
        ("tree-staircase:0 1-2", "at least 1"),
        ("tree-staircase:1 1-2,2-3,3-1", "3-1 closes a cycle"),
        ("tree-staircase:1 1-2,3=1", "no path joins vertex 3"),
        ("tree-staircase:1 1-2,2=1,2=2", "given twice"),
        ("nim 1 --all-roots", "tree-staircase"),
        ("nim @no-such-file", "cannot read no-such-file"),
    ];
    for (position, cause) in causes {
        fails(&format!("solve {position}"), "", 2, cause);
    }
}
