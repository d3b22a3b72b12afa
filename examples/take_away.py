# Take one of a few amounts from a heap. Try --set 'AMOUNTS=(2, 5, 7)'.
AMOUNTS = (1, 3, 4)


def moves(n):
    for amount in AMOUNTS:
        if amount <= n:
            yield n - amount
