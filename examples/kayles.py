# Knock down one pin, or two neighbours. What is left of the row falls into two rows.
def moves(n):
    for knocked in (1, 2):
        for left in range(n - knocked + 1):
            yield split(left, n - knocked - left)
