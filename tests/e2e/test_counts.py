"""Counts fit to cite: their intervals, their ties, and rows whose recoding was not timed."""

import math
import statistics

import pytest
from conftest import ROOT
from sample_rows import benchmark, document

COUNT = ["run", "--curve", "secp160r1", "--measure", "counts", "--cost", "case1"]
CLOSE = ["--algorithm", "wnaf:w=4", "--algorithm", "wnaf:w=5"]


def test_the_interval_is_students_over_the_inputs(ecbench):
    counted = [
        ecbench.rows(*COUNT, "--algorithm", "naf", "--count-samples", n)[0] for n in range(1, 6)
    ]
    sums = [0] + [row["cost"] * row["counted_operations"] for row in counted]
    each = [sums[i + 1] - sums[i] for i in range(5)]
    margin = 2.7764 * statistics.stdev(each) / math.sqrt(5)
    row = counted[-1]
    assert row["count_margin"] == pytest.approx(margin, rel=1e-4)
    assert row["cost_high"] - row["cost"] == pytest.approx(margin, rel=1e-4)
    assert row["cost"] - row["cost_low"] == pytest.approx(margin, rel=1e-4)
    assert counted[0]["cost_low"] is None


def test_what_does_not_vary_has_no_margin(ecbench):
    assert ecbench.rows(*COUNT, "--algorithm", "coz-ladder")[0]["count_margin"] == 0
    assert ecbench.rows(*COUNT, "--scalars", "values=3,77")[0]["count_margin"] is None


def test_close_methods_tie_until_more_samples_part_them(ecbench):
    assert "These tie" in ecbench(*COUNT, *CLOSE).stdout
    assert "These tie" in ecbench(*COUNT[:-2], *CLOSE).stdout
    winners = set()
    for seed in (1, 2, 3):
        flags = ["--algorithm", "double-and-add", "--count-samples", "auto", "--seed", seed]
        best, second, far = sorted(
            ecbench.rows(*COUNT, *CLOSE, *flags), key=lambda row: row["cost"]
        )
        assert best["cost_high"] < second["cost_low"]
        assert best["counted_operations"] > far["counted_operations"] == 32
        winners.add(best["id"])
    assert len(winners) == 1


def test_settled_counts_are_those_of_as_many_samples(ecbench):
    settled = ecbench.rows(*COUNT, *CLOSE, "--count-samples", "auto")
    samples = settled[0]["counted_operations"]
    assert ecbench.rows(*COUNT, *CLOSE, "--count-samples", samples) == settled


def test_a_model_named_low_keeps_its_field(ecbench):
    [row] = ecbench.rows(*COUNT, "--cost", "low:S=0,A=0,I=0")
    assert row["cost_low"] == row["field_mul"]


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("short", "short"),
        ("bits=100", "100-bit"),
        ("{bits: 100}", "100-bit"),
        ("range=5, 9", "5..9"),
        ("values=7", "7"),
        ("file=k,1.txt", "7"),
    ],
)
def test_scalars_as_a_flag(ecbench, typed, label):
    ecbench.write("k,1.txt", "7\n")
    assert ecbench.rows(*COUNT, "--scalars", typed)[0]["id"].endswith("/scalars=" + label)


def test_a_table_shows_a_tripling_as_nothing_else(ecbench):
    row = benchmark(doublings=150, additions=90, triplings=60, quintuplings=5)
    printed = ecbench(
        "report", ecbench.write("a.json", document([row])), "--format", "markdown"
    ).stdout
    headings, _, cells = (
        [cell.strip() for cell in line.split("|")] for line in printed.splitlines() if "|" in line
    )
    shown = dict(zip(headings, cells, strict=True))
    assert [shown[name] for name in ("dbl", "tpl", "qpl", "add")] == ["80", "60.0", "5.0", "25.0"]


@pytest.mark.parametrize("form", ["table", "markdown", "latex", "html"])
def test_an_untimed_recoding_does_not_win_by_that(ecbench, form):
    def timed(name, cycles, recoding, **more):
        ends = {"cycles_low": cycles - 1, "cycles_high": cycles + 1, "amortized_cycles": cycles}
        named = {"id": f"variable-base/P-256/{name}/auto/auto", "algorithm": name, "ratio": None}
        return benchmark(cycles=cycles, recode_cycles=recoding, **ends, **named, **more)

    rows = [timed("mine", 95_000, 0, recoding_timed=False), timed("naf", 100_000, 10_000)]
    printed = ecbench("report", ecbench.write("a.json", document(rows)), "--format", form).stdout
    assert "The recoding of mine was not timed" in printed
    assert printed.index("90,000") < printed.index("95,000")
    if form == "html":
        assert "naf wins with 90,000" in printed
    shaped = ecbench("report", "a.json", "--columns", "algorithm,cycles").stdout
    assert "is not timed" in shaped


def test_ratios_beside_a_script_leave_out_every_recoding(ecbench):
    script = f"script:file={ROOT}/examples/scripts/wnaf.py"
    cells = ["--algorithm", script, "--algorithm", "double-base", "--time", "5ms"]
    ecbench("run", "--curve", "secp160r1", *cells, "-o", "r.json")
    mine, built_in = ecbench.rows("report", "r.json")
    assert (mine["recoding_timed"], built_in["recoding_timed"]) == (False, True)
    assert mine["ratio_without_recoding"] and built_in["ratio_without_recoding"]
    assert "without recoding" in ecbench("report", "r.json", "--format", "html").stdout


@pytest.mark.parametrize(
    ("curve", "coordinates", "operation", "products"),
    [
        ("P-256", "jacobian", "double", 0),
        ("brainpoolP256r1", "jacobian", "double", 1),
        ("B-163", "lopez-dahab", "double", 1),
        ("Ed25519", "projective", "add", 1),
    ],
)
def test_products_by_a_coefficient_are_counted(ecbench, curve, coordinates, operation, products):
    cell = ["--curve", curve, "--coordinates", coordinates, "--operation", operation]
    models = ["--cost", "full:S=0,A=0,I=0", "--cost", "free:S=0,A=0,I=0,D=0"]
    [row] = ecbench.rows("run", "--workload", "point", "--measure", "counts", *cell, *models)
    assert row["constant_mul"] == products
    assert (row["cost_full"], row["cost_free"]) == (row["field_mul"], row["field_mul"] - products)


def test_an_interpreted_formula_counts_its_constants(ecbench):
    cell = ["--curve", "P-256", "--coordinates", "projective:complete=true", "--operation", "add"]
    [row] = ecbench.rows("run", "--workload", "point", "--measure", "counts", *cell)
    assert row["interpreted"] and row["constant_mul"] == 2  # by b, as Renes et al. count
