# Take any odd number of stones; or take two, from a heap that is even but no multiple of four.
def moves(n):
    for taken in range(1, n + 1, 2):
        yield n - taken
    if n % 4 == 2:
        yield n - 2
