//! The fast lanes against the formulas that they stand for.

use fastrand::Rng;
use grundy_core::{Budget, Meter};

use super::bank::{Bank, Term};
use super::conditions::Conditions;
use super::lanes::{Bits, LANES};
use super::{WithSize, leaves};
use crate::formula::{Expr, Recur, Run};
use crate::helpers::Sieve;

#[test]
fn terms_and_conditions_have_the_values_of_their_formulas_also_when_simplified() {
    let (mut random, sieve, meter) =
        (Rng::with_seed(1), Sieve::new(0), Meter::new(&Budget::default()));
    let points: Vec<_> = (0..LANES).map(|_| [random.i128(0..40), random.i128(1..3000)]).collect();
    let run = Run { recur: Recur::Nowhere, sieve: &sieve, position: &[] };
    let values = |expr: &Expr| Vec::from_iter(points.iter().map(|point| expr.value(point, run)));
    let leaf = |expr: WithSize<Expr>| {
        let values = values(&expr.item);
        Term::leaf(expr, &std::array::from_fn(|lane| values[lane].unwrap() as i32), LANES)
    };
    let variables = [0, 1].map(|it| WithSize { item: Expr::Arg(it), size: 1 });
    let leaves = variables.into_iter().chain(leaves::small_numbers()).filter_map(leaf).collect();
    let bank = Bank::new(leaves, 12_000, LANES, &meter).unwrap();
    assert!(bank.terms.len() > 12_000);
    for (index, term) in bank.terms.iter().enumerate() {
        let (expr, expected) = (bank.expr(index), term.lanes.map(|it| Some(it.into())));
        assert_eq!(values(&expr), expected, "{expr:?}");
        assert_eq!(values(&expr.simplified()), expected, "{expr:?}");
    }
    let conditions = Conditions::new(&bank, &meter).unwrap();
    for (index, condition) in (0..).zip(&conditions.all) {
        let (holds, expr) = (index % 2 == 0, conditions.with_size((index, index % 2 == 0)).item);
        let expected =
            Vec::from_iter((0..LANES).map(|lane| Some((condition.bits.has(lane) == holds).into())));
        assert_eq!(values(&expr.simplified()), expected, "{expr:?}");
    }
}

#[test]
fn a_set_of_lanes_has_just_those_that_pass() {
    let bits = Bits::of(|lane| lane % 3 == 0 || lane > 250);
    assert_eq!(
        bits.lanes(),
        Vec::from_iter((0..LANES).filter(|lane| lane % 3 == 0 || *lane > 250))
    );
    assert_eq!(bits.len(), 89);
}
