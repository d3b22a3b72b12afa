"""Times `grundy judge` beside plain C++, and compares their output: judges.py [PROBLEM...]."""

import random
import statistics
import sys
from pathlib import Path

from judge_inputs import INPUTS
from timing import SCRATCH, build_cpp, build_grundy, side_by_side

SAME_SOLUTION = {"luogu-p4279": "hdu1907"}
ROUNDS = 21
SLOW_IN_CPP = {"cses2207", "yosupo-nim-product-64", "hdu1760", "hdu1809", "hdu3094"}


def write_input(problem: str) -> Path:
    random.seed(problem)
    path = SCRATCH / f"{problem}.in"
    path.write_text("".join(f"{line}\n" for line in INPUTS[problem]()))
    return path


def main(problems: list[str]) -> None:
    grundy = build_grundy()
    sources = Path(__file__).parent / "judges"
    ratios = {}
    print("| Problem | Input, MB | C++, ms | grundy, ms | Ratio |\n|---|--:|--:|--:|--:|")
    for problem in problems:
        plain = build_cpp(sources / f"{SAME_SOLUTION.get(problem, problem)}.cpp")
        path = write_input(problem)
        rounds = 3 if problem in SLOW_IN_CPP else ROUNDS
        theirs, ours = side_by_side([[plain], [grundy, "judge", problem]], rounds, path)
        if ours.output != theirs.output:
            sys.exit(f"{problem}: the outputs differ on {path}")
        ratios[problem] = theirs.seconds / ours.seconds
        times = f"{theirs.seconds * 1e3:.1f} | {ours.seconds * 1e3:.1f} | {ratios[problem]:.1f}"
        print(f"| `{problem}` | {path.stat().st_size / 1e6:.1f} | {times} |", flush=True)
    print(f"Geometric mean: {statistics.geometric_mean(ratios.values()):.1f}")


if __name__ == "__main__":
    main(sys.argv[1:] or list(INPUTS))
