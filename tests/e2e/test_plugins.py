"""Baselines, plug-ins, and `ab`."""

import subprocess

import pytest
from conftest import BINARY, ROOT, SANITIZED

MULTIPLICATIONS = ["variable-base", "fixed-base", "double-scalar", "fixed-double-scalar"]
QUICK = {"curves": "secp160r1", "time": "2ms", "count_samples": 2}
RETURN = "  return ECBENCH_OK;"
# Each is the example with one piece of its text replaced.
EDITS = {
    "plain": ("", ""),
    "wrong": (RETURN, "out[0] ^= 1;" + RETURN),
    "wrong_at_infinity": (RETURN, "out[0] |= is_infinity(&c->sum);" + RETURN),
    "declining": (RETURN, "return is_infinity(&c->sum) ? ECBENCH_DECLINED : ECBENCH_OK;"),
    "slow": (RETURN, "for (int i = 0; i < 999; ++i) add(c, &c->sum, &c->sum);" + RETURN),
    "crashing": (RETURN, "_Exit(3);"),
    "newer": ("= ECBENCH_PLUGIN_VERSION", "= ECBENCH_PLUGIN_VERSION + 1"),
    "nameless": ('"example"', "NULL"),
    "no_entry": ("ecbench_get_plugin(void)", "other(void)"),
}


@pytest.fixture(scope="module")
def plugin(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugins")

    def build(name):
        path = folder / f"{name}.so"
        if not path.exists():
            source = (ROOT / "examples/plugin/affine_gmp.c").read_text()
            assert EDITS[name][0] in source
            flags = ["-shared", "-fPIC", "-I", ROOT / "include", "-xc", "-", "-lgmp", "-o", path]
            subprocess.run(
                ["cc", *flags], input=source.replace(*EDITS[name]), text=True, check=True
            )
        return str(path)

    return build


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
    rows += run(ecbench, baselines="openssl", workloads="ecdh")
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


@pytest.mark.parametrize(
    ("name", "cause"),
    [("newer", "interface version 2"), ("nameless", "`name`"), ("no_entry", "ecbench_get_plugin")],
)
def test_a_bad_plugin_is_refused(ecbench, plugin, name, cause):
    assert cause in ecbench.error("run", "--curve", "P-256", "--baseline", plugin(name))


def test_a_missing_plugin_is_refused(ecbench):
    assert "cannot be loaded" in ecbench.error("run", "--curve", "P-256", "--baseline", "./no.so")


def test_ab_tells_plugins_apart(ecbench, plugin):
    [row] = ab(ecbench, plugin("plain"), plugin("slow"), status=1)
    assert row["verdict"] == "regression" and 1.02 < row["ratio_low"] <= row["ratio"]
    [row] = ab(ecbench, plugin("slow"), plugin("plain"))
    assert row["verdict"] in ("improvement", "unchanged")


@pytest.mark.parametrize("name", ["wrong", "crashing"])
def test_ab_fails_a_broken_head(ecbench, plugin, name):
    [row] = ab(ecbench, plugin("plain"), plugin(name), status=1)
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
