//! Records in both engines.

use grundy_syntax::Position;

use super::{methods_agree, moves, open, options, try_open};
use crate::Choice;

const CLASSES: &str = r#"
import collections, dataclasses
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple
Pair = collections.namedtuple('Two', 'a, b')
class Cell(collections.namedtuple('Base', ['row', 'count'])):
    def up(self, by=1): return self._replace(row=self.row - by)
class Turn(NamedTuple):
    "Whose turn it is."
    a: int
    who: str = 'left'
    @property
    def b(self): return len(self.who)
@dataclass(frozen=True, order=True)
class Heap:
    a: int
    b: tuple = ()
    def smaller(self):
        for a in range(self.a): yield replace(self, a=a)
    def depth(self): return self.a and 1 + Heap(self.a - 1).depth()
    def copy(self): return self.a
@dataclasses.dataclass
class Loose:
    a: list
    b: int = -1
class Row:
    __slots__ = ('first', 'rest')
    def __init__(self, items, shift=0):
        self.first, self.rest = min(items) + shift, tuple(sorted(items)[1:])
    def __eq__(self, other):
        if not isinstance(other, Row): return NotImplemented
        return (self.first, self.rest) == (other.first, other.rest)
    def __hash__(self): return hash(self.rest)
    def size(self): return 1 + len(self.rest)
START, ROW = Pair(1, (2, 3)), [Pair(k, 0) for k in range(12)]
@cache
def kept(item): return item, Turn(2)
"#;

fn rule(value: &str) -> String {
    format!("{CLASSES}def moves(n):\n    yield {value}\n")
}

/// CPython's engine writes a record by its `repr`.
#[test]
fn the_native_engine_lists_and_writes_what_cpython_does() {
    for value in [
        "Pair(n, b=(n, [1, 'ab'])), Turn(n), Heap(b=(Heap(n),), a=None), Loose([n]), Cell(n, n).up(by=2)",
        "[(it.a, it.b) for it in list([Pair(n, 1), Turn(n, 'x'), Heap(n), Loose(n), START])]",
        "Cell(n, 2).count, Pair(n, n).count(n), Heap(n).copy(), [n].copy(), Heap(n).depth()",
        "tuple(Heap(n, (1,)).smaller()), tuple(map(Heap, range(n))), Pair(*(n, 2))._replace(b=n, a=0)",
        "tuple(Pair(n, 1)), Pair(n, 1)[:], Pair(n, 1) + (), Pair(n, 1) * 1, (*START,), tuple(START), START",
        "ROW[n], ROW[n].a, [pair for pair in ROW if pair.a < n], len(ROW[n]), [a + b for a, b in ROW]",
        "Pair(n, 1) == (n, 1), Pair(n, 'x') == Turn(n, 'x'), Heap(n) == (n, ()), Heap(n, 1) == Loose(n, 1)",
        "Heap(n) == Heap(2), Loose([n]) != Loose([2]), Heap(n) in {Heap(2), Heap(5)}, (n, 0) in set(ROW)",
        "sorted([Heap(n, (2,)), Heap(2, (1,)), Heap(1, ())]), max(Pair(n, 0), Pair(1, 1)), bool(Heap(n))",
        "[(isinstance(it, Pair), isinstance(it, (Heap, tuple))) for it in list([n, (n, 1), START, Heap(n), Loose(n)])]",
        "kept(Heap(n))[0].a, kept(Pair(n, n))",
        "Row([3, n, 1], shift=n), Row((n, 2)).size(), Row([n, 2]) == Row([2, n]), len({Row([n]), Row([2])})",
        "split(Heap(n), Turn(n))",
    ] {
        let [native, python] =
            [Choice::Native, Choice::Python].map(|choice| open(&rule(value), choice));
        for position in [0, 2, 5].map(|n| Position::from_point(&[n])) {
            assert_eq!(
                moves(&native, &position).unwrap(),
                moves(&python, &position).unwrap(),
                "{value}"
            );
        }
    }
}

#[test]
fn what_cpython_refuses_is_not_answered() {
    for value in [
        "len(Heap(n))",
        "Heap(n)[0]",
        "[*Heap(n)]",
        "n in Heap(n)",
        "Heap(n) + Heap(n)",
        "{Loose(n)}",
        "Loose(n) < Loose(n + 1)",
        "Heap(n) < (n, ())",
        "Heap(n)._replace(a=1)",
        "replace(Heap(n), c=1)",
        "Cell(n, 1).count(1)",
        "Turn(n).b()",
        "Pair(n)",
        "Pair(n, n).who",
        "(n, n).a",
        "n.a",
        "replace(Row([n]))",
    ] {
        for choice in [Choice::Native, Choice::Python] {
            assert!(
                moves(&open(&rule(value), choice), &Position::from_point(&[5])).is_err(),
                "{value}"
            );
        }
    }
}

