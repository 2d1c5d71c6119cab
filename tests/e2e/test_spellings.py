"""Points and scalars as their users hold them."""

import json
import random
import re

import pytest
from conftest import ROOT
from textbook import P256, SMALL

MORE_VECTORS = ROOT.parent / "shared/vectors/more"
BABY = "fbc30bb63ba747a2e40274a415fa9c8a78e6368083ccdd50cd1df0cfacb7b193"
FOUR_G = (
    "(e2534a3532d08fbba02dde659ee62bd0031fe2db785596ef509302446b030852,"
    " e0f1575a4c633cc719dfee5fda862d764efc96c3f30ee0055c42c23f184ed8c6)"
)


@pytest.fixture
def mul(ecbench):
    def run(curve, *arguments, **options):
        return ecbench("mul", "--curve", curve, *arguments, **options).stdout.strip()

    return run


@pytest.mark.parametrize(
    ("curve", "arguments", "multiple"),
    [
        (
            "BLS12-381",
            [
                3,
                "b0e7791fb972fe014159aa33a98622da3cdc98ff707965e536d8636b5fcc5ac7"
                "a91a8c46e59a00dca575af0f18fb13dc",
            ],
            15,
        ),
        ("BN254", [4, "(0, 0)", 2, "G"], 2),
        ("BN254", [5, '["1", "2", "1"]'], 5),
        ("BN254", [5, '[\n  "1",\n  "2",\n  "1"\n ]', 3, '["0", "1", "0"]'], 5),
        ("BN254", [5, "[ 1n, 2n ]", 1, "['0x01', '0x02']", 9, "0x" + "0" * 128], 6),
        (
            "secp256k1",
            [1, "352bbf4a4cdd12564f93fa332ce333301d9ad40271f8107181340aef25be59d5", 100, "G"],
            121,
        ),
        ("Ed25519", ["--little-endian", "2a" + "00" * 31], 42),
        ("Ed25519", ["--little-endian", "01 02 00"], 0x201),
        ("P-256", ["--hex", "1f", FOUR_G], 124),
        ("P-256", ["--hex", "a*2^10-f"], 10 * 1024 - 15),
        ("P-256", ["n-3"], P256.n - 3),
        ("P-256", ["1/2"], (P256.n + 1) // 2),
        ("P-256", ["2^128"], 2**128),
        ("P-256", ["2^128 + 1", "G", "(n - 1) / 2", "G", -1, "G"], 2**128 + P256.n // 2),
    ],
)
def test_terms_come_to_a_multiple_of_g(mul, curve, arguments, multiple):
    assert mul(curve, *arguments) == mul(curve, multiple)


def test_a_raw_x_may_start_as_sec1_does(mul):
    raw = (
        "b01a172a76a4602c92d3242cb897dde3024c740debb215b4c6b0aae93c2291a9"
        "e85c10743237dad56fec0e2dfba703791c00f7701c7e16bdfd7c48538fc77fe2"
    )
    product = mul("P-256", 7, raw)
    assert product.startswith("046780c5fc70") and product.endswith("001266")
    k = next(k for k in range(1, 2000) if P256.text(k).startswith("0404"))
    assert mul("P-256", 1, P256.text(k)[2:]) == P256.text(k)


def test_known_answers_in_other_encodings(mul):
    zcash = mul("BLS12-381", "--encoding", "zcash", 15)
    assert zcash.startswith("8d9e19b3") and zcash.endswith("83582") and len(zcash) == 96
    assert (
        mul("BabyJubjub", "--encoding", "iden3", 3, BABY, 7, "G")
        == "647eac8f89e76d73563a84263df79cda7f8d776b0358403d3508ed121a6ddb0d"
    )
    assert (
        mul("Curve25519", "--encoding", "x-only", 5, 9)
        == "29723531761959712214579609737676588517305008794118309711793522224007834336391"
    )
    assert mul("BN254", "--encoding", "raw", 1) == f"{1:064x}{2:064x}"
    assert mul("BN254", "--encoding", "raw", 0) == "0" * 128


def test_the_origin_is_a_point_where_the_curve_has_it(mul):
    curve = "{p: 13, a: 1, b: 0}"
    assert mul(curve, "--encoding", "decimal", 1, "(0, 0)") == "(0, 0)"
    assert mul(curve, "--encoding", "raw", 1, "0000") == "0000"
    assert mul(curve, "--encoding", "raw", 2, "0000") == "00"


def test_a_point_alone_is_not_taken_for_a_scalar(ecbench):
    generator = f"0x{1:064x}{2:064x}"
    assert "no scalar" in ecbench.error("mul", "--curve", "BN254", "--encoding", "raw", generator)


def test_a_call_of_ethereum_is_read_whole(mul):
    assert mul("BN254", "--encoding", "raw", f"{1:064x}{2:064x}" * 2) == mul(
        "BN254", "--encoding", "raw", 2
    )
    assert mul("BN254", "--encoding", "raw", f"0x{1:064x}{2:064x}{9:064x}") == mul(
        "BN254", "--encoding", "raw", 9
    )


@pytest.mark.skipif(not MORE_VECTORS.exists(), reason=f"no vectors in {MORE_VECTORS}")
@pytest.mark.parametrize(
    ("curve", "file"),
    [("BLS12-381", "msm-BLS12-381.txt"), ("BLS12-381-G2", "mul-BLS12-381-G2.txt")],
)
def test_the_vectors_of_eip_2537_pass_in_their_own_encoding(mul, curve, file):
    lines = (MORE_VECTORS / file).read_text().splitlines()
    cases = [line.split(" = ") for line in lines if not line.startswith("#")]
    length = max(len(answer) for _, answer in cases) - 2

    def padded(point):
        digits = "0" * length if point == "00" else point[2:]
        return "".join(digits[i : i + 96].zfill(128) for i in range(0, length, 96))

    calls = []
    for terms, _ in cases:
        words = terms.split()
        pairs = zip(words[::2], words[1::2], strict=True)
        calls.append("".join(f"{padded(point)}{int(k, 16):064x}" for k, point in pairs))
    printed = mul(curve, "--encoding", "eip2537", "--input", "-", stdin="\n".join(calls))
    assert len(cases) > 10 and printed.split() == [padded(answer) for _, answer in cases]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["P-256", 31, FOUR_G], "--hex"),
        (["{p: 17, a: 2, b: 2}", "--hex", 1, "(10, 6)"], "in decimal"),
        (["BabyJubjub", 3, BABY], "--encoding iden3"),
        (["Curve25519", 5, 9], "--encoding x-only"),
        (["Curve25519", 5, "09" + "00" * 31], "--encoding rfc7748"),
        (["Curve25519", "--encoding", "x-only", 5, 2], "twist"),
        (["{p: 17, a: 2, b: 2}", 3, "05"], "--encoding x-only"),
        (["P-256", "--encoding", "zcash", 1], "BLS12-381"),
        (["P-256", "--little-endian", "abc"], "two hex digits"),
        (["{p: 97, a: 2, b: 3}", "1/2"], "no inverse"),
        (["P-256", "2024-01-02"], "date"),
        (["P-256", "(5)"], "negative"),
        (["P-256", "5n"], "5*n"),
        (["BN254", "r-1"], "called n"),
        (["P-256", "G", 5], "in place of a scalar"),
        (["y^2 = x^3 + x + 6 mod 11", 5], "as keys"),
        (["BLS12-381", 1, "93" + "0" * 190], "BLS12-381-G2"),
        # Halo2's generator of Pallas, which is little-endian
        (["Pallas", 1, "00000000ed302d991bf94c09fc984622" + "0" * 30 + "40"], "x-only"),
        (["P-256", "n/a"], "'n/a'"),
        (["P-256", "12,345"], "thousands"),
        (["P-256", '""'], "empty cell"),
        (["Ed25519", "--whole-curve", "1/2"], "integer"),
        (["Ed25519", "--encoding", "rfc8032", 8, "03" + "00" * 31], "--whole-curve"),
    ],
)
def test_a_refusal_names_what_settles_it(ecbench, arguments, cause):
    assert cause in ecbench.error("mul", "--curve", *arguments)


