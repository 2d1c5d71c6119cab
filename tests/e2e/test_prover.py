"""Sizing a prover: threads, witnesses, the phases of buckets, and sums in chunks."""

import random
import shlex
import shutil

import pytest

SUM = ("--curve", "BN254", "--workload", "multi-scalar")
QUICK = ("--time", "1ms", "--count-samples", 1)
MODEL = ("--cost", "S=0.8,A=0.2,I=80")
STAGES = ["filling_cycles", "weighing_cycles", "inversion_cycles"]


def test_several_threads_get_ids_of_their_own_and_one_value_keeps_its_id(ecbench):
    def ids(threads):
        return [row["id"] for row in ecbench.rows("run", *SUM, "--threads", threads, "--dry-run")]

    [plain] = ids(1)
    assert ids(2) == ids("2,2") == [plain]
    assert ids("1,2,4") == [plain, f"{plain}/threads=2", f"{plain}/threads=4"]
    assert "from 1 to 1024" in ecbench.error("run", "--threads", "1,0")


def test_threads_that_share_a_sum_share_its_points(ecbench):
    cell = (*SUM, "--terms", 512, "--algorithm", "pippenger:w=4", "--backend", "portable")
    table = ecbench("run", *cell, *QUICK, "--threads", "1,3", "-o", "r.json").stdout
    assert all(text in table for text in ("512 terms, 3 threads", "By threads", "latency"))
    one, three = sorted(ecbench.rows("report", "r.json"), key=lambda row: row["threads"])
    assert (one["threads"], one["latency_ns"], one["threaded_peak_bytes"]) == (1, None, None)
    assert three["latency_ns"] == pytest.approx(three["ns"] / three["thread_speedup"], rel=0.01)
    # The table and the split scalars are held once, and the buckets by each thread.
    more = three["threaded_peak_bytes"] - three["peak_bytes"]
    each = three["scratch_bytes"] + three["stack_bytes"]
    assert 2 * (each - 512 * 64) < more < 2 * each


def test_threads_with_operations_of_their_own_share_the_fixed_table(ecbench):
    cell = ("--workload", "fixed-base", "--algorithm", "signed-table:w=4", "--threads", 12)
    [row] = ecbench.rows("run", *cell, *QUICK)
    assert row["latency_ns"] == pytest.approx(12 * row["ns"] / row["thread_speedup"], rel=0.01)
    each = row["scratch_bytes"] + row["stack_bytes"]
    assert row["threaded_peak_bytes"] == row["static_table_bytes"] + 12 * each


def test_buckets_have_phases_of_their_own(ecbench):
    methods = ["pippenger", "pippenger:affine=false", "straus"]
    config = ecbench.write("phases.json", {"algorithms": methods, "terms": 200})
    table = ecbench("run", config, *SUM, *QUICK, "-o", "r.json").stdout
    assert all(word in table for word in ("filling", "weighing", "inversions"))
    rows = {row["id"].split("/")[2]: row for row in ecbench.rows("report", "r.json")}
    timed = [[rows[name][stage] is not None for stage in STAGES] for name in methods]
    assert timed == [[True, True, True], [True, True, False], [False, False, False]]
    page = ecbench("report", "r.json", "--format", "html").stdout
    assert "Cycles of each phase" in page
    if shutil.which("gnuplot"):
        picture = ecbench("report", "r.json", "--plot", "phases", "--format", "svg").stdout
        assert "weighing" in picture


@pytest.fixture
def witness(ecbench):
    """Mostly bits, as a circuit's wires are."""
    draw = random.Random(1)
    values = [draw.getrandbits(250 if i % 32 == 0 else 1) for i in range(1024)]
    ecbench.write("my witness.txt", "".join(f"{value}\n" for value in values))
    return "my witness.txt"


def test_a_row_calls_a_file_by_its_name_and_its_id_by_its_contents(ecbench):
    ecbench.write("w.txt", "3\n7\n")
    [filed] = ecbench.rows("run", "--scalars", "file=w.txt", "--measure", "counts")
    [listed] = ecbench.rows("run", "--scalars", "values=3,7", "--measure", "counts")
    assert filed["scalars"] == "w.txt"
    assert filed["id"] == listed["id"] and listed["scalars"] in listed["id"]


def test_advice_is_for_the_witness(ecbench, witness):
    question = ("advise", *SUM, "--terms", 1024, *MODEL)
    uniform = ecbench.rows(*question)[0]
    best = ecbench.rows(*question, "--scalars", witness)[0]
    assert best["scalars"] == witness
    [again] = ecbench.rows(*shlex.split(best["command"])[1:], "--measure", "counts")
    assert again["field_mul"] == best["field_mul"]
    blind = (*shlex.split(uniform["command"])[1:], "--scalars", witness, "--measure", "counts")
    assert best["cost"] < 0.9 * ecbench.rows(*blind, *MODEL)[0]["cost"]
    assert "absent.txt" in ecbench.error(*question, "--scalars", "absent.txt")


@pytest.mark.parametrize("workload", ["multi-scalar", "schnorr-verify"])
def test_a_chunk_holds_what_a_sum_of_its_length_does(ecbench, workload):
    methods = ("--algorithm", "straus:chunk=16", "--algorithm", "pippenger:chunk=16")
    cell = ("--curve", "secp256k1", "--workload", workload, "--terms", "40,70", *methods)
    rows = ecbench.rows("run", *cell, *QUICK)
    assert [row["status"] for row in rows] == ["ok"] * 4
    assert len({(row["algorithm"], row["table_bytes"], row["scratch_bytes"]) for row in rows}) == 2
    assert all(row["precompute_mul"] > 0 for row in rows)


@pytest.mark.parametrize("room", [2048, 2**20])
def test_what_holds_a_small_sum_holds_a_large_one_beside_its_terms(ecbench, room):
    for terms in (4, 2**20):
        budget = 96 * terms + room
        [row] = ecbench.rows("run", *SUM, "--terms", terms, "--max-memory", budget, "--dry-run")
        assert row["status"] != "unsupported", row["reason"]
    assert "chunk=" in row["algorithm"]
    best = ecbench.rows("advise", *SUM, "--terms", terms, "--memory", budget, *MODEL)[0]
    assert "chunk=" in best["algorithm"] and best["ram_bytes"] <= budget


def test_mul_adds_up_in_chunks(ecbench):
    points = ecbench("mul", "--curve", "BN254", "--input", "-", stdin="5\n11\n").stdout.split()
    lines = "7 G\n" + "".join(f"{3**100 + k} {points[k % 2]}\n" for k in range(301))
    total = 7 + sum((3**100 + k) * (5, 11)[k % 2] for k in range(301))
    command = ("mul", "--curve", "BN254", "--sum", "--input", "-", "--max-memory", "8KiB")
    assert ecbench(*command, stdin=lines).stdout == ecbench("mul", "--curve", "BN254", total).stdout
