//! Random tables, over every kind of domain, have no law.

use fastrand::Rng;
use grundy_core::Budget;

use super::{listed, span, wanted};
use crate::enumeration::ALL_ROUNDS;
use crate::search::find_within;
use crate::{About, Domain, Table};

fn domains(seed: u64, random: &mut Rng) -> (Vec<Domain>, usize) {
    let mut up_to = |least: u64, most: u64| span(random.u64(..2), random.u64(least..=most));
    let domains = match seed % 10 {
        0 => vec![Domain::Numbers(up_to(1, 60))],
        1 | 2 => vec![Domain::Numbers(up_to(60, 2000))],
        3 => vec![Domain::Numbers(up_to(2, 24)), Domain::Numbers(up_to(2, 24))],
        4 => Vec::from([(); 3].map(|()| Domain::Numbers(up_to(2, 14)))),
        5 => return (vec![Domain::Numbers(up_to(20, 100)), Domain::Numbers(up_to(2, 9))], 1),
        6 => vec![Domain::Lists { lengths: up_to(2, 4), entries: up_to(2, 6) }],
        7 => vec![Domain::Strings {
            lengths: up_to(3, 6),
            alphabet: ['0', '1', '2'][..2 + seed as usize / 10 % 2].into(),
        }],
        8 => vec![Domain::Trees { sizes: span(1, up_to(4, 10).last()), labels: None }],
        _ => vec![Domain::Trees { sizes: span(1, up_to(2, 5).last()), labels: Some(up_to(1, 2)) }],
    };
    (domains, 0)
}

fn assert_no_law(seed: u64, rounds: usize) {
    let mut random = Rng::with_seed(seed);
    let (domains, constants) = domains(seed, &mut random);
    let (top, style, mut last) = (random.i64(2..12), random.u32(..5), 0);
    let cell = |index: usize| {
        last = match style {
            0 => random.i64(0..top),
            1 => random.i64(0..=index as i64),
            // Mostly zeros, hardly any, and short runs.
            2 => random.i64(0..top) * i64::from(random.u32(..8) == 0),
            3 => random.i64(0..10 * top),
            _ if random.u32(..3) > 0 => last,
            _ => random.i64(0..top),
        };
        last
    };
    let domains = &listed(&domains);
    let values = &Vec::from_iter((0..domains.iter().map(|it| it.len).product()).map(cell));
    let table = Table { domains, constants, values };
    let found =
        find_within(table, wanted(About::Values, None), rounds, &Budget::default()).unwrap().laws;
    assert!(found.is_empty(), "seed {seed}: {found:?}");
}

#[test]
fn chance_is_no_law() {
    (0..1000).for_each(|seed| assert_no_law(seed, if seed % 51 == 0 { 2 } else { 1 }));
}

#[test]
#[ignore = "every round takes about half an hour"]
fn chance_is_no_law_in_any_round() {
    (0..1000).for_each(|seed| assert_no_law(seed, ALL_ROUNDS));
}
