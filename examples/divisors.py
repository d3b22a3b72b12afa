# Take a number of stones that divides the heap, but not all of it.
def moves(n):
    return [n - taken for taken in range(1, n // 2 + 1) if n % taken == 0]
