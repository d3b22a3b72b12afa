"""One query's options, and the Python functions that it uses as rules."""

import itertools
import math
import os
import sys
import traceback
import warnings
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import CancelledError
from contextvars import ContextVar
from typing import Any, Literal, TypedDict

from . import _native
from ._errors import Error, InputError, LimitError
from ._literals import literal
from ._source import source_of

Game = str | os.PathLike[str] | Callable[..., Iterable[Any]]

# Within a survey, the path of the file that appears when that ends. Other processes can see it too.
STOP_FILE: ContextVar[str | None] = ContextVar("stop_file", default=None)


class Options(TypedDict, total=False):
    """The keywords that every query takes."""

    threads: int | None
    max_memory: int | None
    timeout: float | None
    engine: Literal["auto", "native", "python"]
    settings: Mapping[str, object]
    header: bool | None
    lang: Literal["en", "zh"]


class Call:
    """The native module reads `options` and `sources`, and calls `note`, `poll`, `serve` and `failure`."""

    def __init__(self, options: Options) -> None:
        for name in options.keys() - Options.__annotations__.keys():
            raise TypeError(f"unexpected keyword argument {name!r}")
        self.engine = options.get("engine", "auto")
        if self.engine not in ("auto", "native", "python"):
            raise InputError(f"engine is 'auto', 'native' or 'python', not {self.engine!r}")
        self.settings = [(name, _setting(name, value)) for name, value in options.get("settings", {}).items()]
        header = "detect" if options.get("header") is None else "yes" if options["header"] else "no"
        timeout = seconds(options.get("timeout"))
        self.options = {**options, "settings": self.settings, "header": header, "timeout": timeout}
        self.sources: list[tuple[str, str | None]] = []
        self.codec = _native.Codec()
        self._rules: list[Callable[..., Any]] = []
        self._workers: dict[tuple[int, int], Any] = {}

    def game(self, game: Game) -> str | dict[str, str]:
        """How a request names a game."""
        if isinstance(game, str | os.PathLike):
            return os.fspath(game)
        if not callable(game):
            raise TypeError(f"a game is a name, the path of a rule or a function, not {type(game).__name__}")
        name = getattr(game, "__name__", type(game).__name__)
        while any(name == taken for taken, _ in self.sources):
            name += "'"
        self._rules.append(game)
        self.sources.append((name, None if self.engine == "python" else source_of(game, self.codec)))
        return {"function": name}

    def poll(self) -> None:
        stop_file = STOP_FILE.get()
        if stop_file and os.path.exists(stop_file):
            raise CancelledError("the survey has ended")

    def note(self, text: str) -> None:
        # The warning is about the line that called into this package.
        frames = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
        own = itertools.takewhile(lambda frame: frame.f_globals.get("__package__") == __package__, frames)
        warnings.warn(text, stacklevel=1 + sum(1 for _ in own))

    def serve(self, rule: int, session: int, request: list[bytes]) -> list[bytes]:
        """Answers a request of the CPython engine. An exception in the rule passes to the caller."""
        try:
            if request[0] == b"load":
                worker = self._workers[rule, session] = _native.Worker(self.codec)
                return list(worker.adopt(self._rules[rule], request[1].decode()))
            return list(getattr(self._workers[rule, session], request[0].decode())(*request[1:]))
        except _native.Mistake as mistake:
            raise InputError(f"{self.sources[rule][0]}: {mistake}") from None

    def failure(self, is_limit: bool, message: str) -> Error:
        return LimitError(message) if is_limit else InputError(message)


def is_rule(game: Game) -> bool:
    return not isinstance(game, str) or (game.lower().endswith(".py") and not game.startswith("graph:"))


def seconds(time: float | None) -> float | None:
    if time is not None and not 0 <= time < math.inf:
        raise InputError(f"a time is a number of seconds, not {time!r}")
    return None if time is None else float(time)


def _setting(name: str, value: object) -> str:
    text = literal(value)
    if text is None or not name.isidentifier():
        raise InputError(f"the setting {name!r} must be a name, with integers, strings or collections of them")
    return text
