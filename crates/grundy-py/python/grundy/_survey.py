"""The patterns of many games, on any executor."""

import atexit
import contextlib
import itertools
import os
import tempfile
import threading
import time
import uuid
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Executor, Future, wait
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Unpack

from ._answers import Patterns
from ._call import STOP_FILE, Call, Game, Options
from ._domains import Span
from ._errors import LimitError
from ._tables import pattern

# Enough to keep a cluster busy, without a future for each of a million games.
_MOST_PENDING = 4096


@dataclass(frozen=True)
class SurveyRow:
    """One game's laws. `status` is "proved", "checked", "none", "limit" or "error"; the last two have an `error`."""

    game: Game
    status: str
    patterns: Patterns
    error: str | None
    seconds: float

    def __str__(self) -> str:
        finding = self.error or (self.patterns[0].text if self.patterns else "no law shows")
        return f"{getattr(self.game, '__name__', self.game)}: {self.status}: {finding}"


_Result = tuple[str, Patterns, str | None, float]


def _failed(error: BaseException, seconds: float) -> _Result:
    is_limit = isinstance(error, LimitError | MemoryError)
    return "limit" if is_limit else "error", Patterns(), f"{type(error).__name__}: {error}", seconds


def _search(game: Game, ranges: Sequence[Span], misere: bool, options: Options, stop_file: str) -> _Result:
    start, outer = time.monotonic(), STOP_FILE.set(stop_file)
    try:
        patterns = pattern(game, *ranges, misere=misere, **options)
    except (Exception, SystemExit) as error:
        return _failed(error, time.monotonic() - start)
    finally:
        STOP_FILE.reset(outer)
    return patterns[0].status if patterns else "none", patterns, None, time.monotonic() - start


class _DaemonThreads(Executor):
    """A thread for each task. Unlike a `ThreadPoolExecutor`, it never keeps the interpreter from ending."""

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> "Future[Any]":
        future: Future[Any] = Future()
        future.set_running_or_notify_cancel()

        def run() -> None:
            try:
                future.set_result(function(*arguments, **keywords))
            except BaseException as error:
                future.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        return future


def _submit(executor: Executor, *arguments: object) -> "Future[_Result]":
    try:
        return executor.submit(_search, *arguments)  # type: ignore[arg-type]
    except Exception as error:
        # The game cannot be sent, or the executor has broken.
        refused: Future[_Result] = Future()
        refused.set_exception(error)
        return refused


def survey(
    games: Iterable[Game],
    /,
    *ranges: Span,
    executor: Executor | None = None,
    misere: bool = False,
    **options: Unpack[Options],
) -> Iterator[SurveyRow]:
    """Seeks the pattern of each game, and yields a row for each as it finishes.

    A game that fails or reaches a limit is a row too. The options hold for each game, which gets one
    thread unless `threads` says otherwise. Without an executor it uses this machine's processors.
    Ctrl-C, or closing the iterator, also ends the games that are running on this machine.

    >>> sorted(row.patterns[0].period for row in survey(["kayles", "dawsons-chess"]))
    [12, 34]
    """
    if isinstance(games, str):
        raise TypeError("games is a list of games")
    options.setdefault("threads", 1)
    # A wrong option is the caller's mistake, and no game's.
    Call(options)
    return _rows(iter(games), executor, (ranges, misere, options))


def _rows(games: Iterator[Game], given: Executor | None, arguments: tuple[object, ...]) -> Iterator[SurveyRow]:
    executor, most_pending = (given, _MOST_PENDING) if given else (_DaemonThreads(), os.cpu_count() or 1)
    stop_file = Path(tempfile.gettempdir(), f"grundy-survey-{uuid.uuid4()}")
    pending: dict[Future[_Result], Game] = {}
    try:
        while True:
            for game in itertools.islice(games, most_pending - len(pending)):
                pending[_submit(executor, game, *arguments, str(stop_file))] = game
            if not pending:
                return
            for future in wait(pending, return_when=FIRST_COMPLETED).done:
                try:
                    result = future.result()
                except (Exception, CancelledError) as error:
                    result = _failed(error, 0)
                yield SurveyRow(pending.pop(future), *result)
    finally:
        for future in pending:
            future.cancel()
        if pending:
            # An executor cannot stop a task that has begun.
            with contextlib.suppress(OSError):
                stop_file.touch()
                atexit.register(stop_file.unlink, missing_ok=True)
