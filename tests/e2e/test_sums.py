"""The workloads with the axis `terms`."""

import pytest

METHODS = ["straus", "pippenger", "pippenger:affine=false,signed=false", "bos-coster", "auto"]


def flags(name, values):
    return [word for value in values for word in (name, value)]


def sums(ecbench, *arguments, workload="multi-scalar", curve="secp256k1", terms=(64,), status=0):
    cell = ("--curve", curve, "--workload", workload, *flags("--terms", terms))
    return ecbench.rows("run", *cell, *arguments, status=status)


@pytest.mark.parametrize("curve", ["BLS12-381", "Ed25519", "Curve25519", "K-163"])
@pytest.mark.parametrize("workload", ["multi-scalar", "fixed-multi-scalar"])
def test_every_method_gives_a_whole_row(ecbench, curve, workload):
    methods = ["straus:w=4", *METHODS[1:4], "naf"] + (["bgmw"] if "fixed" in workload else [])
    arguments = [*flags("--algorithm", methods), "--time", "1ms", "--quiet"]
    config = ecbench.write("few.yaml", "count_samples: 2\n")
    rows = sums(ecbench, config, *arguments, workload=workload, curve=curve, terms=[1, 9])
    assert len(rows) == 2 * len(methods)
    for row in rows:
        assert row["status"] == "ok", row["reason"]
        assert row["id"].endswith(f"/terms={row['terms']}")
        assert row["cycles_per_term"] == pytest.approx(row["cycles"] / row["terms"])
        assert min(row["additions"], row["evaluate_cycles"], row["peak_bytes"]) > 0
        assert (row["setup_cycles"] is not None) == ("fixed" in workload)


def test_auto_picks_by_terms_and_a_term_gets_cheaper(ecbench):
    rows = sums(ecbench, "--measure", "counts", terms=[4, 128, 4096])
    assert [row["algorithm"].split(":")[0] for row in rows] == ["straus", "pippenger", "pippenger"]
    products = [(row["field_mul"] + row["field_sqr"]) / row["terms"] for row in rows]
    assert products[0] > 1.5 * products[1] > 2 * products[2]


def test_counts_do_not_depend_on_timing(ecbench):
    counted = sums(ecbench, "--measure", "counts")
    timed = sums(ecbench, "--time", "1ms")
    assert counted[0]["field_mul"] == timed[0]["field_mul"]


@pytest.mark.parametrize("workload", ["multi-scalar", "fixed-multi-scalar", "schnorr-verify"])
def test_threads_share_one_sum(ecbench, workload):
    arguments = ["--algorithm", "pippenger", "--threads", 3, "--time", "1ms", "--measure", "time"]
    for row in sums(ecbench, *arguments, workload=workload, terms=[2, 50]):
        assert (row["status"], row["threads"]) == ("ok", 3)
        assert row["thread_speedup"] > 0


@pytest.mark.parametrize("terms", [0, 2**24 + 1])
def test_terms_past_the_limit_are_refused(ecbench, terms):
    assert "from 1 to 16777216" in ecbench.error(
        "run", "--workload", "multi-scalar", "--terms", terms
    )


@pytest.mark.parametrize("limit", ["1MiB", "1600MiB"])
def test_a_sum_that_cannot_fit_is_unsupported_at_once(ecbench, limit):
    arguments = [*flags("--algorithm", METHODS[:4]), "--max-memory", limit]
    for row in sums(ecbench, *arguments, terms=[2**24], status=2):
        assert row["status"] == "unsupported"
        assert "--max-memory" in row["reason"]


def test_a_joint_algorithm_says_how_many_terms_it_takes(ecbench):
    two, three = sums(ecbench, "--algorithm", "jsf", "--measure", "counts", terms=[2, 3])
    assert two["status"] == "ok"
    assert "at most 2 terms" in three["reason"]


def test_batching_signatures_pays(ecbench):
    one, many = sums(ecbench, "--measure", "counts", workload="schnorr-verify", terms=[1, 1024])
    assert one["status"] == many["status"] == "ok"
    assert many["additions"] + many["doublings"] < 0.4 * 1024 * (
        one["additions"] + one["doublings"]
    )


def test_one_signature_is_the_default(ecbench):
    (row,) = sums(ecbench, "--measure", "counts", workload="schnorr-verify", terms=[])
    assert (row["status"], row["terms"]) == ("ok", 1)


def test_signatures_need_a_form_whose_x_names_a_point(ecbench):
    arguments = ["--measure", "counts", *flags("--coordinates", ["extended", "jacobian"])]
    edwards, weierstrass = sums(
        ecbench, *arguments, workload="schnorr-verify", curve="Ed25519", terms=[3]
    )
    assert "names a point by its x" in edwards["reason"]
    assert weierstrass["status"] == "ok"


def test_sums_are_right_on_a_tiny_curve(ecbench):
    """Its points repeat, cancel and fall on infinity all the time."""
    curve = ecbench.write("tiny.yaml", "{p: 17, a: 2, b: 2, gx: 5, gy: 1, n: 19, h: 1}")
    for workload in ["multi-scalar", "schnorr-verify"]:
        arguments = [*flags("--algorithm", METHODS), "--time", "1ms"]
        rows = sums(ecbench, *arguments, workload=workload, curve=curve, terms=[1, 300])
        assert {row["status"] for row in rows} == {"ok"}


def test_a_method_that_does_not_split_weighs_whole_scalars(ecbench):
    methods = flags("--algorithm", ["bos-coster", "double-and-add", "bgmw:w=4"])
    rows = sums(ecbench, *methods, "--algorithm", "pippenger:w=4,glv=false", "--measure", "counts")
    assert (rows[0]["weight"], rows[2]["weight"]) == (rows[1]["weight"], rows[3]["weight"])
