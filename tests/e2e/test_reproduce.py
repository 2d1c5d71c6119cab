"""Expectations, and the bundled papers."""

import json
import platform
import shutil
import subprocess

import pytest
from conftest import BINARY, ROOT, SANITIZED
from textbook import SMALL

PAPERS = ROOT / "configs/papers"
EXPERIMENTS = [
    {"name": "exact", "kind": "analysis", "algorithms": ["naf", "shamir"], "bits": [4, 8]},
    {"name": "digits", "kind": "digits", "algorithms": "naf", "k": 29},
]
NAF = {"experiment": "exact", "algorithm": "NAF", "bits": 8}


def judge(ecbench, *expect, experiments=EXPERIMENTS, status=0):
    cells = [{"cell": f"cell {i}", **entry} for i, entry in enumerate(expect)]
    config = {"paper": "mine", "samples": 0, "experiments": experiments, "expect": cells}
    return ecbench.rows("run", ecbench.write("table1.json", config), status=status)


@pytest.mark.parametrize(
    ("expectation", "verdict"),
    [
        ({"published": "1/3"}, "reproduced"),
        ({"published": "16/48"}, "reproduced"),
        ({"published": 0.3333333333333333}, "mismatch"),
        ({"published": 0.33, "tolerance": 0.004}, "reproduced"),
        ({"published": 0.33, "tolerance": "1%"}, "mismatch"),
        ({"published": 0.33, "tolerance": "1.1%"}, "reproduced"),
        ({"published": "1/4", "erratum": "1/3", "note": "A slip"}, "erratum"),
        ({"published": "1/3", "erratum": "1/4", "note": "A slip"}, "mismatch"),
        ({"published": "1/3", "erratum": "2/6", "note": "No slip"}, "mismatch"),
        ({"published": 0.34, "erratum": "1/3", "tolerance": "5%", "note": "Too near"}, "mismatch"),
        ({"published": "about a half", "erratum": "1/3", "note": "A slip"}, "erratum"),
        ({"published": 1, "differences": {"a": "-1/2", "b": "-1/6"}}, "explained"),
        ({"published": 0, "differences": {"a": "+1/3"}}, "explained"),
        ({"published": 1, "differences": {"a": "-1/2"}}, "mismatch"),
        ({"published": 1, "differences": {"a": "-1/2"}, "unexplained": "-1/6"}, "unexplained"),
        ({"published": 1, "unexplained": "-1/6"}, "mismatch"),
        ({"published": 0.33, "differences": {"a": 0.003}, "tolerance": 0.01}, "mismatch"),
        ({"published": 2, "erratum": 1, "differences": {"a": "-2/3"}, "note": "A slip"}, "erratum"),
        ({"published": 1.01, "erratum": 1, "differences": {"a": "-2/3"}, "tolerance": 0.1,
          "note": "Too near"}, "mismatch"),
        ({"published": "<1", "rule": "order", "field": "sample_mean"}, "mismatch"),
        ({"rule": "none", "note": "Not printed", "field": "sample_mean"}, "mismatch"),
        ({"published": "4/9", "over": {"algorithm": "shamir"}}, "reproduced"),
        ({"published": "199/512", "field": "mean", "over_field": "bits"}, "reproduced"),
        ({"published": "55.6%", "over": {"algorithm": "shamir"}, "as": "percent-less",
          "tolerance": 0.05}, "reproduced"),
        ({"published": "55.6", "over": {"algorithm": "shamir"}, "as": "percent-more",
          "tolerance": 0.05}, "mismatch"),
        ({"published": "49/256", "field": "distribution.2.probability"}, "reproduced"),
        ({"published": "100-101", "row": {"k": "0x1d"}, "field": "text"}, "reproduced"),
        ({"published": "1000-101", "row": {"k": 29}, "field": "text"}, "mismatch"),
        ({"published": 0.9, "rule": "order"}, "trend-holds"),
        ({"published": ">1", "rule": "order"}, "trend-differs"),
        ({"published": 0.9, "rule": "order", "tolerance": "70%"}, "inconclusive"),
        ({"published": 0.3, "rule": "ratio", "tolerance": "20%"}, "trend-holds"),
        ({"published": 0.9, "rule": "ratio", "tolerance": "20%"}, "trend-differs"),
        ({"published": 5, "rule": "none", "note": "Other units"}, "not-comparable"),
    ],
)  # fmt: skip
def test_verdicts(ecbench, expectation, verdict):
    entry = {"row": NAF, "field": "density", **expectation}
    (row,) = judge(ecbench, entry, status=int(verdict == "mismatch"))
    assert (row["paper"], row["table"], row["verdict"]) == ("mine", "table1", verdict)


