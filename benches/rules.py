"""Times the rules in examples/ beside C++ array loops and a memoised CPython search, and compares the answers.

Arguments choose among the sections: cpp, python, objects, start.
"""

import statistics
import sys
from collections.abc import Sequence

from timing import ROOT, build_cpp, run_sections, side_by_side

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
ROUNDS = 3
MEMOISED = [sys.executable, str(ROOT / "benches" / "rules" / "memoised.py")]


def path(name: str) -> str:
    return str(ROOT / "examples" / f"{name}.py")


def table(grundy: str, name: str, lasts: Sequence[int]) -> list[str]:
    ranges = [f"0..{last}" for last in lasts]
    return [grundy, "table", path(name), *ranges, "--summary", "--no-period", "--threads", "1", "--engine", "native"]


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


def start(grundy: str) -> None:
    """The time of a table of one cell, beyond that of a catalogue game's."""
    commands = [table(grundy, name, [0] * len(lasts)) for name, (lasts, _) in INTEGER_RULES.items()]
    base, *runs = side_by_side([[grundy, "table", "nim", "0..0", "--summary"], *commands], 21)
    extra = sorted(1000 * (run.seconds - base.seconds) for run in runs)
    print(f"\nParsing and compiling: median {statistics.median(extra):.1f} ms, at most {extra[-1]:.1f} ms")


if __name__ == "__main__":
    run_sections(cpp, python, objects, start)
