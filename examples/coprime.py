# Take a number of stones that shares no factor with the heap.
import math


def moves(n):
    yield from (n - taken for taken in range(1, n + 1) if math.gcd(taken, n) == 1)
