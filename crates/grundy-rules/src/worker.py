"""Runs a rule in CPython for `python.rs`, as a process of its own or within the Python package.

A message is a count and then that many fields, each a length and its bytes. The first field names
the request, or says how it went. Positions are numbered as they turn up, and each is sent once, in
the encoding of `position.rs`.
"""

import sys

if __name__ == "__main__":
    # Files in the working directory must not hide the standard modules.
    sys.path = [folder for folder in sys.path if folder]

import os
import signal
import struct
import time
import types
from array import array
from itertools import islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

INT_16, INT_32, INT_64, INT_BIG, NONE, FALSE, TRUE, TEXT, TUPLE, LIST, SET, FROZEN_SET, FOREIGN = range(128, 141)
WIDTHS = {INT_16: 2, INT_32: 4, INT_64: 8}
COLLECTIONS: "dict[Any, int]" = {tuple: TUPLE, list: LIST, set: SET, frozenset: FROZEN_SET}
CLASSES = {tag: kind for kind, tag in COLLECTIONS.items()}
# In a list of moves, this plus a count comes before the parts of a sum.
SUM = 1 << 31
MOST_MOVES = 10_000_000
# Positions that were not asked for are listed until one of these is reached.
BATCH_WORDS, BATCH_SECONDS = 1 << 15, 0.02


class Mistake(Exception):
    """The rule ran, but gave something that is no move."""


class Split:
    __slots__ = ("parts",)

    def __init__(self, *parts: "Any") -> None:
        self.parts = parts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Split) and self.parts == other.parts

    def __hash__(self) -> int:
        return hash(self.parts)

    def __repr__(self) -> str:
        return f"split({', '.join(map(repr, self.parts))})"


