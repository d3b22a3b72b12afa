//! Every kernel against a plain loop that shares no code with it.

use std::num::NonZeroUsize;
use std::sync::Arc;

use super::{CheckedPeriod, Goal, HeapTable, Outcomes, Rules, Values};
use crate::isa::Isa;
use crate::{Budget, Natural};

fn plain_loop(rules: &Rules, count: usize) -> Vec<u32> {
    let mut values: Vec<u32> = Vec::new();
    let mut seen = vec![usize::MAX; 1 << 16];
    for heap in 0..count {
        let rests = |parts: usize| {
            rules.takes[parts].iter().filter_map(move |&take| heap.checked_sub(take as usize))
        };
        let mut mark = |value: u32| seen[value as usize] = heap;
        rests(0).filter(|&rest| rest == 0).for_each(|_| mark(0));
        rests(1).filter(|&rest| rest > 0).for_each(|rest| mark(values[rest]));
        for rest in rests(2).filter(|&rest| rest > 1) {
            let smalls = &values[1..=(rest - usize::from(rules.unequal)) / 2];
            smalls.iter().zip(values[..rest].iter().rev()).for_each(|(a, b)| mark(a ^ b));
        }
        for rest in rests(3) {
            for a in 1..=rest / 3 {
                (a..=(rest - a) / 2)
                    .for_each(|b| mark(values[a] ^ values[b] ^ values[rest - a - b]));
            }
        }
        values.push(seen.iter().take_while(|&&mark| mark == heap).count() as u32);
    }
    values
}

fn code(text: &str) -> Rules {
    Rules::from_code(
        &text.chars().filter_map(|digit| Some(digit.to_digit(16)? as u8)).collect::<Vec<_>>(),
    )
}

fn table(rules: &Rules, isa: Isa, threads: usize) -> HeapTable {
    let budget = Budget::default().threads(NonZeroUsize::new(threads).unwrap());
    let mut table = HeapTable::new(Arc::new(rules.clone()), &budget);
    table.isa = isa;
    table
}

#[track_caller]
fn assert_computes(table: &mut HeapTable, expected: &[u32]) {
    table.reach(Goal::every_heap(expected.len())).unwrap();
    let wrong = (0..expected.len()).find(|&heap| table.values().get(heap) != expected[heap]);
    assert_eq!(wrong, None, "{} on {:?}", table.rules, table.isa);
}

fn on_every_instruction_set(rules: &Rules, count: usize) {
    let expected = plain_loop(rules, count);
    for isa in Isa::available() {
        assert_computes(&mut table(rules, isa, 1), &expected);
    }
}

fn all_three_digit_codes(lead: u8) {
    for digits in 0..512u16 {
        let rules = code(&format!("{lead}.{digits:03o}"));
        let expected = plain_loop(&rules, 4000);
        for isa in Isa::available() {
            let mut table = table(&rules, isa, 1);
            assert_computes(&mut table, &expected);
            assert!(
                rules.subtraction_set().is_some() || table.probed > 2400,
                "{rules} was not probed"
            );
        }
    }
}

#[test]
fn all_three_digit_codes_from_0() {
    all_three_digit_codes(0);
}

#[test]
fn all_three_digit_codes_from_4() {
    all_three_digit_codes(4);
}

#[test]
fn long_tables_on_one_and_several_threads() {
    let grundy = Rules { unequal: true, ..code("4.") };
    for rules in ["0.6", "0.007", "0.104", "0.127", "0.142", "0.76", "0.354", "0.15", "4.045"]
        .map(code)
        .iter()
        .chain([&grundy])
    {
        let expected = plain_loop(rules, 30_000);
        for (isa, threads) in Isa::available().zip([3, 2, 2]).chain([(Isa::best(), 1)]) {
            assert_computes(&mut table(rules, isa, threads), &expected);
        }
    }
}

#[test]
fn long_codes() {
    let mut random = fastrand::Rng::with_seed(13);
    for length in [4, 5, 6, 9, 20, 70, 300, 600].repeat(3) {
        let mut digit = || {
            if random.usize(..length) < 12 {
                random.u8(..8)
            } else {
                random.u8(..4) & random.u8(..4)
            }
        };
        let digits: Vec<u8> = std::iter::once(0).chain((0..length).map(|_| digit())).collect();
        on_every_instruction_set(&Rules::from_code(&digits), 3500);
    }
    on_every_instruction_set(&code(&format!("0.{}2", "3".repeat(700))), 5000);
}

#[test]
fn hexadecimal_codes() {
    for digits in (0..4096).step_by(7).filter(|digits| digits & 0x888 != 0) {
        let rules = code(&format!("0.{digits:03x}"));
        assert_computes(&mut table(&rules, Isa::best(), 1), &plain_loop(&rules, 130));
    }
}

