"""The package's functions, on the catalogue's games."""

import doctest
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from xml.etree import ElementTree

import grundy
import numpy
import pytest
from grundy import Nimber


def test_any_name_stays_one_vertex():
    assert grundy.solve("node-kayles", [("a,b", 'c-"d"'), ('c-"d"', "e f")]).value == 2


def test_the_examples_in_docstrings_and_the_manual():
    for module in grundy, grundy._positions, grundy._tables, grundy._catalogue, grundy._nimber, grundy._survey:
        for item in [module, *(getattr(module, name) for name in grundy.__all__ if hasattr(module, name))]:
            example = doctest.DocTestParser().get_doctest(item.__doc__ or "", dict(vars(grundy)), "", None, 0)
            assert doctest.DocTestRunner().run(example).failed == 0
    manual = (Path(__file__).parents[3] / "docs" / "python.md").read_text().replace("```", "")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(manual, {}, "python.md", None, 0))
    assert result.attempted > 5 and result.failed == 0


def test_the_stubs_match_the_module():
    subprocess.run([sys.executable, "-m", "mypy.stubtest", "grundy._native"], check=True)


@pytest.mark.parametrize(
    ("game", "parts"),
    [
        ("nim", [3, 4, 5]),
        ("kayles", [numpy.int64(11)]),
        ("wythoff", [(5, 7)]),
        ("staircase", [[1, 2, 3]]),
        ("staircase", [(4,)]),
        ("fibonacci", [100]),
        ("digits", ["0120"]),
        ("cram", ["3x4"]),
        ("chomp", [(3, 3)]),
        ("hackenbush", [[(1, 2), (2, 3), (2, 4)]]),
    ],
)
def test_winning_moves_can_be_given_back(game, parts):
    answer = grundy.solve(game, *parts, moves="all")
    assert answer.winner == "first" and answer.moves
    for move in answer.moves:
        assert move.from_ == parts[move.part]
        left = [*parts[: move.part], *move.to, *parts[move.part + 1 :]]
        assert not left or grundy.solve(game, *left).value == 0


def test_kinds_of_play():
    assert grundy.solve("kayles", 1, 5, misere=True).winner == "second"
    every = grundy.solve("euclid", (3, 2), (5, 3), every=True)
    assert (every.value, [move.part for move in every.moves[0]]) == (None, [0, 1])
    assert "XOR" in str(grundy.solve("nim", 3, 4, explain=True))


def test_integers_of_any_size_pass_exactly():
    huge = 7**20_000
    answer = grundy.solve("nim", huge, 5)
    assert (answer.value, answer.moves[0].to) == (huge ^ 5, (5,))
    assert len(repr(answer)) > 30_000 and answer._repr_html_()
    assert grundy.table("nim", range(huge, huge + 2)).tolist() == [huge, huge + 1]
    assert sum(grundy.count("nim", range(10), parts=5000)) == 10**5000


def test_tables_are_arrays():
    kayles = grundy.table("kayles", range(1000))
    assert (kayles.dtype, kayles.shape, kayles[11]) == (numpy.int64, (1000,), 6)
    assert grundy.table("kayles", range(999, 3, -7)).tolist() == kayles[999:3:-7].tolist()
    assert grundy.table("wythoff", range(4), range(6))[3, 5] == 0
    assert grundy.table("wythoff", 3, range(6)).shape == (6,)
    assert grundy.table("nim", range(0)).shape == (0,)
    assert grundy.table("boxes", range(3), range(3)).mask.tolist() == numpy.triu(numpy.ones((3, 3), bool), 1).tolist()


def test_a_law_is_code_that_runs():
    law, names = grundy.pattern("kayles")[0], {}
    assert (law.kind, law.status, law.period, law.start) == ("period", "proved", 12, 71)
    exec(law.code(), names)
    assert [names["grundy"](n) for n in range(300)] == grundy.table("kayles", range(300)).tolist()


@pytest.mark.parametrize("formula", ["n % 5", lambda n: n % 5])
def test_a_wrong_formula_has_a_counterexample(formula):
    checked = grundy.check("bash:3", range(100), value=formula)
    assert not checked and checked.counterexample == grundy.Counterexample(4, 0, 4)
    assert grundy.check("bash:4", range(100), value=formula)
    assert grundy.check("bash:3", range(100), loses=formula).counterexample == grundy.Counterexample(0, True, False)


def test_answers_pickle_and_show_in_a_notebook(tmp_path):
    picture = grundy.plot("wythoff", range(20), range(20), file=tmp_path / "w.png")
    assert (tmp_path / "w.png").read_bytes() == picture._repr_png_()
    assert ElementTree.fromstring(picture._repr_svg_()).tag.endswith("svg")
    tree, laws = grundy.solve("hackenbush", "1-2,2-3", explain=True), grundy.pattern("kayles")
    assert "<svg" in tree._repr_html_() and "cut the edge" in tree._repr_html_()
    assert "n &gt;= 71" in laws._repr_html_()
    for answer in tree, laws, picture, grundy.count("nim", range(5), parts=2), Nimber(9):
        copy = pickle.loads(pickle.dumps(answer))
        assert (copy, str(copy)) == (answer, str(answer))


def test_errors_say_which_kind_they_are():
    with pytest.raises(grundy.InputError, match="did you mean `nim`"):
        grundy.solve("nin", 3)
    with pytest.raises(ValueError, match="negative"):
        grundy.solve("nim", -3)
    with pytest.raises(TypeError):
        grundy.solve("nim", 3.0)
    with pytest.raises(TypeError, match="thread"):
        grundy.solve("nim", 3, thread=2)
    with pytest.raises(grundy.LimitError, match="time"):
        grundy.solve("cram", "9x9", timeout=0.1)
    with pytest.raises(grundy.LimitError, match="memory"):
        grundy.table("nim", range(10**9), max_memory=1 << 20)


def test_a_long_call_lets_threads_run_and_obeys_ctrl_c():
    timer = threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT])
    timer.start()
    # Only a thread that gets the GIL can send the signal before the time is up.
    with pytest.raises(KeyboardInterrupt):
        grundy.solve("cram", "9x9", timeout=60)
    time.sleep(0.5)
    before = time.process_time()
    time.sleep(0.3)
    assert time.process_time() - before < 0.15, "the search is still running"


def test_nimbers_are_a_field():
    for value in 1, 2, 77, 2**63 + 5:
        nimber = Nimber(value)
        assert (nimber + nimber, nimber / nimber, nimber.sqrt() ** 2, nimber**-3 * nimber**3) == (0, 1, nimber, 1)
    assert (Nimber(8) * 8, Nimber.mex([0, 1, Nimber(3)]), Nimber(0) ** 0) == (13, 2, 1)
    with pytest.raises(ZeroDivisionError):
        Nimber(3) / 0
    with pytest.raises(ValueError):
        Nimber(2**64)
