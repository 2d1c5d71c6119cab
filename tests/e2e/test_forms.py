"""Edwards and Montgomery curves, their models, and the encodings of points."""

import json
import os
from pathlib import Path

import pytest
from conftest import ROOT, SANITIZED

VECTORS = Path(os.environ.get("ECBENCH_VECTORS", ROOT.parent / "shared/vectors/mul")).parent
needs_vectors = pytest.mark.skipif(not (VECTORS / "more").is_dir(), reason="no public vectors")

EDWARDS = "{form: twisted-edwards, p: 1319, a: 1, d: 130, gx: 24, gy: 97, n: 331, h: 4}"
MONTGOMERY = "{form: montgomery, p: 1997, A: 1092, B: 1111, gx: 11, gy: 608, n: 499, h: 4}"


def mul(ecbench, curve, *arguments, lines=None):
    if lines is not None:
        arguments += ("--input", "-")
    done = ecbench("mul", "--curve", curve, *arguments, stdin="\n".join(lines or []))
    return done.stdout.splitlines()


def public_cases(name):
    lines = (VECTORS / "more" / name).read_text().splitlines()
    cases = [line.split(" = ") for line in lines if not line.startswith("#")]
    return zip(*cases[:: 9 if SANITIZED else 1], strict=True)


def edwards_sum(p, q):
    t = 130 * p[0] * q[0] * p[1] * q[1]
    x = (p[0] * q[1] + p[1] * q[0]) * pow(1 + t, -1, 1319)
    y = (p[1] * q[1] - p[0] * q[0]) * pow(1 - t, -1, 1319)
    return x % 1319, y % 1319


@pytest.mark.parametrize(
    "coordinates", ["auto", "affine", "projective", "inverted", "extended", "jacobian", "xz"]
)
def test_every_multiple_on_an_edwards_curve_of_ones_own(ecbench, coordinates):
    multiples = [(0, 1)]
    while len(multiples) < 331:
        multiples.append(edwards_sum(multiples[-1], (24, 97)))
    text = ["O", *(f"({x}, {y})" for x, y in multiples[1:])]
    lines = [f"{k} {text[5]} 2 G" for k in range(331)]
    path = ecbench.write("edwards.yaml", EDWARDS)
    got = mul(ecbench, path, "--coordinates", coordinates, "--encoding", "decimal", lines=lines)
    assert got == [text[(5 * k + 2) % 331] for k in range(331)]


def test_a_montgomery_curve_takes_its_keys_in_either_case(ecbench):
    upper = ecbench.write("upper.yaml", MONTGOMERY)
    lower = ecbench.write("lower.yaml", MONTGOMERY.lower())
    expected = mul(ecbench, upper, "--coordinates", "affine", 77)
    for coordinates in ("auto", "xz", "jacobian"):
        assert mul(ecbench, lower, "--coordinates", coordinates, 77) == expected


@pytest.mark.parametrize(
    ("curve", "cause"),
    [
        (EDWARDS.replace("d: 130", "d: 1"), "a = d"),
        (EDWARDS.replace("d: 130", "b: 130"), "'b'"),
        (MONTGOMERY.replace("1092", "-2"), "A^2 = 4"),
        (MONTGOMERY.replace("A:", "a: 1, A:"), "duplicate key"),
        (MONTGOMERY.replace("montgomery", "montgomry"), "'montgomery'"),
        (EDWARDS.replace("p: 1319", "poly: [11, 2, 0]"), "binary field"),
    ],
)
def test_a_bad_curve_is_refused_with_the_cause(ecbench, curve, cause):
    assert cause in ecbench.error("mul", "--curve", ecbench.write("bad.yaml", curve), 1)


@pytest.mark.parametrize(
    ("point", "cause"),
    [
        ("00" * 32, "small order"),
        ("ec" + "ff" * 30 + "7f", "small order"),
        ("ee" + "ff" * 30 + "7f", "not canonical"),
        ("01" + "00" * 30 + "80", "not canonical"),
        ("02" + "00" * 31, "no point"),
        ("03" + "00" * 31, "outside the subgroup"),
        ("58" * 31, "64 hex digits"),
    ],
)
def test_a_bad_rfc8032_string_is_refused_with_the_cause(ecbench, point, cause):
    assert cause in ecbench.error("mul", "--curve", "Ed25519", "--encoding", "rfc8032", 1, point)


@pytest.mark.parametrize("encoding", ["sec1", "compressed", "decimal", "rfc8032"])
def test_each_encoding_reads_what_it_prints(ecbench, encoding):
    for curve in ["Ed25519", "Ed448"] + ([] if encoding == "rfc8032" else ["Curve448", "K-163"]):
        zero, three, six = mul(ecbench, curve, "--encoding", encoding, lines=["0", "3", "6"])
        lines = [f"2 {three}", f"5 {zero}", f"1 {six} -2 {three}"]
        assert mul(ecbench, curve, "--encoding", encoding, lines=lines) == [six, zero, zero]


