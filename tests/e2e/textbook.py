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
