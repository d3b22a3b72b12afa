//! How far a formula is exact in machine integers.

use crate::formula::{Expr, Form, Function, Op};
use crate::helpers::{Helper::*, Sieve};
use crate::lists::{Aggregate, View};
use crate::table::MOST_AXES;

/// Lists, strings and trees may have 10 to this power entries.
pub(super) const DIGITS_OF_LENGTH: u32 = 6;
const LONGEST: i128 = 10i128.pow(DIGITS_OF_LENGTH);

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
    /// Bounds on the variables of a form.
    bound: [i128; 3],
}

impl Sizes {
    fn of_function(&mut self, function: &Function, limit: i128) -> i128 {
        // Recursive values are measured, with room to spare: they grow smoothly if they grow at all.
        let sieve = Sieve::new(0);
        let probes = (0..if function.recurs() { 64 } else { 0 })
            .flat_map(|less| [limit - less, limit / 3 * 2 - less]);
        let points = probes.flat_map(|it| {
            [[it; MOST_AXES], std::array::from_fn(|axis| if axis == 0 { it } else { 2 })]
        });
        let measured = points.filter_map(|it| function.value(&it, &sieve)).map(i128::abs).max();
        let bound = measured.unwrap_or(0).saturating_mul(2).saturating_add(1 << 20);
        let outer = std::mem::replace(&mut self.recursive, bound);
        let size = function.expressions().map(|it| self.of(it, limit)).max().unwrap_or(0);
        self.recursive = outer;
        size
    }

    fn with(&mut self, bound: [i128; 3], body: &Expr, limit: i128) -> i128 {
        self.bound = bound;
        self.of(body, limit)
    }

    /// For a list, the size of its entries.
    fn of_form(&mut self, form: Form, all: &[Expr], limit: i128) -> i128 {
        let last = self.of(&all[all.len() - 1], limit);
        match (form, all) {
            (Form::Map, [body, list, ..]) => {
                let x = self.of(list, limit);
                self.with([x, last, 0], body, limit)
            }
            (Form::Fold | Form::TreeFold(_), [first, second, _]) => {
                // A state that grows faster than by a step for each entry has no value in its trial.
                let step = self.with([last, last, 1], first, limit).max(self.with(
                    [last, last, 1],
                    second,
                    limit,
                ));
                let state = step.saturating_mul(LONGEST);
                self.with([last, last, state], first, limit).max(self.with(
                    [last, last, state],
                    second,
                    limit,
                ))
            }
            (Form::Aggregate(Aggregate::Total) | Form::View(View::PrefixSums), _) => {
                last.saturating_mul(LONGEST)
            }
            (
                Form::Aggregate(Aggregate::XorAll | Aggregate::OrAll)
                | Form::View(View::Steps | View::PairDifferences),
                _,
            ) => last.saturating_mul(2),
            (
                Form::Aggregate(
                    Aggregate::Length
                    | Aggregate::PlaceOfLargest
                    | Aggregate::PlaceOfSmallest
                    | Aggregate::Mex
                    | Aggregate::LeadingCount,
                ),
                _,
            ) => LONGEST,
            (Form::View(view), _) if view.counts() => LONGEST,
            _ => all.iter().map(|it| self.of(it, limit)).max().unwrap_or(0),
        }
    }

    fn of(&mut self, expr: &Expr, limit: i128) -> i128 {
        if let Expr::Form(form, all) = expr {
            let size = self.of_form(*form, all, limit);
            self.peak = self.peak.max(size);
            return size;
        }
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
            (Expr::Arg(index @ MOST_AXES..), _) => self.bound[index - MOST_AXES],
            (Expr::Apply(function, _), all) => {
                let (bound, largest) = (self.bound, all.iter().copied().max().unwrap_or(0));
                let size = self.of_function(function, largest.min(1 << 100));
                self.bound = bound;
                size
            }
            (Expr::Call(helper, ..), &[n, ref more @ ..]) => {
                let (inside, result) = match helper {
                    SquareRoot => (n, n.isqrt()),
                    TriangularRoot => (n.saturating_mul(8).saturating_add(1), 2 * n.isqrt()),
                    IsTerm | CountTerms => {
                        (n.saturating_mul(more[0] + more[1]).saturating_add(more[2]), 1000)
                    }
                    // The numbers below 2 to a power of 2 are closed under it.
                    NimProduct => {
                        (n, 1 << (n.max(more[0]).max(1).ilog2() + 1).next_power_of_two().min(126))
                    }
                    Distance => (n, n.saturating_add(more[0])),
                    Valuation | DigitCount | DigitSum | DigitPlace | PrimeFactors | RunIndex => {
                        (n, 1000)
                    }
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
            let mut sizes = Sizes { recursive: 0, peak: 0, bound: [0; 3] };
            let result = sizes.of_function(function, 10i128.pow(digits));
            let fits = result <= i64::MAX.into() && sizes.peak < i128::MAX;
            fits.then_some(Self { digits, is_wide: sizes.peak > i64::MAX.into() })
        };
        (0..=most_digits).rev().find_map(at).unwrap_or(Self { digits: 0, is_wide: true })
    }
}
