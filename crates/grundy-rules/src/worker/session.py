"""Runs a rule in CPython for `python.rs`, in a process of its own or within the Python package.

Positions are numbered as they turn up, and each is sent once.
"""

import os
import sys
import time
import types
from array import array
from itertools import islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from codec import CHANGED, Codec, Split
    from floats import compiled, may_divide
    from objects import Mistake, brief

# In a list of moves, this plus a count comes before the parts of a sum.
SUM = 1 << 31
MOST_MOVES = 10_000_000
# Positions that were not asked for are listed until one of these is reached.
BATCH_WORDS, BATCH_SECONDS, BATCH_LINES = 1 << 15, 0.02, 1 << 16
# Counting lines is slow, so only some positions are traced, and stand for the others.
TRACED_ONE_IN = 13


class OutOfLines(BaseException):
    """The rule has run as many lines as it may."""


class Worker:
    def __init__(self, codec: "Codec | None" = None) -> None:
        self.codec = codec or Codec()
        self.path = "<rule>"
        self.module = types.ModuleType("rule")
        vars(self.module)["__divisor__"] = self.codec.floats.as_divisor
        self.moves: Any = None
        # A copy of an adopted function, whose `/` does not round large numbers.
        self.exact_moves: Any = None
        self.required = self.most = 1
        self.is_formula = False
        # A position that a dict cannot look up goes by a box around its bytes.
        self.numbers: dict[Any, int] = {}
        self.positions: list[Any] = []
        self.is_listed = bytearray()
        self.unlisted: list[int] = []
        self.unsent: list[bytes] = []
        # What made the move that is being looked at.
        self.source: Any = None
        # How many more lines the rule may run, if they are counted.
        self.counts_lines, self.lines_left = False, 0

    def decode(self, data: bytes, encoding: bytes) -> "list[bytes]":
        """The text of a file, if CPython takes it. A comment may hold bytes that are no text."""
        import tokenize

        only_syntax = 0x400
        compile(data, self.path, "exec", only_syntax, dont_inherit=True)
        name, _ = tokenize.detect_encoding(lambda: b"# coding: " + encoding)
        return [data.decode(name, "replace").encode()]

    def load(self, text: bytes, path: bytes, name: bytes, *settings: bytes) -> "list[bytes]":
        if path:
            self.path = self.module.__file__ = sys.argv[0] = path.decode()
            sys.path.insert(0, os.path.dirname(os.path.abspath(self.path)))
        sys.modules["grundy"] = types.ModuleType("grundy")
        sys.modules["rule"] = self.module
        vars(self.module)["split"] = vars(sys.modules["grundy"])["split"] = Split
        exec(compiled(text.decode(), self.path, "exec"), vars(self.module))
        kinds = (it for it in vars(self.module).values() if isinstance(it, type) and it.__module__ == "rule")
        self.codec.classes = {kind.__name__: kind for kind in kinds}
        for setting in settings:
            self.check_setting(*setting.decode().split("=", 1))
        self.is_formula = name != b"moves"
        moves = vars(self.module).get(name.decode())
        return self.use(moves) if callable(moves) else []

    def check_setting(self, name: str, text: str) -> None:
        try:
            self.codec.floats.check_within(self.value_of(f"({text}\n)"))
        except Mistake as mistake:
            raise Mistake("--set {}: {}", name, mistake) from None

    def limit_lines(self, most: bytes) -> "list[bytes]":
        self.counts_lines, self.lines_left = True, int(most)
        return []

    def count_line(self, frame: types.FrameType, *_: object) -> "Any":
        if frame.f_globals is globals():
            return None
        self.spend_lines(TRACED_ONE_IN)
        return self.count_line

    def spend_lines(self, count: int) -> None:
        self.lines_left -= count
        if self.lines_left < 0:
            raise OutOfLines

    def adopt(self, moves: "Any", text: str) -> "list[bytes]":
        """In place of `load`, takes a function of this interpreter, and any source of it."""
        if may_divide(text):
            copy: dict[str, Any] = {"__divisor__": self.codec.floats.as_divisor}
            exec(compiled(text, self.path, "exec"), copy)
            self.exact_moves = copy["moves"]
        return self.use(moves)

    def use(self, moves: "Any") -> "list[bytes]":
        self.moves = moves
        names, self.required, rest = parameters(moves)
        self.most = sys.maxsize if rest else len(names)
        return [field.encode() for field in (str(self.required), rest, *names)]

    def value_of(self, text: str) -> object:
        return eval(compiled(text.strip(), "<typed>", "eval"), vars(self.module))

    def evaluate(self, text: bytes) -> "list[bytes]":
        return [self.codec.encode(self.value_of(text.decode()))]

    def arguments(self, position: "Any") -> "Any":
        fits = isinstance(position, tuple) and self.required <= len(position) <= self.most
        if fits and (len(position) > 1 or self.most == sys.maxsize):
            return position
        if self.required > 1:
            raise Mistake(
                "`moves` has {} parameters, so a position is a tuple of {}, but {} is not",
                self.required,
                self.required,
                brief(position),
            )
        return (position,)

    def number(self, position: "Any") -> int:
        try:
            return self.numbers[position]
        except KeyError:
            floats = self.codec.floats.count
            key, data = position, self.codec.encode(position)
            if self.codec.floats.count > floats:
                key = self.codec.decode(data)[0]
        except Exception:
            # It has no hash, or an `__eq__` that takes only its own class.
            data = self.codec.encode(position)
            key = Split(data)
            if key in self.numbers:
                return self.numbers[key]
        self.arguments(position)
        return self.add(key, data)

    def number_unless_rounded(self, position: "Any") -> int:
        """A rounded float may equal a known position, so each must be looked at."""
        if type(position) is not int:
            self.codec.encode(position)
        return self.number(position)

    def number_of_result(self, result: "Any") -> int:
        """What a formula gives is no position, and may be any number."""
        if type(result) not in (int, bool) and hasattr(result, "real") and result % 1 == 0:
            result = int(result)
        data = self.codec.encode_foreign(result) if isinstance(result, float) else self.codec.encode(result)
        key = Split(data, "result")
        return self.numbers[key] if key in self.numbers else self.add(key, data)

    def add(self, key: object, data: bytes) -> int:
        number = self.numbers[key] = len(self.positions)
        self.positions.append(key)
        self.is_listed.append(0)
        self.unlisted.append(number)
        self.unsent.append(data)
        return number

    def options(self, number: int) -> "list[int]":
        """Its number, how many words follow, and its moves."""
        if not self.counts_lines:
            return self.listing(number)
        tracer = sys.gettrace()
        sys.settrace(None if number % TRACED_ONE_IN else self.count_line)
        try:
            words = self.listing(number)
        finally:
            sys.settrace(tracer)
        self.spend_lines(len(words))
        return words

    def listing(self, number: int) -> "list[int]":
        self.is_listed[number] = 1
        position = self.positions[number]
        if type(position) is Split:
            position = self.codec.decode(position.parts[0])[0]
        elif self.codec.foreign and self.numbers.get(position) != number:
            raise Mistake(CHANGED)
        self.source = None
        function = self.exact_moves if self.exact_moves and self.codec.floats.are_doubtful else self.moves
        self.source = moves = function(*self.arguments(position))
        if not hasattr(moves, "__iter__"):
            if moves is None:
                raise Mistake(
                    "a rule yields its moves or returns a list of them, but this gave None; with no move, return []"
                )
            raise Mistake("a rule yields its moves or returns a list of them, but this gave {}", brief(moves))
        words, moves = [number, 0], iter(moves)
        number_of: Any = self.number_unless_rounded if self.codec.floats.are_doubtful else self.number
        if self.is_formula:
            number_of = self.number_of_result
        for move in islice(moves, MOST_MOVES):
            if type(move) is Split:
                words.append(SUM + len(move.parts))
                words += map(number_of, move.parts)
            else:
                words.append(number_of(move))
        if len(words) > MOST_MOVES and next(moves, self) is not self:
            return []
        words[1] = len(words) - 2
        return words

    def explore(self, *request: bytes) -> "list[bytes]":
        try:
            return self.batch(*request)
        except OutOfLines:
            return [b"out of lines"]

    def batch(self, wanted: bytes, ahead: bytes, *expected: bytes) -> "list[bytes]":
        """Lists the wanted position, if any, then some of those that will be wanted next."""
        words = array("I")
        if wanted:
            words.extend(self.options(self.number(self.codec.decode(wanted)[0])))
            if not words:
                return [b"too many moves"]
        hints = [self.number(self.codec.decode(data)[0]) for data in reversed(expected)]
        waiting = self.unlisted if ahead else []
        waiting += hints
        deadline, last_line = time.monotonic() + BATCH_SECONDS, self.lines_left - BATCH_LINES
        while waiting and len(words) < BATCH_WORDS:
            # A count of lines must not depend on the clock.
            if self.lines_left < last_line if self.counts_lines else time.monotonic() > deadline:
                break
            number = waiting.pop()
            try:
                words.extend(() if self.is_listed[number] else self.options(number))
            except KeyboardInterrupt:
                raise
            except BaseException:
                # It fails again when it is wanted.
                break
        unsent, self.unsent = self.unsent, []
        return [b"listed", words.tobytes(), *unsent]

    def blame(self, error: BaseException) -> "list[bytes]":
        """What went wrong, and its first and last line and column."""
        place: Any = None
        text = f"{type(error).__name__}: {error}".rstrip(": ")
        if isinstance(error, Mistake):
            text = "".join(f"\0{piece}" for piece in error.args)
        elif isinstance(error, SyntaxError) and error.filename == self.path:
            text = f"SyntaxError: {error.msg}"
            place = error.lineno, error.lineno, max(0, (error.offset or 1) - 1), None
        frame = getattr(self.source, "gi_frame", None)
        if frame and frame.f_code.co_filename == self.path:
            place = position_of(frame.f_code, frame.f_lasti, frame.f_lineno)
        elif not place and hasattr(self.moves, "__code__"):
            place = position_of(self.moves.__code__, None, self.moves.__code__.co_firstlineno)
        trace = error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == self.path:
                place = position_of(trace.tb_frame.f_code, trace.tb_lasti, trace.tb_lineno)
            trace = trace.tb_next
        numbers = [] if not place else [place[0], place[2] or 0, place[1], place[3] or 1 << 20]
        return [b"error", text.encode(errors="replace"), *(str(number).encode() for number in numbers)]


def position_of(code: "Any", instruction: "int | None", line: int) -> "Any":
    if instruction is not None and hasattr(code, "co_positions"):
        place = list(code.co_positions())[instruction // 2]
        if place[0] is not None:
            return place
    return line, line, None, None


def parameters(function: "Any") -> "tuple[list[str], int, str]":
    """Their names, how many need a value, and the name after `*`."""
    if isinstance(function, types.FunctionType) and not hasattr(function, "__wrapped__"):
        # `inspect` takes longer to import than most rules take to run.
        code, takes_more = function.__code__, 0x04
        rest = code.co_varnames[code.co_argcount + code.co_kwonlyargcount] if code.co_flags & takes_more else ""
        return list(code.co_varnames[: code.co_argcount]), code.co_argcount - len(function.__defaults__ or ()), rest
    import inspect

    every = inspect.signature(function).parameters.values()
    listed = [one for one in every if one.kind in (one.POSITIONAL_ONLY, one.POSITIONAL_OR_KEYWORD)]
    rest = "".join(one.name for one in every if one.kind == one.VAR_POSITIONAL)
    return [one.name for one in listed], sum(one.default is one.empty for one in listed), rest
