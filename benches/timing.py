"""Builds the programs of a benchmark, and times whole processes side by side."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SCRATCH = ROOT / "target" / "benches"


@dataclass(frozen=True)
class Run:
    """What one program did: its median wall time, peak memory and output."""

    seconds: float
    megabytes: float
    output: bytes


def build_grundy() -> str:
    subprocess.run(["cargo", "build", "--release", "--locked", "--quiet"], cwd=ROOT, check=True)
    SCRATCH.mkdir(exist_ok=True)
    return str(ROOT / "target" / "release" / "grundy")


def build_cpp(source: Path) -> str:
    program = SCRATCH / source.stem
    changed = max(path.stat().st_mtime for path in [source, *source.parent.glob("*.h")])
    if not program.exists() or program.stat().st_mtime < changed:
        subprocess.run(["g++", "-O2", "-std=c++17", "-o", program, source], check=True)
    return str(program)


def run_once(command: Sequence[str], stdin: Path) -> Run:
    output = SCRATCH / "output"
    output.unlink(missing_ok=True)
    with stdin.open("rb") as source, output.open("wb") as sink:
        actions = [(os.POSIX_SPAWN_DUP2, source.fileno(), 0), (os.POSIX_SPAWN_DUP2, sink.fileno(), 1)]
        start = time.perf_counter()
        child = os.posix_spawnp(command[0], list(command), os.environ, file_actions=actions)
        _, status, usage = os.wait4(child, 0)
        seconds = time.perf_counter() - start
    if status:
        raise RuntimeError(f"{' '.join(command)} ended with wait status {status}")
    return Run(seconds, usage.ru_maxrss / 1024, output.read_bytes())


def side_by_side(commands: Sequence[Sequence[str]], rounds: int, stdin: Path = Path(os.devnull)) -> list[Run]:
    """Runs the commands in turn, so that a change in the machine's load touches all alike."""
    table = [[run_once(command, stdin) for command in commands] for _ in range(rounds)]
    return [
        Run(statistics.median(run.seconds for run in runs), runs[0].megabytes, runs[0].output)
        for runs in zip(*table, strict=True)
    ]


def run_sections(*sections: Callable[[str], None]) -> None:
    """Builds grundy, and gives it to the sections that the arguments name, or to all."""
    by_name = {section.__name__: section for section in sections}
    program = build_grundy()
    for name in sys.argv[1:] or by_name:
        by_name[name](program)
