"""The environment, the limits and the signals that a run meets."""

import json
import resource
import signal
import subprocess
import time

import pytest
from conftest import BINARY, SANITIZED
from textbook import SMALL

RUN = ("run", "--curve", "secp160r1", "--algorithm", "naf", "--time", "5ms")
needs_address_space = pytest.mark.skipif(SANITIZED, reason="the sanitizer maps terabytes")


def test_the_environment_of_google_benchmark_has_no_effect(ecbench):
    notes = ecbench.write("notes.txt", "precious")
    env = {
        "BENCHMARK_OUT": str(notes),
        "BENCHMARK_OUT_FORMAT": "none",
        "BENCHMARK_LIST_TESTS": "true",
        "BENCHMARK_MIN_WARMUP_TIME": "1000",
        "BENCHMARK_REPETITIONS": "100000",
        "BENCHMARK_FILTER": "nothing",
        "BENCHMARK_TIME_UNIT": "days",
        "BENCHMARK_PERF_COUNTERS": "CYCLES",
        "V": "9",
    }
    done = ecbench(*RUN, "--format", "json", env=env, timeout=60)
    assert json.loads(done.stdout)["results"][0]["cycles"] > 0
    assert (done.stderr, notes.read_text()) == ("", "precious")


@pytest.mark.skipif(SANITIZED, reason="valgrind cannot run a sanitized build")
def test_the_options_of_valgrind_have_no_effect(ecbench):
    ecbench.write(".valgrindrc", "--no-such-option\n")
    env = {"VALGRIND_OPTS": "--leak-check=full", "HOME": str(ecbench.folder)}
    [row] = ecbench.rows(*RUN, "--measure", "instructions", env=env)
    assert row["instructions"] > 10_000


def limited(kibibytes, *arguments, status=0):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (kibibytes << 10, kibibytes << 10))

    command = [BINARY, *arguments, "--format", "json"]
    done = subprocess.run(command, preexec_fn=limit, capture_output=True, timeout=60, check=False)
    assert done.returncode == status, done.stderr
    return json.loads(done.stdout)["results"]


@needs_address_space
def test_threads_that_cannot_start_make_the_row_fail():
    [row] = limited(200_000, *RUN, "--threads", "256", status=1)
    assert row["status"] == "failed"
    assert "threads could start" in row["reason"] or "cannot give the memory" in row["reason"]


@needs_address_space
def test_max_memory_is_half_of_a_limit_on_the_process():
    [row] = limited(1 << 20, "run", "--curve", "P-521", "--algorithm", "window:w=22", "--dry-run")
    assert f"over the limit of {1 << 29}" in row["reason"]


@pytest.mark.parametrize("kind", ["table", "counts", "plug-in"])
@pytest.mark.timed
def test_an_interrupt_ends_a_long_cell_and_keeps_the_rows_before_it(ecbench, plugin, kind):
    long = {
        "table": {"curves": "P-521", "algorithms": "window:w=20", "backends": "gmp"},
        "counts": {"curves": "P-521", "count_samples": 100_000},
        "plug-in": {"baselines": plugin("hanging")},
    }[kind]
    short = {"name": "short", "workloads": "fixed-base", "batch": [1, 2, 3]}
    config = {"curves": SMALL.entry(), "algorithms": "naf", "measure": "counts"}
    ecbench.write("c.json", config | {"experiments": [short, long]})
    path = ecbench.folder / "r.json"

    def saved():
        rows = json.loads(path.read_text())["results"] if path.exists() else []
        return [row["batch"] for row in rows if row["experiment"] == "short"]

    command = [BINARY, "run", "c.json", "-o", path]
    with subprocess.Popen(command, cwd=ecbench.folder, stdout=subprocess.DEVNULL) as process:
        try:
            deadline = time.monotonic() + 30
            while len(saved()) < 3 and time.monotonic() < deadline:
                time.sleep(0.01)
            assert saved() == [1, 2, 3]
            time.sleep(0.5)
            process.send_signal(signal.SIGINT)
            assert process.wait(timeout=10) == 130  # the cell itself would take minutes
        finally:
            process.kill()
    assert saved() == [1, 2, 3]
