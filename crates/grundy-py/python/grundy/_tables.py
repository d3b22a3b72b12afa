"""The questions about a game's table: its values, its laws, a guessed formula, and counts."""

import itertools
import math
import operator
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Literal, Unpack

from . import _native
from ._answers import Check, Counterexample, Counts, Pattern, Patterns, Picture, Proof, Summary
from ._call import Game, is_rule, seconds
from ._domains import DomainOptions, Span, arguments, as_range, is_listing, key, request_for
from ._errors import InputError
from ._literals import evaluated

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ._call import Call

FORMATS = ("text", "csv", "oeis", "bfile", "python", "cpp", "rust")


class SavingOptions(DomainOptions, total=False):
    """The keywords of the queries that may run for long."""

    misere: bool
    checkpoint: str | os.PathLike[str] | None
    checkpoint_interval: float | None


class TableOptions(SavingOptions, total=False):
    """The keywords of the queries that compute a table."""

    no_period: bool


def _saving(options: SavingOptions) -> dict[str, Any]:
    """Takes its own keywords out of the options, as fields of a request."""
    path, interval = options.pop("checkpoint", None), seconds(options.pop("checkpoint_interval", None))
    checkpoint = None if path is None else {"path": os.fspath(path), "interval": interval}
    return {"misere": bool(options.pop("misere", False)), "checkpoint": checkpoint}


def _table(
    game: Game, ranges: Sequence[Span], options: TableOptions, view: str, format: str = "text"
) -> tuple["Call", dict[str, Any]]:
    fields = _saving(options) | {"no_period": bool(options.pop("no_period", False)), "view": view, "format": format}
    return request_for(game, ranges, options, **fields)


def _ask(name: str, call: "Call", request: dict[str, Any]) -> Any:
    return _native.ask(call, name, request)[0]


def _place(place: int | str | Sequence[int]) -> Any:
    if isinstance(place, str):
        return evaluated(place)
    return place if isinstance(place, int) else place[0] if len(place) == 1 else tuple(place)


def listing(game: Game, /, *ranges: Span, outcomes: bool = False, **options: Unpack[TableOptions]) -> dict[Any, Any]:
    """The Grundy value of each position of any domains, or with `outcomes` "lose", "win" or "draw".

    A key holds the parameters and then the `constants`, or is the one parameter itself.

    >>> listing("nim", range(4), where="n != 1")
    {0: 0, 2: 2, 3: 3}
    """
    options["where"] = options.get("where") or "True"
    names = list(options.get("constants", {}))
    found = _ask("table", *_table(game, ranges, options, "outcomes" if outcomes else "values"))
    return dict(zip(map(key, arguments(found, "positions", len(ranges), names)), found["values"], strict=True))


def table(game: Game, /, *ranges: Span, outcomes: bool = False, **options: Unpack[TableOptions]) -> "NDArray[Any]":
    """The Grundy values as a NumPy array, given a range or one number for each parameter.

    It holds int64, or Python's integers if those are too small. Cells without a value are masked.
    With `outcomes`, a cell is 0 if the player to move loses, 1 if they win, and 2 for a draw.

    >>> table("kayles", range(8))
    array([0, 1, 2, 3, 1, 4, 3, 2])
    """
    import numpy

    if is_listing(ranges, options):
        raise InputError("an array takes ranges of numbers alone; `listing` takes domains, `where` and `constants`")
    spans = [span for span in ranges if isinstance(span, range)]
    if not all(spans):
        return numpy.empty([len(span) for span in spans], numpy.int64)
    # A range with steps is cut from the whole one.
    whole = [range(min(s[0], s[-1]), max(s[0], s[-1]) + 1) if isinstance(s, range) else s for s in ranges]
    shape = [span.stop - span.start for span in whole if isinstance(span, range)]
    call, request = _table(game, whole, options, "outcomes" if outcomes else "values")
    found = _native.cells(call, request, min(math.prod(shape), sys.maxsize))
    cells = numpy.frombuffer(found, numpy.int64) if isinstance(found, bytearray) else numpy.array(found, object)
    if cells.dtype == object:
        cells = numpy.where(numpy.equal(cells, None), -1, cells)  # type: ignore[call-overload]
    steps: Any = (*(slice(None, None, span.step) for span in spans), ...)
    cells = numpy.asarray(cells.reshape(shape)[steps])
    return numpy.ma.masked_array(cells, cells < 0) if numpy.any(cells < 0) else cells


def zeros(game: Game, /, *ranges: Span, **options: Unpack[TableOptions]) -> list[Any]:
    """The positions of a table that the player to move loses.

    >>> zeros("wythoff", range(4), range(4))
    [(0, 0), (1, 2), (2, 1)]
    """
    names = list(options.get("constants", {}))
    found = _ask("table", *_table(game, ranges, options, "zeros"))
    return list(map(key, arguments(found, "zeros", len(ranges), names)) if names else map(_place, found["zeros"]))


def summary(game: Game, /, *ranges: Span, **options: Unpack[TableOptions]) -> Summary:
    """Statistics of a table, which is not stored.

    >>> summary("kayles", range(10**6)).max
    8
    """
    found = _ask("table", *_table(game, ranges, options, "summary"))
    return Summary(**found | {"max_at": found["max_at"] and _place(found["max_at"])})


def table_text(
    game: Game,
    /,
    *ranges: Span,
    format: Literal["text", "csv", "oeis", "bfile", "python", "cpp", "rust"] = "text",
    outcomes: bool = False,
    **options: Unpack[TableOptions],
) -> str:
    """A table as the command prints it.

    >>> table_text("kayles", range(6), format="oeis")
    '0, 1, 2, 3, 1, 4\\n'
    """
    if format not in FORMATS:
        raise InputError(f"the format is one of {', '.join(map(repr, FORMATS))}, not {format!r}")
    call, request = _table(game, ranges, options, "outcomes" if outcomes else "values", format)
    return _native.ask(call, "table text", request)[1]


