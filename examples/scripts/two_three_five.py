"""A {2, 3, 5} chain: divide by whatever divides, and otherwise step to the smoother neighbour."""

RADICES = (2, 3, 5)


def rough_part(k: int) -> int:
    for radix in RADICES:
        while k % radix == 0:
            k //= radix
    return k


def recode(k: int) -> list[str]:
    digits = []
    while k > 1:
        digit = 0
        if rough_part(k) == k:
            digit = 1 if rough_part(k - 1) <= rough_part(k + 1) else -1
        radix = next(radix for radix in RADICES if (k - digit) % radix == 0)
        digits.append(f"{digit}:{radix}")
        k = (k - digit) // radix
    return ["1", *reversed(digits)]
