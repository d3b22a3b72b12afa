"""The part of the native engine's library that takes or makes generators.

It is compiled like a rule, and never run by CPython. Every call is inlined, and a test on a
constant or on the number of arguments costs nothing. `method_NAME` is the method of that name.
"""

from math import isqrt
from typing import Any

# The compiler's own, in lower/builtins.rs.
_give_up: Any = ...
_indexable: Any = ...
_is_constant: Any = ...
_is_lazy: Any = ...
_pool: Any = ...
_sort: Any = ...


def sum(items: Any, /, start: Any = 0) -> Any:
    for item in items:
        start = start + item
    return start


def prod(items: Any, /, *, start: Any = 1) -> Any:
    for item in items:
        start = start * item
    return start


def any(items: Any, /) -> bool:
    for item in items:
        if item:
            return True
    return False


def all(items: Any, /) -> bool:
    for item in items:
        if not item:
            return False
    return True


def _contains(items: Any, wanted: Any) -> bool:
    for item in items:
        if item == wanted:
            return True
    return False


def _range_contains(start: int, stop: int, step: int, item: int) -> bool:
    return (start <= item < stop if step > 0 else stop < item <= start) and (item - start) % step == 0


def _range_length(start: int, stop: int, step: int) -> Any:
    return max(0, (stop - start - 1) // step + 1 if step > 0 else (start - stop - 1) // -step + 1)


def _reversed_range(start: int, stop: int, step: int) -> range:
    return range(start + (_range_length(start, stop, step) - 1) * step, start - step, -step)


def _best(sign: int, arguments: Any, key: Any, default: Any) -> Any:
    found = False
    best = best_rank = 0
    for item in arguments[0] if len(arguments) == 1 else arguments:
        rank = item if key is None else key(item)
        if not found or (rank > best_rank if sign > 0 else rank < best_rank):
            found, best, best_rank = True, item, rank
    if found:
        return best
    if default is _give_up or len(arguments) != 1:
        _give_up("the extreme of nothing")
    return default


def max(*arguments: Any, key: Any = None, default: Any = _give_up) -> Any:
    return _best(1, arguments, key, default)


def min(*arguments: Any, key: Any = None, default: Any = _give_up) -> Any:
    return _best(-1, arguments, key, default)


def next(items: Any, default: Any = _give_up, /) -> Any:
    if not _is_lazy(items):
        _give_up("`next` of this")
    for item in items:
        return item
    if default is _give_up:
        _give_up("`next` of nothing")
    return default


def reduce(function: Any, items: Any, total: Any = _give_up, /) -> Any:
    started = total is not _give_up
    if not started:
        total = 0
    for item in items:
        total = function(total, item) if started else item
        started = True
    if not started:
        _give_up("`reduce` of nothing")
    return total


def sorted(items: Any, /, *, key: Any = None, reverse: Any = False) -> Any:
    copy = list(items)
    method_sort(copy, key=key, reverse=reverse)
    return copy


def method_sort(items: Any, /, *, key: Any = None, reverse: Any = False) -> None:
    _sort(items, items if key is None else [key(item) for item in items], reverse)


def lcm(*numbers: int) -> int:
    multiple = 1
    for number in numbers:
        multiple = abs(multiple // gcd(multiple, number) * number) if multiple else 0
    return multiple


def gcd(*numbers: int) -> int:
    divisor = 0
    for number in numbers:
        divisor = gcd(divisor, number)
    return divisor


def factorial(n: int, /) -> Any:
    return prod(range(2, n + 1)) if n >= 0 else _give_up("a negative factorial")


def comb(n: int, k: int, /) -> int:
    if n < 0 or k < 0:
        _give_up("`comb` of a negative number")
    ways = int(k <= n)
    for taken in range(min(k, n - k)):
        ways = ways * (n - taken) // (taken + 1)
    return ways


def _root_ceiling(n: int) -> int:
    root = isqrt(n)
    return root + (root * root < n)


def _bisect(is_right: bool, items: Any, item: Any, low: int, high: Any) -> int:
    if low < 0:
        _give_up("a negative bound")
    high = len(items) if high is None else high
    while low < high:
        middle = (low + high) // 2
        if not item < items[middle] if is_right else items[middle] < item:
            low = middle + 1
        else:
            high = middle
    return low


def bisect_left(a: Any, x: Any, lo: int = 0, hi: Any = None) -> int:
    return _bisect(False, a, x, lo, hi)


def bisect_right(a: Any, x: Any, lo: int = 0, hi: Any = None) -> int:
    return _bisect(True, a, x, lo, hi)


def bisect(a: Any, x: Any, lo: int = 0, hi: Any = None) -> int:
    return _bisect(True, a, x, lo, hi)


def iter(items: Any, /) -> Any:
    yield from items


def reversed(items: Any, /) -> Any:
    if _is_lazy(items) or isinstance(items, (set, frozenset)):
        _give_up("reversing this")
    items = _indexable(items)
    return (items[index] for index in range(len(items) - 1, -1, -1))


def enumerate(iterable: Any, start: int = 0) -> Any:
    for item in iterable:
        yield start, item
        start += 1


def zip(*columns: Any) -> Any:
    row = 0
    if _is_constant(len(columns)) and len(columns) == 2:
        # Only one of the two can be a loop; the other is read by index.
        if _is_lazy(columns[1]):
            firsts = _indexable(columns[0])
            if len(firsts) == 0:
                return
            for second in columns[1]:
                yield firsts[row], second
                row += 1
                if row >= len(firsts):
                    return
        else:
            seconds = _indexable(columns[1])
            for first in columns[0]:
                if row >= len(seconds):
                    return
                yield first, seconds[row]
                row += 1
    elif columns:
        lists = [_indexable(column) for column in columns]
        while all(row < len(column) for column in lists):
            yield tuple(column[row] for column in lists)
            row += 1


def map(function: Any, /, *columns: Any) -> Any:
    if len(columns) == 1:
        for item in columns[0]:
            yield function(item)
    else:
        for row in zip(*columns):
            yield function(*row)


def filter(function: Any, items: Any, /) -> Any:
    for item in items:
        if item if function is None else function(item):
            yield item


def method_keys(table: Any, /) -> Any:
    yield from table._keys()


def method_values(table: Any, /) -> Any:
    for key in table._keys():
        yield table[key]


def method_items(table: Any, /) -> Any:
    for key in table._keys():
        yield key, table[key]


def count(start: int = 0, step: int = 1) -> Any:
    while True:
        yield start
        start += step


def repeat(object: Any, times: Any = None) -> Any:
    for _ in count() if times is None else range(times):
        yield object


def from_iterable(lists: Any, /) -> Any:
    for items in lists:
        yield from items


def chain(*lists: Any) -> Any:
    return from_iterable(lists)


def accumulate(iterable: Any, func: Any = None, *, initial: Any = None) -> Any:
    started = initial is not None
    total = initial if started else 0
    if started:
        yield total
    for item in iterable:
        total = item if not started else total + item if func is None else func(total, item)
        started = True
        yield total


def pairwise(items: Any, /) -> Any:
    started, last = False, 0
    for item in items:
        if started:
            yield last, item
        started, last = True, item


def takewhile(test: Any, items: Any, /) -> Any:
    for item in items:
        if not test(item):
            return
        yield item


def dropwhile(test: Any, items: Any, /) -> Any:
    dropping = True
    for item in items:
        dropping = dropping and bool(test(item))
        if not dropping:
            yield item


def islice(items: Any, /, *bounds: Any) -> Any:
    start, stop = (0, bounds[0]) if len(bounds) == 1 else bounds
    if start < 0 or (stop is not None and stop <= start):
        _give_up("these bounds")
    for index, item in enumerate(items):
        if index >= start:
            yield item
        if index + 1 == stop:
            return


def groupby(iterable: Any, key: Any = None) -> Any:
    if _is_lazy(iterable):
        _give_up("grouping an iterator")
    items = tuple(iterable)
    keys = items if key is None else [key(item) for item in items]
    start = 0
    for end in range(1, len(items) + 1):
        if end == len(items) or keys[end] != keys[start]:
            yield keys[start], iter(items[start:end])
            start = end


def product(*lists: Any, repeat: int = 1) -> Any:
    if repeat < 0:
        _give_up("a negative `repeat`")
    if _is_constant(len(lists) * repeat) and len(lists) * repeat == 2:
        firsts = _pool(lists[0])
        seconds = firsts if repeat == 2 else _pool(lists[-1])
        return ((first, second) for first in firsts for second in seconds)
    return _tuples([tuple(items) for items in lists] * repeat)


def _tuples(pools: Any) -> Any:
    if not all(pools):
        return
    indices = [0] * len(pools)
    row = [pool[0] for pool in pools]
    while True:
        yield tuple(row)
        for place in range(len(pools) - 1, -1, -1):
            pool = pools[place]
            index = indices[place] + 1
            if index < len(pool):
                indices[place], row[place] = index, pool[index]
                break
            indices[place], row[place] = 0, pool[0]
        else:
            return


def combinations(iterable: Any, r: int) -> Any:
    return _choices(_pool(iterable), r, 1)


def combinations_with_replacement(iterable: Any, r: int) -> Any:
    return _choices(_pool(iterable), r, 0)


def _choices(pool: Any, size: int, gap: int) -> Any:
    """The choices whose indices rise by at least `gap`."""
    if _is_constant(size) and size == 0:
        yield ()
        return
    if _is_constant(size) and 1 <= size <= 3:
        # These tuples need no object.
        for index in range(len(pool)):
            first = pool[index]
            if size == 1:
                yield (first,)
                continue
            for later in range(index + gap, len(pool)):
                second = pool[later]
                if size == 2:
                    yield first, second
                else:
                    for last in range(later + gap, len(pool)):
                        yield first, second, pool[last]
        return
    if size < 0:
        _give_up("a negative size")
    if size > 0 and gap * (size - 1) >= len(pool):
        return
    indices = [gap * place for place in range(size)]
    while True:
        yield tuple(pool[index] for index in indices)
        for place in range(size - 1, -1, -1):
            index = indices[place] + 1
            if index + gap * (size - 1 - place) < len(pool):
                for later in range(place, size):
                    indices[later] = index + gap * (later - place)
                break
        else:
            return


def permutations(iterable: Any, r: Any = None) -> Any:
    pool = tuple(iterable)
    return _orders(pool, len(pool) if r is None else r)


def _orders(pool: Any, size: int) -> Any:
    if size < 0:
        _give_up("a negative size")
    order = list(range(len(pool)))
    while size <= len(pool):
        yield tuple(pool[index] for index in order[:size])
        # With the unused tail reversed, the next order of all indices differs in the used head.
        order[size:] = order[size:][::-1]
        rise = len(order) - 2
        while rise >= 0 and order[rise] > order[rise + 1]:
            rise -= 1
        if rise < 0:
            return
        order[rise + 1 :] = order[:rise:-1]
        above = bisect_left(order, order[rise], rise + 1)
        order[rise], order[above] = order[above], order[rise]


def method_extend(row: Any, items: Any, /) -> None:
    if _is_lazy(items):
        for item in items:
            row.append(item)
    else:
        row._extend(items)


def method_update(table: Any, items: Any, /) -> None:
    if _is_lazy(items):
        for item in items:
            table._update([item])
    else:
        table._update(items)
