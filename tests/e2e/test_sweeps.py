"""Interrupts, --resume, --shard and --filter."""

import csv
import json
import signal
import subprocess
import time

import pytest
from conftest import BINARY
from textbook import SMALL

CONFIG = {
    "curves": SMALL.entry(),
    "algorithms": ["comb", "naf"],
    "workloads": "fixed-base",
    "experiments": [{"name": f"group {batch}", "batch": batch} for batch in range(1, 13)],
    "reference": "naf",
    "time": "15ms",
}
CELLS = 24
RUN = ("run", "c.json")


@pytest.fixture(autouse=True)
def config(ecbench):
    ecbench.write("c.json", CONFIG)


def counts(rows):
    return {row["id"]: (float(row["additions"]), float(row["field_mul"])) for row in rows}


def saved(ecbench, name="r.json"):
    return json.loads((ecbench.folder / name).read_text())


def stop_in_mid_sweep(ecbench, number, *flags, watched="r.json"):
    """Sends the signal once some rows are on disk, and returns the exit status."""
    command = [BINARY, *RUN, *flags]
    with subprocess.Popen(command, cwd=ecbench.folder, stdout=subprocess.DEVNULL) as process:
        while not (ecbench.folder / watched).exists() and process.poll() is None:
            time.sleep(0.002)
        process.send_signal(number)
    return process.returncode


@pytest.mark.parametrize(
    ("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 130), (signal.SIGKILL, -9)]
)
def test_a_stopped_sweep_keeps_its_rows_and_resumes(ecbench, number, status):
    assert stop_in_mid_sweep(ecbench, number, "-o", "r.json") == status
    partial = saved(ecbench)
    assert partial["complete"] is False and 0 < len(partial["results"]) < CELLS

    ecbench(*RUN, "-o", "r.json", "--resume")
    whole = saved(ecbench)
    assert whole["complete"] is True
    assert all(row in whole["results"] for row in partial["results"])
    unbroken = ecbench.rows(*RUN, "--measure", "counts")
    assert list(counts(whole["results"]).items()) == list(counts(unbroken).items())


def test_a_sweep_that_writes_only_csv_resumes_too(ecbench):
    journal = "r.csv.partial.json"
    stop_in_mid_sweep(ecbench, signal.SIGKILL, "-o", "r.csv", watched=journal)
    first = saved(ecbench, journal)["results"][0]
    for finished in [False, True]:
        warnings = ecbench(*RUN, "-o", "r.csv", "--resume").stderr
        assert ("CSV records no settings" in warnings) == finished
        rows = list(csv.DictReader((ecbench.folder / "r.csv").read_text().splitlines()))
        assert len(rows) == CELLS and float(rows[0]["cycles"]) == pytest.approx(first["cycles"])
        assert not (ecbench.folder / journal).exists()


def test_a_long_analysis_can_be_interrupted(ecbench):
    experiments = [{"bits": 8}, {"name": "long", "samples": 10**9}]
    ecbench.write("c.json", {"kind": "analysis", "algorithms": "jsf", "experiments": experiments})
    assert stop_in_mid_sweep(ecbench, signal.SIGINT, "-o", "r.json") == 130
    assert [row["bits"] for row in saved(ecbench)["results"]] == [8]


def test_resume_refuses_another_config_shard_or_build(ecbench):
    flags = ("--measure", "counts", "-o", "r.json", "--resume")
    ecbench(*RUN, *flags)
    before = saved(ecbench)
    assert "another config" in ecbench.error(*RUN, *flags, "--seed", 2)
    assert "another shard" in ecbench.error(*RUN, *flags, "--shard", "1/2")
    ecbench.write("c.json", {**CONFIG, "curves": SMALL.entry(gy=SMALL.p - SMALL.gy)})
    assert "another config" in ecbench.error(*RUN, *flags)
    assert saved(ecbench) == before

    ecbench.write("c.json", CONFIG)
    ecbench.write("r.json", {**before, "tool": {**before["tool"], "build_id": "other"}})
    assert "another build" in ecbench.error(*RUN, *flags)
    assert "-o FILE" in ecbench.error(*RUN, "--resume")


def test_shards_are_even_keep_groups_whole_and_merge(ecbench):
    for i in range(1, 5):
        rows = ecbench.rows(*RUN, "--measure", "counts", "--shard", f"{i}/4", "-o", f"{i}.json")
        assert len(rows) == CELLS // 4 and len({row["batch"] for row in rows}) == len(rows) // 2
    ecbench("merge", *(f"{i}.json" for i in range(1, 5)), "-o", "r.json")
    assert counts(saved(ecbench)["results"]) == counts(ecbench.rows(*RUN, "--measure", "counts"))


def test_a_shard_may_be_empty_but_not_out_of_range(ecbench):
    assert ecbench.rows(*RUN, "--shard", "99/99") == []
    for shard in ("0/4", "5/4", "1", "a/b"):
        assert "--shard" in ecbench.error(*RUN, "--shard", shard)


def test_a_filtered_row_keeps_its_reference(ecbench):
    (row,) = ecbench.rows(*RUN, "--filter", "COMB.*=12$")
    assert row["batch"] == 12 and row["reference"].endswith("naf/auto/auto/batch=12")
    assert "matches no cell" in ecbench.error(*RUN, "--filter", "jsf")
    assert "regular expression" in ecbench.error(*RUN, "--filter", "(")


def test_a_missing_folder_is_found_before_measuring(ecbench):
    assert "nowhere" in ecbench.error(*RUN, "--time", "1h", "-o", "nowhere/r.json", timeout=30)


def test_a_dry_run_replaces_no_results(ecbench):
    path = ecbench.write("r.json", "precious")
    assert len(ecbench.rows(*RUN, "--dry-run", "-o", "r.json")) == CELLS
    assert path.read_text() == "precious"
