"""Times the one-heap engine beside ogsolve and a plain C++ loop, and compares their checksums.

ogsolve must be on PATH: RUSTFLAGS="-C target-cpu=native" cargo install ogsolve --version 0.0.7
Arguments choose among the sections: peer, plain, threads, memory.
"""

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
ROUNDS = 3


def table(grundy: str, game: str, last: int, threads: int = 1) -> list[str]:
    return [grundy, "table", game, f"0..{last}", "--summary", "--no-period", "--threads", str(threads)]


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
        compare(code, last, [["ogsolve", code, "-n", str(last), "-m", method], table(grundy, f"octal:{code}", last)])
        for code, (last, method) in GAMES.items()
    ]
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
    run_sections(peer, plain, threads, memory)
