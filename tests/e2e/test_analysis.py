"""`recode`, `analyze`, `search` and rule files."""

import json
import random
from fractions import Fraction

import pytest
from conftest import ROOT, SANITIZED

JSF_RULE = f"rule:file={ROOT}/configs/rules/jsf.yaml"
WINDOW_RULE = f"rule:file={ROOT}/configs/rules/fractional-window.yaml"
JSF5_POINTS = "P/Q/P+Q/P-Q/3P/3Q/3P+Q/3P-Q/P+3Q/P-3Q/3P+3Q/3P-3Q"
FREE_TABLE = "optimal-joint:table=5P-4Q/5P+Q/4P+3Q/P-5Q/2P+5Q"

# The density, the variance rate and the mean at 256 bits, where they are known from elsewhere.
EXACT = {
    "double-and-add": ("1/2", "1/4", 128),
    "mof": ("1/2", "1/4", None),
    "complementary": ("1/2", "1/4", None),
    "naf": ("1/3", "2/27", 85.778),
    "wnaf:w=5": ("1/6", "1/108", 43.111),
    "shamir": ("3/4", "3/16", 192),
    "shamir-naf": ("5/9", None, None),
    "jsf": ("1/2", "1/16", 128.6875),
    "jsf5": ("2/5", "1/25", 103.1),
    "interleave:w=3": ("1/2", None, None),
    "interleave:w=4,w2=2": ("8/15", None, None),
    "adaptive-window:recoding=naf,registers=5": ("1/2", None, None),
    "adaptive-window:recoding=naf,registers=6": ("4/9", None, None),
    "adaptive-window:recoding=naf,registers=8": ("11/27", None, None),
    "adaptive-window:recoding=jsf,registers=5": ("31/64", None, None),
    "adaptive-window:recoding=jsf,registers=12": ("3/8", None, None),
    "adaptive-window:recoding=improved-naf,registers=5": ("457/960", None, None),
    "optimal-joint:table=P/Q/P+Q/P-Q": ("1/2", None, None),
    "optimal-joint:table=P/Q/P+Q/P-Q/2P+Q": ("25/54", None, None),
    JSF_RULE: ("1/2", "1/16", 128.6875),
    WINDOW_RULE: ("2/9", None, None),
}


def test_known_values_are_derived_and_the_recoders_fit_them(ecbench):
    rows = ecbench.rows("analyze", *EXACT, "--samples", 1000)
    assert [row["algorithm"] for row in rows] == list(EXACT)
    for row, (density, variance_rate, mean) in zip(rows, EXACT.values(), strict=True):
        assert row["density"] == density
        assert row["density_value"] == float(Fraction(density))
        assert variance_rate in (None, row["variance_rate"])
        assert mean is None or row["mean_value"] == pytest.approx(mean, abs=1e-3)
        assert sum(share["probability"] for share in row["distribution"]) == pytest.approx(1)
        assert row["fit_p_value"] > 1e-4


def test_short_scalars(ecbench):
    naf, jsf = ecbench.rows("analyze", "naf", "jsf", "--bits", 8)
    assert (naf["mean"], jsf["mean"]) == ("199/64", "76763/16384")
    rows = ecbench.rows("analyze", "naf", "--bits", 8, "--distribution")
    assert [int(row["count"]) for row in rows] == [1, 8, 49, 110, 80, 8]
    (mof,) = ecbench.rows("analyze", "mof", "--bits", 16, "--exact-length")
    assert (mof["mean"], mof["min_weight"], mof["max_weight"]) == ("9", 2, 16)


def test_the_chain_is_stationary_and_can_be_drawn(ecbench):
    (row,) = ecbench.rows("analyze", "adaptive-window", "--chain", "--samples", 0, "-o", "c.dot")
    shares = [Fraction(state["stationary"]) for state in row["chain"]["states"]]
    after = [Fraction()] * row["states"]
    density = Fraction()
    for step in row["chain"]["transitions"]:
        flow = shares[step["from"]] * Fraction(step["probability"])
        after[step["to"]] += flow
        density += flow * step["weight"]
    assert (after, sum(shares), density) == (shares, 1, Fraction(row["density"]))
    assert row["sample_mean"] is None
    assert (ecbench.folder / "c.dot").read_text().count("->") == len(row["chain"]["transitions"])


