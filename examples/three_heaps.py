# Take equally from any one or two of three heaps.
def moves(a, b, c):
    for i, j, k in [(1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 0), (1, 0, 1), (0, 1, 1)]:
        x, y, z = a - i, b - j, c - k
        while x >= 0 and y >= 0 and z >= 0:
            yield x, y, z
            x, y, z = x - i, y - j, z - k
