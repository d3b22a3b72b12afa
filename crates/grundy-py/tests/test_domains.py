"""Lists, strings, trees and constants, from Python."""

from functools import reduce
from operator import xor

import grundy
import pytest


def staircase(steps):
    for place, stones in enumerate(steps):
        for moved in range(1, stones + 1):
            after = list(steps)
            after[place] -= moved
            if place:
                after[place - 1] += moved
            yield tuple(after)


@pytest.fixture
def take(tmp_path):
    path = tmp_path / "take.py"
    path.write_text("L = R = 1\ndef moves(n):\n    return [n - k for k in range(L, R + 1) if k <= n]\n")
    return path


def test_a_listing_has_each_position_that_is_asked_about():
    found = grundy.listing(staircase, "list:1..3,0..2", where="sum(steps) > 0")
    assert len(found) == 3 + 9 + 27 - 3
    assert all(value == reduce(xor, steps[::2]) for steps, value in found.items())
    assert grundy.zeros(staircase, "list:2..2,0..1") == [(0, 0), (0, 1)]
    assert grundy.summary(staircase, "list:1..2,0..2").max_at == (2,)
    assert grundy.count(staircase, "list:1..1,0..2", parts=2).losing == 3
    with pytest.raises(grundy.InputError, match="`listing` takes domains"):
        grundy.table(staircase, "list:1..2,0..2")


def test_a_law_over_lists_passes_its_own_check():
    law = grundy.pattern(staircase, "list:1..4,0..3")[0]
    assert law.expression == "reduce(xor, steps[::2], 0)"
    assert (law.status, law.checked_beyond > 0) == ("checked", True)
    assert r"\bigoplus" in law.code("latex")
    assert grundy.check(staircase, "list:1..3,0..5", value=law.expression)
    for guess in "steps[0]", lambda steps: steps[0]:
        assert grundy.check(staircase, "list:1..3,0..2", value=guess).counterexample.position == (0, 0, 1)


def test_constants_come_after_the_parameters(take):
    options = {"constants": {"R": range(1, 7), "L": range(1, 5)}, "where": "L <= R"}
    assert grundy.listing(take, range(9), **options)[7, 3, 2] == 1
    assert (5, 3, 2) in grundy.zeros(take, range(9), **options)
    assert grundy.pattern(take, range(60), **options)[0].expression == "n % (R + L) // L"
    for guess in "n % (R + 1)", lambda n, most, _: n % (most + 1):
        assert grundy.check(take, range(9), value=guess, **options).counterexample.position == (1, 2, 2)


def test_a_function_may_fail_outside_its_table():
    sizes = list(range(101))

    def halve(n):
        return range((sizes[n] + 1) // 2, n)

    for engine in "auto", "python":
        assert grundy.pattern(halve, range(101), engine=engine)[0].checked_beyond == 0
