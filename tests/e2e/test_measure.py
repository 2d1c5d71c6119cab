"""Benchmark rows: what each field must satisfy, whatever the machine's speed."""

import pytest
from conftest import SANITIZED

QUICK = {"curves": "secp160r1", "time": "2ms", "count_samples": 4}
MULTIPLICATIONS = ["variable-base", "fixed-base", "double-scalar", "fixed-double-scalar"]
PHASES = ["recode_cycles", "precompute_cycles", "evaluate_cycles", "normalize_cycles"]
KINDS = ["mul", "sqr", "add", "inv"]


def run(ecbench, **config):
    return ecbench.rows("run", ecbench.write("config.json", QUICK | config))


def by(field, rows):
    return {row[field]: row for row in rows}


def by_name(rows):
    return {row["algorithm"].split(":")[0]: row for row in rows}


def test_every_workload_is_timed_and_counted(ecbench):
    protocols = ["ecdh", "ecdsa-verify", "elgamal-encrypt", "elgamal-decrypt"]
    rows = run(ecbench, workloads=MULTIPLICATIONS + protocols, algorithms="naf", message_bytes=20)
    assert [row["status"] for row in rows] == ["ok"] * 8
    for row in rows:
        assert 0 < row["cycles_low"] <= row["cycles"] <= row["cycles_high"]
        assert row["ratio"] == 1 and row["reference"] == row["id"]
        assert row["evaluate_cycles"] > 0
        assert row["amortized_cycles"] == pytest.approx(row["cycles"] + (row["setup_cycles"] or 0))
        linear = [value for field, value in row.items() if field.startswith("linear_")]
        assert sum(linear) == row["field_add"]
        for kind in KINDS:
            assert row[f"precompute_{kind}"] + row[f"evaluate_{kind}"] == row[f"field_{kind}"]
        assert row["peak_bytes"] >= row["table_bytes"] + row["scratch_bytes"] + row["stack_bytes"]
        assert row["stack_bytes"] > 0
    rows = by("workload", rows)
    assert rows["variable-base"]["setup_cycles"] is None
    assert rows["fixed-base"]["setup_cycles"] > 0
    assert rows["ecdh"]["weight"] == rows["variable-base"]["weight"]
    assert rows["double-scalar"]["joint_weight"] < rows["double-scalar"]["weight"]


def test_counts_of_a_known_scalar(ecbench):
    rows = run(
        ecbench, algorithms=["double-and-add", "naf"], scalars={"values": [255]}, measure="counts"
    )
    counts = [(row["doublings"], row["additions"], row["weight"]) for row in rows]
    assert counts == [(7, 7, 8), (8, 1, 2)]
    assert [row["density"] for row in rows] == ["1/2", "1/3"]
    assert all(row[field] is None for row in rows for field in ["cycles", "table_bytes", *PHASES])


@pytest.mark.parametrize("workload", ["double-scalar", "fixed-base", "elgamal-decrypt"])
def test_counts_depend_on_the_seed_and_not_on_timing(ecbench, workload):
    def counts(**config):
        [row] = run(ecbench, workloads=workload, algorithms="wnaf", message_bytes=8, **config)
        return row["field_mul"], row["weight"]

    assert counts(measure="counts") == counts() != counts(measure="counts", seed=2)


def test_a_batch_shares_its_inversions(ecbench):
    rows = run(ecbench, workloads="fixed-base", algorithms="comb:w=4,v=2", batch=[1, 64])
    assert [row["field_inv"] for row in rows] == [1, 1 / 64]
    assert rows[1]["amortized_cycles"] == pytest.approx(
        rows[1]["cycles"] + rows[1]["setup_cycles"] / 64
    )


