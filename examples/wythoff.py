# Wythoff's game: a queen moves left, down or diagonally towards the corner.
def moves(a, b):
    yield from ((x, b) for x in range(a))
    yield from ((a, y) for y in range(b))
    yield from ((a - step, b - step) for step in range(1, min(a, b) + 1))
