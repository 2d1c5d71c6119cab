"""Curves as people hold them: from textbooks, standards, OpenSSL and other programs."""

import re
import shutil
import subprocess

import pytest
from textbook import P256

TOY = '{p: 17, a: 2, b: 2, G: "(5, 1)"}'
EVEN = "{p: 23, a: 1, b: 1, gx: 3, gy: 10, n: 28}"
OPEN = "{p: 97, a: 2, b: 3}"
K1_X = "79BE667E F9DCBBAC 55A06295 CE870B07 029BFCDB 2DCE28D9 59F2815B 16F81798"
K1_N = "FFFFFFFF FFFFFFFF FFFFFFFF FFFFFFFE BAAEDCE6 AF48A03B BFD25E8C D0364141"
K1 = f"p: 2^256 - 2^32 - 977\na: 0\nb: 7\nG: 02 {K1_X}\nn: {K1_N}\n"
needs_openssl = pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")


def product(ecbench, curve, *terms):
    return ecbench("mul", "--curve", curve, "--encoding", "decimal", *terms).stdout.strip()


def described(ecbench, curve):
    (row,) = ecbench.rows("curve", curve)
    return row


def openssl(ecbench, command):
    done = subprocess.run(
        ["openssl", *command.split()], cwd=ecbench.folder, capture_output=True, check=True
    )
    return done.stdout


@pytest.mark.parametrize(
    ("curve", "terms", "point"),
    [
        (TOY, [2], "(6, 3)"),
        (TOY, [2, "(5 : 1 : 1)"], "(6, 3)"),
        (TOY, [2, "[5, -16]"], "(6, 3)"),
        (TOY, [2, "(0 : 1 : 0)"], "O"),
        (TOY, ["--hex", 15], "(6, 3)"),
        (TOY, ["--hex", "--", "-11"], "(6, 3)"),
        (TOY, ["00:15", "04 05 01"], "(6, 3)"),
        (TOY, ["2 040501"], "(6, 3)"),
        (EVEN, [2], "(7, 12)"),
        (EVEN, [14], "(4, 0)"),
        (EVEN, [2, "0204"], "O"),
        ("{poly: [4, 1, 0], a: 3, b: 1, gx: 6, gy: 8, n: 8}", [2], "(1, 13)"),
        ("{poly: x^4 + x + 1, a: 3, b: 1, G: [6, 8]}", [2], "(1, 13)"),
        (OPEN, [2, "(3, 6)"], "(80, 10)"),
        ("{p: 23, a: 1, b: 0}", [3, "(0, 0)"], "(0, 0)"),
        ("{p: 23, a: 1, b: 0}", [2, "(1, 5)"], "(0, 0)"),
    ],
)
def test_textbook_products(ecbench, curve, terms, point):
    assert product(ecbench, curve, *terms) == point


def test_every_algorithm_doubles_a_point_of_order_2_or_says_why_not(ecbench):
    path = ecbench.write("even.yaml", EVEN)
    refused = set()
    for name in {row["name"] for row in ecbench.rows("list", "algorithms")} - {"rule", "script"}:
        flags = ["--algorithm", name, "--encoding", "decimal", "--input", "-"]
        done = ecbench("mul", "--curve", path, *flags, stdin="2\n14\n2 (4, 0)\n", status=None)
        if done.returncode == 2 and "needs" in done.stderr:
            refused.add(name)
        else:
            assert done.stdout == "(7, 12)\n(4, 0)\nO\n", name
    assert refused == {"glv", "glv-sac", "masked-split", "tnaf", "halve-and-add"}


def test_workloads_on_an_even_order_run_or_say_why_not(ecbench):
    config = {
        "curves": [{"p": 23, "a": 1, "b": 0}, {"name": "b", "poly": [4, 1, 0], "a": 3, "b": 1}],
        "workloads": "all",
        "algorithms": "naf",
        "baselines": "openssl",
        "terms": 3,
        "measure": "counts",
    }
    rows = ecbench.rows("run", ecbench.write("even.json", config))
    assert {row["status"] for row in rows} == {"ok", "unsupported"}
    ran = {row["workload"] for row in rows if row["status"] == "ok"}
    assert {"variable-base", "fixed-base", "multi-scalar"} <= ran and "ecdh" not in ran


