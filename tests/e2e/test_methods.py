"""lookahead, the methods of radices 2 and 3, halving, and the largest rule files."""

import json
import random
from fractions import Fraction

import pytest
from conftest import ROOT, SANITIZED

FIVE = "P/Q/P+Q/P-Q/2P+Q"
TWELVE = "P/Q/P+Q/P-Q/3P/3Q/P+3Q/P-3Q/3P+Q/3P-Q/3P+3Q/3P-3Q"
TERNARY_BINARY = f"rule:file={ROOT}/configs/rules/ternary-binary.yaml"


def rebuilt(row):
    value = 0
    for digit, radix in zip(row["digits"][0], row["radices"], strict=True):
        value = value * radix + digit
    return value


@pytest.mark.parametrize(
    ("table", "densities"), [(FIVE, ["7/15", "19/41", "19/41"]), (TWELVE, ["3/8", "3/8", "61/170"])]
)
def test_lookahead_has_the_exact_densities_and_its_recoder_fits_them(ecbench, table, densities):
    names = [f"lookahead:table={table},bits={bits}" for bits in (3, 4, 5)]
    rows = ecbench.rows("analyze", *names, "--bits", 48, "--samples", 4000)
    assert [row["density"] for row in rows] == densities
    assert all(row["fit_p_value"] > 1e-3 for row in rows)


def test_lookahead_keeps_its_exact_density_where_the_endings_are_too_many(ecbench):
    name = "lookahead:table=P/Q/31P+29Q/13P-22Q/6P-31Q,bits=6"
    (row,) = ecbench.rows("analyze", name, "--samples", 500)
    assert row["mean"] is None and "endings" in row["reason"]
    assert float(Fraction(row["density"])) == pytest.approx(row["sample_mean"] / 256, abs=0.02)


@pytest.mark.parametrize(
    ("table", "held"),
    [
        (FIVE, {(1, 0), (0, 1), (1, 1), (1, -1), (2, 1)}),
        (TWELVE, {(x, y) for x in (0, 1, 3) for y in (-3, -1, 0, 1, 3)}),
    ],
)
def test_lookahead_takes_one_entry_a_column(ecbench, table, held):
    for k, l in [(0, 0), (1, 1), (51, 169), (2**64 - 1, 2**63), (3**200, 5**99), (3**900, 7)]:
        (row,) = ecbench.rows("recode", f"lookahead:table={table}", k, l)
        assert [sum(d << i for i, d in enumerate(r[::-1])) for r in row["digits"]] == [k, l]
        columns = [pair for pair in zip(*row["digits"], strict=True) if pair != (0, 0)]
        assert all((x, y) in held or (-x, -y) in held for x, y in columns)
        assert row["weight"] == len(columns)


def test_lookahead_does_less_arithmetic_than_the_papers_on_their_points(ecbench):
    names = [
        "jsf5",
        "lookahead",
        "adaptive-window:affine=true,fused=true",
        f"lookahead:table={FIVE}",
    ]
    flags = ["--curve=P-256", "--measure=counts", "--measure=memory"]
    rows = ecbench.rows("run", *flags, *(f"--algorithm={name}" for name in names))
    for theirs, ours in (rows[:2], rows[2:]):
        assert ours["table_points"] == theirs["table_points"] and ours["field_inv"] == 2
        assert ours["field_mul"] + ours["field_sqr"] < theirs["field_mul"] + theirs["field_sqr"]


@pytest.mark.skipif(SANITIZED, reason="costs hundreds of tables")
def test_search_for_cycles_counts_the_building(ecbench):
    flags = ["search", "--registers", 4, "--max-coefficient", 4, "--for", "cycles", "--top", 2]
    short, long = (ecbench.rows(*flags, "--bits", bits) for bits in (4, 1000))
    assert short[0]["table"] == "P/Q/P+Q/P-Q" and short[0]["cost"] <= short[1]["cost"]
    assert long[0]["density_value"] < 0.5 and long[0]["build_cost"] > short[0]["build_cost"]
    best, second = ecbench.rows(*flags)
    assert best["curve"] == "P-256" and best["cycles"] <= second["cycles"]
    (run,) = ecbench.rows(
        "run", "--curve=P-256", "--measure=counts", "--algorithm", best["algorithm"]
    )
    assert run["precompute_mul"] + run["precompute_sqr"] == best["build_cost"]
    assert run["field_mul"] + run["field_sqr"] == pytest.approx(best["cost"], rel=0.02)
    assert run["density"] == best["density"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--for", "cycle"], "cycles"),
        (["--curve", "P-256"], "--for cycles"),
        (["--for", "cycles", "--curve", "P-256", "--bits", 100], "256 bits"),
    ],
)
def test_search_refuses_flags_that_disagree(ecbench, flags, cause):
    assert cause in ecbench.error("search", "--registers", 4, *flags)


def test_a_double_base_chain_shows_its_terms(ecbench):
    (row,) = ecbench.rows("recode", "double-base", 841232)
    assert rebuilt(row) == 841232 and row["weight"] == 4 and row["radix"] == "mixed"
    assert ecbench.rows("recode", "double-base", "-145")[0]["expansion"] == "-2^4*3^2 - 1"
    (row,) = ecbench.rows("analyze", "double-base:bound=1", "--samples", 100)
    assert row["density"] is None and 1 / row["density_value"] == pytest.approx(4.65, abs=0.02)