@pytest.mark.parametrize(
    ("algorithm", "field", "expected"),
    [  # sun2021: Lemmas A2 to A5, equation A16, and Lemma A6 with equation A26
        ("naf", "probability", {"0": "2/3", "-10": "1/6", "10-1": "1/24", "100-1": "1/48"}),
        ("adaptive-window:recoding=naf", "step_probability", {"0/0": "8/17", "2/1": "1/34"}),
        ("jsf", "probability", {"10/01": "1/128", "00/0*": "3/32", "*0/**": "1/32", "*/*": "3/16"}),
        ("wnaf:w=5", "probability", {"0 0 -13": "1/96", "13,": "1/96", "13": "0"}),
    ],
)
def test_patterns(ecbench, algorithm, field, expected):
    rows = ecbench.rows("analyze", algorithm, *(f"--pattern={text}" for text in expected))
    assert {row["pattern"]: row[field] for row in rows} == expected


def test_samples_depend_on_the_seed_and_not_on_the_threads(ecbench):
    def sampled(*flags):
        return ecbench.rows("analyze", "jsf5", "--samples", 3000, *flags)

    assert sampled("--threads", 1) == sampled("--threads", 5) != sampled("--seed", 2)


def test_what_has_no_chain_is_sampled_and_says_why(ecbench):
    for row in ecbench.rows("analyze", "tnaf", "online-window", "--samples", 200):
        assert row["density"] is row["mean"] is row["fit_p_value"] is None
        assert row["reason"].startswith(("no exact figures", "no chain of up to"))
        assert row["sample_mean"] > 0 and row["derivation"] == "sampled"


@pytest.mark.skipif(SANITIZED, reason="samples millions of columns")
def test_a_chain_past_the_limit_is_estimated(ecbench):
    large, small = ecbench.rows("analyze", FREE_TABLE, f"optimal-joint:table={JSF5_POINTS}")
    assert large["density"] is None and "limit" in large["reason"]
    assert 0.380 < large["density_low"] < large["density_value"] < large["density_high"] < 0.383
    assert small["density_value"] == pytest.approx(0.3575, abs=1e-4)


@pytest.mark.parametrize(
    ("arguments", "text", "weight"),
    [
        (["naf", 29], "100-101", 3),
        (["naf", -29], "-10010-1", 3),
        (["naf", 0], "0", 0),
        pytest.param(["naf", 2**5000 - 1], "1" + "0" * 4999 + "-1", 2, id="long"),
        (["complementary", 6], "100-2", 2),
        (["wnaf:w=5", 0x1AD], "13 0 0 0 0 13", 2),
        (["shamir-naf", 51, 169], "010-1010-1/10101001", 7),
        (["adaptive-window:recoding=naf", 51, 169], "002-1010-1/10101001", 6),
        (["adaptive-window", 51, 169], "0010210-1/10101001", 5),
    ],
)
def test_digits(ecbench, arguments, text, weight):
    (row,) = ecbench.rows("recode", *arguments)
    assert (row["text"], row["weight"]) == (text, weight)
    for digits, scalar in zip(row["digits"], arguments[1:], strict=True):
        assert sum(digit << i for i, digit in enumerate(reversed(digits))) == scalar


def test_digits_before_windows_and_modulo_a_curve(ecbench):
    assert ecbench.rows("recode", "adaptive-window", 51, 169)[0]["before_windows"] == (
        "0011010-1/10101001"
    )
    order = 0xFFFFFFFFFFFFFFFFFFFFFFFF99DEF836146BC9B1B4D22831
    assert ecbench.rows("recode", "naf", order + 3, "--curve", "P-192")[0]["text"] == "10-1"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["recode", "jsf", 1, 2, 3], "in pairs"),
        (["recode", "auto", 1], "name an algorithm"),
        (["recode", "online-window", hex(1 << 2000)], "limit"),
        (["recode", "optimal-joint:table=P/Q", 1, 1], "cannot represent"),
        (["recode", "rule", 1], "rule:file=PATH"),
        (["analyze", "naf", "--bits", 1025], "1024"),
        (["analyze", "jsf", "--pattern", "10"], "two scalars"),
        (["analyze", "naf", "--pattern", "1x"], "not a string of digits"),
        (["search", "--registers", 13], "12"),
        (["search", "--registers", 5, "--max-coefficient", 1], "only 4 points"),
    ],
)
def test_bad_requests(ecbench, arguments, cause):
    assert cause in ecbench.error(*arguments)


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("modulus: 2\ndigits: {1: -1}", "does not terminate: on 1 "),
        ("modulus: 4\ndigits: {1: 1, 3: 7}", "does not terminate"),
        ("modulus: 2\ndigits: [2, 1]", "not terminate"),
        ("modulus: 4\ndigits:\n  1: 1\n  3: 2", "r.yaml:4: 3: residue 3 has the digit 2"),
        ("modulus: 4\ndigits: {1: 1}", "residue 3 has no digit"),
        ("modulus: 4\ndigits: {1: 1, 3: -1, -1: -1}", "already has a digit"),
        ("modulus: 10\ndigits: {1: 1}", "power of 2"),
        ("modulus: 4\ndigits: [0, 1]", "list of 4"),
        ("modulus: 2\ndigits: {1: [1, 0]}", "two residues"),
        ("modulos: 4\ndigits: {1: 1}", "modulus"),
    ],
)
def test_bad_rules(ecbench, rule, cause):
    ecbench.write("r.yaml", rule)
    assert cause in ecbench.error("recode", "rule:file=r.yaml", 5)


