//! How far a formula is exact in machine integers.

use crate::formula::{Expr, Function, Op};
use crate::helpers::{Helper::*, Sieve};
use crate::table::MOST_AXES;

pub(super) struct Reach {
    /// The arguments may go up to 10 to this power.
    pub(super) digits: u32,
    /// Whether it then needs 128 bits on the way.
    pub(super) is_wide: bool,
}

/// Bounds on the size of values, for arguments up to a limit.
struct Sizes {
    /// A bound on the recursive values, and the largest size so far.
    recursive: i128,
    peak: i128,
}

impl Sizes {
    fn of_function(&mut self, function: &Function, limit: i128) -> i128 {
        // Recursive values are measured, with room to spare: they grow smoothly if they grow at all.
        let sieve = Sieve::new(0);
        let probes =
            (0..64).flat_map(|less| [limit - less, limit / 3 * 2 - less]).filter(|&it| it >= 0);
        let measured =
            probes.filter_map(|it| function.value(&[it; MOST_AXES], &sieve)).map(i128::abs).max();
        let bound = measured.unwrap_or(0).saturating_mul(2).saturating_add(1 << 20);
        let outer = std::mem::replace(&mut self.recursive, bound);
        let size = function.expressions().map(|it| self.of(it, limit)).max().unwrap_or(0);
        self.recursive = outer;
        size
    }

    fn of(&mut self, expr: &Expr, limit: i128) -> i128 {
        let sizes: Vec<_> = expr.operands().iter().map(|it| self.of(it, limit)).collect();
        let size = match (expr, &sizes[..]) {
            (Expr::Int(value), _) => value.abs(),
            (Expr::Op(_, op, _), _) if op.is_condition() => 1,
            (Expr::Op(_, Op::Mul, _), &[a, b]) => a.saturating_mul(b),
            (Expr::Op(_, Op::Div, by), &[a, b]) if matches!(**by, Expr::Int(_)) => a / b.max(1),
            (Expr::Op(_, Op::Div, _), &[a, _]) => a,
            (Expr::Op(_, Op::Mod | Op::And, _), &[a, b]) => a.min(b),
            (Expr::Op(_, Op::Or | Op::Xor, _), &[a, b]) => {
                i128::MAX >> ((a | b | 1).leading_zeros() - 1)
            }
            (Expr::Op(..), &[a, b]) => a.saturating_add(b),
            (Expr::Item(items, _), _) => {
                items.iter().map(|&item| i128::from(item).abs()).max().unwrap_or(0)
            }
            (Expr::Recur(_), _) => self.recursive,
            (Expr::Apply(function, _), &[argument]) => {
                self.of_function(function, argument.min(1 << 100))
            }
            (Expr::Call(helper, ..), &[n, ref more @ ..]) => {
                let (inside, result) = match helper {
                    SquareRoot => (n, n.isqrt()),
                    TriangularRoot => (n.saturating_mul(8).saturating_add(1), 2 * n.isqrt()),
                    IsTerm => (n.saturating_mul(more[0] + more[1]).saturating_add(more[2]), 1),
                    Valuation | DigitCount | DigitSum | PlaceOf | PrimeFactors | RunOf => (n, 1000),
                    _ => (n, sizes.iter().copied().max().unwrap_or(n)),
                };
                self.peak = self.peak.max(inside);
                result
            }
            _ => limit,
        };
        self.peak = self.peak.max(size);
        size
    }
}

impl Reach {
    pub(super) fn of(function: &Function, most_digits: u32) -> Self {
        let at = |digits: u32| {
            let mut sizes = Sizes { recursive: 0, peak: 0 };
            let result = sizes.of_function(function, 10i128.pow(digits));
            let fits = result <= i64::MAX.into() && sizes.peak < i128::MAX;
            fits.then_some(Self { digits, is_wide: sizes.peak > i64::MAX.into() })
        };
        (0..=most_digits).rev().find_map(at).unwrap_or(Self { digits: 0, is_wide: true })
    }
}
