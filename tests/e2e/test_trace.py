"""What a newcomer learns from: traces, digits in columns, named states and explained fields."""

import pytest
from textbook import P256, SMALL, PrimeCurve

GLV = PrimeCurve("glv", p=613, a=0, b=5, gx=7, gy=31, n=577)


def trace(ecbench, curve, algorithm, *terms):
    path = ecbench.write("curve.json", curve.entry())
    return ecbench.rows("mul", "--curve", path, "--algorithm", algorithm, "--trace", *terms)


def test_every_algorithms_trace_holds_true_multiples(ecbench):
    names = {row["name"] for row in ecbench.rows("list", "algorithms")}
    for name in sorted(names - {"rule", "script", "tnaf", "halve-and-add"}):
        rows = trace(ecbench, GLV, name, 6037, GLV.text(5))
        assert [row["step"] for row in rows] == list(range(1, len(rows) + 1))
        for row in rows:
            assert row["point"] == GLV.text(5 * int(row["multiple"])), (name, row)
        assert rows[-1]["point"] == GLV.text(5 * 6037) and any(row["digit"] for row in rows), name


@pytest.mark.parametrize(
    ("curve", "flags"),
    [
        ("K-163", "--algorithm tnaf:w=4"),
        ("B-163", "--algorithm halve-and-add"),
        ("Curve25519", "--algorithm montgomery-ladder"),
        ("Ed25519", "--algorithm signed-window"),
        ("secp256k1", "--algorithm wnaf:w=4,coz=true,fused=true"),
        ("{p: 23, a: 1, b: 0}", "--algorithm coz-ladder"),
    ],
)
def test_a_trace_agrees_with_mul_on_every_form(ecbench, curve, flags):
    rows = ecbench.rows("mul", "--curve", curve, *flags.split(), "--trace", 1234571)
    multiples = "".join(row["multiple"] + "\n" for row in rows) + "1234571\n"
    points = ecbench("mul", "--curve", curve, "--input", "-", stdin=multiples).stdout.split()
    assert points == [row["point"] for row in [*rows, rows[-1]]]


def test_a_trace_shows_each_digit_beside_its_step(ecbench):
    rows = trace(ecbench, SMALL, "naf", 7)
    assert [(row["digit"], row["operation"], row["multiple"]) for row in rows] == [
        ("1", "load", "1"),
        ("0", "double", "2"),
        ("0", "double", "4"),
        ("-1", "double", "8"),
        ("-1", "add", "7"),
    ]


@pytest.mark.parametrize(
    "algorithm",
    "wnaf:w=4 window:w=3 naf-rtl montgomery-ladder joye-ladder signed-window signed-table:w=3 "
    "double-and-add-always wnaf-comb".split(),
)
def test_the_digits_of_a_trace_add_up_to_the_scalar(ecbench, algorithm):
    rows = [row for row in trace(ecbench, SMALL, algorithm, 6037) if row["digit"]]
    assert sum(int(d) << at for at, d in {(row["position"], row["digit"]) for row in rows}) == 6037


def test_a_trace_has_the_operations_that_run_counts(ecbench):
    config = {"algorithms": "wnaf:w=4", "scalars": {"values": [P256.n // 3]}, "measure": "counts"}
    (counted,) = ecbench.rows("run", ecbench.write("one.json", config))
    rows = trace(ecbench, P256, "wnaf:w=4", P256.n // 3, P256.text(2))
    operations = [row["operation"] for row in rows]
    assert operations.count("double") == counted["doublings"]
    assert operations.count("add") == counted["additions"]
    assert [row["result"] for row in rows if row["phase"] == "precompute"] == "2P 3P 5P 7P".split()


def test_a_trace_of_two_terms_names_both_points(ecbench):
    rows = trace(ecbench, SMALL, "jsf", 5, "G", 3, SMALL.text(7))
    assert (rows[-1]["result"], rows[-1]["digit"]) == ("5P + 3Q", "1/-1")
    assert rows[-1]["point"] == SMALL.text(26) and rows[-1]["multiple"] is None


def test_a_trace_past_the_limit_is_refused(ecbench):
    flags = ["--curve", "P-256", "--algorithm", "window:w=20", "--trace"]
    assert "limit" in ecbench.error("mul", *flags, 5, timeout=20)


def test_recode_aligns_its_digits_on_a_terminal(ecbench):
    lines = ecbench("recode", "jsf", 5, 3, env={"COLUMNS": "80"}).stdout.splitlines()
    assert lines[-3:] == ["position   2  1  0", "k          1  0  1", "l          1  0 -1"]
    long = ecbench("recode", "wnaf", P256.n, env={"COLUMNS": "60"}).stdout
    assert max(map(len, long.splitlines())) <= 60


@pytest.mark.parametrize(
    "algorithm",
    ["naf", "wnaf:w=4", "sliding-window", "jsf", "interleave", "adaptive-window", "lookahead"],
)
def test_the_states_of_a_chain_have_distinct_meanings(ecbench, algorithm):
    (row,) = ecbench.rows("analyze", algorithm, "--chain", "--bits", 8, "--samples", 0)
    names = [state["name"] for state in row["chain"]["states"]]
    assert len(set(names)) == row["states"] and all("carry" in name for name in names)


def test_list_fields_explains_every_field_of_a_row(ecbench):
    fields = {row["name"]: row for row in ecbench.rows("list", "fields")}
    (row,) = ecbench.rows("run", "--algorithm", "naf", "--time", "1ms")
    assert all(fields[name]["description"] for name in row)
    assert (fields["table_bytes"]["unit"], fields["table_bytes"]["deterministic"]) == (
        "bytes",
        True,
    )
    assert (fields["ns"]["unit"], fields["ns"]["deterministic"]) == ("ns", False)
