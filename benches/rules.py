"""Times the rules in examples/ beside C++ array loops and a memoised CPython search, and compares the answers.

Arguments choose among the sections: cpp, spellings, threads, python, objects, records, start.
"""

import statistics
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path

from timing import ROOT, SCRATCH, build_cpp, run_sections, side_by_side

# The last value of each parameter: for the run beside C++, and for the smaller one beside CPython.
INTEGER_RULES = {
    "take_away": ([50_000_000], [2_000_000]),
    "squares": ([1_000_000], [60_000]),
    "primes": ([100_000], [10_000]),
    "kayles": ([30_000], [2_000]),
    "lasker": ([40_000], [3_000]),
    "half": ([60_000], [8_000]),
    "divisors": ([40_000], [10_000]),
    "coprime": ([8_000], [4_000]),
    "cows": ([50_000_000], [2_000_000]),
    "turtles": ([2**22 - 1], [2**17 - 1]),
    "no_echo": ([10_000_000, 4], [300_000, 4]),
    "wythoff": ([800, 800], [150, 150]),
    "fibonacci": ([1_000, 1_000], [250, 250]),
    "euclid": ([5_000, 5_000], [800, 800]),
    "rugs": ([200, 200], [50, 50]),
    "three_heaps": ([120, 120, 120], [35, 35, 35]),
}
OBJECT_RULES = {
    "digits": "'99999'",
    "staircase": "(4,5,4,5,3,4)",
    "chomp": "(10,)*10",
    "dominoes": "('.....',)*4",
    "remainders": "(30,47,66,85,109,131)",
    "pruning": "((((),()),((),(),())),(((),),((),()),()),((((),),()),))*2",
    "knight": "0,0,0",
}
# The moves of examples/wythoff.py, as other people would write them.
LINES = ("(x, b) for x in range(a)", "(a, y) for y in range(b)", "(a - k, b - k) for k in range(1, min(a, b) + 1)")
SPELLINGS = {
    "sum_of_lists": "return [{}] + [{}] + [{}]".format(*LINES),
    "union_of_sets": "return {{{}}} | {{{}}} | {{{}}}".format(*LINES),
    "sorted_stars": "return sorted([*({}), *({}), *({})])".format(*LINES),
    "helper": "def row(): return [{}]\nfound = [{}]\nfound += row()\nfound.extend({})\nreturn found".format(*LINES),
    "changed_list": (
        "for heaps in (0,), (1,), (0, 1):\n"
        "    for k in range(1, min((a, b)[i] for i in heaps) + 1):\n"
        "        after = [a, b]\n"
        "        for i in heaps: after[i] -= k\n"
        "        yield tuple(after)"
    ),
    "while_loops": (
        "for i, j in (1, 0), (0, 1), (1, 1):\n"
        "    x, y = a, b\n"
        "    while x >= i and y >= j:\n"
        "        x, y = x - i, y - j\n"
        "        yield x, y"
    ),
    "conditions": (
        "for k in range(1, max(a, b) + 1):\n"
        "    if k <= a: yield a - k, b\n"
        "    if k <= b: yield a, b - k\n"
        "    if k <= a and k <= b: yield a - k, b - k"
    ),
}
# The same game over positions of a class.
RECORDS = {
    "named_tuple": "from collections import namedtuple\nPair = namedtuple('Pair', 'a b')",
    "dataclass": "import dataclasses\n@dataclasses.dataclass(frozen=True)\nclass Pair:\n    a: int\n    b: int",
    "written_out": (
        "class Pair:\n"
        "    def __init__(self, a, b): self.a, self.b = a, b\n"
        "    def __eq__(self, other): return self.a == other.a and self.b == other.b\n"
        "    def __hash__(self): return hash((self.a, self.b))"
    ),
}
ROUNDS = 3
MEMOISED = [sys.executable, str(ROOT / "benches" / "rules" / "memoised.py")]


def path(name: str) -> str:
    return str((SCRATCH if name in SPELLINGS | RECORDS else ROOT / "examples") / f"{name}.py")


