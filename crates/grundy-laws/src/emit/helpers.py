"""The helpers of formulas, as they are printed.

Each language is printed from their trees, so they keep to what `of_helpers.rs` reads. Each
docstring is one line, and ends in the cost. A name that ends in `_of` gives a list.
"""


def smaller(a: int, b: int) -> int:
    """the smaller of a and b; O(1)"""
    if a < b:
        return a
    return b


def larger(a: int, b: int) -> int:
    """the larger of a and b; O(1)"""
    if a < b:
        return b
    return a


def absolute(n: int) -> int:
    """n without its sign; O(1)"""
    return larger(n, 0 - n)


def common_divisor(a: int, b: int) -> int:
    """the greatest common divisor of a and b; O(log n)"""
    while b > 0:
        rest = a % b
        a = b
        b = rest
    return a


def square_root(n: int) -> int:
    """the square root of n, rounded down; O(log n)"""
    root = n
    better = n // 2 + n % 2
    while better < root:
        root = better
        better = (root + n // root) // 2
    return root


def triangular_root(n: int) -> int:
    """the largest k with k * (k + 1) / 2 <= n; O(log n)"""
    return (square_root(8 * n + 1) - 1) // 2


def valuation(n: int, base: int) -> int:
    """how many times base divides n; O(log n)"""
    count = 0
    while n > 0 and n % base == 0:
        n //= base
        count += 1
    return count


def low_power(n: int, base: int) -> int:
    """the largest power of base that divides n; O(log n)"""
    power = 1
    while n > 0 and n // power % base == 0:
        power *= base
    return power


def top_power(n: int, base: int) -> int:
    """the largest power of base up to n; O(log n)"""
    power = 1
    while power <= n // base:
        power *= base
    return power


def digit_count(n: int, base: int) -> int:
    """how many digits n has in that base; O(log n)"""
    count = 0
    while n > 0:
        n //= base
        count += 1
    return count


def digit_sum(n: int, base: int) -> int:
    """the sum of the digits of n in that base; O(log n)"""
    total = 0
    while n > 0:
        total += n % base
        n //= base
    return total


def bit_length(n: int) -> int:
    """how many binary digits n has; O(log n)"""
    return digit_count(n, 2)


def bit_count(n: int) -> int:
    """how many binary digits of n are 1; O(log n)"""
    return digit_sum(n, 2)


def digit_place(n: int, base: int, digit: int) -> int:
    """how many digits of n come below the lowest that equals digit; O(log n)"""
    place = 0
    while n > 0 and n % base != digit:
        n //= base
        place += 1
    return place


def least_prime(n: int) -> int:
    """the least prime factor of n; O(sqrt n)"""
    factor = 2
    while factor * factor <= n:
        if n % factor == 0:
            return factor
        factor += 1
    return n


def prime_factors(n: int) -> int:
    """how many prime factors n has, with repeats; O(sqrt n)"""
    count = 0
    while n > 1:
        n //= least_prime(n)
        count += 1
    return count


def prime_count(n: int) -> int:
    """how many primes there are up to n; O(n^(3/4))"""
    if n < 2:
        return 0
    root = square_root(n)
    low = [0] * (root + 1)
    high = [0] * (root + 1)
    for k in range(1, root + 1):
        low[k] = k - 1
        high[k] = n // k - 1
    for p in range(2, root + 1):
        before = low[p - 1]
        if low[p] > before:
            for k in range(1, smaller(root, n // p // p) + 1):
                if k * p <= root:
                    high[k] -= high[k * p] - before
                else:
                    high[k] -= low[n // k // p] - before
            for k in range(0, root + 1 - p * p):
                low[root - k] -= low[(root - k) // p] - before
    return high[1]


def folded(n: int, start: int, period: int) -> int:
    """n, less as many periods as keep it at start or above; O(1)"""
    if n < start:
        return n
    return start + (n - start) % period


def run_index(ends: list[int], n: int) -> int:
    """how many of the ends are at most n; O(log n)"""
    count = 0
    while count < len(ends) and ends[count] <= n:
        count += 1
    return count


def terms_of(seeds: list[int], n: int, a: int, b: int, c: int) -> list[int]:
    """the seeds, and then x[i] = a * x[i - 1] + b * x[i - len(seeds)] + c, until one reaches n; O(log n)"""
    found = [seeds[0]]
    while found[len(found) - 1] < n:
        i = len(found)
        if i < len(seeds):
            found.append(seeds[i])
        else:
            found.append(a * found[i - 1] + b * found[i - len(seeds)] + c)
    return found


def count_terms(seeds: list[int], n: int, a: int, b: int, c: int) -> int:
    """how many terms are below n, from the seeds on with x[i] = a * x[i - 1] + b * x[i - len(seeds)] + c; O(log n)"""
    return len(terms_of(seeds, n, a, b, c)) - 1


def is_term(seeds: list[int], n: int, a: int, b: int, c: int) -> int:
    """1 if n is in the sequence from the seeds with x[i] = a * x[i - 1] + b * x[i - len(seeds)] + c; O(log n)"""
    found = terms_of(seeds, n, a, b, c)
    if found[len(found) - 1] == n:
        return 1
    return 0


def nim_product(a: int, b: int) -> int:
    """the product of a and b as nimbers; O(log^2 n)"""
    if a < 2 or b < 2:
        return a * b
    half = 2
    while half <= larger(a, b) // half:
        half *= half
    lows = nim_product(a % half, b % half)
    highs = nim_product(a // half, b // half)
    mixed = nim_product((a % half) ^ (a // half), (b % half) ^ (b // half))
    return ((mixed ^ lows) * half) ^ lows ^ nim_product(highs, half // 2)
