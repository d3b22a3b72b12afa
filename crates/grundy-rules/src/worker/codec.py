"""Positions as the bytes of `position.rs`, and back."""

import types

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from floats import EXACT, INFINITIES, Floats
    from objects import Hashed, Mistake, Writer, brief, is_hashable

INT_16, INT_32, INT_64, INT_BIG, NONE, FALSE, TRUE, TEXT, TUPLE, LIST, SET, FROZEN_SET, FOREIGN = range(128, 141)
NAMED_TUPLE, INSTANCE = 141, 142
WIDTHS = {INT_16: 2, INT_32: 4, INT_64: 8}
COLLECTIONS: "dict[Any, int]" = {tuple: TUPLE, list: LIST, set: SET, frozenset: FROZEN_SET}
CLASSES = {tag: kind for kind, tag in COLLECTIONS.items()}
CHANGED = "a position was changed after it was yielded; yield a new object for each move"


class Split:
    __slots__ = ("parts",)

    def __init__(self, *parts: "Any") -> None:
        self.parts = parts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Split) and self.parts == other.parts

    def __hash__(self) -> int:
        return hash(self.parts)

    def __repr__(self) -> str:
        return f"split({', '.join(map(brief, self.parts))})"


class Codec:
    def __init__(self) -> None:
        # Objects of other classes, by their numbers, and the bytes of each.
        self.foreign: list[Hashed] = []
        self.encodings: dict[Hashed, bytes] = {}
        self.floats = Floats()
        # The classes whose records it can read, by name, and the fields of those that it writes as records.
        self.classes: dict[str, Any] = {}
        self.fields: dict[type, list[str]] = {}

    def learn(self, fields: "dict[type, list[str]]") -> bool:
        """Writes the objects of these classes as records from now on, unless another has one of their names."""
        if any(self.classes.get(kind.__name__, kind) is not kind for kind in fields):
            return False
        self.classes.update((kind.__name__, kind) for kind in fields)
        self.fields.update(fields)
        return True

    def encode(self, value: "Any") -> bytes:
        kind = type(value)
        if kind is int:
            if 0 <= value < 128:
                return bytes((value,))
            if abs(value) >= EXACT:
                self.floats.are_doubtful = True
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
        if isinstance(value, float) and value not in INFINITIES:
            return self.encode(self.floats.whole(value))
        if kind is Split:
            raise Mistake("{} is within a position, but a split must be the whole move", brief(value))
        if isinstance(value, types.GeneratorType):
            raise Mistake("this move is a generator; use `yield from` for many moves, or `tuple(...)` for one")
        fields = self.fields.get(kind)
        if fields and len(getattr(value, "__dict__", ())) in (0, len(fields)):
            parts = [" ".join([kind.__name__, *fields]), *(getattr(value, field) for field in fields)]
            tag = NAMED_TUPLE if isinstance(value, tuple) else INSTANCE
            return self.head(tag, len(fields)) + b"".join(map(self.encode, parts))
        self.floats.check_within(value)
        return self.encode_foreign(value)

    def encode_foreign(self, value: object) -> bytes:
        key = Hashed(value)
        data = self.encodings.get(key)
        if data is None:
            key = Hashed(self.copy(value))
            data = self.encodings[key] = self.head(FOREIGN, len(self.foreign)) + self.encode(Writer().text(value))
            self.foreign.append(key)
        return data

    def head(self, tag: int, length: int) -> bytes:
        return bytes((tag, length)) if length < 128 else bytes((tag,)) + self.encode(length)

    def copy(self, value: "Any") -> "Any":
        """A value that later changes to this one leave alone."""
        if is_hashable(value):
            return value
        import copy

        return copy.deepcopy(value)

    def record(self, names: str, items: "list[Any]") -> object:
        name, *fields = names.split()
        kind = self.classes[name]
        if issubclass(kind, tuple):
            return tuple.__new__(kind, items)
        # Its `__init__` may take something other than its fields.
        record = object.__new__(kind)
        for field, item in zip(fields, items):  # noqa: B905
            object.__setattr__(record, field, item)
        return record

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
            key = self.foreign[length]
            if Hashed(key.value).hash != key.hash:
                raise Mistake(CHANGED)
            return self.copy(key.value), self.decode(data, at)[1]
        if tag in (NAMED_TUPLE, INSTANCE):
            names, at = self.decode(data, at)
        items = []
        for _ in range(length):
            item, at = self.decode(data, at)
            items.append(item)
        if tag in (NAMED_TUPLE, INSTANCE):
            return self.record(names, items), at
        return "".join(map(chr, items)) if tag == TEXT else CLASSES[tag](items), at