def test_a_timing_is_judged_by_its_interval(ecbench):
    speed = [{"algorithms": "naf", "coordinates": ["affine", "jacobian"], "time": "20ms"}]
    ratio = {"row": {"coordinates": "jacobian"}, "over": {"coordinates": "affine"}}
    claims = [{**ratio, "field": "cycles", "rule": "order", "published": p} for p in ("<1", ">1")]
    for row in judge(ecbench, *claims, experiments=speed):
        assert row["measured_low"] < row["measured"] < row["measured_high"]
        claim_fails = (row["measured_high"] < 1) != (row["published"] == "<1")
        expected = "trend-differs" if claim_fails else "trend-holds"
        straddles = row["measured_low"] <= 1 <= row["measured_high"]
        assert row["verdict"] == ("inconclusive" if straddles else expected)


def test_figures_and_fits(ecbench):
    lengths = [{"kind": "analysis", "algorithms": "double-and-add", "bits": [2, 8, 32]}]
    plot = {"rule": "none", "note": "Not printed", "series": "binary"}
    rows = judge(
        ecbench,
        {**plot, "field": "mean_value", "x": "bits"},
        {
            **plot,
            "row": {"bits": 2},
            "points": "distribution",
            "x": "weight",
            "field": "probability",
        },
        {"field": "mean", "fit": "bits", "published": "x"},
        {"field": "density", "fit": "bits", "published": "1"},
        experiments=lengths,
    )
    points = [(row["x"], row["measured"]) for row in rows[:6]]
    assert points == [(2, 1), (8, 4), (32, 16), (0, 0.25), (1, 0.5), (2, 0.25)]
    assert [row["verdict"] for row in rows[6:]] == ["reproduced"] * 2


def test_a_row_gives_its_differences_and_their_sum(ecbench):
    entry = {"row": NAF, "field": "bits", "published": 10, "note": "Ours is shorter."}
    (row,) = judge(ecbench, {**entry, "differences": {"No Sign": -2.5}, "unexplained": 0.5})
    assert (row["published"], row["corrected"], row["expected"]) == (10, None, 8)
    assert row["note"] == "Ours is shorter. Differences: No Sign -2.5, unexplained +0.5."


@pytest.mark.parametrize("rule", ["value", "order", "none"])
def test_an_unsupported_row_is_a_mismatch(ecbench, rule):
    impossible = [{"curves": SMALL.entry(), "algorithms": "tnaf", "measure": "counts"}]
    entry = {"field": "additions", "published": 3, "rule": rule, "note": "Any"}
    (row,) = judge(ecbench, entry, experiments=impossible, status=1)
    assert row["verdict"] == "mismatch" and "Koblitz" in row["note"]


def test_a_quick_run_leaves_out_what_is_for_a_full_one(ecbench):
    cells = [{"cell": "a", "published": "1/3"}, {"cell": "b", "published": 1, "full_only": True}]
    expect = {"row": NAF, "field": "density", "cells": cells}
    path = ecbench.write("c.json", {"samples": 0, "experiments": EXPERIMENTS, "expect": expect})
    assert [row["cell"] for row in ecbench.rows("run", path, "--quick")] == ["a"]
    assert [row["cell"] for row in ecbench.rows("run", path, status=1)] == ["a", "b"]


def verdicts_by(command, ecbench, config):
    """The exit status and the verdicts, from a program that lacks something."""
    arguments = ["run", ecbench.write("c.json", config), "--format", "json"]
    done = subprocess.run([*command, *arguments], capture_output=True, check=False)
    rows = json.loads(done.stdout)["results"]
    return done.returncode, [row.get("verdict") or row["status"] for row in rows]


def test_a_missing_simulator_is_excused_and_a_failing_one_is_not(ecbench):
    alone = shutil.copy(BINARY, ecbench.folder)
    expect = {"cell": "a", "field": "sent_bytes", "published": 1}
    config = {"kind": "network", "algorithms": "naf", "time": "1ms", "expect": expect}
    assert verdicts_by([alone], ecbench, config) == (0, ["not-comparable"])
    ecbench.write("ecbench-network", "#!/bin/sh\nexit 1\n").chmod(0o755)
    assert verdicts_by([alone], ecbench, config) == (1, ["failed", "mismatch"])