@pytest.mark.parametrize(
    ("arguments", "warning"),
    [
        (["BabyJubjub", "--encoding", "rfc8032", 3], "iden3"),
        (["Ed25519", "--encoding", "rfc8032", "--hex", "2a" + "00" * 31], "big-endian"),
        (["P-256", "n/2"], "(n-1)/2"),
    ],
)
def test_a_likely_mistake_gets_a_warning(ecbench, arguments, warning):
    assert warning in ecbench("mul", "--curve", *arguments).stderr


def test_the_whole_curve_clears_cofactors_and_finds_torsion(mul):
    flags = ["Ed25519", "--whole-curve", "--encoding", "rfc8032"]
    point = "03" + "00" * 31
    cleared = "804b91162dc636168b05aa12f2b5ff897a28fcceefba1a0cb45a150705696515"
    assert mul(*flags, 8, point) == mul(*flags, "h", point) == cleared
    assert mul(*flags, "n", point) != mul(*flags, 0) == mul(*flags, "h*n", point)
    # (0, 2) has order 3 on BLS12-381, where GLV is right only in the subgroup.
    flags = ["BLS12-381", "--whole-curve", "--encoding", "decimal"]
    lines = "".join(f"{3 * 2**250 + k} (0, 2)\n" for k in (0, 1, 3, 4))
    printed = mul(*flags, "--batch", 4, "--input", "-", stdin=lines)
    assert printed.splitlines() == ["O", "(0, 2)", "O", "(0, 2)"]


