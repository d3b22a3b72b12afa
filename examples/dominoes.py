# Cram, on a tuple of strings such as ('...', '.#.'): cover two free cells that are neighbours.
def covered(board, row, column):
    line = board[row]
    return (*board[:row], line[:column] + "#" + line[column + 1 :], *board[row + 1 :])


def moves(board):
    for row, line in enumerate(board):
        for column, cell in enumerate(line):
            for r, c in ((row + 1, column), (row, column + 1)):
                if cell == "." and r < len(board) and c < len(line) and board[r][c] == ".":
                    yield covered(covered(board, row, column), r, c)
