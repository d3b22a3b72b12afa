//! Laws are planted and found again, chance is not taken for one, and printed code gives the table.

mod planted;

use std::process::Command;

use fastrand::Rng;
use grundy_core::Budget;

use self::planted::{Planted, SHAPES, plant, valuation};
use crate::helpers::Sieve;
use crate::{About, Grid, Language, Law, Periods, Span, find_laws};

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
    let spans = [Span { first: 1, len: values.len() }];
    assert!(laws(&spans, &values).iter().any(|law| law.about == About::Values));
    values[199_990] += 1;
    assert!(laws(&spans, &values).iter().all(|law| law.about == About::Losing));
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
        for less in if law.closed.is_empty() && law.kind != "primes" { 0..9 } else { 0..0 } {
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