def plot(
    game: Game, /, *ranges: Span, file: str | os.PathLike[str] | None = None, **options: Unpack[TableOptions]
) -> Picture:
    """A scatter plot over one range, or a heat map over two. With `file`, it is saved too."""
    call, request = _table(game, ranges, options, "plot")
    svg = _ask("table", call, request)["svg"]
    picture = Picture(svg, _native.png_of(call, svg))
    if file is not None:
        picture.save(file)
    return picture


def pattern(game: Game, /, *ranges: Span, outcomes: bool = False, **options: Unpack[SavingOptions]) -> Patterns:
    """The laws behind a table, the best first. Without ranges it widens the table by itself.

    With `outcomes`, it seeks only laws of the losing positions. The game may also be "data:FILE".

    >>> pattern("subtract:1,3,4")[0].period
    7
    """
    fields = _saving(options) | {"outcomes": bool(outcomes), "all_code": True}
    call, request = request_for(game, ranges, options, **fields)
    found, text = _native.ask(call, "pattern", request)

    def one(law: dict[str, Any]) -> Pattern:
        names = "kind", "about", "status", "text", "proof", "period", "start", "saltus", "expression"
        named: dict[str, Any] = {name: law.get(name) for name in names}
        named["checked_beyond"] = law.get("checked_beyond", 0)
        return Pattern(
            **named, checked_to=law.get("checked_to") and _place(law["checked_to"]), _code=tuple(law["codes"])
        )

    return Patterns._with_text(map(one, found["patterns"]), text.rstrip())


def _counterexample(found: dict[str, Any], count: int, constants: list[str]) -> Counterexample:
    given = evaluated(found["formula"]) if isinstance(found["formula"], str) else found["formula"]
    listed = {"positions": [found["position"]], "settings": [found.get("settings")]}
    place = found.get("parameters")
    place = key(*arguments(listed, "positions", count, constants)) if place is None else _place(place)
    return Counterexample(place, found.get("loses", found.get("value")), given)


def check(
    game: Game,
    /,
    *ranges: Span,
    value: str | Callable[..., int] | None = None,
    loses: str | Callable[..., object] | None = None,
    misere: bool = False,
    **options: Unpack[DomainOptions],
) -> Check:
    """Whether a formula gives the Grundy `value`, or tells where the player to move `loses`.

    It is a function of the parameters and then of any `constants`, or a Python expression over their names.

    >>> check("bash:3", range(1000), value=lambda n: n % 4).holds
    True
    """
    formula = loses if value is None else value
    if formula is None or (value is not None and loses is not None):
        raise TypeError("give one of value= and loses=")
    if isinstance(formula, str):
        claim, names = {"value" if loses is None else "loses": formula}, list(options.get("constants", {}))
        found = _ask("check", *request_for(game, ranges, options, misere=bool(misere), claim=claim))
        if (found := found.get("counterexample")) is None:
            return Check(True, None)
        return Check(False, _counterexample(found, len(ranges), names))

    places: Iterator[tuple[Any, ...]]
    if is_listing(ranges, options):
        is_alone = len(ranges) + len(options.get("constants", {})) == 1
        found = listing(game, *ranges, misere=misere, outcomes=loses is not None, **options)
        places = ((place,) if is_alone else place for place in found)
        cells = [cell if loses is None else int(cell != "lose") for cell in found.values()]
    else:
        for span in ranges:
            as_range(span)
        cells = table(game, *ranges, misere=misere, outcomes=loses is not None, **options).ravel().tolist()
        places = itertools.product(*(span if isinstance(span, range) else [as_range(span)] for span in ranges))
    for parameters, cell in zip(places, cells, strict=True):
        # In a catalogue game a blank is no position; in a rule it is a position without a value.
        if cell is None and not is_rule(game):
            continue
        guess = formula(*parameters) if loses is None else bool(formula(*parameters))
        truth = cell if loses is None else cell == 0
        if truth is None or guess != truth:
            return Check(False, Counterexample(key(parameters), truth, guess))
    return Check(True, None)


def prove(
    game: Game,
    /,
    *ranges: Span,
    value: str | None = None,
    loses: str | None = None,
    misere: bool = False,
    **options: Unpack[DomainOptions],
) -> Proof:
    """Whether a Python expression gives the Grundy `value`, or where the player to move `loses`, everywhere.

    A range may have no end, as in "0..", and so may one of the `constants`.

    >>> prove("bash:3", "0..", value="n % 4").verdict
    'proved'
    """
    if (value is None) == (loses is None):
        raise TypeError("give one of value= and loses=")
    claim, names = {"value": value} if loses is None else {"loses": loses}, list(options.get("constants", {}))
    call, request = request_for(game, ranges, options, misere=bool(misere), claim=claim, certificate=True)
    found, text = _native.ask(call, "prove", request)
    counterexample = found.get("counterexample") and _counterexample(found["counterexample"], len(ranges), names)
    return Proof(found["verdict"], counterexample, found.get("winning_move"), found.get("certificate"), text.rstrip())


def count(
    game: Game,
    /,
    *ranges: Span,
    parts: int,
    unordered: bool = False,
    mod: int | None = None,
    **options: Unpack[DomainOptions],
) -> Counts:
    """How many sums of `parts` positions from the ranges are lost, and how many won.

    >>> count("nim", range(1, 101), parts=3).losing
    7902
    """
    numbers = {"parts": int(operator.index(parts)), "modulus": None if mod is None else int(operator.index(mod))}
    return Counts(**_ask("count", *request_for(game, ranges, options, unordered=bool(unordered), **numbers)))
