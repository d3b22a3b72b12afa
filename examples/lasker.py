# Lasker's Nim: shrink a heap, or cut it in two.
def moves(n):
    yield from range(n)
    for piece in range(1, n // 2 + 1):
        yield split(piece, n - piece)
