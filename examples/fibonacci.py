# Fibonacci Nim: take at most twice what the opponent took. Open with limit = n - 1.
def moves(n, limit):
    for taken in range(1, min(limit, n) + 1):
        left = n - taken
        yield left, min(left, 2 * taken)
