"""Named formulas run in lanes, and a lane that meets an exceptional case still gets its point."""

import random

import pytest
from test_encodings import choices_of
from textbook import DescribedCurve

TINY = "{p: 613, a: 0, b: 5}"


@pytest.mark.parametrize(
    ("name", "backend"),
    [("P-256", "avx2"), ("Ed25519", "portable-lanes"), (TINY, "portable-lanes"), ("Ed448", "avx2")],
)
def test_every_named_formula(ecbench, name, backend):
    cell = ("--algorithm", "signed-window", "--backend", backend, "--dry-run")
    if ecbench.rows("run", *cell)[0]["cause"] == "missing":
        pytest.skip(f"this processor lacks {backend}")
    curve = DescribedCurve(ecbench.rows("curve", name)[0])
    generator = random.Random(name)
    scalars = [0, 1, 2, curve.n - 2, curve.n - 1, *(generator.randrange(curve.n) for _ in range(8))]
    point = curve.text(curve.times_g(3), "sec1")
    lines = "".join(f"{k} {point}\n" for k in scalars)
    expected = [curve.text(curve.times_g(3 * k), "sec1") if k else "00" for k in scalars]

    def mul(coordinates, algorithm, backend, status):
        flags = ["--coordinates", coordinates, "--algorithm", algorithm, "--backend", backend]
        batch = ("--batch", 16, "--input", "-")
        return ecbench("mul", "--curve", name, *flags, *batch, stdin=lines, status=status)

    cells = [
        (choice, "montgomery-ladder" if choice.startswith("xz") else "signed-window")
        for choice in choices_of(ecbench)
        if ":" in choice
    ]
    cells += [("projective:complete=true", "joye-ladder")] * (curve.form == "weierstrass")
    ran = [cell for cell in cells if mul(*cell, "auto", None).returncode == 0]
    assert len(ran) >= 40
    for cell in ran:
        assert mul(*cell, backend, 0).stdout.split() == expected, cell


def test_lanes_count_what_the_formulas_cost(ecbench):
    cell = ("--algorithm", "montgomery-ladder", "--coordinates", "projective:complete=true")
    backends = ("--backend", "portable,portable-lanes", "--batch", 8, "--measure", "counts")
    scalar, lanes = ecbench.rows("run", *cell, *backends)
    assert lanes["interpreted"] and lanes["additions"] == scalar["additions"] == 256
    assert lanes["field_mul"] == pytest.approx(scalar["field_mul"], rel=0.01)