@pytest.mark.skipif(
    SANITIZED or platform.machine() != "x86_64" or not shutil.which("qemu-x86_64"),
    reason="needs qemu-user and an x86-64 build without sanitizers",
)
def test_a_missing_processor_feature_is_excused(ecbench):
    recoders = ["jsf5:recoder=asm", "jsf5:recoder=plain"]
    experiments = [
        {"name": "backend", "algorithms": "naf", "backends": "asm"},
        {"name": "digits", "kind": "digits", "algorithms": recoders[0], "k": 5, "l": 7},
        {"name": "joint", "workloads": "double-scalar", "algorithms": recoders,
         "reference": recoders[0]},
    ]  # fmt: skip
    cells = [
        {"cell": "a", "row": {"experiment": "backend"}},
        {"cell": "b", "row": {"experiment": "digits"}, "field": "weight"},
        {"cell": "c", "row": {"experiment": "joint", "algorithm": recoders[0]}},
        {"cell": "d", "row": {"experiment": "joint", "algorithm": recoders[1]}},
    ]
    expect = {"field": "ratio", "rule": "order", "published": ">1", "cells": cells}
    config = {"curves": SMALL.entry(), "time": "1ms", "experiments": experiments, "expect": expect}
    old = ["qemu-x86_64", "-cpu", "core2duo", BINARY]
    assert verdicts_by(old, ecbench, config) == (0, ["not-comparable"] * 4)


@pytest.mark.parametrize(
    ("expectation", "cause"),
    [
        ({"row": {**NAF, "bits": 9}}, "no row matches"),
        ({"row": {"algorithm": "naf"}}, "matches 3 rows"),
        ({"row": {"algoritm": "naf"}}, "did you mean 'algorithm'"),
        ({"field": "densty"}, "did you mean 'density'"),
        ({"field": "cycles"}, "a timing cannot"),
        ({"erratum": 1}, "'note' is missing"),
        ({"rule": "ratio"}, "'tolerance' is missing"),
        ({"rule": "order", "published": "fast"}, "not a number"),
        ({"differences": {"a": "much"}}, "not a number"),
        ({"differences": 3}, "mapping"),
        ({"unexplained": 3, "rule": "order"}, "a difference needs"),
        ({"unexplained": 3, "published": "x"}, "a difference needs"),
        ({"tolerance": "-1"}, "not a distance"),
        ({"cells": [{}, {}]}, "named twice"),
    ],
)
def test_a_wrong_expectation_is_refused(ecbench, expectation, cause):
    entry = {"cell": "a", "row": NAF, "field": "density", "published": 1, **expectation}
    config = {"experiments": EXPERIMENTS, "expect": entry}
    assert cause in ecbench.error("run", ecbench.write("c.json", config))


def test_run_gives_the_verdicts_of_reproduce(ecbench):
    bundled = ecbench.rows("reproduce", "PADHY2022/Table1")
    assert bundled == ecbench.rows("run", PAPERS / "padhy2022/table1.yaml")
    assert sorted(row["verdict"] for row in bundled) == ["erratum"] + ["reproduced"] * 15
    raw = ecbench.rows("reproduce", "padhy2022/table1", "--raw")
    assert len(raw) == 16 and all("digits" in row for row in raw)


def test_a_changed_published_value_fails_and_is_named(ecbench):
    text = (PAPERS / "chen2023/table4.yaml").read_text()
    ecbench.write("c.yaml", text.replace("published: 1/2", "published: 1/5"))
    message = ecbench("run", "c.yaml", status=1).stderr
    assert "chen2023/table4/JSF: expected 1/5, measured 1/2" in message


@pytest.mark.parametrize("flags", [(), ("--quick",)])
def test_every_bundled_config_loads_and_finds_its_rows(ecbench, flags):
    done = ecbench("reproduce", "--dry-run", "--format", "json", *flags)
    assert "warning" not in done.stderr and "left out" not in done.stderr
    configs = json.loads(done.stdout)["config"]["documents"]
    names = {f"{config['paper']}/{config['table']}" for config in configs}
    assert names == {f"{path.parent.name}/{path.stem}" for path in PAPERS.glob("*/*.yaml")}


def test_an_unknown_paper_names_the_nearest(ecbench):
    assert "'sun2021'" in ecbench.error("reproduce", "sun2012")
    assert "'sun2021/table2'" in ecbench.error("reproduce", "sun2021/table3")


def test_a_finished_reproduction_resumes_to_itself(ecbench):
    command = ("reproduce", "chen2023/table4", "-o", "r.json", "--resume")
    assert ecbench.rows(*command) == ecbench.rows(*command)