def test_a_trace_on_the_whole_curve_keeps_its_scalar(ecbench):
    flags = ["--curve", "{p: 17, a: 2, b: 2}", "--algorithm", "naf", "--encoding", "decimal"]
    last = ecbench.rows("mul", *flags, "--whole-curve", "--trace", 1009, "(5, 1)")[-1]
    assert (last["multiple"], last["point"]) == ("1009", "(6, 3)")


@pytest.mark.parametrize("batch", [2, 7, 1000])
def test_a_batch_of_mixed_shapes_keeps_its_order(ecbench, mul, batch):
    ecbench.write("small.json", SMALL.entry())
    generator = random.Random(batch)
    lines, answers = [], []
    for _ in range(300):
        count = generator.choice([1, 1, 2, 2, 3, generator.randrange(4, 60)])
        terms = [(generator.randrange(SMALL.n), generator.choice([1, 5])) for _ in range(count)]
        lines.append(" ".join(f"{k} {SMALL.text(m)}" for k, m in terms))
        answers.append(SMALL.text(sum(k * m for k, m in terms)))
    printed = mul("small.json", "--batch", batch, "--input", "-", stdin="\n".join(lines))
    assert printed.split() == answers


def test_an_integer_may_be_an_expression_anywhere(ecbench):
    def terms(typed):
        flags = ["--workload", "multi-scalar", "--terms", typed, "--max-memory", "2^30"]
        return [row["terms"] for row in ecbench.rows("run", "--dry-run", *flags)]

    assert terms("2^9") == [512] and terms("1024,4096") == [1024, 4096]
    for thousands in ("1,024", "16,384"):
        assert "one number or a list" in ecbench.error("run", "--dry-run", "--terms", thousands)
    assert ecbench.rows("recode", "wnaf:w=2^2", "2^8-1")[0]["k"] == "255"
    assert ecbench.rows("recode", "naf", "n-1", "--curve", "P-256")[0]["k"] == str(P256.n - 1)
    assert "curve" in ecbench.error("recode", "naf", "n-1")


