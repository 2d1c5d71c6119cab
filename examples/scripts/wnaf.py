"""The width-w non-adjacent form, which ecbench also has as `wnaf`."""


def recode(k: int, w: int = 5) -> list[int]:
    digits = []
    while k:
        digit = (k + 2 ** (w - 1)) % 2**w - 2 ** (w - 1) if k % 2 else 0
        digits.append(digit)
        k = (k - digit) // 2
    return digits[::-1]
