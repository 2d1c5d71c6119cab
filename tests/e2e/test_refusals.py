"""A cell that cannot run has a cause, and a command that ran nothing does not pass."""

import pytest


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        (["--algorithm", "tnaf"], "impossible"),
        (["--algorithm", "auto:constant-time=true", "--backend", "gmp"], "unbuilt"),
        (["--algorithm", "signed-table:w=12", "--max-memory", "1KiB"], "limit"),
    ],
)
def test_a_run_of_nothing_exits_with_2_and_keeps_its_rows(ecbench, cell, cause):
    ecbench("run", *cell, "-o", "rows.json", status=2)
    (row,) = ecbench.rows("report", "rows.json")
    assert (row["status"], row["cause"]) == ("unsupported", cause)


def test_an_absent_tool_is_missing(ecbench):
    (row,) = ecbench.rows("run", "--target", "cortex-m4", env={"PATH": "/nowhere"}, status=2)
    assert row["cause"] == "missing"


def test_a_shard_is_judged_by_the_whole(ecbench):
    cells = ("run", "--curve", "P-256,K-163", "--algorithm", "tnaf", "--measure", "counts")
    shards = [ecbench.rows(*cells, "--shard", f"{i}/2") for i in (1, 2)]
    assert sorted(row["status"] for rows in shards for row in rows) == ["ok", "unsupported"]
    ecbench("run", "--curve", "P-256,P-384", "--algorithm", "tnaf", "--shard", "1/2", status=2)


def test_auto_takes_what_fits(ecbench):
    cell = ("--curve", "BN254", "--workload", "multi-scalar", "--terms", 2**20, "--dry-run")
    (row,) = ecbench.rows("run", *cell, "--max-memory", "256MiB")
    assert row["status"] == "ok" and row["peak_bytes"] <= 2**28
    (row,) = ecbench.rows("run", "--max-memory", 1300, "--measure", "memory")
    assert row["status"] == "ok" and row["table_bytes"] + row["scratch_bytes"] <= 1300