@pytest.mark.parametrize("size", [0, 1, 25])
def test_elgamal_blocks(ecbench, size):
    workloads = ["elgamal-encrypt", "elgamal-decrypt"]
    rows = run(ecbench, workloads=workloads, algorithms="naf", message_bytes=size, block_bytes=8)
    assert [(row["status"], row["blocks"]) for row in rows] == [("ok", -(-size // 8))] * 2


def test_primitives_and_recoding(ecbench):
    field = by("operation", run(ecbench, workloads="field", operations=["mul", "inv"]))
    assert (field["mul"]["field_mul"], field["inv"]["field_inv"]) == (1, 1)
    [point] = run(ecbench, workloads="point", operations="double", coordinates="jacobian")
    assert (point["doublings"], point["additions"], point["field_inv"]) == (1, 0, 0)
    [recode] = run(ecbench, workloads="recode", algorithms="jsf")
    assert recode["cycles"] > 0 and recode["field_mul"] is None and recode["density"] == "1/2"


def test_what_cannot_run_is_a_row_with_a_reason(ecbench):
    algorithms = ["jsf", "tnaf", "window:w=20", "naf"]
    rows = by_name(run(ecbench, workloads="fixed-base", algorithms=algorithms, max_memory="1MiB"))
    assert rows.pop("naf")["status"] == "ok"
    assert "two-scalar" in rows["jsf"]["reason"] and "memory" in rows["window"]["reason"]
    assert all(row["status"] == "unsupported" and row["cycles"] is None for row in rows.values())


def test_memory_is_the_cell_s_own(ecbench):
    def peak(*algorithms):
        rows = run(ecbench, workloads="fixed-base", algorithms=algorithms, measure="memory")
        return by_name(rows)["naf"]["peak_bytes"]

    assert peak("naf") == peak("window:w=12", "naf")


def test_each_coordinate_system_has_its_own_reference(ecbench):
    algorithms = ["naf", "double-and-add"]
    rows = run(ecbench, algorithms=algorithms, coordinates=["jacobian", "xyzz"], reference="naf")
    for row in rows:
        reference = by("id", rows)[row["reference"]]
        assert (reference["algorithm"], reference["coordinates"]) == ("naf", row["coordinates"])


@pytest.mark.parametrize("reference", [{}, {"reference": "wnaf:w=4"}])
@pytest.mark.parametrize("paired", [True, False])
def test_a_group_that_is_split_keeps_one_reference(ecbench, reference, paired):
    algorithms = ["window:w=11", "2k-ary:w=12", "sliding-window:w=12", "wnaf:w=4"]
    [large] = run(ecbench, workloads="fixed-base", algorithms=algorithms[0], measure="memory")
    limit = (2 if paired else 1) * large["peak_bytes"] + 4096
    rows = run(
        ecbench, workloads="fixed-base", algorithms=algorithms, max_memory=limit, **reference
    )
    assert [row["status"] for row in rows] == ["ok"] * 4
    assert len({row["reference"] for row in rows}) == 1
    assert all(row["ratio"] > 0 and (row["ratio_low"] or not paired) for row in rows)


def test_cost_models(ecbench):
    [row] = run(ecbench, algorithms="wnaf", cost=["S=1,A=0,I=100", "case2", "measured"])
    m, s, a, i = (row[f"field_{kind}"] for kind in KINDS)
    assert row["cost"] == pytest.approx(m + s + 100 * i)
    assert row["cost_case2"] == pytest.approx(m + 0.8 * s + 0.3 * a + 70 * i)
    parts = row["precompute_cost_case2"] + row["evaluate_cost_case2"]
    assert parts == pytest.approx(row["cost_case2"])
    assert row["cost_measured"] == pytest.approx(
        m + row["sqr_in_mul"] * s + row["add_in_mul"] * a + row["inv_in_mul"] * i
    )


@pytest.mark.parametrize(
    ("model", "cause"), [("cas1", "case1"), ("S=1,A=0", "I is missing"), ("S=x,A=0,I=1", "'x'")]
)
def test_bad_cost_models(ecbench, model, cause):
    assert cause in ecbench.error("run", ecbench.write("config.json", QUICK | {"cost": model}))


def test_threads(ecbench):
    [row] = run(ecbench, workloads="fixed-base", algorithms="signed-table:w=4", batch=64, threads=2)
    assert row["threads"] == 2 and row["throughput"] > 0 and row["thread_speedup"] > 0


@pytest.mark.skipif(SANITIZED, reason="valgrind cannot run a sanitized build")
def test_instructions_repeat_and_follow_the_work(ecbench):
    def count():
        config = {"algorithms": ["double-and-add", "wnaf"], "measure": "instructions"}
        return [row["instructions"] for row in run(ecbench, **config)]

    binary, windowed = count()
    assert binary > windowed > 10_000
    assert count() == pytest.approx([binary, windowed], rel=1e-5)


def test_regularity(ecbench):
    algorithms = [
        "double-and-add",
        "wnaf",
        "signed-window",
        "montgomery-ladder",
        "m-ary:check=true",
    ]
    rows = by_name(run(ecbench, kind="regularity", algorithms=algorithms))
    seen = {name: (row["sequence_varies"], row["reads_vary"]) for name, row in rows.items()}
    assert seen["double-and-add"] == (True, False)
    assert seen["wnaf"] == (True, True)
    assert seen["signed-window"] == seen["montgomery-ladder"] == (False, False)
    assert (rows["m-ary"]["faults_detected"], rows["m-ary"]["detects_corruption"]) == (8, True)
    assert (rows["wnaf"]["faults_wrong"], rows["wnaf"]["detects_corruption"]) == (8, False)


@pytest.mark.parametrize(("topology", "hops"), [("line", 4), ("ring", 2), ("star", 2), ("mesh", 1)])
def test_network(ecbench, topology, hops):
    model = {"topology": topology, "rate": "1Gbps", "delay": "10ms", "messages": 2}
    [row] = run(ecbench, kind="network", message_bytes=16, block_bytes=8, **model)
    if "libns3-dev" in (row["reason"] or ""):
        pytest.skip("ns-3 is not installed")
    assert row["status"] == "ok" and row["sent_bytes"] == 2 * (4 + 2 * 4 * 20)
    # The handshake goes there and back, and then one segment follows.
    assert row["network_seconds"] == pytest.approx(3 * hops * 0.010, rel=0.01)
    assert row["total_seconds"] == pytest.approx(row["encryption_seconds"] + row["network_seconds"])