def test_listed_scalars_may_name_n(ecbench):
    def scalars(source):
        config = ecbench.write("config.json", {"scalars": source})
        return ecbench.rows("run", "--dry-run", config)[0]["id"]

    ecbench.write("k.txt", 'n - 3\n"1/2"\n2^128,,\n')
    plain = scalars({"values": [str(P256.n - 3), str((P256.n + 1) // 2), str(2**128)]})
    assert scalars({"file": "k.txt"}) == scalars({"values": ["n-3", "1/2", "2^128"]}) == plain
    ecbench.write("k.txt", "1\n5 -7\n")
    config = ecbench.write("config.json", {"scalars": {"file": "k.txt"}})
    assert "k.txt:2" in ecbench.error("run", "--dry-run", config)


def test_a_file_holds_as_many_scalars_as_a_large_sum_has_terms(ecbench):
    ecbench.write("k.txt", "7\n" * 2**20)
    config = ecbench.write("config.json", {"scalars": {"file": "k.txt"}})
    assert str(2**20) in ecbench.rows("run", "--dry-run", config)[0]["id"]


def test_a_dash_is_standard_output(ecbench):
    flags = ["recode", "naf", 255, "--format", "csv"]
    assert ecbench(*flags, "-o", "-").stdout == ecbench(*flags).stdout
    assert not list(ecbench.folder.iterdir())


def test_a_threshold_written_as_a_ratio_gets_a_warning(ecbench):
    ecbench("run", "--measure", "counts", "-o", "a.json")
    assert "doubling" in ecbench("compare", "a.json", "a.json", "--threshold", "110%").stderr
    assert "doubling" not in ecbench("compare", "a.json", "a.json", "--threshold", "10%").stderr


THREE_OPERAND = """coords jacobian-3
y_sq = Y1**2
zz=Z1^2
S = 4*X1*y_sq
M = 3*(X1 - zz)*(X1 + zz)
X3 = M ** 2 - 2*S
Y3 = M*(S - X3) - 8*y_sq**2
Z3 = 2*Y1*Z1
"""


def test_a_formula_may_be_bare_assignments(ecbench):
    ecbench.write("dbl.op3", THREE_OPERAND)
    flags = ["formula", "dbl.op3", "--coordinates", "jacobian", "--operation", "double"]
    row = ecbench.rows(*flags)[0]
    assert (row["status"], row["description"]) == ("ok", "4M + 4S + 10A")
    assert ecbench.rows(*flags, "--curve", "secp256k1", status=None)[0]["status"] == "unsupported"


def test_a_curve_may_be_typed_without_spaces(ecbench):
    for typed in ("{p:13,a:1,b:6}", "{p=13, a=1, b=6}", '{p = 13,a=1,b=6,G:"(2 : 4 : 1)"}'):
        assert ecbench.rows("curve", typed)[0]["order"] == "13"
    message = ecbench.error("curve", ecbench.write("c.yaml", "{p:13,a:1,b:6}"))
    assert "'p: 13'" in message and "missing" not in message


def test_g2_is_read_as_snarkjs_and_ethereum_hold_it(ecbench, mul):
    decimal = mul("BN254-G2", "--encoding", "decimal", 3)
    x0, x1, y0, y1 = map(int, re.findall(r"\d+", decimal))
    snarkjs = json.dumps([[str(x0), str(x1)], [str(y0), str(y1)], ["1", "0"]], indent=1)
    ethereum = "".join(f"{part:064x}" for part in (x1, x0, y1, y0))
    assert mul("BN254-G2", "--encoding", "eip197", 3) == ethereum
    for point in (decimal, snarkjs, ethereum, mul("BN254-G2", "--encoding", "raw", 3)):
        assert mul("BN254-G2", 2, point) == mul("BN254-G2", 6)
    assert mul("BN254-G2", 2, '[["0", "0"], ["1", "0"], ["0", "0"]]') == "00"
    assert "c1 first" in ecbench.error("mul", "--curve", "BN254-G2", 1, str([[x1, x0], [y1, y0]]))
    # The generator of G2, as every library of the beacon chain prints it
    assert mul("BLS12-381-G2", "--encoding", "zcash", 1).startswith("93e02b6052719f607dacd3a0")


def test_an_edwards_curve_with_points_at_infinity_is_taken_whole(ecbench, mul):
    flags = ["Bandersnatch", "--whole-curve", "--encoding", "decimal"]
    assert mul(*flags, 3, "(0, -1)", 2, "G", -2, "G") == mul(*flags, 1, "(0, -1)") != "O"
    curve = "{p: 17, a: 1, d: 8}"
    table = ecbench.rows("curve", curve, "--table")
    for row in (row for row in table if row["left"] == row["right"]):
        done = ecbench("mul", "--curve", curve, *flags[1:], 2, row["left"], status=None)
        assert done.stdout.strip() == row["sum"] if row["sum"] else "no x and y" in done.stderr
    assert any(row["sum"] is None for row in table)


@pytest.mark.parametrize(
    ("curve", "k", "point", "product"),
    [
        ("{form: twisted-edwards, p: 43, a: -1, d: 5}", 2, "(5, 17)", "(14, 29)"),
        ("{p: 43, a: -1, d: 5}", 2, "(5, 17)", "(14, 29)"),
        ("{poly: t^5 + t^2 + 1, a: t^2 + t, b: t^3 + 1}", 3, "(t^3 + t, 1)", "(24, 1)"),
        ("{p: 19, a1: 1, a2: 0, a3: 1, a4: 3, a6: 5}", 2, "(2, 0)", "(7, 5)"),
        # Over the rationals, 6(0, 0) on this curve is (6, 14).
        ("{p: 1009, a3: 1, a4: -1}", 6, "(0, 0)", "(6, 14)"),
    ],
)
def test_curves_as_textbooks_write_them(mul, curve, k, point, product):
    assert mul(curve, "--whole-curve", "--encoding", "decimal", k, point) == product


def test_the_keys_of_a_curve_tell_its_form(ecbench):
    def described(curve):
        return ecbench.rows("curve", curve)[0]

    assert described("{p: 61, a: 1, d: 2}") == described("{p: 61, d: 2}")
    assert described("{p: 61, a: 1, d: 2}")["form"] == "twisted-edwards"
    general = described("{p: 19, a1: 1, a2: 0, a3: 1, a4: 3, a6: 5}")
    assert (general["order"], general["a4"], general["models"]) == ("19", "3", ["weierstrass"])
    montgomery = "{p: 101, A: 49, B: 1"
    assert "form: montgomery" in ecbench.error("mul", "--curve", montgomery + "}", 2, "(2, 2)")
    assert "form: montgomery" in ecbench.error("curve", montgomery + ', G: "(2, 2)"}')
    assert "supersingular" in ecbench.error("curve", "{poly: [4, 1, 0], a3: 1, a4: 1}")
    assert "singular" in ecbench.error("curve", "{p: 19, a2: 1}")


def test_a_curve_in_general_form_runs_every_workload_of_its_short_form(ecbench):
    curve = "{p: 10007, a1: 1, a3: 1, a4: 3, a6: 2}"
    rows = ecbench.rows("run", "--curve", curve, "--workload", "all", "--measure", "counts")
    assert {row["status"] for row in rows} <= {"ok", "unsupported"}
    assert sum(row["status"] == "ok" for row in rows) > 10


STD_CURVES = ROOT.parent / "shared/vectors/curve-files/std-curves_other.json"


@pytest.mark.skipif(not STD_CURVES.exists(), reason=f"no {STD_CURVES}")
def test_a_wrong_coefficient_of_a_database_is_named(ecbench):
    assert "a = 0" in ecbench.error("curve", f"{STD_CURVES}:FourQ")
