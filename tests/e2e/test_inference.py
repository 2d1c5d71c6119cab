"""Exact statistics of scripts, from their answers alone."""

import pytest
from conftest import ROOT

EXAMPLES = ROOT / "examples/scripts"
EXACT = ["density", "variance_rate", "mean", "variance", "min_weight", "max_weight"]

FRACTIONAL = """
def recode(k, m=5):
    w = m.bit_length() + 1
    out = []
    while k:
        d = 0
        if k & 1:
            d = (k + 2 ** (w - 1)) % 2**w - 2 ** (w - 1)
            if abs(d) > m:
                d = (k + 2 ** (w - 2)) % 2 ** (w - 1) - 2 ** (w - 2)
        out.append(d)
        k = (k - d) >> 1
    return out[::-1]
"""

MOF_WINDOWS = """
def recode(k, w=4):
    bits = [int(c) for c in "0" + bin(k)[2:] + "0"]
    mof = [b - a for a, b in zip(bits, bits[1:])]
    out, i = [0] * len(mof), 0
    while i < len(mof):
        if not mof[i]:
            i += 1
            continue
        window = mof[i : i + w]
        step = len(window)
        while not window[-1]:
            window.pop()
        out[i + len(window) - 1] = sum(d << j for j, d in enumerate(reversed(window)))
        i += step
    return out
"""

JSF = """
def digit(a, b):
    if a % 2 == 0:
        return 0
    d = 2 - a % 4
    return -d if a % 8 in (3, 5) and b % 4 == 2 else d

def recode(k, l):
    out = []
    while k or l:
        a, b = digit(k, l), digit(l, k)
        out.append((a, b))
        k, l = (k - a) >> 1, (l - b) >> 1
    return out[::-1]
"""

TERNARY_BINARY = """
def recode(k):
    out = []
    while k:
        if k % 3 == 0:
            out.append("0:3")
            k //= 3
        else:
            d = 0 if k % 2 == 0 else 1 if k % 6 == 1 else -1
            out.append(d)
            k = (k - d) // 2
    return out[::-1]
"""

UP_TO_256_BITS = "def recode(k):\n    return [k >> i & 1 for i in reversed(range(256))]\n"


def analysed(ecbench, text, *more, parameters="", status=0):
    ecbench.write("mine.py", text)
    algorithm = "script:file=mine.py" + parameters
    return ecbench.rows("analyze", algorithm, "--samples", 300, *more, status=status)


@pytest.mark.parametrize(
    ("text", "parameters", "density"),
    [
        (FRACTIONAL, ",m=5", "2/9"),
        (FRACTIONAL, ",m=13", "4/23"),
        (MOF_WINDOWS, "", "1/5"),
        ((EXAMPLES / "left_window.py").read_text(), ",w=4", "4/21"),
    ],
    ids=["up-to-5", "up-to-13", "mof", "naf-from-the-left"],
)
def test_known_densities_are_inferred(ecbench, text, parameters, density):
    [row] = analysed(ecbench, text, parameters=parameters)
    assert (row["density"], row["derivation"]) == (density, "inferred")
    assert row["checked_on"] > 2000 and row["fit_p_value"] > 1e-4


@pytest.mark.parametrize(
    ("text", "built_in"),
    [((EXAMPLES / "wnaf.py").read_text(), "wnaf:w=5"), (JSF, "jsf")],
    ids=["wnaf", "jsf"],
)
def test_a_script_has_the_figures_of_the_built_in_method(ecbench, text, built_in):
    mine, proved = analysed(ecbench, text, built_in, "--bits", 100, "--exact-length")
    assert (mine["derivation"], proved["derivation"]) == ("inferred", "proved")
    for name in [*EXACT, "distribution"]:
        assert mine[name] == proved[name], name


def test_a_method_without_a_chain_is_sampled(ecbench):
    [row] = analysed(ecbench, TERNARY_BINARY)
    assert (row["derivation"], row["density"], row["checked_on"]) == ("sampled", None, None)
    assert row["density_low"] < row["density_value"] < row["density_high"]


def test_a_script_for_one_length_is_asked_about_no_more(ecbench):
    [row] = analysed(ecbench, UP_TO_256_BITS)
    assert (row["density"], row["mean"]) == ("1/2", "128") and "up to 256 bits" in row["reason"]
    mine, other = analysed(ecbench, UP_TO_256_BITS, "naf", "--bits", 300, status=1)
    assert mine["status"] == "failed" and "mine.py for k = " in mine["reason"]
    assert other["density"] == "1/3"


@pytest.mark.parametrize("form", ["table", "dot", "html"])
def test_an_inferred_chain_says_so_and_claims_no_digits(ecbench, form):
    script = f"script:file={EXAMPLES}/wnaf.py,w=2"
    printed = ecbench("analyze", script, "--samples", 0, "--chain", "--format", form).stdout
    assert "nferred from" in printed and "as after 11" in printed and "writes" not in printed
