# Euclid's game: take a multiple of the smaller heap from the larger one.
def moves(a, b):
    small, large = sorted((a, b))
    while 0 < small <= large:
        large -= small
        yield small, large
