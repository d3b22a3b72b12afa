# Take 1 to 4 stones, but not as many as the opponent just took. Start with last = 0.
def moves(n, last):
    for taken in range(1, 5):
        if taken != last and taken <= n:
            yield n - taken, taken
