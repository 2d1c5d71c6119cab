"""Every encoding gives the right point, in every model of a curve and on every named formula."""

import random

import pytest
from textbook import DescribedCurve

CURVES = ["Curve25519", "Ed25519", "Wei25519", "Curve448", "Ed448", "P-256", "secp256k1", "B-163"]
OWN_ENCODING = {"montgomery": ["rfc7748"], "twisted-edwards": ["rfc8032"]}


def choices_of(ecbench):
    systems = [row["name"] for row in ecbench.rows("list", "coordinates")]
    formulas = {
        f"{row['coordinates']}:{row['operation']}={row['name']}"
        for row in ecbench.rows("list", "formulas")
    }
    return [*systems, "projective:complete=true", *sorted(formulas)]


def question(curve, encoding, generator):
    """A line for `mul`, and its answer."""
    if encoding != "rfc7748":
        k, m = generator.randrange(1, curve.n), generator.randrange(1, curve.n)
        point = curve.text(curve.times_g(m), encoding)
        return f"{k} {point}", curve.text(curve.times_g(k * m), encoding)
    k, m = generator.randbytes(curve.size), generator.randrange(1, curve.n)
    top = 1 << (curve.bits - 1)
    clamped = int.from_bytes(k, "little") % top // curve.h * curve.h + top
    u = curve.text(curve.times_g(m), encoding)
    return f"{k.hex()} {u}", curve.text(curve.times_g(clamped * m), encoding)


@pytest.mark.parametrize("name", CURVES)
def test_every_encoding_with_every_model_and_named_formula(ecbench, name):
    curve = DescribedCurve(ecbench.rows("curve", name)[0])
    encodings = ["sec1", "compressed", "decimal", *OWN_ENCODING.get(curve.form, [])]
    generator = random.Random(name)
    questions = {encoding: question(curve, encoding, generator) for encoding in encodings}

    def answer(coordinates, encoding, status):
        algorithm = "double-base" if "triple" in coordinates else "auto"
        flags = ["--coordinates", coordinates, "--algorithm", algorithm, "--encoding", encoding]
        line = questions[encoding][0]
        return ecbench("mul", "--curve", name, *flags, "--input", "-", stdin=line, status=status)

    ran = [c for c in choices_of(ecbench) if answer(c, "sec1", None).returncode == 0]
    assert len(ran) >= (10 if curve.binary else 40)
    for coordinates in ran:
        for encoding in encodings:
            # RFC 7748's function takes points of the twist, which only a ladder on x can.
            if encoding == "rfc7748" and not coordinates.startswith("xz"):
                assert "xz" in answer(coordinates, encoding, 2).stderr
                continue
            got = answer(coordinates, encoding, 0).stdout.strip()
            assert got == questions[encoding][1], (coordinates, encoding)


def test_x25519_on_the_weierstrass_model_gives_the_key_of_rfc_7748(ecbench):
    flags = ["--encoding", "rfc7748", "--coordinates", "xz:ladder=mladd-2002-bj"]
    secret = "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a"
    public = "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a"
    assert ecbench("mul", "--curve", "Curve25519", *flags, secret).stdout.strip() == public
