"""Python functions as rules."""

import collections
import functools
import importlib
import math
import traceback
from dataclasses import dataclass, field, replace
from math import isqrt
from typing import NamedTuple

import grundy
import pytest
from grundy import split

TAKES = (1, 3, 4)


def subtract(n):
    for take in TAKES:
        if take <= n:
            yield n - take


def kayles(n: int, most=2):
    for take in range(1, most + 1):
        for left in range(n - take + 1):
            yield split(left, n - take - left)


@functools.cache
def root(n):
    return isqrt(n)


def squares(n):
    return [grundy.split(n - k * k, math.gcd(k, 2) - 1) for k in range(1, root(n) + 1)]


def up_to(most):
    def moves(n):
        yield from range(max(0, n - most), n)

    return moves


TWO_ON_A_LINE = [lambda n: range(n), lambda n: range(n // 2, n)]


@pytest.mark.parametrize("rule", [subtract, kayles, squares, up_to(3), up_to(5), *TWO_ON_A_LINE])
def test_plain_functions_are_compiled_and_agree_with_cpython(rule):
    assert grundy.solve(rule, 100).engine == "native"
    assert grundy.solve(rule, 100, engine="python").engine == "python"
    assert grundy.table(rule, range(200)).tolist() == grundy.table(rule, range(200), engine="python").tolist()


def test_names_have_their_present_values(monkeypatch):
    assert grundy.pattern(subtract)[0].period == 7
    monkeypatch.setitem(globals(), "TAKES", [1, 2])
    assert grundy.pattern(subtract)[0].period == 3
    monkeypatch.setitem(globals(), "range", lambda *_: [])
    assert grundy.solve(kayles, 7).value == 0


def test_a_file_that_changed_since_its_import_is_not_trusted(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "edited.py").write_text("def moves(n):\n    yield from range(max(0, n - 2), n)\n")
    moves = importlib.import_module("edited").moves
    (tmp_path / "edited.py").write_text("def moves(n):\n    yield from range(max(0, n - 30), n)\n")
    answer = grundy.solve(moves, 10)
    assert (answer.value, answer.engine) == (1, "python")
    assert grundy.solve(tmp_path / "edited.py", 10).value == 10


@dataclass(frozen=True)
class Heap:
    size: int

    def smaller(self):
        return [Heap(size) for size in range(self.size)]


def test_any_callable_and_any_position():
    assert grundy.solve(functools.partial(kayles, most=2), 11).value == 6
    assert grundy.solve(eval("lambda n: range(n)"), 9).value == 9
    answer = grundy.solve(Heap.smaller, Heap(5), Heap(3), "+", "nim", 1)
    assert (answer.value, answer.moves[0].to) == (7, (Heap(2),))
    assert grundy.solve(lambda s: [s - {x} for x in s], frozenset("abc")).moves[0].to[0] < frozenset("abc")
    assert grundy.solve(lambda s: [s[1:]] if s else [], "\uff10,1").moves[0].to == (",1",)
    assert grundy.solve(lambda a, b: [(a - 1, b)] * (a > 0), (1, 10**30)).moves[0].to == ((0, 10**30),)


Point = collections.namedtuple("Place", "a b", defaults=[0])


class Named(NamedTuple):
    a: int
    b: int = 0

    @property
    def total(self):
        return self.a + self.b


@dataclass(order=True)
class Loose:
    a: int
    b: int = 0

    def without(self, count):
        return replace(self, a=self.a - count)


@dataclass(frozen=True)
class Halved:
    a: int
    b: int = 0

    def __post_init__(self):
        object.__setattr__(self, "b", self.b // 2 * 2)


@dataclass(frozen=True)
class Forgetful:
    a: int
    b: int = field(default=0, compare=False)


class Quiet(NamedTuple):
    a: int
    b: int = 0

    def __repr__(self):
        return "quiet"


@pytest.mark.parametrize("kind", [Point, Named, Loose, Halved, Forgetful, Quiet])
def test_records_are_compiled_if_they_are_just_their_fields(kind):
    def moves(p):
        yield from (kind(a, p.b) for a in range(p.a))
        if p.b and p.a:
            yield kind(p.a - 1, b=p.b - 1)

    answer, plain = (grundy.solve(moves, kind(6, 4), moves="all", engine=engine) for engine in ("auto", "python"))
    assert (answer.value, answer.moves) == (plain.value, plain.moves)
    assert type(answer.moves[0].to[0]) is kind
    assert (answer.engine != plain.engine) == (kind in (Point, Named, Loose))


def test_methods_of_records_are_compiled():
    def moves(p):
        return [Loose(Named(p.a, 0).total).without(k) for k in (1, 2) if k <= p.a]

    assert grundy.solve(moves, Loose(11), engine="native").moves[0].to == (Loose(9),)


def test_an_exception_keeps_its_traceback():
    def divide(n):
        return 100 // (n - 3)

    def moves(n):
        yield from range(n if divide(n) else 0)

    with pytest.raises(ZeroDivisionError) as caught:
        grundy.solve(moves, 50)
    assert [frame.name for frame in traceback.extract_tb(caught.tb)][-2:] == ["moves", "divide"]
    with pytest.raises(grundy.InputError, match="return \\[\\]"):
        grundy.solve(lambda n: None, 5)


def test_side_effects_happen():
    seen = []

    def moves(n):
        seen.append(n)
        return range(n)

    assert grundy.solve(moves, 5).value == 5
    assert set(seen) == set(range(6))


class Shy:
    """Its text says nothing, and looks like a number."""

    def __init__(self, size):
        self.size = size

    def __eq__(self, other):
        return self.size == other.size

    def __hash__(self):
        return self.size

    def __repr__(self):
        return "7"


def test_a_move_gives_the_object_that_the_rule_made():
    answer = grundy.solve(lambda heap: map(Shy, range(heap.size)), Shy(5), Shy(3))
    assert answer.moves[0].to == (Shy(3),)


def halve(n):
    if n and n % 2 == 0:
        yield int(n / 2)


def test_no_float_decides_a_game():
    assert grundy.solve(subtract, 10.0).moves[0].to == (9,)
    assert grundy.solve(halve, 10**18 + 2).moves[0].to == (5 * 10**17 + 1,)
    for rule, position in (subtract, 1e18), (subtract, 2.5), (lambda n: [n - 1.0], 10**18), (Heap.smaller, Heap(1e18)):
        with pytest.raises(grundy.InputError, match="no float may decide"):
            grundy.solve(rule, position)