def test_an_encoding_of_another_form_is_refused(ecbench):
    assert "Edwards" in ecbench.error("mul", "--curve", "P-256", "--encoding", "rfc8032", 1)
    assert "Montgomery" in ecbench.error("mul", "--curve", "Ed448", "--encoding", "rfc7748", 1)
    x25519 = ("mul", "--curve", "Curve25519", "--encoding", "rfc7748")
    assert "twist" in ecbench.error(*x25519, "--algorithm", "wnaf", "00" * 32)


def test_rfc7748_answers_a_u_of_small_order_with_zero(ecbench):
    lines = [f"{'77' * 32} {u}" for u in ("00" * 32, "01" + "00" * 31, "ed" + "ff" * 31)]
    assert mul(ecbench, "X25519", "--encoding", "rfc7748", lines=lines) == ["00" * 32] * 3


def test_one_table_shows_a_group_in_three_forms(ecbench):
    forms = {"jacobian": "weierstrass", "extended": "twisted-edwards", "xz": "montgomery"}
    flags = [word for system in forms for word in ("--coordinates", system)]
    rows = ecbench.rows("run", "--curve", "Curve25519", *flags, "--time", "2ms")
    assert {row["coordinates"]: row["form"] for row in rows} == forms
    assert all(row["status"] == "ok" and row["ratio"] for row in rows)
    workloads = ("--workload", "variable-base", "--workload", "ecdsa-verify")
    rows = ecbench.rows("run", "--dry-run", "--curve", "Wei25519", *workloads)
    assert [row["form"] for row in rows] == ["twisted-edwards", "weierstrass"]


def test_every_workload_runs_on_every_model(ecbench):
    config = {
        "curves": ["Jubjub"] if SANITIZED else ["Jubjub", "Curve25519"],
        "coordinates": ["auto", "inverted", "xyzz", "xz"],
        "workloads": ["fixed-double-scalar", "ecdh", "ecdsa-verify"]
        + ["elgamal-encrypt", "elgamal-decrypt"],
        "algorithms": ["signed-window", "montgomery-ladder"],
        "measure": "counts",
        "count_samples": 1,
        "message_bytes": 20,
    }
    for row in ecbench.rows("run", ecbench.write("models.json", config)):
        needs_y = row["coordinates"] == "xz" and "window" in row["algorithm"]
        assert row["status"] == ("unsupported" if needs_y else "ok"), row["id"]


@needs_vectors
@pytest.mark.parametrize("backend", ["auto", "portable", "gmp"])
@pytest.mark.parametrize(
    ("name", "curve", "encoding"),
    [
        ("x25519.txt", "Curve25519", "rfc7748"),
        ("x448.txt", "Curve448", "rfc7748"),
        ("ed25519.txt", "Ed25519", "rfc8032"),
        ("ed448.txt", "Ed448", "rfc8032"),
    ],
)
def test_public_vectors(ecbench, name, curve, encoding, backend):
    lines, expected = public_cases(name)
    systems = ["auto"] if encoding == "rfc7748" else ["auto", "inverted", "xz", "jacobian"]
    for coordinates in systems:
        flags = ("--encoding", encoding, "--backend", backend, "--coordinates", coordinates)
        assert tuple(mul(ecbench, curve, *flags, lines=lines)) == expected


@needs_vectors
@pytest.mark.parametrize("algorithm", ["auto", "straus", "pippenger", "bos-coster", "bgmw"])
def test_public_sums(ecbench, algorithm):
    lines, expected = public_cases("msm-BLS12-381.txt")
    assert tuple(mul(ecbench, "BLS12-381", "--algorithm", algorithm, lines=lines)) == expected


@needs_vectors
def test_std_curves_files_hold_these_forms(ecbench):
    path = VECTORS / "curve-files/std-curves_other.json"
    names = {"JubJub": "Jubjub", "E-521": "E-521", "M-511": "M-511", "Ed25519": "Ed25519"}
    assert names.keys() <= {entry["name"] for entry in json.loads(path.read_text())["curves"]}
    for name, built_in in names.items():
        assert mul(ecbench, f"{path}:{name}", 99) == mul(ecbench, built_in, 99)


def test_a_line_or_a_whole_input_is_a_sum_of_any_length(ecbench):
    three, total = mul(ecbench, "Curve25519", lines=["3", str(3 * sum(range(200)))])
    terms = [f"{k} {three}" for k in range(200)]
    assert mul(ecbench, "Curve25519", lines=[" ".join(terms)]) == [total]
    assert mul(ecbench, "Curve25519", "--sum", lines=terms) == [total]
    empty = ecbench.error("mul", "--curve", "Curve25519", "--sum", "--input", "-", stdin="# none")
    assert "empty" in empty
    stopped = ecbench("mul", "--curve", "P-256", "--sum", "--input", "-", stdin="1\nx", status=2)
    assert stopped.stdout == ""
    assert "at most 2" in ecbench.error("mul", "--curve", "P-256", "--algorithm", "jsf", *"1G2G3G")