def table(grundy: str, name: str, lasts: Sequence[int], threads: int = 1) -> list[str]:
    ranges = [f"0..{last}" for last in lasts]
    options = ["--summary", "--no-period", "--threads", str(threads), "--engine", "native"]
    return [grundy, "table", path(name), *ranges, *options]


def compare(peer: str, rows: Sequence[tuple[str, str, Sequence[str], Sequence[str]]]) -> None:
    """Each row has a rule, its size, the peer's command and ours. Their outputs must end alike."""
    print(f"\n| Rule | Size | {peer}, s | grundy, s | Ratio |\n|---|---|--:|--:|--:|")
    ratios = []
    for name, size, *commands in rows:
        theirs, ours = side_by_side(commands, ROUNDS)
        if theirs.output.split()[-1] != ours.output.split()[-1]:
            sys.exit(f"{name}: the answers differ")
        ratios.append(theirs.seconds / ours.seconds)
        print(f"| `{name}` | {size} | {theirs.seconds:.2f} | {ours.seconds:.3f} | {ratios[-1]:.1f} |", flush=True)
    print(f"Geometric mean: {statistics.geometric_mean(ratios):.1f}")


def size(lasts: Sequence[int]) -> str:
    return " x ".join(f"{last:,}" for last in lasts)


def cpp(grundy: str) -> None:
    loops = build_cpp(ROOT / "benches" / "rules" / "loops.cpp")
    rows = [
        (name, size(lasts), [loops, name, *map(str, lasts)], table(grundy, name, lasts))
        for name, (lasts, _) in INTEGER_RULES.items()
    ]
    compare("C++", rows)


def spellings(grundy: str) -> None:
    loops, (lasts, _) = build_cpp(ROOT / "benches" / "rules" / "loops.cpp"), INTEGER_RULES["wythoff"]
    for name, body in SPELLINGS.items():
        Path(path(name)).write_text(f"def moves(a, b):\n{textwrap.indent(body, '    ')}\n")
    peer = [loops, "wythoff", *map(str, lasts)]
    compare("C++", [(name, size(lasts), peer, table(grundy, name, lasts)) for name in SPELLINGS])


def threads(grundy: str) -> None:
    sizes = {name: INTEGER_RULES[name][0] for name in ("rugs", "three_heaps")}
    rows = [(name, size(it), table(grundy, name, it), table(grundy, name, it, threads=2)) for name, it in sizes.items()]
    compare("One thread", rows)


def python(grundy: str) -> None:
    rows = [
        (name, size(lasts), [*MEMOISED, path(name), "--table", *map(str, lasts)], table(grundy, name, lasts))
        for name, (_, lasts) in INTEGER_RULES.items()
    ]
    compare("CPython", rows)


def objects(grundy: str) -> None:
    rows = [
        (
            name,
            f"`{position}`",
            [*MEMOISED, path(name), repr(eval(position))],
            [grundy, "solve", path(name), position, "--moves", "0", "--threads", "1", "--engine", "native"],
        )
        for name, position in OBJECT_RULES.items()
    ]
    compare("CPython", rows)


def records(grundy: str) -> None:
    moves = "def moves(p):\n    a, b = p.a, p.b\n" + "".join(f"    yield from (Pair{line})\n" for line in LINES)
    for name, definition in RECORDS.items():
        Path(path(name)).write_text(f"{definition}\n{moves}")
    position, options = "Pair(150,150)", ["--moves", "0", "--threads", "1", "--engine", "native"]
    rows = [
        (name, f"`{position}`", [*MEMOISED, path(name), position], [grundy, "solve", path(name), position, *options])
        for name in RECORDS
    ]
    compare("CPython", rows)


def start(grundy: str) -> None:
    """The time of a table of one cell, beyond that of a catalogue game's."""
    commands = [table(grundy, name, [0] * len(lasts)) for name, (lasts, _) in INTEGER_RULES.items()]
    base, *runs = side_by_side([[grundy, "table", "nim", "0..0", "--summary"], *commands], 21)
    extra = sorted(1000 * (run.seconds - base.seconds) for run in runs)
    print(f"\nParsing and compiling: median {statistics.median(extra):.1f} ms, at most {extra[-1]:.1f} ms")


if __name__ == "__main__":
    run_sections(cpp, spellings, threads, python, objects, records, start)
