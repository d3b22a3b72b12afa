# Chomp, on a tuple of row lengths: bite off a cell with all beyond it, but not the first cell.
def moves(rows):
    for top, length in enumerate(rows):
        for kept in range(1 if top == 0 else 0, length):
            yield rows[:top] + tuple(min(row, kept) for row in rows[top:] if kept)