def brief(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def is_hashable(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True


class Codec:
    def __init__(self) -> None:
        self.foreign: list[Any] = []
        self.numbers: dict[Any, int] = {}

    def encode(self, value: "Any") -> bytes:
        kind = type(value)
        if kind is int:
            if 0 <= value < 128:
                return bytes((value,))
            size = (value if value >= 0 else ~value).bit_length() // 8 + 1
            for tag, width in WIDTHS.items():
                if size <= width:
                    return bytes((tag,)) + int.to_bytes(value, width, "little", signed=True)
            return self.head(INT_BIG, size) + int.to_bytes(value, size, "little", signed=True)
        if kind in COLLECTIONS:
            items = map(self.encode, value)
            return self.head(COLLECTIONS[kind], len(value)) + b"".join(
                items if kind in (tuple, list) else sorted(items)
            )
        if kind is str:
            letters: bytes = value.encode() if value.isascii() else b"".join(map(self.encode, map(ord, value)))
            return self.head(TEXT, len(value)) + letters
        if value is None or kind is bool:
            return bytes((NONE if value is None else FALSE + value,))
        if kind is Split:
            raise Mistake(f"{brief(value)} is within a position, but a split must be the whole move")
        if isinstance(value, types.GeneratorType):
            raise Mistake("this move is a generator; use `yield from` for many moves, or `tuple(...)` for one")
        key = (kind, value if is_hashable(value) else repr(value))
        if key not in self.numbers:
            self.numbers[key] = len(self.foreign)
            self.foreign.append(self.copy(value))
        return self.head(FOREIGN, self.numbers[key]) + self.encode(repr(self.foreign[self.numbers[key]]))

    def head(self, tag: int, length: int) -> bytes:
        return bytes((tag, length)) if length < 128 else bytes((tag,)) + self.encode(length)

    def copy(self, value: "Any") -> "Any":
        """A value that later changes to this one leave alone."""
        if is_hashable(value):
            return value
        import copy

        return copy.deepcopy(value)

    def decode(self, data: bytes, at: int = 0) -> "tuple[Any, int]":
        tag = data[at]
        at += 1
        if tag < 128:
            return tag, at
        if tag in (NONE, FALSE, TRUE):
            return (None, False, True)[tag - NONE], at
        length, at = (WIDTHS[tag], at) if tag in WIDTHS else self.decode(data, at)
        if tag <= INT_BIG:
            return int.from_bytes(data[at : at + length], "little", signed=True), at + length
        if tag == FOREIGN:
            return self.copy(self.foreign[length]), self.decode(data, at)[1]
        items = []
        for _ in range(length):
            item, at = self.decode(data, at)
            items.append(item)
        return "".join(map(chr, items)) if tag == TEXT else CLASSES[tag](items), at


class Worker:
    def __init__(self, codec: "Codec | None" = None) -> None:
        self.codec = codec or Codec()
        # The memory that the process held before the rule.
        self.baseline = 0
        self.path = "<rule>"
        self.module = types.ModuleType("rule")
        self.moves: Any = None
        self.required = self.most = 1
        self.is_formula = False
        # A position that cannot be hashed goes by a box around its bytes.
        self.numbers: dict[Any, int] = {}
        self.positions: list[Any] = []
        self.is_listed = bytearray()
        self.unlisted: list[int] = []
        self.unsent: list[bytes] = []
        # What made the move that is being looked at.
        self.source: Any = None

    def decode(self, data: bytes) -> "list[bytes]":
        from importlib.util import decode_source

        return [decode_source(data).encode()]

    def load(self, text: bytes, path: bytes, name: bytes, memory: bytes) -> "list[bytes]":
        limit_memory(int(memory))
        if path:
            self.path = self.module.__file__ = sys.argv[0] = path.decode()
            sys.path.insert(0, os.path.dirname(os.path.abspath(self.path)))
        sys.modules["grundy"] = types.ModuleType("grundy")
        sys.modules["rule"] = self.module
        vars(self.module)["split"] = vars(sys.modules["grundy"])["split"] = Split
        exec(compile(text.decode(), self.path, "exec", dont_inherit=True), vars(self.module))
        self.is_formula = name != b"moves"
        moves = vars(self.module).get(name.decode())
        return self.use(moves) if callable(moves) else []

    def adopt(self, moves: "Any", names: "dict[str, Any]") -> "list[bytes]":
        """In place of `load`, takes a function of this interpreter, and names for its positions."""
        self.baseline = resident_bytes()
        vars(self.module).update(names)
        return self.use(moves)

    def use(self, moves: "Any") -> "list[bytes]":
        self.moves = moves
        names, self.required, rest = parameters(moves)
        self.most = sys.maxsize if rest else len(names)
        return [field.encode() for field in (str(self.required), rest, *names)]

    def evaluate(self, text: bytes) -> "list[bytes]":
        return [self.codec.encode(eval(text.decode(), vars(self.module)))]

    def arguments(self, position: "Any") -> "Any":
        fits = isinstance(position, tuple) and self.required <= len(position) <= self.most
        if fits and (len(position) > 1 or self.most == sys.maxsize):
            return position
        if self.required > 1:
            raise Mistake(
                f"`moves` has {self.required} parameters, so a position is a tuple of {self.required}, "
                f"but {brief(position)} is not"
            )
        return (position,)

    def number(self, position: "Any") -> int:
        try:
            return self.numbers[position]
        except KeyError:
            key, data = position, self.codec.encode(position)
        except TypeError:
            data = self.codec.encode(position)
            key = Split(data)
            if key in self.numbers:
                return self.numbers[key]
        if not self.is_formula:
            self.arguments(position)
        number = self.numbers[key] = len(self.positions)
        self.positions.append(key)
        self.is_listed.append(0)
        self.unlisted.append(number)
        self.unsent.append(data)
        return number

    def options(self, number: int) -> "list[int]":
        """Its number, how many words follow, and its moves."""
        self.is_listed[number] = 1
        position = self.positions[number]
        if type(position) is Split:
            position = self.codec.decode(position.parts[0])[0]
        self.source = None
        self.source = moves = self.moves(*self.arguments(position))
        if not hasattr(moves, "__iter__"):
            hint = "; with no move, return []" if moves is None else ""
            raise Mistake(f"a rule yields its moves or returns a list of them, but this gave {brief(moves)}{hint}")
        words, number_of, moves = [number, 0], self.number, iter(moves)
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

    def explore(self, wanted: bytes, ahead: bytes, *expected: bytes) -> "list[bytes]":
        """Lists the wanted position, if any, then some of those that will be wanted next."""
        words = array("I")
        if wanted:
            words.extend(self.options(self.number(self.codec.decode(wanted)[0])))
            if not words:
                return []
        hints = [self.number(self.codec.decode(data)[0]) for data in reversed(expected)]
        waiting = self.unlisted if ahead else []
        waiting += hints
        deadline = time.monotonic() + BATCH_SECONDS
        while waiting and len(words) < BATCH_WORDS and time.monotonic() < deadline:
            number = waiting.pop()
            try:
                words.extend(() if self.is_listed[number] else self.options(number))
            except KeyboardInterrupt:
                raise
            except BaseException:
                # It fails again when it is wanted.
                break
        unsent, self.unsent = self.unsent, []
        return [str(max(0, resident_bytes() - self.baseline)).encode(), words.tobytes(), *unsent]

    def blame(self, error: BaseException) -> "list[bytes]":
        """What went wrong, and its first and last line and column."""
        place: Any = None
        text = str(error) if isinstance(error, Mistake) else f"{type(error).__name__}: {error}".rstrip(": ")
        if isinstance(error, SyntaxError) and error.filename == self.path:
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


def resident_bytes() -> int:
    if sys.platform == "win32":
        return 0
    import resource

    if sys.platform == "linux":
        # The figure of `getrusage` may be that of the parent process.
        with open("/proc/self/statm") as file:
            return int(file.read().split()[1]) * resource.getpagesize()
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def limit_memory(allowed: int) -> None:
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        # The interpreter and the stacks of its threads count too.
        wanted = min(allowed + (128 << 20), sys.maxsize)
        resource.setrlimit(resource.RLIMIT_DATA, (wanted if soft < 0 else min(soft, wanted), hard))


def exit_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.05)
    os._exit(1)


def receive(pipe: "BinaryIO") -> "list[bytes]":
    count = pipe.read(4)
    return [pipe.read(*struct.unpack("<I", pipe.read(4))) for _ in range(int.from_bytes(count, "little"))]


def main() -> None:
    # The rule gets no input, and what it prints goes to standard error.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = int(sys.argv.pop())
    if sys.platform != "linux":
        import threading

        threading.Thread(target=exit_with, args=(parent,), daemon=True).start()
    worker = Worker()
    while request := receive(requests):
        try:
            reply = [b"ok", *getattr(worker, request[0].decode())(*request[1:])]
        except MemoryError:
            os._exit(3)
        except BaseException as error:
            reply = worker.blame(error)
        sys.stderr.flush()
        replies.write(struct.pack("<I", len(reply)) + b"".join(struct.pack("<I", len(it)) + it for it in reply))
        replies.flush()


if __name__ == "__main__":
    main()