def test_rules_give_the_digits_of_the_algorithms_that_they_spell(ecbench):
    ecbench.write("My Naf.json", json.dumps({"modulus": 4, "digits": [0, 1, 0, -1]}))
    ecbench.write("s.yaml", 'modulus: 2\ndigits: {"1,0": [1, 0], 0 1: [0, 1], "(1, 1)": [1, 1]}')
    pair = [3**150, 5**100]
    for rule, name, scalars in [
        ("rule:file=My Naf.json", "naf", pair[:1]),
        ("rule:file=s.yaml", "shamir", pair),
        (JSF_RULE, "jsf", pair),
    ]:
        ours, theirs = (ecbench.rows("recode", each, *scalars)[0] for each in (rule, name))
        assert ours["digits"] == theirs["digits"]


TWO_SCALARS = [
    "shamir:affine=true",
    "jsf:affine=true,fused=true",
    "shamir-naf:fused=true",
    "adaptive-window:recoding=jsf,registers=12",
    "adaptive-window:recoding=naf,registers=8,affine=true",
    "online-window:registers=7",
    "online-window:registers=12,affine=true,fused=true",
    "jsf5:recoder=plain,fused=false",
    "jsf5:recoder=single-array,coz=false",
    "jsf5:recoder=table",
    "jsf5:recoder=segmented",
    FREE_TABLE,
    FREE_TABLE + ",affine=true,fused=true",
    f"optimal-joint:table={JSF5_POINTS}",
    JSF_RULE,
]


@pytest.mark.parametrize(
    "algorithm", [*TWO_SCALARS, "lookahead", WINDOW_RULE, WINDOW_RULE + ",affine=true"]
)
def test_points_agree_with_double_and_add_where_entries_coincide(ecbench, algorithm):
    def multiply(name, lines):
        arguments = ["--curve", "P-192", "--algorithm", name, "--input", "-"]
        return ecbench("mul", *arguments, stdin="\n".join(lines)).stdout.split()

    points = ["G", *multiply("double-and-add", map(str, [0, -1, 2, 3, -3, 12345]))]
    draw = random.Random(1).getrandbits
    lines = [
        f"{draw(bits)} {p} {draw(bits)} {q}" for p in points for q in points for bits in (3, 70)
    ]
    lines += [f"{a} G {b} {points[-1]}" for a in range(-1, 6) for b in range(-1, 6)]
    assert multiply(algorithm, lines) == multiply("double-and-add", lines)


def test_tables_hold_the_points_stated_on_fixed_and_fresh_bases(ecbench):
    sizes = [3, 4, 4, 12, 8, 7, 12, 12, 12, 12, 12, 5, 5, 12, 4]
    flags = [f"--algorithm={name}" for name in TWO_SCALARS]
    workloads = ["--workload=double-scalar", "--workload=fixed-double-scalar"]
    rows = ecbench.rows("run", "--curve=P-192", "--measure=memory", *workloads, *flags)
    assert {row["status"] for row in rows} == {"ok"}
    assert [row["table_points"] for row in rows if row["workload"] == "double-scalar"] == sizes


@pytest.mark.skipif(SANITIZED, reason="samples millions of columns")
def test_search_finds_a_table_as_good_as_it_says(ecbench):
    flags = ["--registers", 4, "--max-coefficient", 2, "--top", 3]
    rows = ecbench.rows("search", *flags)
    densities = [row["density_value"] for row in rows]
    assert densities == sorted(densities) and densities[0] < 0.5
    assert rows[0]["exhaustive"] and rows[0]["table"].startswith("P/Q/")
    (best,) = ecbench.rows("analyze", f"optimal-joint:table={rows[0]['table']}", "--samples", 0)
    assert best["density"] == rows[0]["density"]
    short = ecbench.rows("search", *flags, "--free", "--bits", 8)[0]
    assert short["operations"] == short["sample_mean"] + short["build_operations"]
    assert short["build_operations"] == 2
