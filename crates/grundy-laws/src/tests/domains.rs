//! Lists, strings, trees and constants: what their domains hold, and laws that are planted in them.

use std::num::NonZeroUsize;

use grundy_core::Budget;

use super::{Known, listed, span};
use crate::domain::trees;
use crate::{About, Argument, Domain};

pub(super) fn lists(longest: u64, least: u64, greatest: u64) -> Domain {
    Domain::Lists { lengths: span(1, longest), entries: span(least, greatest) }
}

pub(super) fn strings(longest: u64, alphabet: &str) -> Domain {
    Domain::Strings { lengths: span(1, longest), alphabet: alphabet.chars().collect() }
}

pub(super) fn labelled(largest: u64, labels: u64) -> Domain {
    Domain::Trees { sizes: span(1, largest), labels: (labels > 0).then(|| span(0, labels)) }
}

#[test]
fn a_domain_lists_each_value_once_and_the_smaller_first() {
    // The counts of trees are sums of the OEIS's A000081 and A038055.
    let cases = [
        (lists(3, 1, 4), 84),
        (strings(4, "ab"), 30),
        (strings(5, "a"), 5),
        (labelled(9, 0), 486),
        (labelled(5, 1), 286),
    ];
    for (domain, count) in cases {
        let all = &listed(std::slice::from_ref(&domain))[0];
        let values: Vec<_> = (0..all.len).map(|index| all.at(index)).collect();
        assert_eq!((domain.count(), values.len()), (Some(count as u128), count), "{domain}");
        assert!(values.iter().all(|it| domain.contains(it)));
        assert!(values.is_sorted_by(|a, b| (domain.measure(a), a) < (domain.measure(b), b)));
    }
    assert_eq!([lists(200, 0, 9).count(), labelled(9999, 0).count()], [None, None]);
}

/// The value of the root, from each vertex's label and the values of its children.
fn over_tree(tree: &Argument, value: fn(i64, &[i64]) -> i64) -> i64 {
    let parents = trees::parents(&Vec::from_iter(tree.items().iter().map(|&it| it.into())));
    let labels: Vec<_> = tree.items().iter().filter(|&&it| it >= 0).collect();
    let mut children = vec![Vec::new(); parents.len()];
    for vertex in (1..parents.len()).rev() {
        let own = value(*labels[vertex], &children[vertex]);
        children[parents[vertex] as usize].push(own);
    }
    value(*labels[0], &children[0])
}

fn xor(all: impl IntoIterator<Item = i64>) -> i64 {
    all.into_iter().fold(0, |xor, it| xor ^ it)
}

type Game = fn(&[Argument]) -> i64;

fn number(position: &[Argument], axis: usize) -> i64 {
    position[axis].items()[0]
}

#[test]
fn laws_come_back_as_an_editorial_would_write_them() {
    let numbers = |first, last| Domain::Numbers(span(first, last));
    let cases: [(Vec<Domain>, usize, About, Game, &str); 11] = [
        (
            vec![numbers(0, 40); 2],
            0,
            About::Losing,
            |it| number(it, 0) ^ number(it, 1),
            "loses(a, b) = a == b",
        ),
        (
            vec![numbers(0, 40); 2],
            0,
            About::Losing,
            |it| number(it, 0) / (number(it, 1) + 1),
            "loses(a, b) = a <= b",
        ),
        (
            vec![numbers(0, 80), numbers(1, 6), numbers(1, 9)],
            2,
            About::Values,
            |it| number(it, 0) % (number(it, 1) + number(it, 2)) / number(it, 1),
            "g(a, b, c) = a % (b + c) // b",
        ),
        (
            vec![lists(4, 0, 6)],
            0,
            About::Values,
            |it| xor(it[0].items().iter().skip(1).step_by(2).copied()),
            "g(a) = reduce(xor, a[1::2], 0)",
        ),
        (
            vec![lists(4, 1, 6)],
            0,
            About::Losing,
            |it| it[0].items().iter().map(|it| it % 2).sum(),
            "loses(a) = all(x % 2 == 0 for x in a)",
        ),
        (
            vec![lists(3, 0, 9), numbers(1, 4)],
            1,
            About::Values,
            |it| xor(it[0].items().iter().map(|x| x % (number(it, 1) + 1))),
            "g(a, b) = reduce(xor, [x % (b + 1) for x in a], 0)",
        ),
        // No small term gives these values, so they are solved as equations.
        (
            vec![lists(3, 1, 9)],
            0,
            About::Values,
            |it| xor(it[0].items().iter().map(|x| [0, 1, 0, 1, 2, 3, 2][*x as usize % 7])),
            "g(a) = reduce(xor, [[0, 1, 0, 1, 2, 3, 2][x % 7] for x in a], 0)",
        ),
        (
            vec![strings(6, "abc")],
            0,
            About::Losing,
            |it| (it[0].items().first() != it[0].items().last()).into(),
            "loses(a) = a[0] == a[-1]",
        ),
        (
            vec![labelled(9, 0)],
            0,
            About::Values,
            |it| over_tree(&it[0], |_, children| xor(children.iter().map(|it| it + 1))),
            "g(a) = f(a); f(v) = reduce(xor, [f(c) + 1 for c in children(v)], 0)",
        ),
        (
            vec![lists(5, 0, 4)],
            0,
            About::Values,
            |it| it[0].items().iter().fold(0, |g, x| (g - x).abs()),
            "g(a) = reduce(lambda g, x: abs(g - x), a, 0)",
        ),
        // Within the table, the sum alone would do.
        (
            vec![lists(4, 0, 3)],
            0,
            About::Values,
            |it| it[0].items().iter().map(|x| x % 5).sum(),
            "g(a) = sum(x % 5 for x in a)",
        ),
    ];
    for (domains, constants, about, game, expected) in cases {
        let names = &["a", "b", "c"].map(String::from)[..domains.len()];
        let found = Known(&game).laws(&domains, constants, about, &Budget::default()).laws;
        assert_eq!(found.first().map(|law| law.text(names)).unwrap_or_default(), expected);
    }
}

#[test]
fn threads_do_not_change_a_law() {
    let game: Game = |it| {
        it[0].items().iter().max().unwrap() % 3 + it[0].items().len() as i64 / 2 * it[0].items()[0]
    };
    let [one, many] = [1, 8].map(|threads| {
        let budget = Budget::default().threads(NonZeroUsize::new(threads).unwrap());
        format!("{:?}", Known(&game).laws(&[lists(5, 1, 4)], 0, About::Values, &budget).laws)
    });
    assert_eq!(one, many);
    assert!(one.contains("Largest"));
}
