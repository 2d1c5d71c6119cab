"""A Euclidean addition chain, which is Fibonacci's sequence for as long as it can be.

From the pair (2, 1), each step adds the two and keeps the sum with one of them. The difference of
a pair is always an earlier value, so the chain also runs in xz coordinates.
"""

from itertools import count, islice
from math import gcd, isqrt


def length(a: int, b: int) -> int:
    steps = 0
    while b:
        steps += a // b
        a, b = b, a % b
    return steps


def recode(k: int, tries: int = 8) -> list[str]:
    if k == 1:
        return ["chain"]
    golden = (isqrt(5 * k * k) - k) // 2
    partners = islice((r % k for r in count(golden) if gcd(k, r) == 1), tries)
    larger, smaller = k, min(partners, key=lambda r: length(k, r))
    sums = []
    while larger > 2:
        sums.append((larger, smaller, larger - smaller))
        smaller, larger = sorted((smaller, larger - smaller))
    numbers = {1: 0, 2: 1}
    steps = ["chain", "2*0"]
    for total, first, second in reversed(sums):
        steps.append(f"{numbers[first]}+{numbers[second]}")
        numbers[total] = len(numbers)
    return steps
