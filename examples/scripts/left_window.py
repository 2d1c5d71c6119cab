"""Sliding windows over the non-adjacent form, from the left."""


def recode(k: int, w: int = 4) -> list[int]:
    naf = [(3 * k >> i & 1) - (k >> i & 1) for i in range((3 * k).bit_length() - 1, 0, -1)]
    digits: list[int] = []
    while len(digits) < len(naf):
        window = naf[len(digits) : len(digits) + w]
        if window[0] == 0:
            digits.append(0)
            continue
        while window[-1] == 0:
            window.pop()
        value = sum(digit << i for i, digit in enumerate(reversed(window)))
        digits += [0] * (len(window) - 1) + [value]
    return digits
