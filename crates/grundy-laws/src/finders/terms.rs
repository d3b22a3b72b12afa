//! The functions of one number that laws are built from: digits, roots, primes, and earlier values.

use crate::formula::{Expr, N, Op};
use crate::helpers::Helper::*;

pub(super) struct Term {
    pub(super) kind: &'static str,
    pub(super) expr: Expr,
    /// Whether it takes only a few values, so that a table can turn them into others.
    pub(super) is_bounded: bool,
}

fn term(kind: &'static str, is_bounded: bool, expr: Expr) -> Term {
    Term { kind, expr, is_bounded }
}

fn plain() -> Vec<Term> {
    let mut terms = Vec::new();
    for base in 2..=10 {
        let (low, top) = (N.call(LowPower, &[base]), N.call(TopPower, &[base]));
        let (stripped, leading) = (N.op(Op::Div, low.clone()), N.op(Op::Div, top.clone()));
        let mut open = [Valuation, DigitSum, DigitCount].map(|it| N.call(it, &[base])).to_vec();
        if base <= 4 {
            open.extend([low, stripped.clone(), N.op(Op::Sub, top.clone()), top]);
        }
        if (3..=5).contains(&base) {
            open.extend((0..base).map(|digit| N.call(DigitPlace, &[base, digit])));
        }
        terms.extend(open.into_iter().map(|it| term("digits", false, it)));
        if base > 2 {
            terms.extend([stripped.op(Op::Mod, base), leading].map(|it| term("digits", true, it)));
        }
    }
    for op in [Op::And, Op::Xor] {
        terms.extend([2, 4].map(|by| term("digits", false, N.op(op, N.op(Op::Div, by)))));
    }
    let (root, triangular) = (N.call(SquareRoot, &[]), N.call(TriangularRoot, &[]));
    let roots = [
        N.op(Op::Sub, root.op(Op::Mul, root.clone())),
        N.op(Op::Sub, triangular.op(Op::Mul, triangular.plus(1)).op(Op::Div, 2)),
        N.op(Op::Mul, 2).call(SquareRoot, &[]),
        N.op(Op::Mul, 4).call(SquareRoot, &[]),
        root,
        triangular,
    ];
    terms.extend(roots.map(|it| term("roots", false, it)));
    let least = N.call(LeastPrime, &[]);
    let odd_factors = N.op(Op::Div, N.call(LowPower, &[2])).call(PrimeFactors, &[]);
    let primes = [
        least.call(PrimeCount, &[]),
        N.call(PrimeCount, &[]),
        N.call(PrimeFactors, &[]),
        odd_factors,
        N.op(Op::Sub, least.clone()),
        least,
    ];
    terms.extend(primes.map(|it| term("primes", false, it)));
    terms
}

/// Each plain term of a shifted number or of another term, whole or cut down to a few values.
pub(super) fn all() -> Vec<Term> {
    let shifted = [0, 1, -1, 2].map(|shift| (N.plus(shift), true));
    let inner = [
        N.op(Op::Div, 2),
        N.op(Op::Div, 3),
        N.op(Op::Div, N.call(LowPower, &[2])),
        N.call(Valuation, &[2]),
        N.call(DigitSum, &[2]),
        N.call(SquareRoot, &[]),
    ];
    let mut terms = Vec::new();
    for (argument, is_shifted) in shifted.into_iter().chain(inner.map(|it| (it, false))) {
        for Term { kind, expr, is_bounded } in plain() {
            let expr = expr.at(std::slice::from_ref(&argument));
            let mut cut = vec![expr.op(Op::Mod, 2)];
            if is_shifted {
                cut.extend([(Op::Eq, 0), (Op::Mod, 3), (Op::Mod, 4)].map(|(op, n)| expr.op(op, n)));
                cut.push(expr.call(Smaller, &[2]));
            }
            if !is_bounded {
                terms.extend(cut.into_iter().map(|it| term(kind, true, it)));
            }
            terms.push(term(kind, is_bounded, expr));
        }
    }
    terms.sort_by_cached_key(|term| term.expr.cost());
    terms
}

/// The earlier values that g(`modulus` * m + r) may follow from.
pub(super) fn earlier(modulus: i128, is_bounded: bool) -> Vec<Term> {
    let (m, mut sources) = (N.op(Op::Div, modulus), Vec::new());
    if modulus == 1 {
        for by in 2..=64 {
            sources.extend([0, 1, by - 1, -1].map(|shift| N.plus(shift).op(Op::Div, by)));
        }
    }
    for a in (1..modulus).filter(|&a| a < 5 || a == modulus - 1) {
        sources.extend((-2..=a + 1).map(|b| Expr::sum(&[(a, &m)]).plus(b)));
    }
    let recur = |source: Expr| term("self-similar", is_bounded, Expr::Recur(vec![source]));
    sources.into_iter().map(recur).collect()
}