@pytest.mark.parametrize(
    ("curve", "cause"),
    [
        ("{p: 2^2^2^2^2^2, a: 1, b: 1}", "limit of 65536 bits"),
        ("{p: 10 007, a: 5, b: 26}", "could be decimal or hex"),
        ("{p: 17, a: 2, b: 2, G: (5, 1)}", "put the point in quotes"),
        ('{p: 17, a: 2, b: 2, G: "(5, 1)", gx: 5}', "either G, or gx and gy"),
        ('{p: 17, a: 2, b: 2, G: "(10 : 2 : 2)"}', "Z other than 1"),
        ('{p: 97, a: 2, b: 3, G: "(3, 6)", n: 100}', "G has order 5"),
        ("{p: 97, a: 2, b: 3, n: 7}", "no point has that order"),
        ("{p: 2^61 - 1, a: 2, b: 3}", "counts points only over a field of up to 32 bits"),
        ("{field: {type: Extension}, params: {}}", "base"),
    ],
)
def test_a_bad_curve_is_refused_with_the_cause(ecbench, curve, cause):
    assert cause in ecbench.error("curve", curve, timeout=20)


def test_a_generator_confines_the_points_to_its_multiples(ecbench):
    curve = '{p: 97, a: 2, b: 3, G: "(30, 0)"}'
    assert "outside the subgroup" in ecbench.error("mul", "--curve", curve, 1, "(68, 0)")


def test_a_counted_curve_has_its_order_and_a_generator(ecbench):
    assert described(ecbench, TOY)["n"] == "19"
    row = described(ecbench, OPEN)
    assert [row[key] for key in ("order", "n", "h", "gx", "gy")] == ["100", "50", "2", "0", "10"]
    assert "G is (0, 10)" in ecbench("curve", OPEN).stderr
    assert "h is 2" in ecbench("curve", "{p: 11, a: 1, b: 1, gx: 0, gy: 1, n: 7, h: 1}").stderr


def test_curve_tells_what_it_found(ecbench):
    row = described(ecbench, ecbench.write("k1.yaml", K1))
    assert (row["known_as"], row["endomorphism"]) == ("secp256k1", "glv")
    assert described(ecbench, "K-163")["endomorphism"] == "frobenius"
    assert described(ecbench, "Ed25519")["models"] == ["montgomery", "weierstrass"]
    assert described(ecbench, "brainpoolP256r1")["reduction"] is None


def test_points_are_listed_with_their_orders(ecbench):
    rows = ecbench.rows("curve", OPEN, "--points", "--encoding", "decimal")
    points = {(x, y) for x in range(97) for y in range(97) if (y * y - x**3 - 2 * x - 3) % 97 == 0}
    assert [(row["x"], row["y"]) for row in rows] == [(None, None), *sorted(points)]
    assert {row["point"]: row["order"] for row in rows}["(3, 6)"] == "5"
    assert "limit of 65536" in ecbench.error("curve", "P-256", "--points")


@pytest.mark.skipif(not shutil.which("gnuplot"), reason="needs gnuplot")
@pytest.mark.parametrize("flags", [[], ["--points"]])
def test_points_are_plotted(ecbench, flags):
    ecbench("curve", OPEN, *flags, "-o", "points.svg", "-o", "points.html")
    for name in ("points.svg", "points.html"):
        assert len(re.findall(r"<use ", (ecbench.folder / name).read_text())) >= 99


def test_hex_may_be_cut_by_colons(ecbench):
    generator = ":".join(re.findall("..", P256.text(1)))
    entry = {"p": P256.p, "a": -3, "b": P256.b, "n": P256.n, "G": generator}
    assert described(ecbench, ecbench.write("p256.json", entry))["known_as"] == "P-256"
    assert ecbench("mul", "--curve", "P-256", 2, generator).stdout.strip() == P256.text(2)


