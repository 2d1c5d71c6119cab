"""Baselines, plug-ins, and `ab`."""

import shutil

import pytest
from conftest import BINARY, SANITIZED
from textbook import SMALL

MULTIPLICATIONS = ["variable-base", "fixed-base", "double-scalar", "fixed-double-scalar"]
QUICK = {"curves": "secp160r1", "time": "2ms", "count_samples": 2}


def run(ecbench, status=0, **config):
    rows = ecbench.rows("run", ecbench.write("config.json", QUICK | config), status=status)
    return [row for row in rows if row["algorithm"] == "library"]


def ab(ecbench, base, head, *options, status=0, **config):
    path = ecbench.write("config.json", QUICK | config)
    return ecbench.rows("ab", path, "--base", base, "--head", head, *options, status=status)


@pytest.mark.parametrize(
    ("baseline", "curves"),
    [
        ("openssl", ["P-256", "secp160r1", "K-163"]),
        ("libsecp256k1", ["secp256k1"]),
        ("nettle", ["P-192", "P-521"]),
    ],
)
def test_libraries_agree_with_the_reference(ecbench, baseline, curves):
    rows = run(
        ecbench, baselines=baseline, curves=curves, workloads=MULTIPLICATIONS, measure="memory"
    )
    if "install" in (rows[0]["reason"] or ""):
        pytest.skip(rows[0]["reason"])
    assert len(rows) == 4 * len(curves)
    for row in rows:
        assert (row["status"], row["backend"]) == ("ok", baseline)
        assert row["call"] and row["extra_work"] and row["table_bytes"] is None


def test_a_library_without_the_curve_or_workload(ecbench):
    rows = run(ecbench, baselines=["libsecp256k1", "nettle"])
    rows += run(ecbench, baselines="openssl", workloads="elgamal-encrypt")
    assert [row["status"] for row in rows] == ["unsupported"] * 3


def test_the_example_is_timed_beside_our_cells(ecbench, plugin):
    config = {"algorithms": "naf", "workloads": MULTIPLICATIONS, "reference": "naf"}
    rows = run(ecbench, baselines=plugin("plain"), **config)
    assert [row["id"].split("/")[-1] for row in rows] == ["example", "batch=1"] + ["example"] * 2
    assert all(row["ratio_low"] > 0 and "/naf/" in row["reference"] for row in rows)


def test_a_plugin_on_threads(ecbench, plugin):
    [row] = run(ecbench, baselines=plugin("declining"), threads=2)
    assert (row["status"], row["threads"]) == ("ok", 2)


@pytest.mark.skipif(SANITIZED, reason="valgrind cannot run a sanitized build")
def test_instructions_of_a_plugin(ecbench, plugin):
    [row] = run(ecbench, baselines=plugin("plain"), measure="instructions")
    assert row["instructions"] > 100_000


@pytest.mark.parametrize(("name", "scalar"), [("wrong", "0x"), ("wrong_at_infinity", "0x0")])
def test_a_wrong_point_fails(ecbench, plugin, name, scalar):
    [row] = run(ecbench, status=1, baselines=plugin(name))
    assert (row["status"], row["cycles"]) == ("failed", None)
    assert f"k = {scalar}" in row["reason"]


def test_a_plugin_that_is_wrong_for_one_scalar_in_256_fails(ecbench, plugin):
    config = {"curves": SMALL.entry(), "workloads": MULTIPLICATIONS}
    for row in run(ecbench, status=1, baselines=plugin("rarely_wrong"), **config):
        assert row["status"] == "failed"
        assert row["reason"].split(",")[0].endswith("5a")


@pytest.mark.parametrize(("name", "threads"), [("wrong_once_late", 1), ("wrong_on_threads", 2)])
def test_a_wrong_answer_in_the_timing_fails(ecbench, plugin, name, threads):
    config = {"curves": SMALL.entry(), "time": "50ms", "threads": threads}
    [row] = run(ecbench, status=1, baselines=plugin(name), **config)
    assert row["status"] == "failed" and "wrong point for k = 0x" in row["reason"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("crashing", "SIGSEGV"),
        ("aborting_late", "SIGABRT"),
        ("exiting", "exit status 3"),
        ("exiting_with_0", "exit status 0"),
        ("crashing_in_open", "SIGSEGV"),
        ("crashing_in_close", "SIGSEGV"),
    ],
)
def test_a_crash_fails_its_row_and_keeps_the_others(ecbench, plugin, name, cause):
    config = {
        "curves": SMALL.entry(),
        "time": "50ms" if name == "aborting_late" else "2ms",
        "workloads": ["variable-base", "fixed-base"],
        "algorithms": "naf",
        "baselines": [plugin(name), plugin("other")],
    }
    rows = ecbench.rows("run", ecbench.write("config.json", config), status=1)
    assert [row["status"] for row in rows] == ["ok", "failed", "ok"] * 2
    for row in rows:
        assert cause in row["reason"] if row["status"] == "failed" else row["ratio"] > 0


def test_a_crash_in_a_dry_run_is_a_row(ecbench, plugin):
    rows = ecbench.rows("run", "--baseline", plugin("crashing_in_open"), "--dry-run")
    assert rows[-1]["status"] == "failed"


def test_what_a_plugin_prints_stays_out_of_the_results(ecbench, plugin):
    [row] = run(ecbench, baselines=plugin("printing"), measure="memory")
    assert row["status"] == "ok"


