# On a set of numbers, as a sorted tuple: reduce all by one modulus, up to the largest. Zeros drop out.
def moves(numbers):
    for modulus in range(1, max(numbers, default=0) + 1):
        yield tuple(sorted({number % modulus for number in numbers if number % modulus}))
