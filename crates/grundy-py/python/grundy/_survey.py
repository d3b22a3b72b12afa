"""The patterns of many games, on any executor."""

import itertools
import os
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Executor, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Unpack

from ._answers import Patterns
from ._call import Call, Game, Options
from ._errors import LimitError
from ._queries import Span, pattern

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


def _search(game: Game, ranges: Sequence[Span], misere: bool, options: Options) -> _Result:
    start = time.monotonic()
    try:
        patterns = pattern(game, *ranges, misere=misere, **options)
    except (Exception, SystemExit) as error:
        return _failed(error, time.monotonic() - start)
    return patterns[0].status if patterns else "none", patterns, None, time.monotonic() - start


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
    executor = given or ThreadPoolExecutor(os.cpu_count())
    pending: dict[Future[_Result], Game] = {}
    try:
        while True:
            for game in itertools.islice(games, _MOST_PENDING - len(pending)):
                pending[_submit(executor, game, *arguments)] = game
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
        if given is None:
            executor.shutdown(wait=False)
