//! The numbers that terms start from: parameters, what is often made of them, and earlier values.

use super::WithSize;
use super::problem::Problem;
use crate::formula::{Expr, Op};
use crate::helpers::Helper::{self, *};

pub(super) fn small_numbers() -> impl Iterator<Item = WithSize<Expr>> {
    [1, 2, 0, 3, 4, 5, 6, 7, 8, 9, 10]
        .into_iter()
        .map(|it| WithSize { item: Expr::Int(it), size: 1 + u32::from(it > 3) + u32::from(it > 4) })
}

/// The constants of a game are mostly used as these moduli.
pub(super) fn moduli(constants: &[Expr]) -> Vec<WithSize<Expr>> {
    let mut all = Vec::new();
    for (nth, a) in constants.iter().enumerate() {
        all.push(WithSize { item: a.clone(), size: 1 });
        let sums =
            [a.plus(1)].into_iter().chain(constants[..nth].iter().map(|b| b.plus(a.clone())));
        all.extend(sums.map(|item| WithSize { item, size: 2 }));
    }
    all
}

pub(super) fn of(problem: &Problem) -> Vec<WithSize<Expr>> {
    let scalars: Vec<_> = problem.scalars().into_iter().map(Expr::Arg).collect();
    let (parameters, constants) = scalars.split_at(scalars.len() - problem.constants);
    let mut leaves: Vec<_> =
        scalars.iter().map(|it| WithSize { item: it.clone(), size: 1 }).collect();
    leaves.extend(small_numbers().chain(moduli(constants)));
    let mut add = |item, size| leaves.push(WithSize { item, size });

    let bases = [3, 10].map(Expr::Int).into_iter().chain(constants.iter().cloned());
    for n in parameters {
        for WithSize { item, size } in moduli(constants) {
            [Op::Mod, Op::Div].into_iter().for_each(|op| add(n.op(op, item.clone()), size + 1));
        }
        constants.iter().for_each(|by| add(n.plus(by.clone()).plus(-1).op(Op::Div, by.clone()), 3));
        for base in bases.clone() {
            [Valuation, DigitSum, DigitCount, LowPower, TopPower]
                .into_iter()
                .for_each(|it| add(n.with(it, &base), 4));
        }
        [PrimeFactors, LeastPrime, TriangularRoot]
            .into_iter()
            .for_each(|it| add(n.call(it, &[]), 4));
    }
    if let [a, b, ..] = parameters {
        let joined = |join: &dyn Fn(&Expr, &Expr) -> Expr| {
            parameters[1..].iter().fold(a.clone(), |all, it| join(&all, it))
        };
        let [least, greatest, divisor] =
            [Smaller, Larger, CommonDivisor].map(|it| joined(&|a, b| a.with(it, b)));
        let [sum, xor, or] =
            [Op::Add, Op::Xor, Op::Or].map(|op| joined(&|a, b| a.op(op, b.clone())));
        if parameters.len() == 3 {
            add(sum.op(Op::Sub, least.clone()).op(Op::Sub, greatest.clone()), 3);
        }
        [least, greatest, sum, xor].into_iter().for_each(|it| add(it, 2));
        [or, divisor, a.with(Distance, b)].into_iter().for_each(|it| add(it, 3));
        add(a.with(NimProduct, b), 5);
    }
    if scalars.len() == problem.domains.len() {
        leaves.extend(
            reductions(parameters, constants)
                .map(|it| WithSize { item: Expr::Recur([&it[..], constants].concat()), size: 4 }),
        );
    }
    leaves
}

/// Smaller parameters, which a few such steps bring down to the smallest.
fn reductions(parameters: &[Expr], constants: &[Expr]) -> impl Iterator<Item = Vec<Expr>> {
    let mut all: Vec<Vec<Expr>> = Vec::new();
    let above = constants.iter().map(|it| it.plus(1));
    for by in [2, 3, 4, 10].map(Expr::Int).into_iter().chain(constants.iter().cloned()).chain(above)
    {
        let quotients: [&dyn Fn(&Expr) -> Expr; 3] =
            [&|n| n.op(Op::Div, by.clone()), &|n| n.plus(-1).op(Op::Div, by.clone()), &|n| {
                n.plus(-1).op(Op::Div, by.clone()).plus(1)
            }];
        for quotient in quotients {
            all.push(parameters.iter().map(quotient).collect());
            for one in parameters.iter().filter(|_| parameters.len() > 1) {
                all.push(
                    parameters
                        .iter()
                        .map(|it| if it == one { quotient(it) } else { it.clone() })
                        .collect(),
                );
            }
        }
    }
    match parameters {
        [n] => all.push(vec![n.op(Op::Sub, n.call(TopPower, &[2]))]),
        [a, b] => {
            let [least, greatest] = [Smaller, Larger].map(|it: Helper| a.with(it, b));
            all.push(vec![greatest.op(Op::Mod, least.clone()), least]);
        }
        _ => {}
    }
    all.into_iter()
}
