"""Figures agree with each other, and sentences and legends with their figures."""

import os

import pytest
from sample_rows import benchmark
from test_answers import NO_PLOTS, opening, saved


def test_an_interval_is_scaled_with_its_median_in_every_heat(ecbench):
    algorithms = [f"comb:w={w},v={v}" for w in range(1, 8) for v in range(1, 21)]
    config = {"curves": {"p": 10007, "a": 5, "b": 26}, "algorithms": algorithms, "measure": "time"}
    rows = ecbench.rows("run", ecbench.write("many.json", config), "--time", "2ms")
    assert len(rows) == 140
    assert all(row["cycles_low"] <= row["cycles"] <= row["cycles_high"] for row in rows)
    at_an_end = [
        row
        for row in rows
        if (row["cycles"] == row["cycles_low"]) != (row["cycles"] == row["cycles_high"])
    ]
    assert len(at_an_end) < 20


@pytest.mark.skipif(len(os.sched_getaffinity(0)) < 2, reason="needs two cores")
def test_threads_are_shown_and_their_figures_agree(ecbench):
    cell = ("--workload", "multi-scalar", "--terms", 1024, "--threads", 2, "--time", "5ms")
    table = ecbench("run", *cell, "-o", "sum.json").stdout
    assert "threads" in table and "speed-up" in table
    (row,) = ecbench.rows("report", "sum.json")
    assert row["throughput"] == pytest.approx(row["thread_speedup"] * 1e9 / row["ns"], rel=0.01)


def test_advice_repays_a_table_against_work_from_nothing(ecbench):
    cell = ("--workload", "fixed-multi-scalar", "--terms", 256, "--cost", "case1")
    rows = ecbench.rows("advise", "--curve", "P-256", *cell)
    assert rows[0]["algorithm"].startswith("bgmw") and rows[0]["repay_uses"] > 8


def test_a_tie_is_called_a_tie(ecbench):
    rows = [benchmark("wnaf:w=4", 74617, ratio=1), benchmark("wnaf:w=5", 73165, ratio=1.01)]
    _, answer = opening(ecbench, "report", *saved(ecbench, rows))
    assert " tie, with " in answer and "wins" not in answer


def test_a_history_leads_with_exact_figures_and_forgives_a_blip(ecbench):
    def file(noise, instructions):
        return [benchmark("naf", 1e5 * noise), benchmark("wnaf:w=4", instructions=instructions)]

    paths = saved(ecbench, file(1, 1000), file(3, 1200), file(1, 1200))
    _, answer = opening(ecbench, "report", *paths)
    assert answer.startswith("1 of 2 cells got slower") and "/wnaf:w=4/" in answer


def test_a_comparison_counts_each_cell_once(ecbench):
    def file(products):
        return [
            benchmark(f"wnaf:w={w}", field_mul=products if w < 4 else 1000) for w in range(2, 6)
        ]

    text = ecbench("compare", *saved(ecbench, file(1000), file(2000)), status=1).stdout
    assert "4 cells compared: 2 regressed and 2 unchanged." in text


def page(ecbench, *arguments):
    return ecbench(*arguments, "--format", "html", env=NO_PLOTS, status=None).stdout


def test_each_kind_of_row_has_its_own_meanings(ecbench):
    paths = saved(ecbench, [benchmark()], [benchmark(cycles=2e5)])
    assert "head over base" in page(ecbench, "compare", *paths)
    assert "in the long run" in page(ecbench, "analyze", "naf", "--bits", 8, "--chain")
    assert "non-zero columns" in page(ecbench, "run", "--algorithm", "jsf", "--measure", "counts")


def test_the_page_of_a_trace_names_its_algorithm(ecbench):
    text = page(ecbench, "mul", "--curve", "P-256", "--algorithm", "naf", "--trace", 7)
    assert '["naf", 1, "load",' in text and '["load",' not in text


def test_a_heading_does_not_break_before_its_unit(ecbench):
    algorithms = ("--algorithm", "naf", "--algorithm", "wnaf", "--time", "1ms")
    text = ecbench("run", *algorithms, "--format", "latex").stdout
    assert "KiB" in text and "\\\\(" not in text


def test_ab_takes_no_algorithms_and_a_version_is_saved(ecbench, plugin):
    config = ecbench.write("none.json", {"curves": "secp160r1", "algorithms": []})
    sides = ("--base", plugin("plain"), "--head", plugin("plain"), "--threshold", 1000)
    document = ecbench.document("ab", config, *sides, "--time", "50ms")
    assert len(document["results"]) == 1 and document["config"]["head_version"] == "1.0"
    (row,) = ecbench.rows("run", config, "--baseline", plugin("plain"), "--time", "1ms")
    assert row["version"] == "1.0"


def test_a_verdict_on_faults_rests_on_faults(ecbench):
    rows = ecbench.rows("reproduce", "wu2025/table3", "--quick", "--raw")
    probed = [row for row in rows if row["kind"] == "regularity"]
    assert any("ladder" in row["algorithm"] for row in probed)
    for row in probed:
        assert row["faults"] > 0 and row["faults_detected"] + row["faults_wrong"] == row["faults"]
