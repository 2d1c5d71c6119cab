"""`mul`: its input forms, and the curve files that it takes."""

import random
import subprocess

import pytest
from conftest import BINARY
from textbook import P256, SMALL

N = P256.n
MUL = ("mul", "--curve", "P-256")


def points(ecbench, text, *flags):
    ecbench.write("in.txt", text)
    return ecbench(*MUL, "--input", "in.txt", *flags).stdout.split()


@pytest.mark.parametrize("k", [0, 1, -1, N - 1, N, 4 * N, N + 5, 2**256 - 1, 10**255, 7**4000])
def test_any_integer_is_a_scalar(ecbench, k):
    for typed in (str(k), hex(k), hex(k).upper()):
        assert ecbench(*MUL, typed).stdout == P256.text(k) + "\n"


@pytest.fixture(scope="module")
def mixed_lines():
    """Lines of every form, in runs of several, and their products."""
    rng = random.Random(1)
    s, t = rng.randrange(N), rng.randrange(N)
    p, compressed, q = P256.text(s), P256.text(s, compressed=True), P256.text(t)
    lines, products = [], []
    for form in (0, 1, 0, 2, 3, 0, 4, 5, 3, *[0] * 9):
        k, m = rng.randrange(N), rng.randrange(N)
        line, product = [
            (f"{k}", k),
            (f"{k:#x} G", k),
            (f"{k} {compressed}", k * s),
            (f"{k} G {m} {q}", k + m * t),
            (f"{k} {p} -{m} {q}", k * s - m * t),
            (f"{k} 00 {m} G", m),
        ][form]
        lines.append(line)
        products.append(P256.text(product))
    return "\n".join(lines), products


@pytest.mark.parametrize("algorithm", ["auto", "wnaf:w=5", "comb", "m-ary", "jsf5", "split"])
@pytest.mark.parametrize("batch", [1, 7])
def test_lines_of_every_form_keep_their_order(ecbench, mixed_lines, algorithm, batch):
    text, products = mixed_lines
    assert points(ecbench, text, "--algorithm", algorithm, "--batch", batch) == products


CLEAN = "5\n7 G\n3 G 2 G\n"


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + CLEAN.encode(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.strip(),
        "# caf\xe9\n\n  5  # five\n\t\n7\tg\n3 G 2 G\n".encode("cp1252"),
        '"5",G,,\n7,G,,\n3;G;2;G\n,,,\n',
    ],
)
def test_a_file_reads_alike_however_it_was_saved(ecbench, saved):
    assert points(ecbench, saved) == [P256.text(k) for k in (5, 7, 5)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("five", "'five' is not an integer"),
        ("1.15792E+77", "rounded"),
        ("1 G 2", "3 values"),
        ("1 " + P256.text(2)[:-1] + "0", "curve"),
        ("0x1" + "0" * 16384, "65536 bits"),
    ],
    ids=range(5),
)
def test_it_stops_at_a_bad_line_after_printing_those_before(ecbench, line, cause):
    done = ecbench(*MUL, "--batch", 9, "--input", "-", stdin=f"1\n2\n{line}\n3\n", status=2)
    assert done.stdout.split() == [P256.text(1), P256.text(2)]
    assert "standard input:3:" in done.stderr and cause in done.stderr


def test_a_line_without_end_is_refused(ecbench):
    ecbench.write("in.txt", "1" * (18 << 20))
    assert "limit of 16 MiB" in ecbench.error(*MUL, "--input", "in.txt")


def test_a_long_stream_outgrows_its_first_table(ecbench):
    ecbench.write("small.json", SMALL.entry())
    scalars = range(-100, 40000)
    stdin = "".join(f"{k}\n" for k in scalars)
    printed = ecbench("mul", "--curve", "small.json", "--input", "-", stdin=stdin).stdout.split()
    assert len(printed) == len(scalars)
    assert printed[::97] == [SMALL.text(k) for k in scalars[::97]]


def test_each_line_is_answered_before_the_next_is_read():
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [BINARY, *MUL, "--input", "-"], stdin=pipe, stdout=pipe, text=True
    ) as mul:
        for k in (3, 4):
            print(k, file=mul.stdin, flush=True)
            assert mul.stdout.readline() == P256.text(k) + "\n"


