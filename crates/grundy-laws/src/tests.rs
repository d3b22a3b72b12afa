//! Laws are planted and found again, chance is not taken for one, and printed code gives the table.

use std::process::Command;

use fastrand::Rng;
use grundy::Budget;

use crate::helpers::Sieve;
use crate::{About, Grid, Language, Law, Periods, Span, find_laws};

/// A table of some shape, and the kinds of law that may describe it.
struct Planted {
    kinds: &'static [&'static str],
    about: About,
    spans: Vec<Span>,
    /// The value, or for a law of losing positions 1 if lost.
    law: Truth,
}

type Truth = Box<dyn Fn(&[i64]) -> i64>;

fn digits(n: i64, base: i64) -> Vec<i64> {
    std::iter::successors(Some(n), |n| Some(n / base))
        .take_while(|&n| n > 0)
        .map(|n| n % base)
        .collect()
}

fn valuation(n: i64, base: i64) -> i64 {
    digits(n, base).iter().take_while(|&&digit| digit == 0).count() as i64
}

fn least_prime(n: i64) -> i64 {
    (2..=n.isqrt()).find(|factor| n % factor == 0).unwrap_or(n)
}

const SHAPES: u64 = 24;

fn plant(shape: u64, random: &mut Rng) -> Planted {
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
            &["combined"],
            square,
            Box::new(move |n| valuation(((n[0] - 1) | (n[1] - 1)) + 1, 2) + shift),
        ),
        15 => values(
            &["slices"],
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
            &["combined", "xor"],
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

fn point(spans: &[Span], cell: usize) -> Vec<i64> {
    Grid { spans, values: &[] }.point(cell)[..spans.len()].iter().map(|&it| it as i64).collect()
}

fn laws(spans: &[Span], values: &[i64]) -> Vec<Law> {
    find_laws(Grid { spans, values }, Periods::Sought, &Budget::default()).unwrap()
}

impl Planted {
    fn found(&self, random: &mut Rng) -> Option<Law> {
        let cell = |cell| match (self.about, (self.law)(&point(&self.spans, cell))) {
            (About::Values, value) => value,
            (_, 1) => 0,
            _ => random.i64(1..9),
        };
        laws(
            &self.spans,
            &(0..self.spans.iter().map(|span| span.len).product()).map(cell).collect::<Vec<_>>(),
        )
        .into_iter()
        .next()
    }

    /// Points within the table and, where the law claims to, past it.
    fn probes(&self, law: &Law, random: &mut Rng) -> Vec<Vec<i64>> {
        let mut probe = |index: i64| {
            let axis =
                |(axis, span): (usize, &Span)| match law.closed.contains(&axis) || index < 150 {
                    true => {
                        span.first as i64
                            + if self.spans.len() == 1 { index } else { random.i64(0..1000) }
                                % span.len as i64
                    }
                    false if index % 5 == 0 => 1 << random.u32(8..15),
                    false => random.i64(1..20_000),
                };
            self.spans.iter().enumerate().map(axis).collect()
        };
        (0..300).map(&mut probe).collect()
    }
}

#[test]
fn planted_laws_come_back() {
    let sieve = Sieve::new(40_000);
    for seed in 0..5 * SHAPES {
        let mut random = Rng::with_seed(seed);
        let planted = plant(seed % SHAPES, &mut random);
        let law = planted
            .found(&mut random)
            .unwrap_or_else(|| panic!("shape {}, seed {seed}", seed % SHAPES));
        let text = format!(
            "shape {}, seed {seed}: {}",
            seed % SHAPES,
            law.text(&["a", "b", "c"].map(String::from))
        );
        assert!(
            planted.kinds.contains(&law.kind) && law.about == planted.about && law.proof.is_none(),
            "{} {text}",
            law.kind
        );
        for probe in planted.probes(&law, &mut random) {
            let point: Vec<_> = probe.iter().map(|&it| it.into()).collect();
            assert_eq!(
                law.function.as_ref().unwrap().value(&point, &sieve),
                Some((planted.law)(&probe).into()),
                "{probe:?} {text}"
            );
        }
    }
}

#[test]
fn chance_is_no_law() {
    for seed in 0..1000 {
        let mut random = Rng::with_seed(seed);
        let lens = match seed % 4 {
            0 => vec![random.usize(1..60)],
            1 | 2 => vec![random.usize(60..2000)],
            _ => (0..random.usize(2..4)).map(|_| random.usize(2..24)).collect(),
        };
        let spans: Vec<_> = lens.iter().map(|&len| Span { first: random.u64(..2), len }).collect();
        let (top, style, mut last) = (random.i64(2..12), random.u32(..5), 0);
        let cell = |index: usize| {
            last = match style {
                0 => random.i64(0..top),
                1 => random.i64(0..=index as i64),
                // Mostly zeros, hardly any, and short runs.
                2 => random.i64(0..top) * i64::from(random.u32(..8) == 0),
                3 => random.i64(0..10 * top),
                _ if random.u32(..3) > 0 => last,
                _ => random.i64(0..top),
            };
            last
        };
        let values: Vec<_> = (0..lens.iter().product()).map(cell).collect();
        let found = laws(&spans, &values);
        assert!(found.is_empty(), "seed {seed}: {found:?}");
    }
}

#[test]
fn a_law_that_breaks_late_is_not_reported() {
    let mut values: Vec<_> = (1..=200_000).map(|n| valuation(n, 3) + n / 2).collect();
    values[199_990] += 1;
    assert!(
        laws(&[Span { first: 1, len: values.len() }], &values)
            .iter()
            .all(|law| law.about == About::Losing)
    );
}

/// Runs a program of every law's code, each in a scope of its own, and gives what it prints.
fn run(language: Language, cases: &[(Law, Vec<Vec<i64>>)]) -> Vec<i64> {
    let (mut scopes, mut calls) = (String::new(), String::new());
    for (index, (law, probes)) in cases.iter().enumerate() {
        let names = &["n", "long", "高"].map(String::from)[..law.spans.len()];
        let code = law.code(language, names, "a title \\").unwrap();
        let name = if law.about == About::Values { "grundy" } else { "loses" };
        let rows = |open: &str, close: &str| {
            probes
                .iter()
                .map(|it| format!("{open}{}{close},", format!("{it:?}").trim_matches(['[', ']'])))
                .collect::<String>()
        };
        let call = format!(
            "{name}({})",
            (0..names.len()).map(|it| format!("p[{it}]")).collect::<Vec<_>>().join(", ")
        );
        match language {
            Language::Python => {
                scopes += &format!("{code}\nfor p in [{}]: print(int({call}))\n", rows("[", "]"))
            }
            Language::Cpp => {
                scopes += &format!(
                    "namespace s{index} {{\n{code}\nlong long rows[][3] = {{{}}};\nvoid run() {{ for (auto p : rows) printf(\"%lld\\n\", (long long){call}); }} }}\n",
                    rows("{", "}")
                );
                calls += &format!("s{index}::run();");
            }
            Language::Rust => {
                scopes += &format!(
                    "mod s{index} {{\n{code}\npub fn run() {{ for p in [{}] {{ println!(\"{{}}\", {call} as i64); }} }} }}\n",
                    rows("[", "]")
                );
                calls += &format!("s{index}::run();");
            }
        }
    }
    let (file, text, script) = match language {
        Language::Python => ("laws.py", scopes, "python3 laws.py"),
        Language::Cpp => (
            "laws.cpp",
            format!("#include <cstdio>\n#include <vector>\n{scopes}int main() {{ {calls} }}"),
            "c++ -std=c++11 -Wall -Werror -ftrapv laws.cpp -o cpp && ./cpp",
        ),
        Language::Rust => (
            "laws.rs",
            format!("{scopes}fn main() {{ {calls} }}"),
            "rustc -D warnings laws.rs -o rust && ./rust",
        ),
    };
    let folder = std::env::temp_dir().join(format!("grundy-laws-{}-{file}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(file), text).unwrap();
    let output = Command::new("sh").args(["-c", script]).current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    std::fs::remove_dir_all(folder).unwrap();
    String::from_utf8(output.stdout).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn printed_code_follows_the_law_in_every_language() {
    let (mut cases, mut expected, sieve) = (Vec::new(), Vec::new(), Sieve::new(40_000));
    for seed in 0..2 * SHAPES {
        let mut random = Rng::with_seed(seed);
        let planted = plant(seed % SHAPES, &mut random);
        let law = planted.found(&mut random).unwrap();
        let mut probes = planted.probes(&law, &mut random);
        expected.extend(probes.iter().map(|probe| (planted.law)(probe)));
        // At the end of its range, the formula in 128 bits is the judge.
        for less in (0..9).filter(|_| law.closed.is_empty() && law.kind != "primes") {
            let probe: Vec<_> = (1..=law.spans.len() as i64)
                .map(|axis| 10i64.pow(18) / (1 + less % axis) - less)
                .collect();
            let point: Vec<_> = probe.iter().map(|&it| it.into()).collect();
            expected.push(law.function.as_ref().unwrap().value(&point, &sieve).unwrap() as i64);
            probes.push(probe);
        }
        cases.push((law, probes));
    }
    for language in [Language::Python, Language::Cpp, Language::Rust] {
        let given = run(language, &cases);
        let labels =
            cases.iter().flat_map(|(law, probes)| probes.iter().map(move |probe| (law, probe)));
        let wrong = labels
            .zip(given.iter().zip(&expected))
            .find(|(_, (given, expected))| given != expected);
        assert!(given.len() == expected.len() && wrong.is_none(), "{language:?}: {wrong:?}");
    }
}