#[test]
fn a_class_that_is_more_than_its_fields_is_left_to_cpython() {
    for class in [
        "@dataclass(eq=False)\nclass P:\n    a: int",
        "@dataclass\nclass P:\n    a: int\n    def __eq__(self, other): return True",
        "@dataclass\nclass P:\n    a: int\n    b: 'ClassVar[int]' = 1",
        "@dataclass\nclass P:\n    a: int = 0\n    b: int",
        "@dataclass\nclass P:\n    a: int\n    b: list = []",
        "@dataclass\nclass P:\n    a: int\n    def a(self): pass",
        "@dataclass\nclass P(Heap):\n    c: int",
        "@cache\nclass P:\n    a: int",
        "class P(tuple):\n    a: int",
        "P = collections.namedtuple('P', 'a class')",
        "P = collections.namedtuple('Two', 'a')",
        "Other, Heap = Heap, 0",
        "__k = 1\n@dataclass\nclass P:\n    a: int\n    def k(self): return __k\nP(0).k()",
        "class P:\n    def __init__(s, a): s.a = a\n    def __eq__(s, o): return isinstance(o, P) and s.a == o.a\n    def __hash__(s): return id(s)",
        "def is_start(p): return p is START",
        "class P:\n    def __init__(self, a): self.a = a",
    ] {
        let text = format!("{CLASSES}{class}\ndef moves(n): return []");
        assert!(try_open(&text, Choice::Native).is_err(), "{class}");
    }
}

#[test]
fn a_class_written_out_is_a_record_if_it_compares_just_its_fields() {
    for (init, eq, is_record) in [
        ("s.a = a; s.b = b", "s.a == o.a and s.b == o.b", true),
        ("s.a, s.b = b, a", "isinstance(o, P) and (s.b, s.a) == (o.b, o.a)", true),
        ("s.a = a; s.b = b", "s.a == o.a", false),
        ("s.a = a; s.b = b", "s.a == o.a or s.b == o.b", false),
        ("s.a = a; s.b = b", "(s.a, s.b) == (o.b, o.a)", false),
        ("s.a = a; s.b = b; s.a = 0", "s.a == o.a and s.b == o.b", false),
        ("s.a = a; s.b = s.a", "s.a == o.a and s.b == o.b", false),
    ] {
        let text = format!(
            "class P:\n    def __init__(s, a, b): {init}\n    def __eq__(s, o): return {eq}\n    \
             def __hash__(s): return 0\ndef moves(n): yield P(n, 1), P(n, 1) == P(n, 2)"
        );
        let [auto, python] = [Choice::Auto, Choice::Python].map(|choice| open(&text, choice));
        let position = Position::from_point(&[5]);
        assert_eq!(moves(&auto, &position).unwrap(), moves(&python, &position).unwrap(), "{text}");
        assert_eq!(auto.used_python(), !is_record, "{text}");
    }
}

#[test]
fn cpython_goes_on_from_a_record_of_the_native_engine() {
    let text =
        format!("{CLASSES}def moves(p):\n    yield p.b[0].b, p.b[1].a + p.b[2].first, p.a * 2**62");
    let rule = open(&text, Choice::Auto);
    let [small, large] = [1, 4]
        .map(|a| rule.read(&format!("Heap({a}, (Turn(1), Pair(4, 8), Row([2], 1)))")).unwrap());
    assert_eq!(
        format!("{:?}", options(&rule, &small).unwrap()),
        format!("[[(4,7,{})]]", 1u128 << 62)
    );
    assert!(!rule.used_python());
    assert_eq!(
        format!("{:?}", options(&rule, &large).unwrap()),
        format!("[[(4,7,{})]]", 1u128 << 64)
    );
}

#[test]
fn a_named_tuple_is_spread_over_the_parameters() {
    let body =
        "for k in range(a): yield Pair(k, b)\n    if b: yield Cell(b, 0).up().row, Heap(a).a";
    methods_agree(&format!("{CLASSES}def moves(a, b):\n    {body}"), &[(0, 12), (0, 12)]);
}