def test_two_baselines_with_one_name_are_refused(ecbench, plugin):
    for first, second in [(plugin("plain"), plugin("slow")), ("openssl", plugin("openssl"))]:
        message = ecbench.error("run", "--baseline", first, "--baseline", second)
        assert "both have the name" in message and second in message
    apart = {"experiments": [{"baselines": plugin(name)} for name in ("plain", "slow")]}
    assert "plug-ins have one name" in ecbench.error("run", ecbench.write("config.json", apart))
    assert len(run(ecbench, baselines=[plugin("plain")] * 2, measure="memory")) == 1


@pytest.mark.skipif(SANITIZED, reason="valgrind cannot run a sanitized build")
def test_the_path_of_a_plugin_does_not_change_its_instructions(ecbench, plugin):
    rows = []
    for name in ("a.so", "b" * 100 + ".so"):
        path = str(shutil.copy(plugin("placed"), ecbench.folder / name))
        rows += run(ecbench, baselines=path, measure="instructions", curves=SMALL.entry())
    if rows[0].get("instruction_source") == "pmu":
        pytest.skip("a hardware counter is not exact")
    assert rows[0]["instructions"] == rows[1]["instructions"]


def test_resume_notices_a_rebuilt_plugin(ecbench, plugin):
    flags = ("run", "--baseline", "./p.so", "--measure", "memory", "-o", "r.json", "--resume")
    for _ in range(2):
        shutil.copy(plugin("plain"), ecbench.folder / "p.so")
        ecbench(*flags)
    shutil.copy(plugin("slow"), ecbench.folder / "p.so")
    assert "plug-in" in ecbench.error(*flags)


def test_a_batch_goes_to_the_call_for_batches(ecbench, plugin):
    config = {"curves": SMALL.entry(), "workloads": "fixed-base", "batch": [1, 7]}
    rows = run(ecbench, baselines=plugin("batched"), **config)
    assert ["ecbench_multiply_batch" in row["call"] for row in rows] == [False, True]
    rows = run(ecbench, status=1, baselines=plugin("wrong_in_batch"), **config)
    assert [row["status"] for row in rows] == ["ok", "failed"]


def test_the_call_for_tasks_is_handed_batches_of_a_protocol(ecbench, plugin):
    config = {"curves": "P-256", "workloads": ["fixed-base", "ecdh"], "batch": 7}
    for name, batched in [("with_task", False), ("task_batched", True)]:
        path = ecbench.write("config.json", config | {"baselines": plugin(name)})
        rows = [row for row in ecbench.rows("run", path, "--dry-run") if row["call"]]
        assert ["ecbench_task_batch" in row["call"] for row in rows] == [batched] * 2


def test_openssl_shares_one_inversion_in_a_batch(ecbench):
    curves = ["P-224", "P-256", "secp160r1", "K-163"]
    rows = run(ecbench, baselines="openssl", curves=curves, workloads="fixed-base", batch=5)
    if "install" in (rows[0]["reason"] or ""):
        pytest.skip(rows[0]["reason"])
    assert all(row["status"] == "ok" and "EC_POINTs_make_affine" in row["call"] for row in rows)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("newer", "interface version 2"),
        ("nameless", "`name`"),
        ("no_entry", "ecbench_get_plugin"),
        ("crashing_in_loading", "SIGSEGV"),
    ],
)
def test_a_bad_plugin_is_refused(ecbench, plugin, name, cause):
    assert cause in ecbench.error("run", "--curve", "P-256", "--baseline", plugin(name))


def test_a_missing_plugin_is_refused(ecbench):
    assert "cannot be loaded" in ecbench.error("run", "--curve", "P-256", "--baseline", "./no.so")


@pytest.mark.timed
def test_ab_tells_plugins_apart(ecbench, plugin):
    [row] = ab(ecbench, plugin("plain"), plugin("slow"), status=1)
    assert row["verdict"] == "regression" and 1.02 < row["ratio_low"] <= row["ratio"]
    [row] = ab(ecbench, plugin("slow"), plugin("plain"))
    assert row["verdict"] in ("improvement", "unchanged")


@pytest.mark.parametrize("name", ["wrong", "exiting", "rarely_wrong"])
def test_ab_fails_a_broken_head(ecbench, plugin, name):
    [row] = ab(ecbench, plugin("plain"), plugin(name), status=1, curves=SMALL.entry())
    assert (row["verdict"], row["ratio"]) == ("failed", None)


def test_ab_of_a_build_with_itself(ecbench):
    config = {"algorithms": ["naf", "tnaf"], "workloads": "fixed-base", "scalars": {"bits": 100}}
    rows = ab(ecbench, BINARY, BINARY, "--threshold", "500%", **config)
    assert [row["verdict"] for row in rows] == ["unchanged", "unsupported"]


def test_ab_never_passes_on_nothing(ecbench, plugin):
    config = ecbench.write("config.json", QUICK | {"algorithms": "tnaf"})
    script = ecbench.write("other", "#!/bin/sh\necho hello\n")
    script.chmod(0o755)
    for head, cause in [
        (BINARY, "nothing was compared"),
        (plugin("plain"), "two builds"),
        (script, "a build of ecbench"),
        ("missing", "not a file"),
    ]:
        assert cause in ecbench.error("ab", config, "--base", BINARY, "--head", head)
