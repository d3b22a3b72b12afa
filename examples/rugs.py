# Turning corners: a head at (a, b) is turned, with the other three corners of a rectangle.
from itertools import product


def moves(a, b):
    for x, y in product(range(a), range(b)):
        yield split((x, y), (x, b), (a, y))