#[test]
fn subtraction_sets() {
    let mut random = fastrand::Rng::with_seed(3);
    for (span, size) in
        [(10, 3), (70, 5), (130, 60), (900, 4), (900, 300), (5000, 40), (3500, 12), (3000, 3000)]
            .repeat(3)
    {
        let set: std::collections::BTreeSet<u64> =
            (0..size).map(|_| random.u64(1..=span)).collect();
        let rules = Rules::subtraction(set.into_iter().collect());
        let expected = plain_loop(&rules, 4000);
        for isa in Isa::available() {
            let mut table = table(&rules, isa, 1);
            [1, 100, 777, 4000]
                .into_iter()
                .for_each(|count| assert_computes(&mut table, &expected[..count]));
        }
        let outcomes = Outcomes::new(&rules.takes[1], 4000, &Budget::default()).unwrap();
        assert!((0..4000).all(|heap| outcomes.is_lost(heap) == Some(expected[heap] == 0)));
    }
}

#[test]
fn a_restored_table_goes_on_from_any_heap() {
    for rules in ["0.6", "0.127", "0.33", "0.3f"].map(code) {
        let expected = plain_loop(&rules, if rules.takes[3].is_empty() { 6000 } else { 200 });
        for part in [1, 3, 5, 7] {
            let mut table = table(&rules, Isa::best(), 1);
            table.restore(&expected[..expected.len() * part / 8 + part]).unwrap();
            assert_computes(&mut table, &expected);
        }
    }
}

/// The earliest table that proves a period is where a theorem's condition is tightest.
#[test]
fn every_proof_holds_far_past_its_table() {
    let octal = (0..1024u16).map(|digits| format!("{}.{:03o}", digits / 512 * 4, digits % 512));
    let mut proofs = 0;
    for rules in
        octal.chain((0..256).map(|digits| format!("0.{digits:02x}"))).map(|text| code(&text))
    {
        let mut table = table(&rules, Isa::best(), 1);
        table.reach(Goal::every_heap(450)).unwrap();
        let Some(proof) = (1..150).find_map(|count| table.proof_within(count).unwrap()) else {
            continue;
        };
        let (values, period) = (table.values(), proof.period.to_usize().unwrap());
        let holds = |start: usize, period: usize| {
            (start..450 - period).all(|n| values.get(n) == values.get(n + period))
        };
        assert!(holds(proof.start, period), "{rules}");
        assert!(proof.start == 0 || !holds(proof.start - 1, period), "{rules}");
        assert!((1..period).all(|shorter| !holds(150, shorter)), "{rules}");
        proofs += 1;
    }
    assert!(proofs > 400);
}

#[test]
fn published_periods_are_proved() {
    for (text, period, start) in
        [("0.77", 12, 71), ("0.156", 349, 3479), ("0.16", 149_459, 105_351), ("0.127", 4, 46_578)]
    {
        let mut table = table(&code(text), Isa::best(), 1);
        table.reach(Goal::period()).unwrap();
        let proof = table.proof().unwrap();
        assert_eq!((&proof.period, proof.start), (&Natural::from(period), start));
    }
}

#[test]
fn a_checked_period_needs_evidence() {
    let find = |values: Vec<u32>| {
        let heaps = 0..values.len();
        CheckedPeriod::find(&Values::Words(values), heaps, &Budget::default()).unwrap()
    };
    let rising = (0..200).map(|n| if n < 9 { 50 } else { n / 3 * 2 + n % 3 / 2 });
    assert_eq!(
        find(rising.collect()),
        Some(CheckedPeriod { period: 3, start: 9, saltus: 2, checked_to: 199 })
    );
    assert_eq!(find((0..200).map(|n: u32| n.min(7)).collect()), None);
    assert_eq!(find((0..20).map(|n| n % 2).collect()), None);
    let mut random = fastrand::Rng::with_seed(14);
    assert!((0..300).all(|len| find((0..len).map(|_| random.u32(..2)).collect()).is_none()));
}

/// Past a million heaps the window and the planes slide, which no plain loop is quick enough to
/// check. These checksums are those that `ogsolve` prints.
#[test]
fn very_long_tables_have_the_known_checksums() {
    for (text, last, checksum) in [
        ("0.104", 5_000_000, 0xE4B0_DA3D),
        ("0.354", 5_000_000, 0x5923_8962),
        ("0.6", 1_000_000, 0x2830_9550),
    ] {
        let mut table = table(&code(text), Isa::best(), 2);
        table.reach(Goal::every_heap(last + 1)).unwrap();
        let add = |(a, b): (u32, u32), heap| {
            ((a + table.values().get(heap)) % 65_536, (b + a + table.values().get(heap)) % 65_536)
        };
        let (a, b) = (0..=last).fold((0, 0), add);
        assert_eq!(b << 16 | a, checksum, "{text}");
    }
}
