# Leave from a third to three quarters of the heap. Fractions are outside the native subset, so CPython runs this.
from fractions import Fraction


def moves(n):
    return [left for left in range(n) if Fraction(1, 3) <= Fraction(left, n) <= Fraction(3, 4)]
