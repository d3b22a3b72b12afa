"""The catalogue of games, the judge problems, and stress tests of a solution."""

import os
from collections.abc import Sequence
from typing import Any, Literal, Unpack

from . import _native
from ._answers import Stress
from ._call import Call, Options, seconds


def games(name: str | None = None) -> list[dict[str, Any]]:
    """The pages of the catalogue, or that of one game: its `rules`, `position`, `theorem`, `limits` and more."""
    found, _ = _native.ask(Call({}), "games", {"name": name})
    return list(found["games"]) if name is None else [found]


def problems() -> dict[str, str]:
    """The judge problems, each with its game."""
    return {problem["id"]: problem["game"] for problem in _native.ask(Call({}), "problems", {})[0]["problems"]}


def judge(problem: str, input: str, /, **options: Unpack[Options]) -> str:
    """The exact output of a judge problem.

    >>> judge("poj1067", "2 1  8 4").split()
    ['0', '1']
    """
    return _native.ask(Call(options), "judge", {"problem": problem, "input": input})[1]


def judge_input(
    problem: str,
    /,
    size: Literal["small", "wide", "limit"] = "small",
    seed: int | None = None,
    **options: Unpack[Options],
) -> str:
    """A random valid input of a judge problem. The same seed gives the same one."""
    return _native.ask(Call(options), "generate", {"problem": problem, "size": size, "seed": seed})[1]


def stress(
    problem: str,
    command: Sequence[str | os.PathLike[str]],
    /,
    runs: int = 200,
    seed: int = 1,
    time_limit: float = 5,
    **options: Unpack[Options],
) -> Stress:
    """Seeks a small input on which a program is wrong, crashes or hangs. No shell reads `command`."""
    if isinstance(command, str):
        raise TypeError("command is a list: the program, then its arguments")
    request = {"problem": problem, "command": [os.fspath(word) for word in command], "runs": runs, "seed": seed}
    found, text = _native.ask(Call(options), "stress", request | {"time_limit": seconds(time_limit)})
    return Stress(found["holds"], found.get("counterexample"), text.rstrip())