def test_rows_tell_mixed_additions_triplings_and_halvings_apart(ecbench):
    names = ["naf", "naf-rtl", "double-base", "halve-and-add:w=2"]
    flags = ["--curve=B-163", "--measure=counts", "--coordinates=lambda"]
    naf, from_right, chain, halving = ecbench.rows(
        "run", *flags, *(f"--algorithm={n}" for n in names)
    )
    assert naf["mixed_additions"] == naf["additions"] and naf["triplings"] == 0
    assert from_right["mixed_additions"] == 0 < from_right["additions"]
    assert (
        chain["mixed_additions"] == chain["weight"] - 1 == chain["additions"] - chain["triplings"]
    )
    assert halving["doublings"] == 0 and 160 < halving["halvings"] <= 163


def test_halving_digits_are_worth_powers_of_a_half(ecbench):
    n = 0x40000000000000000000292FE77E70C12A4234C33
    (row,) = ecbench.rows("recode", "halve-and-add", 3**99, "--curve", "B-163")
    assert sum(d * pow(2, -i, n) for i, d in enumerate(row["digits"][0][::-1])) % n == 3**99


@pytest.mark.parametrize("curve", ["P-256", "K-233"])
def test_halving_says_where_it_cannot_run(ecbench, curve):
    (row,) = ecbench.rows("run", "--curve", curve, "--algorithm", "halve-and-add", status=None)
    assert row["status"] == "unsupported" and "cofactor 2" in row["reason"]


def test_rules_with_divisions_by_three_run_everywhere(ecbench):
    ecbench.write("three.yaml", "modulus: 3\ndigits: [0, 1, -1]\n")
    ecbench.write("wide.yaml", "modulus: 9\ndigits: {1: 1, 2: 2, 4: 4, -4: -4, -2: -2, -1: -1}\n")
    assert ecbench.rows("recode", "rule:file=three.yaml", 14)[0]["digits"] == [[1, -1, -1, -1]]
    (row,) = ecbench.rows("analyze", "rule:file=three.yaml", "--samples", 100)
    assert row["density_value"] == pytest.approx(2 / 3 / 1.58496, abs=0.002)
    rules = ["rule:file=three.yaml", "rule:file=wide.yaml,affine=true", TERNARY_BINARY]
    for rule in rules:
        assert rebuilt(ecbench.rows("recode", rule, 7**200)[0]) == 7**200
    flags = ["--curve=P-192", "--curve=Ed25519", "--measure=counts"]
    workloads = ["--workload=fixed-base", "--workload=double-scalar"]
    rows = ecbench.rows("run", *flags, *workloads, *(f"--algorithm={rule}" for rule in rules))
    assert len(rows) == 12 and all(row["status"] == "ok" and row["triplings"] > 0 for row in rows)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("modulus: 6\ndigits: {1: 1}", "residue 5 has no digit"),
        ("modulus: 6\ndigits: {1: 1, 5: 1}\ndivisors: 3", "3 does not divide 4"),
        ("modulus: 9\ndigits: {}\ndivisors: {1: 2}", "2 does not divide the modulus 9"),
        ("modulus: 4\ndigits: {1: 1, 3: 1}\ndivisors: 3", "3 does not divide the modulus 4"),
        ("modulus: 3\ndigits: [0, -2, 2]", "on 1 it comes back to 1"),
        ("modulus: 6\ndigits: {1: [1, 2]}", "'divisors'"),
        ("modulus: 512\ndigits: {'1,0': [1, 0]}", "256"),
    ],
)
def test_bad_rules_name_their_cause(ecbench, text, cause):
    ecbench.write("bad.yaml", text)
    assert cause in ecbench.error("recode", "rule:file=bad.yaml", 5)


@pytest.mark.skipif(SANITIZED, reason="reads 200,000 values twice")
def test_a_rule_for_two_scalars_may_see_eight_bits(ecbench):
    def digit(own, other):
        """The joint sparse form's, unless the eighth bit of the other scalar is set."""
        signed = own % 2 * (2 - own % 4)
        return -signed if own % 8 in (3, 5) and other % 4 == 2 and other < 128 else signed

    digits = {f"{x},{y}": [digit(x, y), digit(y, x)] for x in range(256) for y in range(256)}
    ecbench.write("wide.json", json.dumps({"modulus": 256, "digits": digits}, indent=4))
    k, l = (random.Random(seed).getrandbits(200) for seed in (1, 2))
    expected = []
    rest = (k, l)
    while any(rest):
        expected.append(digits[f"{rest[0] % 256},{rest[1] % 256}"])
        rest = tuple((r - d) // 2 for r, d in zip(rest, expected[-1], strict=True))
    (row,) = ecbench.rows("recode", "rule:file=wide.json", k, l)
    assert [list(pair) for pair in zip(*row["digits"], strict=True)] == expected[::-1]
    (row,) = ecbench.rows(
        "run", "--curve=P-192", "--measure=counts", "--algorithm=rule:file=wide.json"
    )
    assert row["status"] == "ok"