def test_a_large_curve_without_a_generator_gets_one(ecbench):
    entry = {
        "field": {"type": "Prime", "p": hex(P256.p)},
        "params": {"a": {"raw": hex(P256.a)}, "b": {"raw": hex(P256.b)}},
        "order": hex(P256.n),
    }
    row = described(ecbench, ecbench.write("bare.json", entry))
    assert row["generator_chosen"] and int(row["gx"], 0) == 0
    assert int(row["gy"], 0) ** 2 % P256.p == P256.b


def test_ecgen_files_are_read(ecbench):
    prime = {"field": {"p": "0x17"}, "a": "0x01", "b": "0x01", "order": "0x1c"}
    prime["subgroups"] = [{"x": "0x03", "y": "0x0a", "order": "0x1c", "cofactor": "0x1"}]
    binary = {"field": {"m": "0x4", "e1": "0x1", "e2": "0x0", "e3": "0x0"}, "a": "0x3", "b": "0x1"}
    binary |= {"order": "0x10", "subgroups": [{"x": "0x6", "y": "0x8", "order": "0x8"}]}
    assert product(ecbench, ecbench.write("one.json", [prime]), 2) == "(7, 12)"
    path = ecbench.write("two.json", [prime, binary])
    assert product(ecbench, f"{path}:2", 2) == "(1, 13)"
    assert "from 1, 2" in ecbench.error("curve", path)


@needs_openssl
@pytest.mark.parametrize("form", ["PEM", "DER"])
@pytest.mark.parametrize("encoding", ["named_curve", "explicit"])
def test_openssls_files_are_read(ecbench, form, encoding):
    parameters = f"ecparam -name secp384r1 -param_enc {encoding}"
    openssl(ecbench, f"{parameters} -genkey -out key.pem")
    request = "req -new -key key.pem -subj /CN=test"
    for command in (
        parameters,
        "pkey -in key.pem",
        "pkey -in key.pem -pubout",
        request,
        f"{request} -x509",
    ):
        path = ecbench.write("file", openssl(ecbench, f"{command} -outform {form}"))
        assert described(ecbench, path)["name"] == "P-384", command


@needs_openssl
@pytest.mark.parametrize("name", ["secp112r2", "sect113r1", "c2pnb176v1", "SM2", "Oakley-EC2N-3"])
def test_a_key_of_openssls_has_the_public_point_that_mul_gives(ecbench, name):
    openssl(ecbench, f"ecparam -name {name} -genkey -param_enc explicit -out key.pem")
    text = openssl(ecbench, "pkey -in key.pem -text -noout").decode()
    secret, public = (re.search(key + r":\n((?: .*\n)+)", text)[1] for key in ("priv", "pub"))
    point = ecbench("mul", "--curve", "key.pem", secret.strip()).stdout
    assert point.strip() == re.sub(r"[\s:]", "", public)


@needs_openssl
def test_a_pem_file_may_be_saved_in_any_way(ecbench):
    text = openssl(ecbench, "ecparam -name secp384r1 -text -param_enc explicit").decode()
    windows = text.replace("\n", " \r\n  ")
    for contents in (b"\xef\xbb\xbf" + windows.encode(), windows.encode("utf-16")):
        assert described(ecbench, ecbench.write("saved.pem", contents))["name"] == "P-384"
    assert ecbench.rows("curve", "-", stdin=text)[0]["name"] == "P-384"


@needs_openssl
@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:512", "its key is RSA"),
        ("genpkey -algorithm ed25519 -aes128 -pass pass:test", "encrypted"),
    ],
)
def test_a_key_without_a_readable_curve_is_refused(ecbench, command, cause):
    assert cause in ecbench.error("curve", ecbench.write("key.pem", openssl(ecbench, command)))
    assert "damaged" in ecbench.error("curve", ecbench.write("cut.der", b"\x30\x82\x01\x00\x02"))
