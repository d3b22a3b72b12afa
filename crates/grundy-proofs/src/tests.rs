//! Automata against arithmetic, formulas against the rule engine, and proofs against tables.

mod soundness;
mod translation;

use fastrand::Rng;
use grundy_core::{Budget, Meter};

use grundy_rules::{Rule, Setup};
use grundy_syntax::Source;

use crate::automata::{Decider, Effort};
use crate::logic::{Atom, Formula, Logic, Op, Sum, TRUE};
use crate::{Claim, Domain, Interval};

/// A claim about the values of a rule of `n`, from 0 on.
fn claim(rule: &str, law: &str) -> Claim {
    let (source, all) = (
        Source::file("rule.py", rule.into(), &[]).unwrap(),
        Interval { first: 0.into(), last: None },
    );
    let (parameters, constants) = (vec![("n".into(), Domain::Numbers(all))], Vec::new());
    Claim {
        source,
        parameters,
        constants,
        condition: None,
        law: law.into(),
        is_losing: false,
        is_misere: false,
        winning_move: None,
    }
}

fn setup() -> Setup {
    Setup {
        choice: Default::default(),
        budget: Budget::default().steps(1 << 20),
        host: None,
        note: std::rc::Rc::new(|_| {}),
    }
}

fn opened(claim: &Claim) -> Rule {
    Rule::open(claim.source.clone(), setup()).unwrap()
}

fn random_sum(logic: &Logic, variables: &[Atom], depth: u32, random: &mut Rng) -> Sum {
    if depth == 0 {
        let start = Sum::of(random.i64(-9..10));
        return variables
            .iter()
            .fold(start, |all, &it| &all + &Sum::from(it).times(random.i64(-2..3)));
    }
    let [a, b] = [depth - 1, 0].map(|depth| random_sum(logic, variables, depth, random));
    let divisor = Sum::of([-4, -3, 2, 3, 4][random.usize(..5)]);
    match random.u32(..10) {
        0 => logic.call(Op::Div, &[a, divisor]),
        1 => logic.call(Op::Mod, &[a, divisor]),
        op @ 2..5 => logic.call([Op::And, Op::Or, Op::Xor][op as usize - 2], &[a, b]),
        5 => logic.min(&a, &b),
        6 => logic.power_of_two(&logic.bit_length(&b)),
        7 => logic.call(Op::Mod, &[logic.call(Op::BitCount, &[logic.abs(&b)]), Sum::of(3)]),
        8 => logic.count(logic.less(
            &logic.bit_length(&b),
            &logic.bit_length(&variables[0].into()).plus(random.i64(-2..3)),
        )),
        _ => logic.count(logic.equal(&logic.call(Op::BitCount, &[logic.abs(&b)]), &Sum::of(2))),
    }
}

/// Putting in numbers is the plain twin of the automata.
#[test]
fn automata_agree_with_arithmetic() {
    for seed in 0..150 {
        let (logic, mut random) = (&Logic::new(), Rng::with_seed(seed));
        let variables @ [x, y] = ["x", "y"].map(|it| logic.variable(it));
        let [a, b] =
            [1 + seed as u32 % 2, 0].map(|depth| random_sum(logic, &variables, depth, &mut random));
        let formula = if random.bool() { logic.equal(&a, &b) } else { logic.less(&a, &b) };
        let at = |point: [i64; 2]| {
            logic.replacing(variables.into_iter().zip(point.map(Sum::of))).formula(formula) == TRUE
        };
        let mut decider =
            Decider::new(logic, Effort { left: 1 << 30, meter: Meter::new(&Budget::default()) });
        let mut is_true =
            |formula: Formula| decider.is_satisfiable(&variables, formula).ok().unwrap();
        for _ in 0..12 {
            let point = [0; 2].map(|_| random.i64(-300..300) >> random.u32(..8));
            let is_x = logic.equal(&x.into(), &Sum::of(point[0]));
            assert_eq!(
                is_true(logic.and([is_x, logic.equal(&y.into(), &Sum::of(point[1])), formula])),
                at(point),
                "seed {seed} at {point:?}"
            );
            let for_all = logic.for_all(
                &[y],
                logic.implies(logic.within(&Sum::of(-3), &y.into(), &Sum::of(4)), formula),
            );
            assert_eq!(
                is_true(logic.and([is_x, for_all])),
                (-3..4).all(|y| at([point[0], y])),
                "seed {seed} at {point:?}"
            );
        }
    }
}
