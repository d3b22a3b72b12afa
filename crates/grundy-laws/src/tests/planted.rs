//! Random tables that follow a law of each shape.

use crate::{About, Span};
use fastrand::Rng;

/// A table of some shape, and the kinds of law that may describe it.
pub(super) struct Planted {
    pub(super) kinds: &'static [&'static str],
    pub(super) about: About,
    pub(super) spans: Vec<Span>,
    /// The value, or for a law of losing positions 1 if lost.
    pub(super) law: Truth,
}

type Truth = Box<dyn Fn(&[i64]) -> i64>;

fn digits(n: i64, base: i64) -> Vec<i64> {
    std::iter::successors(Some(n), |n| Some(n / base))
        .take_while(|&n| n > 0)
        .map(|n| n % base)
        .collect()
}

pub(super) fn valuation(n: i64, base: i64) -> i64 {
    digits(n, base).iter().take_while(|&&digit| digit == 0).count() as i64
}

fn least_prime(n: i64) -> i64 {
    (2..=n.isqrt()).find(|factor| n % factor == 0).unwrap_or(n)
}

pub(super) const SHAPES: u64 = 24;

pub(super) fn plant(shape: u64, random: &mut Rng) -> Planted {
    let (base, shift, small) = (random.i64(2..=5), random.i64(0..=1), random.i64(1..=3));
    let cycle: Vec<_> = (0..random.i64(5..30))
        .map(|index| if index < 2 { index } else { random.i64(0..6) })
        .collect();
    let early: Vec<_> = (0..random.usize(..40)).map(|_| random.i64(0..9)).collect();
    let periodic =
        move |n: i64| early.get(n as usize).copied().unwrap_or(cycle[n as usize % cycle.len()]);
    let line = vec![Span { first: 1, len: random.usize(700..1500) }];
    let square = vec![Span { first: 1, len: random.usize(64..90) }; 2];
    let values = |kinds, spans, law| Planted { kinds, about: About::Values, spans, law };
    let losing = |kinds, spans, law| Planted { kinds, about: About::Losing, spans, law };
    let golden = move |k: i64| ((2 - small) * k + ((small * small + 4) * k * k).isqrt()) / 2;
    match shape {
        0 => values(&["period"], line, Box::new(move |n| periodic(n[0]))),
        1 => values(
            &["period"],
            line,
            Box::new(move |n| n[0] / base * small + [2, 0, 5, 1, 1][(n[0] % base) as usize]),
        ),
        2 => values(
            &["self-similar", "digits"],
            line,
            Box::new(move |n| {
                let chain = std::iter::successors(Some(n[0]), |n| {
                    (n % base == 1 && *n > 1).then_some(n / base)
                });
                chain.last().map_or(0, |n| n - n / base)
            }),
        ),
        3 => values(
            &["self-similar", "digits"],
            line,
            Box::new(move |n| if n[0] % 2 == 1 { 0 } else { 1 + (valuation(n[0], 2) + shift) % 2 }),
        ),
        4 => values(
            &["digits", "self-similar"],
            line,
            Box::new(move |n| small * valuation(n[0] + shift, base)),
        ),
        5 => values(
            &["digits", "self-similar"],
            line,
            Box::new(move |n| {
                2 * n[0] + (digits(n[0] + shift, base.min(3) * 2 - 2).iter().sum::<i64>() + 1) % 2
            }),
        ),
        6 => values(
            &["digits", "self-similar"],
            line,
            Box::new(move |n| {
                digits(n[0], base + 1).into_iter().find(|&it| it > 0).unwrap() + small
            }),
        ),
        7 => values(
            &["primes"],
            line,
            Box::new(move |n| {
                if n[0] % 2 == 0 {
                    0
                } else {
                    (2..=least_prime(n[0])).filter(|&it| least_prime(it) == it).count() as i64
                        + shift
                }
            }),
        ),
        8 => values(
            &["primes"],
            line,
            Box::new(move |n| {
                small
                    * (2..=n[0])
                        .filter(|&it| n[0] % it == 0 && least_prime(it) == it)
                        .map(|it| valuation(n[0], it))
                        .sum::<i64>()
            }),
        ),
        9 => values(
            &["roots"],
            line,
            Box::new(move |n| {
                (0..).find(|k| (k + 1) * (k + 2) / 2 > n[0] + shift).unwrap() + small
            }),
        ),
        10 => values(
            &["runs"],
            line,
            Box::new(move |n| {
                [7 + base, 50 + small, 290].iter().filter(|&&end| n[0] >= end).count() as i64 * 7
                    % 4
            }),
        ),
        11 => values(
            &["xor", "combined"],
            square,
            Box::new(move |n| (n[0] - shift) ^ (n[1] % (base + 1))),
        ),
        12 => values(&["sum"], square, Box::new(move |n| small * n[0] + valuation(n[1], 2))),
        13 => values(
            &["axis-periods"],
            square,
            Box::new(move |n| (n[0] % (base + 1) * (n[1].max(3) % 7) + n[1] % 7) % 5),
        ),
        14 => values(
            &["combined", "self-similar"],
            square,
            Box::new(move |n| valuation(((n[0] - 1) | (n[1] - 1)) + 1, 2) + shift),
        ),
        15 => values(
            &["slices", "cases"],
            vec![line[0], Span { first: 0, len: 3 }],
            Box::new(move |n| [n[0] / base, valuation(n[0], 2), n[0] % 7][n[1] as usize]),
        ),
        16 => losing(&["period"], line, Box::new(move |n| (periodic(n[0]) == 0).into())),
        17 => losing(
            &["recurrence", "self-similar", "digits"],
            line,
            Box::new(move |n| {
                (n[0] % 2 == 1
                    || n[0] == 1 << valuation(n[0], 2) && valuation(n[0], 2) % 2 == shift)
                    .into()
            }),
        ),
        18 => losing(
            &["recurrence"],
            line,
            Box::new(move |n| {
                let mut terms =
                    std::iter::successors(Some((small, small + base)), |&(a, b)| Some((b, a + b)));
                (terms.find(|it| it.0 >= n[0]).unwrap().0 == n[0]).into()
            }),
        ),
        19 => losing(
            &["beatty"],
            square,
            Box::new(move |n| {
                let gap = (n[0] - n[1]).abs();
                (gap % small == 0 && n[0].min(n[1]) == golden(gap / small)).into()
            }),
        ),
        20 => losing(
            &["cone"],
            square,
            Box::new(move |n| {
                let (x, y) = (n[0].min(n[1]), n[0].max(n[1]));
                (x != y && y * y - small * x * y - x * x < 0).into()
            }),
        ),
        21 => values(
            &["bits"],
            vec![Span { first: 0, len: 1 << 14 }],
            Box::new(move |n| {
                (0..)
                    .zip(digits(n[0], 2))
                    .fold(0, |all, (place, bit)| all ^ (bit * (small * place + base)))
            }),
        ),
        22 => values(
            &["cases", "combined", "xor"],
            square,
            Box::new(move |n| if n[0] == 1 { n[1] % base } else { n[0] ^ n[1] }),
        ),
        _ => losing(
            &["xor", "combined"],
            vec![Span { first: 1, len: 17 }; 3],
            Box::new(move |n| ((n[0] - shift) ^ n[1] ^ (n[2] + 1) == 0).into()),
        ),
    }
}
