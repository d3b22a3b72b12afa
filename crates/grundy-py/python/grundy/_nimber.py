"""Nimbers below 2**64, which form a field."""

import operator
from collections.abc import Iterable
from dataclasses import dataclass
from typing import SupportsIndex

from . import _native
from ._call import Call

_SIZE = 1 << 64


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Nimber:
    """The value of a Nim heap: + and - are XOR, and * and / are Conway's. An int beside one is a nimber.

    >>> Nimber(2) * 3 + 4
    Nimber(5)
    """

    value: int

    def __init__(self, value: SupportsIndex) -> None:
        if not 0 <= operator.index(value) < _SIZE:
            raise ValueError("a nimber is from 0 to 2**64 - 1")
        object.__setattr__(self, "value", int(operator.index(value)))

    @staticmethod
    def mex(options: Iterable[SupportsIndex]) -> "Nimber":
        """The least nimber that is not among these."""
        seen = set(map(operator.index, options))
        return Nimber(min(set(range(len(seen) + 1)) - seen))

    @staticmethod
    def evaluate(expression: str) -> "Nimber":
        """The value of an expression such as "sqrt(5) / 7**3"."""
        return Nimber(_native.ask(Call({}), "nimber", {"expression": expression})[0]["value"])

    def sqrt(self) -> "Nimber":
        # Squaring 64 times changes nothing.
        return self ** (_SIZE // 2)

    def __add__(self, other: SupportsIndex) -> "Nimber":
        return Nimber(self.value ^ Nimber(other).value)

    __radd__ = __sub__ = __rsub__ = __add__

    def __neg__(self) -> "Nimber":
        return self

    def __mul__(self, other: SupportsIndex) -> "Nimber":
        return Nimber(_native.nim_product(self.value, Nimber(other).value))

    __rmul__ = __mul__

    def __truediv__(self, other: SupportsIndex) -> "Nimber":
        return self * Nimber(other) ** -1

    def __rtruediv__(self, other: SupportsIndex) -> "Nimber":
        return Nimber(other) / self

    def __pow__(self, exponent: int) -> "Nimber":
        """The exponent is an ordinary integer."""
        exponent = operator.index(exponent)
        if self.value:
            return Nimber(_native.nim_power(self.value, exponent % (_SIZE - 1)))
        if exponent < 0:
            raise ZeroDivisionError("division by the nimber 0")
        return Nimber(exponent == 0)

    def __index__(self) -> int:
        return self.value

    def __bool__(self) -> bool:
        return self.value != 0

    def __eq__(self, other: object) -> bool:
        return self.value == (other.value if isinstance(other, Nimber) else other)

    def __hash__(self) -> int:
        return hash(self.value)

    def __repr__(self) -> str:
        return f"Nimber({self.value})"

    def __str__(self) -> str:
        return f"*{self.value}"
