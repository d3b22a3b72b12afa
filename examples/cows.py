# Codeforces 603C: send one cow away, or trade an even herd for COPIES herds of half its size.
COPIES = 3


def moves(n):
    if n == 0:
        return []
    found = [n - 1]
    if n % 2 == 0:
        halves = (n // 2,) * COPIES
        found.append(split(*halves))
    return found
