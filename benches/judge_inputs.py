"""Seeded inputs at the limits of each judge problem.

Where a judge leaves the number of cases open, there are enough for about a megabyte or more.
"""

import random
from collections.abc import Callable, Iterable, Iterator

Lines = Iterator[str]


def row(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def some(count: int, low: int, high: int) -> list[int]:
    return [random.randint(low, high) for _ in range(count)]


def lists(cases: int, count: int, low: int, high: int) -> Lines:
    yield str(cases)
    for _ in range(cases):
        yield from (str(count), row(some(count, low, high)))


def tree(vertices: int, reach: int) -> Lines:
    """Shuffled edges; each vertex hangs from one of the `reach` before it, so 1 makes a path."""
    names = [1, *random.sample(range(2, vertices + 1), vertices - 1)]
    edges = [[names[v], names[random.randint(max(0, v - reach), v - 1)]] for v in range(1, vertices)]
    random.shuffle(edges)
    return (row(random.sample(edge, 2)) for edge in edges)


def board(rows: int, columns: int, cells: str) -> Lines:
    yield row([rows, columns])
    yield from ("".join(random.choices(cells, k=columns)) for _ in range(rows))


def small_board() -> Lines:
    return board(*random.choice([(7, 7), (6, 8), (5, 9), (4, 12), (3, 16)]), "0" * 19 + "1")


def hdu1524() -> Lines:
    for _ in range(5):
        order = random.sample(range(1000), 1000)
        successors = {v: [w for w in order[i + 1 :] if random.random() < 0.9] for i, v in enumerate(order)}
        yield "1000"
        yield from (row([len(successors[v]), *successors[v]]) for v in range(1000))
        yield from (row([10, *some(10, 0, 999)]) for _ in range(10_000))
        yield "0"


def hdu3094() -> Lines:
    yield "20"
    for reach in [1, 10, 1000, 10**5] * 5:
        yield "100000"
        yield from tree(10**5, reach)


def cf1498f() -> Lines:
    yield "100000 20"
    yield from tree(10**5, 1000)
    yield row(some(10**5, 0, 10**9))


def hdu1536() -> Lines:
    for _ in range(30):
        yield from (row([100, *some(100, 1, 10**4)]), "100")
        yield from (row([100, *some(100, 0, 10**4)]) for _ in range(100))
    yield "0"


def hdu1729() -> Lines:
    for _ in range(2000):
        yield "50"
        yield from (row([size, random.randint(0, size) >> random.randrange(20)]) for size in some(50, 0, 10**6))
    yield "0"


def poj3710() -> Lines:
    for _ in range(20):
        yield "100"
        for _ in range(100):
            yield from ("100 110", *tree(100, 5))
            yield from (row([vertex, vertex + 1]) for vertex in some(11, 1, 99))


def repeated(times: int, case: Callable[[], Iterable[str]], first: str = "", last: str = "") -> Callable[[], Lines]:
    def lines() -> Lines:
        yield from first.splitlines()
        for _ in range(times):
            yield from case()
        yield from last.splitlines()

    return lines


INPUTS: dict[str, Callable[[], Lines]] = {
    "hdu1524": hdu1524,
    "hdu3094": hdu3094,
    "cf1498f": cf1498f,
    "hdu1404": repeated(200_000, lambda: [f"{random.randrange(10**6):06}"]),
    "cses1099": lambda: lists(1, 200_000, 0, 10**9),
    "cses1098": lambda: lists(1, 200_000, 1, 10**9),
    "cses1729": lambda: iter(["1000000 100", row(some(50, 1, 1000) + some(50, 1, 10**6))]),
    "cses1730": lambda: lists(20_000, 10, 1, 10**9),
    "cses2207": lambda: iter(["100000", row(some(100_000, 1, 10**6))]),
    "hdu1536": hdu1536,
    "hdu1729": hdu1729,
    "hdu1760": repeated(100, small_board),
    "hdu1809": repeated(20, lambda: ["5", *(line for _ in range(5) for line in small_board())]),
    "hdu1846": repeated(200_000, lambda: [row(some(2, 1, 1000))], first="200000"),
    "hdu1907": lambda: lists(5000, 47, 1, 5000),
    "hdu2516": repeated(100_000, lambda: [row(some(1, 2, 2**31 - 1))], last="0"),
    "hdu2873": repeated(500, lambda: board(50, 50, ".#"), last="0 0"),
    "hdu3537": repeated(2000, lambda: ["100", row(some(100, 0, 10**8 - 1))]),
    "hdu3595": repeated(200, lambda: ["1000", *(row(some(2, 0, 1000)) for _ in range(1000))]),
    "luogu-p2197": lambda: lists(20, 10**4, 0, 10**4),
    "luogu-p4279": lambda: lists(5000, 50, 1, 5000),
    "poj1067": repeated(100_000, lambda: [row(some(2, 0, 10**9))]),
    "poj1704": repeated(200, lambda: ["1000", row(random.sample(range(1, 10**4 + 1), 1000))], first="200"),
    "poj3710": poj3710,
    "yosupo-nim-product-64": repeated(10**6, lambda: [row(some(2, 0, 2**64 - 1))], first="1000000"),
}