def test_usage_mistakes(ecbench):
    assert "--curve" in ecbench.error("mul", "1")
    assert "TERMS" in ecbench.error(*MUL)
    assert "TERMS" in ecbench.error(*MUL, "1", "--input", "-")
    assert "'jacobian'" in ecbench.error(*MUL, "--coordinates", "jacobain", "1")
    assert "missing.txt" in ecbench.error(*MUL, "--input", "missing.txt")
    assert ecbench.error(*MUL, "--algorithm", "glv", "--input", "-")


def test_points_as_rows(ecbench):
    assert ecbench.rows(*MUL, 9) == [{"point": P256.text(9)}]


def std_curves_entry(curve, **changes):
    def raw(value):
        return {"raw": hex(value)}

    return {
        "name": curve.name,
        "aliases": ["family/alias-of-" + curve.name],
        "form": "Weierstrass",
        "field": {"type": "Prime", "p": hex(curve.p), "bits": curve.p.bit_length()},
        "params": {"a": raw(curve.a), "b": raw(curve.b)},
        "generator": {"x": raw(curve.gx), "y": raw(curve.gy)},
        "order": hex(curve.n),
        "cofactor": "0x01",
        **changes,
    }


@pytest.mark.parametrize("spell", [str, hex])
@pytest.mark.parametrize("name", ["curve.yaml", "curve.json"])
def test_long_unquoted_integers_are_read_exactly(ecbench, name, spell):
    fields = [f'"{key}": {spell(getattr(P256, key))}' for key in ("p", "a", "b", "gx", "gy", "n")]
    ecbench.write(name, "{" + ",\n".join(fields) + "}" if "json" in name else "\n".join(fields))
    assert ecbench("mul", "--curve", name, 77).stdout.strip() == P256.text(77)


def test_one_curve_of_a_std_curves_file(ecbench):
    hessian = std_curves_entry(SMALL, name="round", form="Hessian", aliases=[])
    ecbench.write("db.json", {"curves": [hessian, std_curves_entry(SMALL), std_curves_entry(P256)]})
    for name, curve in (("SMALL", SMALL), ("alias-of-mine", P256)):
        assert ecbench("mul", "--curve", f"db.json:{name}", 6).stdout.strip() == curve.text(6)
    assert "round, small, mine" in ecbench.error("mul", "--curve", "db.json", 1)
    assert "did you mean 'small'" in ecbench.error("mul", "--curve", "db.json:smal", 1)
    assert "weierstrass" in ecbench.error("mul", "--curve", "db.json:round", 1)


def test_a_binary_curve_in_both_forms(ecbench):
    g = ecbench("mul", "--curve", "K-163", 1).stdout.strip()
    gx, gy, n = "0x" + g[2:44], "0x" + g[44:], "0x4000000000000000000020108a2e0cc0d99f8a5ef"
    poly = [163, 7, 6, 3, 0]
    ecbench.write("own.json", dict(field="binary", m=163, poly=poly, a=1, b=1, gx=gx, gy=gy, n=n))
    terms = [{"power": power, "coeff": "0x01"} for power in poly]
    standard = {
        "field": {"type": "Binary", "degree": 163, "basis": "poly", "poly": terms},
        "params": {"a": {"raw": "0x1"}, "b": {"raw": "0x1"}},
        "generator": {"x": {"raw": gx}, "y": {"raw": gy}},
        "order": n,
        "cofactor": "0x2",
    }
    ecbench.write("std.json", standard)
    printed = {ecbench("mul", "--curve", c, 1234).stdout for c in ("K-163", "own.json", "std.json")}
    assert len(printed) == 1


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"a": 0, "b": 0}, "singular"),
        ({"p": 10005}, "prime"),
        ({"gy": 558}, "not on the curve"),
        ({"n": 9833}, "order"),
        ({"p": 2**1279 - 1}, "1024"),
        ({"g_x": 1}, "did you mean 'gx'"),
    ],
)
def test_a_wrong_curve_names_the_failed_check(ecbench, changes, cause):
    ecbench.write("bad.json", SMALL.entry(**changes))
    message = ecbench.error("mul", "--curve", "bad.json", 1)
    assert "bad.json:1:" in message and cause in message.replace(",", "")
