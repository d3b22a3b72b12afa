# Leave at least half of the heap. A rule may return its moves in a list.
def moves(n):
    return list(range((n + 1) // 2, n))
