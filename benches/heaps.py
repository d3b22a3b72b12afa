"""Times the one-heap engine beside ogsolve and a plain C++ loop, and compares their checksums.

ogsolve must be on PATH: RUSTFLAGS="-C target-cpu=native" cargo install ogsolve --version 0.0.7
Arguments choose among the sections: peer, sample, plain, threads, memory.
"""

import random
import re
import statistics
import sys
from collections.abc import Sequence
from pathlib import Path

from timing import Run, build_cpp, run_sections, side_by_side

# Each code with its last heap, and the method of ogsolve that is fastest for it.
GAMES = {
    "0.6": (1_000_000, "rc"),
    "0.16": (10_000_000, "rc"),
    "0.56": (5_000_000, "rc"),
    "0.127": (2_000_000, "rc2"),
    "0.376": (1_000_000, "rc"),
    "0.354": (5_000_000, "rc"),
    "0.161": (1_000_000, "rc"),
    "0.104": (5_000_000, "rc2"),
    "0.007": (150_000, "rcs"),
    "0.06": (120_000, "naive"),
}
# The sample has these codes, which are known to be hard, and others drawn from all of three digits that split a heap.
HARD_CODES = ["0.142", "0.324", "0.204", "0.014", "0.74", "0.76"]
SAMPLE_SIZE = 30
ROUNDS = 3


def table(grundy: str, game: str, last: int, threads: int = 1) -> list[str]:
    return [grundy, "table", game, f"0..{last}", "--summary", "--no-period", "--threads", str(threads)]


def ogsolve(code: str, last: int, method: str) -> list[str]:
    return ["ogsolve", code, "-n", str(last), "-m", method]


def checksum(run: Run) -> int:
    return int(re.findall(rb"checksum:? +([0-9A-F]+)", run.output)[0], 16)


def compare(game: str, last: int, commands: Sequence[Sequence[str]], rounds: int = ROUNDS) -> float:
    """Prints a row for two commands, and returns how many times faster the second is."""
    slow, fast = side_by_side(commands, rounds)
    if checksum(slow) != checksum(fast):
        sys.exit(f"{game}: the checksums differ")
    ratio = slow.seconds / fast.seconds
    print(f"| `{game}` | {last:,} | {slow.seconds:.2f} | {fast.seconds:.2f} | {ratio:.1f} |", flush=True)
    return ratio


def heading(first: str, second: str) -> None:
    print(f"\n| Game | N | {first}, s | {second}, s | Ratio |\n|---|--:|--:|--:|--:|")


def peer(grundy: str) -> None:
    heading("ogsolve", "grundy")
    ratios = [
        compare(code, last, [ogsolve(code, last, method), table(grundy, f"octal:{code}", last)])
        for code, (last, method) in GAMES.items()
    ]
    print(f"Geometric mean: {statistics.geometric_mean(ratios):.1f}")


def calibrated(code: str) -> tuple[int, str]:
    """A last heap that takes ogsolve about a second by its fastest method, and that method."""
    last, methods = 15_000, ["naive", "rc", "rc2", "rcs", "rc2s"]
    while True:
        runs = side_by_side([ogsolve(code, last, method) for method in methods], rounds=1)
        timed = sorted((run.seconds, method) for run, method in zip(runs, methods, strict=True))
        least, best = timed[0]
        if least > 0.6:
            return last, best
        last, methods = 2 * last, [method for seconds, method in timed if seconds < 1.6 * least + 0.01]


def sample(grundy: str) -> None:
    codes = [f"0.{digits:03o}".rstrip("0") for digits in range(512) if digits & 0o444]
    drawn = random.Random(21).sample([it for it in codes if it not in HARD_CODES], SAMPLE_SIZE - len(HARD_CODES))
    heading("ogsolve", "grundy")
    ratios = []
    for code in HARD_CODES + sorted(drawn):
        last, method = calibrated(code)
        ratios.append(compare(code, last, [ogsolve(code, last, method), table(grundy, f"octal:{code}", last)]))
    print(f"Geometric mean: {statistics.geometric_mean(ratios):.1f}")


def plain(grundy: str) -> None:
    loop = build_cpp(Path(__file__).parent / "heaps" / "plain_loop.cpp")
    heading("C++ loop", "grundy")
    for code in "0.007", "0.06":
        last, _ = GAMES[code]
        compare(code, last, [[loop, code, str(last)], table(grundy, f"octal:{code}", last)])


def threads(grundy: str) -> None:
    heading("One thread", "Two threads")
    for game, last in ("octal:0.6", 1_000_000), ("octal:0.007", 150_000), ("grundys-game", 1_000_000):
        compare(game, last, [table(grundy, game, last, count) for count in (1, 2)], rounds=7)


def memory(grundy: str) -> None:
    print("\n| Game | Peak memory at N = 10^7, MB |\n|---|--:|")
    for game in "octal:0.16", "octal:0.6", "grundys-game":
        [run] = side_by_side([table(grundy, game, 10**7, threads=2)], rounds=1)
        print(f"| `{game}` | {run.megabytes:.0f} |", flush=True)


if __name__ == "__main__":
    run_sections(peer, sample, plain, threads, memory)
