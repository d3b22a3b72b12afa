//! Random rules with their true laws, and mutants of both. What is proved must agree with the table.

use fastrand::Rng;
use grundy_core::{Budget, Game, Natural, Solver, Stop};
use grundy_rules::{Rule, RuleSolver};
use grundy_syntax::Position;

use super::{claim, opened, setup};
use crate::Claim;

const TABLE: i64 = 240;

fn random_rule(random: &mut Rng) -> String {
    let mut rule = "def moves(n):\n".to_owned();
    for _ in 0..random.u32(1..4) {
        let (a, b, c) = (random.u32(1..5), random.u32(2..5), random.u32(3..9));
        rule += &match random.u32(..6) {
            0 => format!("    if n >= {c}:\n        yield n - {c}\n"),
            1 => format!("    for k in range({a}, min(n, {c}) + 1):\n        yield n - k\n"),
            2 => format!("    if n % {b} == 1 and n > {a}:\n        yield n - {a}\n"),
            3 => format!("    yield from (n - k for k in range({a}, n + 1, {b}))\n"),
            4 => format!("    k = {a}\n    while k <= n:\n        yield n - k\n        k *= 2\n"),
            _ => format!("    if n > {c}:\n        yield split({a}, n - {c})\n"),
        };
    }
    rule
}

/// `None` if the rule fails somewhere.
fn table(claim: &Claim) -> Option<Vec<Natural>> {
    let mut solver =
        RuleSolver::new(Rule::open(claim.source.clone(), setup()).ok()?, &setup().budget);
    (0..TABLE).map(|n| solver.value(&Position::from_point(&[n])).ok()).collect()
}

fn periodic_law(values: &[Natural]) -> Option<String> {
    let list =
        |values: &[Natural]| Vec::from_iter(values.iter().map(Natural::to_string)).join(", ");
    let fits = |&(period, start): &(usize, usize)| {
        values[start + period..] == values[start..values.len() - period]
    };
    let (period, start) =
        (1..16).flat_map(|period| (0..3).map(move |turns| (period, turns * period))).find(fits)?;
    Some(format!(
        "[{}][n] if n <= {start} else [{}][n % {period}]",
        list(&values[..=start]),
        list(&values[start..start + period])
    ))
}

/// The text with one number or one operator changed.
fn mutant(text: &str, random: &mut Rng) -> String {
    let changes = [
        (">=", ">"),
        ("<=", "<"),
        ("==", "!="),
        ("+ 1", "+ 0"),
        ("and", "or"),
        ("1", "2"),
        ("2", "3"),
        ("3", "1"),
        ("0", "1"),
    ];
    let places: Vec<_> = changes
        .iter()
        .flat_map(|(old, new)| text.match_indices(old).map(move |it| (it.0, old.len(), new)))
        .collect();
    let Some(&(start, len, new)) = random.choice(&places) else { return text.into() };
    [&text[..start], new, &text[start + len..]].concat()
}

fn is_proved(claim: &Claim) -> bool {
    claim.prove(1 << 23, &Budget::default()).unwrap().is_ok()
}

fn agrees_with_its_table(claim: &Claim) -> bool {
    let law =
        Rule::formula(&opened(claim).source(), ["", &claim.law], &["n".into()], false, setup())
            .unwrap();
    let value = |n| {
        let mut given = None;
        let listed = law.moves(&Position::from_point(&[n]), |parts| {
            given = parts[0].to_natural();
            Ok(())
        });
        listed.or_else(Stop::finish).ok().and(given)
    };
    table(claim).is_some_and(|values| (0..).zip(values).all(|(n, it)| value(n) == Some(it)))
}

#[test]
fn what_is_proved_is_true() {
    let seeds = std::env::var("GRUNDY_PROOFS").map_or(150, |it| it.parse().unwrap());
    let (mut proved, mut false_mutants) = (0, 0);
    for seed in 0..seeds {
        let mut random = Rng::with_seed(seed);
        let rule = random_rule(&mut random);
        let Some(law) = table(&claim(&rule, "0")).and_then(|values| periodic_law(&values)) else {
            continue;
        };
        let is_true = is_proved(&claim(&rule, &law));
        proved += u64::from(is_true);
        for _ in 0..2 {
            for mutant in
                [claim(&mutant(&rule, &mut random), &law), claim(&rule, &mutant(&law, &mut random))]
            {
                let is_proved = is_proved(&mutant);
                assert!(
                    !is_proved || agrees_with_its_table(&mutant),
                    "seed {seed}: {}\n{}",
                    mutant.law,
                    mutant.source.text()
                );
                false_mutants += u64::from(!is_proved);
            }
        }
        // Each of these makes a true law false at one place, far past any table.
        let far = random.u64(1000..1 << 62) >> random.u32(..50) | 1024;
        let planted = [
            claim(&rule, &format!("({law}) + (n == {far})")),
            claim(&rule, &format!("({law}) + 0 // (n - {far})")),
            claim(&rule.replace("(n):\n", &format!("(n):\n    assert n != {far}\n")), &law),
            claim(&format!("{rule}    if n == {far}:\n        yield n\n"), &law),
        ];
        assert!(!is_true || !planted.iter().any(is_proved), "seed {seed}");
    }
    assert!(proved > seeds / 4 && false_mutants > seeds / 2, "{proved} and {false_mutants}");
}
