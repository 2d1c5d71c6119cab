"""The affine group law in Python, as a check that shares nothing with ecbench."""

from dataclasses import asdict, dataclass


@dataclass(frozen=True)
class PrimeCurve:
    name: str
    p: int
    a: int
    b: int
    gx: int
    gy: int
    n: int

    def entry(self, **changes):
        """The curve as an entry of a curve file."""
        return {**asdict(self), "field": "prime", "h": 1, **changes}

    def add(self, s, t):
        if s is None or t is None:
            return s or t
        if s[0] == t[0] and (s[1] + t[1]) % self.p == 0:
            return None
        rise, run = (3 * s[0] ** 2 + self.a, 2 * s[1]) if s == t else (t[1] - s[1], t[0] - s[0])
        slope = rise * pow(run, -1, self.p)
        x = (slope**2 - s[0] - t[0]) % self.p
        return x, (slope * (s[0] - x) - s[1]) % self.p

    def times_g(self, k):
        product = None
        for bit in bin(k % self.n)[2:]:
            product = self.add(product, product)
            if bit == "1":
                product = self.add(product, (self.gx, self.gy))
        return product

    def text(self, k, compressed=False):
        """kG as SEC 1 hex."""
        point = self.times_g(k)
        if point is None:
            return "00"
        x, y = (f"{c:0{2 * ((self.p.bit_length() + 7) // 8)}x}" for c in point)
        return f"0{2 + point[1] % 2}{x}" if compressed else f"04{x}{y}"


SMALL = PrimeCurve("small", p=10007, a=5, b=26, gx=1, gy=557, n=9839)

P256 = PrimeCurve(
    "mine",
    p=2**256 - 2**224 + 2**192 + 2**96 - 1,
    a=2**256 - 2**224 + 2**192 + 2**96 - 4,
    b=0x5AC635D8AA3A93E7B3EBBD55769886BC651D06B0CC53B0F63BCE3C3E27D2604B,
    gx=0x6B17D1F2E12C4247F8BCE6E563A440F277037D812DEB33A0F4A13945D898C296,
    gy=0x4FE342E2FE1A7F9B8EE7EB4A7C0F9E162BCE33576B315ECECBB6406837BF51F5,
    n=0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551,
)


class DescribedCurve:
    """A curve of any form, from the row that `ecbench curve` gives."""

    def __init__(self, row):
        self.form, self.bits, self.binary = row["form"], row["bits"], row["field"] == "binary"
        self.size, self.n, self.h = (self.bits + 7) // 8, int(row["n"], 0), int(row["h"])
        self.p = sum(1 << i for i in row["poly"]) if self.binary else int(row["p"], 0)
        self.a, self.b = (int(row[key], 0) for key in "aAbBd" if row.get(key) is not None)
        self.g = int(row["gx"], 0), int(row["gy"], 0)

    def times(self, a, b):
        """In GF(2^m)."""
        product = 0
        for bit in bin(b)[2:]:
            product <<= 1
            product ^= (self.p if product >> self.bits else 0) ^ (a if bit == "1" else 0)
        return product

    def over(self, a, b):
        if not self.binary:
            return a * pow(b, -1, self.p) % self.p
        other, inverse, cofactor = self.p, 1, 0
        while b != 1:
            if b.bit_length() < other.bit_length():
                b, other, inverse, cofactor = other, b, cofactor, inverse
            shift = b.bit_length() - other.bit_length()
            b, inverse = b ^ other << shift, inverse ^ cofactor << shift
        return self.times(a, inverse)

    def add(self, s, t):
        """For a sum that is not the neutral element."""
        (x1, y1), (x2, y2) = s, t
        if self.binary:
            slope = x1 ^ self.over(y1, x1) if s == t else self.over(y1 ^ y2, x1 ^ x2)
            x = self.times(slope, slope) ^ slope ^ x1 ^ x2 ^ self.a
            return x, self.times(slope, x1 ^ x) ^ x ^ y1
        if self.form == "twisted-edwards":
            cross = self.b * x1 * x2 * y1 * y2
            x = self.over(x1 * y2 + y1 * x2, 1 + cross)
            return x, self.over(y1 * y2 - self.a * x1 * x2, 1 - cross)
        # B y^2 = x^3 + a2 x^2 + a4 x + a6
        scale, a2, a4 = (self.b, self.a, 1) if self.form == "montgomery" else (1, 0, self.a)
        tangent = 3 * x1**2 + 2 * a2 * x1 + a4, 2 * scale * y1
        slope = self.over(*tangent) if s == t else self.over(y2 - y1, x2 - x1)
        x = (scale * slope**2 - a2 - x1 - x2) % self.p
        return x, (slope * (x1 - x) - y1) % self.p

    def times_g(self, k):
        product = self.g
        for bit in bin(k % self.n)[3:]:
            product = self.add(product, product)
            if bit == "1":
                product = self.add(product, self.g)
        return product

    def text(self, point, encoding):
        x, y = point
        if encoding == "decimal":
            return f"({x}, {y})"
        if encoding == "rfc7748":
            return x.to_bytes(self.size, "little").hex()
        if encoding == "rfc8032":
            size = self.bits // 8 + 1
            return (y | x % 2 << 8 * size - 1).to_bytes(size, "little").hex()
        if encoding == "sec1":
            return f"04{x:0{2 * self.size}x}{y:0{2 * self.size}x}"
        return f"0{2 + (self.over(y, x) if self.binary else y) % 2}{x:0{2 * self.size}x}"
