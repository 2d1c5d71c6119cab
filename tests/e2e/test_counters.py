"""Hardware counters, against a stand-in for perf_event_open; and callgrind in their place."""

import os
import subprocess
from pathlib import Path

import pytest
from conftest import ROOT, SANITIZED
from textbook import SMALL

QUICK = {"curves": SMALL.entry(), "algorithms": "naf", "time": "5ms", "count_samples": 2}
needs_callgrind = pytest.mark.skipif(SANITIZED, reason="valgrind cannot run a sanitized build")


@pytest.fixture(scope="module")
def fake(tmp_path_factory):
    path = tmp_path_factory.mktemp("counter") / "fake_counter.so"
    source = ROOT / "tests/e2e/fixtures/fake_counter.c"
    subprocess.run(["cc", "-shared", "-fPIC", "-pthread", source, "-ldl", "-o", path], check=True)
    return path


@pytest.fixture
def run(ecbench, fake):
    def rows(fault="", env=None, **config):
        env = {"LD_PRELOAD": str(fake), "FAKE_COUNTER": fault, **(env or {})}
        return ecbench.rows("run", ecbench.write("config.json", QUICK | config), env=env)

    return rows


@pytest.mark.timed
def test_a_working_counter_gives_cycles_and_instructions(run):
    [row] = run(measure=["time", "instructions"], curves="P-256")
    assert (row["cycle_source"], row["instruction_source"]) == ("pmu", "pmu")
    assert row["instructions"] > 0 and row["evaluate_cycles"] > 0
    assert row["cycles"] == pytest.approx(3 * row["ns"], rel=0.5)


@pytest.mark.parametrize("fault", ["forbidden", "dead", "frozen", "paused", "short", "ended"])
def test_a_counter_that_misses_work_gives_way(run, fault):
    [row] = run(fault)
    assert row["status"] == "ok" and row["cycle_source"] != "pmu" and row["cycles"] > 0
    if not SANITIZED:
        [row] = run(fault, measure="instructions")
        assert row["instruction_source"] == "callgrind" and row["instructions"] > 100


@pytest.mark.parametrize("name", ["sleeping", "threaded"])
def test_a_plugin_that_leaves_its_thread_is_timed_by_the_clock(run, plugin, name):
    experiments = [{"name": "a", "baselines": [plugin("other"), plugin(name)]}, {"name": "b"}]
    *group, alone = run(experiments=experiments, algorithms="naf")
    assert len({row["cycle_source"] for row in group} - {"pmu"}) == 1
    assert all(row["cycle_source"] != "pmu" for row in group)
    assert alone["cycle_source"] == "pmu"
    assert name != "sleeping" or group[-1]["ns"] > 300_000


@needs_callgrind
@pytest.mark.parametrize("fault", ["", "forbidden"])
def test_the_instructions_of_other_threads_count(run, plugin, fault):
    _, row = run(fault, baselines=plugin("threaded"), measure="instructions")
    assert row["instruction_source"] == "callgrind" and row["instructions"] > 3 * 200_000


@needs_callgrind
def test_openssl_keeps_adx_under_callgrind(run):
    if "adx" not in Path("/proc/cpuinfo").read_text().split() or "OPENSSL_ia32cap" in os.environ:
        pytest.skip("OpenSSL does not use ADX here")
    config = {"curves": "P-256", "baselines": "openssl", "measure": "instructions"}
    _, usual = run("forbidden", **config)
    if usual["status"] == "unsupported":
        pytest.skip(usual["reason"])
    _, without = run("forbidden", {"OPENSSL_ia32cap": ":~0x80000"}, **config)
    assert usual["instructions"] < 0.9 * without["instructions"]
