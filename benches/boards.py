"""Times the searches of boards beside igsolve, and compares their values.

igsolve must be on PATH: RUSTFLAGS="-C target-cpu=native" cargo install igsolve --version 0.1.2
Arguments choose among the sections: peer, others, threads, records.
"""

import json
import re
import statistics
import sys
from collections.abc import Sequence

from timing import Run, run_sections, side_by_side


def solve(grundy: str, board: str, threads: int = 1) -> list[str]:
    return [grundy, "solve", *board.split(), "--moves", "0", "--json", "--threads", str(threads)]


def value(run: Run) -> int:
    return int(json.loads(run.output)["value"])


def compare(grundy: str, boards: Sequence[str]) -> None:
    print("\n| Board | Value | igsolve, s | grundy, s | Ratio | grundy, MB |\n|---|--:|--:|--:|--:|--:|")
    ratios = []
    for board in boards:
        game, rows, columns = re.split("[ x]", board)
        igsolve = ["igsolve", *(["--tt", "hash-map"] if game == "cram" else []), game, "-r", rows, "-c", columns]
        slow, fast = side_by_side([igsolve, solve(grundy, board)], rounds=3)
        if int(re.findall(rb"position: (\d+)", slow.output)[0]) != value(fast):
            sys.exit(f"{board}: the values differ")
        ratios.append(slow.seconds / fast.seconds)
        times = f"{slow.seconds:.2f} | {fast.seconds:.2f} | {ratios[-1]:.1f}"
        print(f"| `{board}` | {value(fast)} | {times} | {fast.megabytes:.0f} |", flush=True)
    print(f"Geometric mean: {statistics.geometric_mean(ratios):.1f}")


def peer(grundy: str) -> None:
    compare(grundy, ["cram 3x14", "cram 5x7", "cram 5x8", "cram 4x11", "chomp 12x12"])


def others(grundy: str) -> None:
    compare(grundy, ["cram 3x12", "cram 3x13", "cram 3x15", "cram 4x9", "cram 5x6", "chomp 9x14", "chomp 5x30"])


def threads(grundy: str) -> None:
    print("\n| Board | One thread, s | Two threads, s | Ratio | Two threads, MB |\n|---|--:|--:|--:|--:|")
    for board in "cram 5x8", "cram 4x11":
        one, two = side_by_side([solve(grundy, board, count) for count in (1, 2)], rounds=5)
        times = f"{one.seconds:.2f} | {two.seconds:.2f} | {one.seconds / two.seconds:.2f}"
        print(f"| `{board}` | {times} | {two.megabytes:.0f} |", flush=True)


def records(grundy: str) -> None:
    print("\n| Board | Value | Two threads, s | MB |\n|---|--:|--:|--:|")
    for board in "cram 3x16", "cram 5x9", "cram 6x7":
        [run] = side_by_side([solve(grundy, board, threads=2)], rounds=1)
        print(f"| `{board}` | {value(run)} | {run.seconds:.1f} | {run.megabytes:.0f} |", flush=True)


if __name__ == "__main__":
    run_sections(peer, others, threads, records)
