"""The helpers of formulas that take or give lists. They are written as those of `helpers.py` are."""

from helpers import common_divisor, larger, least_prime, smaller


def sorted_of(items: list[int]) -> list[int]:
    """the items in rising order; O(n log n)"""
    found = []
    for item in items:
        found.append(item)
    found.sort()
    return found


def reversed_of(items: list[int]) -> list[int]:
    """the items from last to first; O(n)"""
    found = []
    for i in range(0, len(items)):
        found.append(items[len(items) - 1 - i])
    return found


def distinct_of(items: list[int]) -> list[int]:
    """the different items, in rising order; O(n log n)"""
    found: list[int] = []
    for item in sorted_of(items):
        if len(found) == 0 or found[len(found) - 1] != item:
            found.append(item)
    return found


def even_places_of(items: list[int]) -> list[int]:
    """every second item, from the first; O(n)"""
    found = []
    for i in range(0, (len(items) + 1) // 2):
        found.append(items[2 * i])
    return found


def odd_places_of(items: list[int]) -> list[int]:
    """every second item, from the second; O(n)"""
    found = []
    for i in range(0, len(items) // 2):
        found.append(items[2 * i + 1])
    return found


def rest_of(items: list[int]) -> list[int]:
    """the items but the first; O(n)"""
    found = []
    for i in range(1, len(items)):
        found.append(items[i])
    return found


def runs_of(items: list[int]) -> list[int]:
    """the length of each run of equal items; O(n)"""
    found = []
    start = 0
    for end in range(1, len(items) + 1):
        if end == len(items) or items[end] != items[end - 1]:
            found.append(end - start)
            start = end
    return found


def rising_runs_of(items: list[int]) -> list[int]:
    """the length of each run of strictly rising items; O(n)"""
    found = []
    start = 0
    for end in range(1, len(items) + 1):
        if end == len(items) or items[end] <= items[end - 1]:
            found.append(end - start)
            start = end
    return found


def counts_of(items: list[int]) -> list[int]:
    """how often each item occurs, from the smallest item; O(n log n)"""
    return runs_of(sorted_of(items))


def steps_of(items: list[int]) -> list[int]:
    """each item less the one before it, and the first less 0; O(n)"""
    found = []
    before = 0
    for item in items:
        found.append(item - before)
        before = item
    return found


def records_of(items: list[int]) -> list[int]:
    """the items that are larger than all before them; O(n)"""
    found: list[int] = []
    for item in items:
        if len(found) == 0 or found[len(found) - 1] < item:
            found.append(item)
    return found


def nonzero_of(items: list[int]) -> list[int]:
    """the items that are not 0; O(n)"""
    found = []
    for item in items:
        if item != 0:
            found.append(item)
    return found


def places_of(items: list[int], mark: int) -> list[int]:
    """the places, from 0, of the items that equal the mark; O(n)"""
    found = []
    for i in range(0, len(items)):
        if items[i] == mark:
            found.append(i)
    return found


def pieces_of(items: list[int], mark: int) -> list[int]:
    """the lengths of the pieces between the items that equal the mark, and at both ends; O(n)"""
    found = []
    length = 0
    for item in items:
        if item == mark:
            found.append(length)
            length = 0
        else:
            length += 1
    found.append(length)
    return found


def prefix_sums_of(items: list[int]) -> list[int]:
    """the sum of the items up to each one; O(n)"""
    found = []
    so_far = 0
    for item in items:
        so_far += item
        found.append(so_far)
    return found


def cancelled_of(items: list[int]) -> list[int]:
    """what is left when equal neighbours cancel, again and again; O(n)"""
    found: list[int] = []
    for item in items:
        if len(found) > 0 and found[len(found) - 1] == item:
            found.pop()
        else:
            found.append(item)
    return found


def pair_differences_of(items: list[int]) -> list[int]:
    """each item less each earlier one; O(n^2)"""
    found = []
    for j in range(0, len(items)):
        for i in range(0, j):
            found.append(items[j] - items[i])
    return found


def bit_counts_of(items: list[int]) -> list[int]:
    """for each binary place, from the lowest, how many items have a 1 there; O(n log m)"""
    found: list[int] = []
    for item in items:
        rest = item
        place = 0
        while rest > 0:
            if place == len(found):
                found.append(0)
            found[place] += rest % 2
            rest //= 2
            place += 1
    return found


def numerals_of(items: list[int]) -> list[int]:
    """the digits that the characters stand for; O(n)"""
    found = []
    for item in items:
        found.append(item - 48)
    return found


def digits_of(n: int, base: int) -> list[int]:
    """the digits of n in that base, from the lowest; O(log n)"""
    found = []
    while n > 0:
        found.append(n % base)
        n //= base
    return found


def primes_of(n: int) -> list[int]:
    """the prime factors of n, with repeats, from the least; O(sqrt n)"""
    found = []
    while n > 1:
        factor = least_prime(n)
        found.append(factor)
        n //= factor
    return found


def fibonaccis_of(n: int) -> list[int]:
    """the Fibonacci numbers that add up to n when the largest that fits is always taken; O(log n)"""
    found = []
    term = 1
    before = 1
    while term <= n:
        term += before
        before = term - before
    while n > 0:
        if term <= n:
            found.append(term)
            n -= term
        before = term - before
        term -= before
    return found


def quotients_of(a: int, b: int) -> list[int]:
    """the quotients in Euclid's algorithm for a and b; O(log n)"""
    found = []
    while b > 0:
        found.append(a // b)
        rest = a % b
        a = b
        b = rest
    return found


def depths_of(parents: list[int]) -> list[int]:
    """how many edges lie between each vertex and the root; O(n)"""
    found = [0] * len(parents)
    for vertex in range(1, len(parents)):
        found[vertex] = found[parents[vertex]] + 1
    return found


def sizes_of(parents: list[int]) -> list[int]:
    """how many vertices each subtree has; O(n)"""
    found = [0] * len(parents)
    for back in range(1, len(parents)):
        vertex = len(parents) - back
        found[vertex] += 1
        found[parents[vertex]] += found[vertex]
    found[0] += 1
    return found


def degrees_of(parents: list[int]) -> list[int]:
    """how many children each vertex has; O(n)"""
    found = [0] * len(parents)
    for vertex in range(1, len(parents)):
        found[parents[vertex]] += 1
    return found


def heights_of(parents: list[int]) -> list[int]:
    """how many edges lie between each vertex and its deepest leaf; O(n)"""
    found = [0] * len(parents)
    for back in range(1, len(parents)):
        vertex = len(parents) - back
        found[parents[vertex]] = larger(found[parents[vertex]], found[vertex] + 1)
    return found


def paths_of(parents: list[int]) -> list[int]:
    """for each vertex, how many edges the longest path has whose top it is; O(n)"""
    found = [0] * len(parents)
    low = [0] * len(parents)
    for back in range(1, len(parents)):
        parent = parents[len(parents) - back]
        down = low[len(parents) - back] + 1
        found[parent] = larger(found[parent], low[parent] + down)
        low[parent] = larger(low[parent], down)
    return found


def or_all(items: list[int]) -> int:
    """the bitwise OR of the items; O(n)"""
    result = 0
    for item in items:
        result |= item
    return result


def gcd_all(items: list[int]) -> int:
    """the greatest common divisor of the items; O(n)"""
    result = 0
    for item in items:
        result = common_divisor(result, item)
    return result


def largest(items: list[int]) -> int:
    """the largest item; O(n)"""
    result = items[0]
    for item in items:
        result = larger(result, item)
    return result


def smallest(items: list[int]) -> int:
    """the smallest item; O(n)"""
    result = items[0]
    for item in items:
        result = smaller(result, item)
    return result


def place_of_largest(items: list[int]) -> int:
    """the first place, from 0, of the largest item; O(n)"""
    return places_of(items, largest(items))[0]


def place_of_smallest(items: list[int]) -> int:
    """the first place, from 0, of the smallest item; O(n)"""
    return places_of(items, smallest(items))[0]


def mex(items: list[int]) -> int:
    """the least number from 0 that is no item; O(n log n)"""
    result = 0
    for item in sorted_of(items):
        if item == result:
            result += 1
    return result


def leading_count(items: list[int]) -> int:
    """how many items come before the first 0; O(n)"""
    count = 0
    while count < len(items) and items[count] != 0:
        count += 1
    return count
