"""`advise` keeps to its budget, and prints a front."""

import re
import shlex

import pytest

CURVE = ["advise", "--curve", "secp160r1"]
MODEL = ["--cost", "S=0.8,A=0.2,I=80"]


def assert_front(rows, speed):
    sizes = [row["table_bytes"] + row["scratch_bytes"] for row in rows]
    assert sizes == sorted(set(sizes), reverse=True)
    assert [row[speed] for row in rows] == sorted(row[speed] for row in rows)


def test_the_front_fits_and_its_command_reruns_it(ecbench):
    rows = ecbench.rows(*CURVE, "--memory", "600")
    assert_front(rows, "cycles")
    best = rows[0]
    assert best["ram_bytes"] == best["table_bytes"] + best["scratch_bytes"] <= 600
    [again] = ecbench.rows(*shlex.split(best["command"])[1:], "--measure", "counts")
    assert (again["algorithm"], again["field_mul"]) == (best["algorithm"], best["field_mul"])


def test_rom_holds_the_fixed_table(ecbench):
    budget = ["--workload", "fixed-base", "--memory", "1KiB", "--rom", "8KiB"]
    rows = ecbench.rows(*CURVE, *budget, *MODEL)
    assert_front(rows, "total_cost")
    best = rows[0]
    assert best["ram_bytes"] <= 1024 < best["rom_bytes"] == best["static_table_bytes"] <= 8192
    assert best["total_cost"] == best["cost"] + best["recode_cost"]
    assert best["repay_uses"] > 1


def test_constant_time(ecbench):
    rows = ecbench.rows(*CURVE, "--constant-time", *MODEL)
    assert rows and all(row["constant_time"] for row in rows)


def test_the_model_counts_table_scans(ecbench):
    question = ["--curve", "P-256", "--workload", "fixed-base", "--constant-time", *MODEL]
    best = ecbench.rows("advise", *question)[0]
    assert int(re.search(r"w=(\d+)", best["algorithm"])[1]) <= 7
    linear = best["field_add"] + best["scanned_points"]
    weighed = best["field_mul"] + 0.8 * best["field_sqr"] + 0.2 * linear + 80 * best["field_inv"]
    assert best["scanned_points"] > 0 and best["cost"] == pytest.approx(weighed)


def test_a_budget_that_nothing_fits_gets_the_least_that_does(ecbench):
    least = int(re.search(r"--memory (\d+)", ecbench.error(*CURVE, "--memory", "10"))[1])
    assert ecbench.rows(*CURVE, "--memory", least, *MODEL)[0]["ram_bytes"] == least
    assert f"--memory {least} " in ecbench.error(*CURVE, "--memory", least - 1)


def test_primitives_are_refused(ecbench):
    assert "not field" in ecbench.error(*CURVE, "--workload", "field")
