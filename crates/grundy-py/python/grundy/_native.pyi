from collections.abc import Sequence
from typing import Any, Final, SupportsIndex

from ._call import Call

__all__ = [
    "VERSION",
    "Codec",
    "Mistake",
    "Split",
    "Worker",
    "ask",
    "cells",
    "command",
    "decimal",
    "nim_power",
    "nim_product",
    "png_of",
]

VERSION: Final[str]

class Mistake(Exception): ...

class Split:
    __slots__ = ("parts",)
    parts: tuple[Any, ...]
    def __init__(self, *parts: Any) -> None: ...

# The classes of these names in the CPython engine, whose source is checked where it lives.
Codec: Final[Any]
Worker: Final[Any]

def command(arguments: Sequence[str]) -> int: ...
def decimal(number: SupportsIndex) -> str: ...
def nim_product(a: int, b: int) -> int: ...
def nim_power(base: int, exponent: int) -> int: ...
def ask(call: Call, name: str, request: dict[str, Any]) -> tuple[Any, str]: ...
def cells(call: Call, request: dict[str, Any], count: int) -> Any: ...
def png_of(call: Call, svg: str) -> bytes: ...
