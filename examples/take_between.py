# Take from L to R stones.
L = 2
R = 5


def moves(n):
    for taken in range(L, min(R, n) + 1):
        yield n - taken
