# A knight tours a board and never returns to a cell. Start with visited = 0.
ROWS, COLUMNS = 5, 5
LEAPS = [(down, across) for down in (-2, -1, 1, 2) for across in (-2, -1, 1, 2) if abs(down) != abs(across)]


def bit(row, column):
    return 1 << row * COLUMNS + column


def moves(row, column, visited):
    for down, across in LEAPS:
        r, c = row + down, column + across
        if r in range(ROWS) and c in range(COLUMNS) and not visited & bit(r, c):
            yield r, c, visited | bit(row, column)
