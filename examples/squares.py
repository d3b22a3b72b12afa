# Subtract a square: take 1, 4, 9, ... stones.
def moves(n):
    root = 1
    while root * root <= n:
        yield n - root * root
        root += 1
