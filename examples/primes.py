# Take a prime number of stones. The sieve runs once, when the file is loaded.
LARGEST = 100_000

is_prime = [True] * (LARGEST + 1)
PRIMES = []
for number in range(2, LARGEST + 1):
    if is_prime[number]:
        PRIMES.append(number)
        for multiple in range(number * number, LARGEST + 1, number):
            is_prime[multiple] = False


def moves(n):
    for prime in PRIMES:
        if prime > n:
            return
        yield n - prime
