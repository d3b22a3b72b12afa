"""The memoised search that a contestant would write in Python.

Usage: memoised.py RULE.py POSITION prints a value, and memoised.py RULE.py --table LAST... a checksum.
"""

import runpy
import sys
from functools import cache
from itertools import product
from typing import Any


class Split(tuple[Any, ...]):
    pass


names = runpy.run_path(sys.argv[1], {"split": lambda *parts: Split(parts)})
moves = names["moves"]
takes_several = moves.__code__.co_argcount > 1


@cache
def value(position: Any) -> int:
    seen = set()
    for move in moves(*position) if takes_several else moves(position):
        if type(move) is Split:
            total = 0
            for part in move:
                total ^= value(part)
            seen.add(total)
        else:
            seen.add(value(move))
    mex = 0
    while mex in seen:
        mex += 1
    return mex


sys.setrecursionlimit(10_000)
if sys.argv[2] == "--table":
    low = high = 0
    for cell in product(*(range(int(last) + 1) for last in sys.argv[3:])):
        low = (low + value(cell if takes_several else cell[0])) & 0xFFFF
        high = (high + low) & 0xFFFF
    print(f"checksum {high:04X}{low:04X}")
else:
    print(f"The Grundy value is {value(eval(sys.argv[2], names))}.")
