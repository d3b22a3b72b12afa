//! Small terms in the variables that a map or a fold binds, such as `x % 4` or `g ^ (x + 1)`.

use fastrand::Rng;
use grundy_core::{Error, Meter};
use hashbrown::HashSet;

use super::bank::{Bank, Term};
use super::lanes::LANES;
use super::{WithSize, leaves};
use crate::formula::{Expr, G, Op, Recur, Run, Slots, X, Y};
use crate::helpers::{Helper, Sieve};

/// About `most` terms that use all of some variables and perhaps the constants, the smaller first.
pub(super) fn all(
    variables: &[Expr],
    constants: &[Expr],
    most: usize,
    meter: &Meter,
) -> Result<Vec<WithSize<Expr>>, Error> {
    let (sieve, mut random) = (Sieve::new(64), Rng::with_seed(0));
    let mut exprs: Vec<_> =
        variables.iter().map(|it| WithSize { item: it.clone(), size: 1 }).collect();
    exprs.extend(leaves::small_numbers().chain(leaves::moduli(constants)));
    for variable in variables.iter().filter(|&it| *it != G) {
        for WithSize { item, size } in leaves::moduli(constants) {
            exprs.extend(
                [Op::Mod, Op::Div]
                    .map(|op| WithSize { item: variable.op(op, item.clone()), size: size + 1 }),
            );
        }
    }
    exprs.push(WithSize { item: X.call(Helper::PrimeFactors, &[]), size: 4 });
    exprs.retain(|it| !it.item.has(&|it| *it == X) || variables.contains(&X));

    // Entries from 1 allow more terms, such as those of `x - 1`, and entries from 0 tell more apart.
    let (mut bodies, mut seen) = (Vec::new(), HashSet::new());
    for least in [0, 1] {
        let mut slots = vec![Slots::default(); LANES];
        for (index, slot) in slots.iter_mut().flat_map(|slots| slots.iter_mut().enumerate()) {
            let first = match Expr::Arg(index) {
                it if it == X => least,
                it => u32::from(it != Y && it != G),
            };
            let count = 2 << random.u32(..5);
            *slot = (first + random.u32(..count)).into();
        }
        let run = Run { recur: Recur::Nowhere, sieve: &sieve, position: &[] };
        let leaf = |expr: &WithSize<Expr>| {
            let lanes =
                std::array::from_fn(|lane| expr.item.value(&slots[lane], run).unwrap_or(0) as i32);
            Term::leaf(expr.clone(), &lanes, LANES)
        };
        let bank = Bank::new(exprs.iter().filter_map(leaf).collect(), most, LANES, meter)?;
        let uses_all = |it: &WithSize<Expr>| {
            variables.iter().all(|variable| it.item.has(&|it| it == variable))
        };
        let made = (0..bank.terms.len()).map(|term| bank.with_size(term)).filter(uses_all);
        bodies.extend(made.filter(|it| seen.insert(it.item.clone())));
    }
    bodies.sort_by_key(|it| it.size);
    Ok(bodies)
}
