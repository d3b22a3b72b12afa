//! Printed code has the values of its formula, in every language.

use std::process::Command;

use fastrand::Rng;

use super::domains::{labelled, lists, strings};
use super::planted::{SHAPES, plant};
use super::{listed, span};
use crate::domain::trees;
use crate::formula::{Expr, Form, Function, G, N, Op, X, Y};
use crate::helpers::{Helper, Sieve};
use crate::lists::{Aggregate, View};
use crate::{About, Argument, Domain, Language, Law, helpers_in};

type Case = (Law, Vec<Vec<Argument>>);

fn listing<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|it| it.to_string() + ",").collect()
}

fn written(domain: &Domain, argument: &Argument, language: Language) -> String {
    let list = |items: String| match language {
        Language::Python => format!("({items})"),
        Language::Cpp => format!("{{{items}}}"),
        Language::Rust => format!("&[{items}]"),
    };
    let items = argument.items();
    match domain {
        Domain::Numbers(_) => items[0].to_string(),
        Domain::Lists { .. } => list(listing(items)),
        Domain::Strings { alphabet, .. } => {
            let prefix = if language == Language::Cpp && !alphabet.iter().all(char::is_ascii) {
                "U"
            } else {
                ""
            };
            let text: String = items.iter().map(|&it| char::from_u32(it as u32).unwrap()).collect();
            format!("{prefix}\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
        }
        Domain::Trees { labels, .. } if language == Language::Python => {
            let token = |&item: &i64| match (item, labels) {
                (Argument::END, Some(_)) => ")),".into(),
                (Argument::END, None) => "),".into(),
                (_, Some(_)) => format!("({item},("),
                _ => "(".into(),
            };
            items.iter().map(token).collect::<String>().trim_end_matches(',').into()
        }
        Domain::Trees { labels, .. } => {
            let parents =
                list(listing(trees::parents(&Vec::from_iter(items.iter().map(|&it| it.into())))));
            let own =
                labels.map(|_| format!(",{}", list(listing(items.iter().filter(|&&it| it >= 0)))));
            parents + &own.unwrap_or_default()
        }
    }
}

/// Runs a program of every law's code, each in a scope of its own, and gives what it prints. In
/// Python the law's expression must agree.
fn run(language: Language, cases: &[Case]) -> Vec<i128> {
    let (mut scopes, mut calls) = (String::new(), String::new());
    for (index, (law, probes)) in cases.iter().enumerate() {
        let names = &["x", "long", "高"].map(String::from)[..law.domains.len()];
        let code = law.code(language, names, "a title \\").unwrap();
        let name = if law.about == About::Values { "grundy" } else { "loses" };
        let arguments = |probe: &Vec<Argument>| {
            Vec::from_iter(law.domains.iter().zip(probe).map(|it| written(it.0, it.1, language)))
                .join(",")
        };
        let each = |call: &dyn Fn(String) -> String| {
            probes.iter().map(arguments).map(call).collect::<String>()
        };
        match language {
            Language::Python => {
                scopes += &format!("exec({code:?}, code := {{}})\n");
                let same = law.expression(names).map_or(format!("code[{name:?}]"), |it| {
                    let helpers = format!("from math import *\nfrom functools import reduce\nfrom operator import xor\n{}", helpers_in(&it, |_| false));
                    scopes += &format!("exec({helpers:?}, helpers := {{}})\n");
                    format!("eval({:?}, helpers)", format!("lambda {}: {it}", names.join(",")))
                });
                scopes += &format!(
                    "for p in [{}]:\n assert {same}(*p) == code[{name:?}](*p)\n print(int(code[{name:?}](*p)))\n",
                    each(&|it| format!("[{it}],"))
                );
            }
            Language::Cpp => {
                let prints = each(&|it| format!("printf(\"%lld\\n\", (long long){name}({it}));"));
                scopes += &format!("namespace s{index} {{\n{code}\nvoid run() {{ {prints} }} }}\n");
            }
            Language::Rust => {
                let prints = each(&|it| format!("crate::show({name}({it}) as i64);"));
                scopes += &format!("mod s{index} {{\n{code}\npub fn run() {{ {prints} }} }}\n");
            }
        }
        calls += &format!("s{index}::run();");
    }
    let (file, text, script) = match language {
        Language::Python => ("laws.py", scopes, "python3 laws.py"),
        Language::Cpp => (
            "laws.cpp",
            format!(
                "#include <algorithm>\n#include <cstdio>\n#include <string>\n#include <vector>\n{scopes}int main() {{ {calls} }}"
            ),
            "c++ -std=c++17 -pedantic -Wall -Werror -ftrapv -D_GLIBCXX_ASSERTIONS laws.cpp -o cpp && ./cpp",
        ),
        Language::Rust => (
            "laws.rs",
            format!("{scopes}fn show(it: i64) {{ println!(\"{{it}}\") }}\nfn main() {{ {calls} }}"),
            "rustc -D warnings laws.rs -o rust && ./rust",
        ),
    };
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(file), text).unwrap();
    let output = Command::new("sh").args(["-c", script]).current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{:.3000}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

/// The formula in 128 bits is the judge, where it has a value.
fn assert_printed_right(mut cases: Vec<Case>) {
    let sieve = Sieve::new(40_000);
    let value =
        |law: &Law, probe: &[Argument]| law.function.as_ref().unwrap().value_at(probe, &sieve);
    for (law, probes) in &mut cases {
        probes.retain(|probe| value(law, probe).is_some());
        assert!(!probes.is_empty(), "{law:?}");
        let latex =
            law.latex(&["x", "a_$", "高"].map(String::from)[..law.domains.len()], "").unwrap();
        assert_eq!(latex.matches(r"\left").count(), latex.matches(r"\right").count(), "{latex}");
    }
    for language in [Language::Python, Language::Cpp, Language::Rust] {
        let mut given = run(language, &cases).into_iter();
        for (law, probe) in
            cases.iter().flat_map(|(law, probes)| probes.iter().map(move |it| (law, it)))
        {
            assert_eq!(given.next(), value(law, probe), "{language:?} at {probe:?}: {law:?}");
        }
    }
}

#[test]
fn the_laws_of_numbers_are_printed_right() {
    let case = |seed| {
        let mut random = Rng::with_seed(seed);
        let planted = plant(seed % SHAPES, &mut random);
        let law = planted.found(&mut random).unwrap();
        let mut probes: Vec<_> = planted.probes(&law, &mut random).into_iter().step_by(4).collect();
        for less in if law.closed.is_empty() { 0..9 } else { 0..0 } {
            probes.push(
                (1..=law.domains.len() as i64)
                    .map(|axis| 10i64.pow(18) / (1 + less % axis) - less)
                    .collect(),
            );
        }
        (law, probes.into_iter().map(|it| it.into_iter().map(Argument::Number).collect()).collect())
    };
    assert_printed_right((0..2 * SHAPES).map(case).collect());
}

#[test]
fn every_operation_on_lists_is_printed_right() {
    use Aggregate::*;
    use View::*;
    // It depends on every entry of a list, and on their order.
    let digest = |list: Expr| {
        let step = G.op(Op::Mul, 7).plus(X.op(Op::Mul, X)).plus(X).plus(1).op(Op::Mod, 1009);
        Expr::Form(Form::Fold, vec![step, Expr::Int(0), list])
    };
    let (list, number, tree) = (lists(5, 0, 4), Domain::Numbers(span(0, 3000)), labelled(6, 2));
    let mut all: Vec<(Domain, Expr)> = Vec::new();
    let views =
        [Sorted, Reversed, Distinct, EvenPlaces, OddPlaces, Rest, Counts, Steps, Runs, RisingRuns];
    let views = views.into_iter().chain([
        Records,
        Nonzero,
        PrefixSums,
        Cancelled,
        PairDifferences,
        BitCounts,
    ]);
    all.extend(views.map(|view| (list.clone(), digest(N.view(view, None)))));
    all.extend([Places, Pieces].map(|view| (list.clone(), digest(N.view(view, Some(1.into()))))));
    all.extend(
        [Digits, Quotients].map(|view| (number.clone(), digest(N.view(view, Some(13.into()))))),
    );
    all.extend([Primes, Fibonaccis].map(|view| (number.clone(), digest(N.view(view, None)))));
    all.extend(
        [Depths, Sizes, Degrees, Heights, Paths]
            .map(|view| (labelled(8, 0), digest(N.view(Parents, None).view(view, None)))),
    );
    let aggregates =
        [Length, Entry(1), Entry(-2), Total, XorAll, OrAll, GcdAll, Largest, Smallest, Mex];
    let aggregates = aggregates.into_iter().chain([PlaceOfLargest, PlaceOfSmallest, LeadingCount]);
    all.extend(aggregates.map(|it| (list.clone(), X.op(Op::Mod, 3).over(&[N]).aggregate(it))));
    for (partner, quantifier) in [Indices, Rest, Reversed].into_iter().zip([All, Any, Total]) {
        all.push((
            list.clone(),
            X.op(Op::Le, Y).over(&[N, N.view(partner, None)]).aggregate(quantifier),
        ));
    }
    for alphabet in ["a\"\\", "黑白 "] {
        let last = Expr::Symbol(alphabet.chars().last().unwrap());
        all.push((
            strings(5, alphabet),
            digest(N.view(Pieces, Some(last.clone())))
                .plus(N.aggregate(Entry(-1)).op(Op::Eq, last)),
        ));
    }
    all.push((strings(4, "059"), digest(N.view(Numerals, None))));
    let inner = Function { cases: vec![(N.op(Op::Lt, Expr::Arg(1)), N)], otherwise: Expr::Int(5) }
        .at(&[G.plus(X), Y]);
    all.push((tree.clone(), Expr::Form(Form::TreeFold(XorAll), vec![inner, G.plus(X), N])));
    all.push((
        tree,
        X.op(Op::Mul, Y)
            .over(&[N.view(Labels, None), N.view(Parents, None).view(Depths, None)])
            .aggregate(Total),
    ));
    all.push((
        number.clone(),
        N.with(Helper::NimProduct, &N.op(Op::Div, 3)).plus(N.call(Helper::Distance, &[99])),
    ));
    all.push((
        number.clone(),
        Expr::Call(
            Helper::CountTerms,
            Some([9, 18].into()),
            vec![N, 0.into(), 18.into(), 0.into()],
        ),
    ));
    all.push((
        number,
        Expr::Form(Form::List, vec![N, 7.into()]).view(Sorted, None).aggregate(Entry(0)),
    ));

    let mut random = Rng::with_seed(0);
    let case = |(domain, expr): (Domain, Expr)| {
        let values = &listed(std::slice::from_ref(&domain))[0];
        let probes = (0..24).map(|_| vec![values.at(random.usize(..values.len))]).collect();
        (Law { domains: vec![domain], ..Law::new("planted", expr.into()) }, probes)
    };
    let mut cases: Vec<Case> = all.into_iter().map(case).collect();
    // A sum of the largest entries needs more than 64 bits.
    let huge = vec![vec![Argument::Items(vec![10i64.pow(18); 31].into())]];
    let sum = N.aggregate(Total).op(Op::Mod, 7).op(Op::Eq, 3);
    cases.push((
        Law { domains: vec![list], about: About::Losing, ..Law::new("planted", sum.into()) },
        huge,
    ));
    assert_printed_right(cases);
}
