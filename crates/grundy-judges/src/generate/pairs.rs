//! Inputs of the problems on pairs of numbers.

use super::draws::Draws;
use super::heaps::fibonacci_number;
use super::{Framing, Generator, counted_lines, row};

/// Pairs on and beside the losing rays. Where their difference is a Fibonacci number, its product
/// with the golden ratio is nearest to a whole number, and floating point is likeliest to be wrong.
pub const POJ1067: Generator = Generator::new(Framing::UntilEnd, 10_000, |draws| {
    const MOST: u64 = 1_000_000_000;
    const WIDEST: u64 = MOST * 381 / 1000;
    let mut pair = match draws.index(4) {
        0 => [draws.number(0..=MOST), draws.number(0..=MOST)],
        kind => {
            let difference =
                if kind == 1 { draws.number(0..=WIDEST) } else { fibonacci_number(draws, WIDEST) };
            let lost = u64::midpoint(difference, (5 * difference * difference).isqrt());
            let small = lost.saturating_add_signed([0, 0, 1, -1][draws.index(4)]);
            [small, small + difference]
        }
    };
    pair.rotate_left(draws.index(2));
    row(pair)
});

pub const HDU3595: Generator = Generator::new(Framing::UntilEnd, 100, |draws| {
    let pair = |draws: &mut Draws, _| row([draws.number(0..=1000), draws.number(0..=1000)]);
    counted_lines(&draws.list(1..=1000, pair))
});

pub const HDU1729: Generator = Generator::new(Framing::UntilMark("0"), 1000, |draws| {
    let mut boxes = draws.list(1..=50, |draws, _| {
        let size = draws.number(1..=1_000_000);
        // The value changes its rule near the square root.
        let stones = if draws.one_in(2) {
            size.isqrt().saturating_sub(draws.any(0..=2))
        } else {
            draws.number(0..=size)
        };
        row([size, stones])
    });
    super::often_double(draws, &mut boxes);
    counted_lines(&boxes)
});

pub const YOSUPO_NIM_PRODUCT_64: Generator = Generator::new(Framing::Counted, 1_000_000, |draws| {
    row([draws.number(0..=u64::MAX), draws.number(0..=u64::MAX)])
})
.with_many_answers();
