"""Reading result files back, comparing them and merging them."""

import csv
import io
import json
import shutil
import subprocess

import pytest
from conftest import BINARY, ROOT
from sample_rows import AWKWARD_NAMES, analysis, benchmark, document

FIXTURES = ROOT / "tests/e2e/fixtures"
ROWS = [benchmark(experiment=name, batch=1000) for name in [*AWKWARD_NAMES, "007", "a\nb"]]


def saved_again(text, delimiter=",", spell=str, before="", encoding="utf-8", **dialect):
    """The CSV as a spreadsheet would write it, with each number spelled by `spell`."""
    header, *lines = csv.reader(io.StringIO(text))
    out = io.StringIO()
    writer = csv.writer(out, delimiter=delimiter, **dialect)
    writer.writerow(header)
    for line, row in zip(lines, ROWS, strict=True):
        for i, value in enumerate(row.values()):
            if isinstance(value, int | float):
                line[i] = str(value).upper() if isinstance(value, bool) else spell(value)
        writer.writerow(line)
    writer.writerow([""] * len(header))
    return (before + out.getvalue()).encode(encoding)


@pytest.mark.parametrize(
    "style",
    [
        {},
        {"encoding": "utf-8-sig", "quoting": csv.QUOTE_ALL},
        {"encoding": "utf-16", "delimiter": "\t"},
        {"before": "sep=;\r\n", "delimiter": ";", "spell": lambda x: str(x).replace(".", ",")},
        {"before": "My results,,\r\n\r\n", "spell": lambda x: f"{x:,}"},
        {"delimiter": ";", "spell": lambda x: f"{x:,}".translate(str.maketrans(",.", ".,"))},
        {"spell": lambda x: f"{x:.8E}", "lineterminator": "\n"},
    ],
)
def test_csv_reads_back_however_it_was_saved(ecbench, style):
    text = ecbench("report", ecbench.write("a.json", document(ROWS)), "--format", "csv").stdout
    assert ecbench.rows("report", ecbench.write("b.csv", saved_again(text, **style))) == ROWS


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ("", "a: the file is empty"),
        ("name: a config\n", "not a result file"),
        ('{"benchmarks": []}', "not a result file"),
        ('{"schema_version": 2, "results": []}', "schema_version is 2"),
        ('{"schema_version": 1,\n"results": [{"id":', "a:2: not valid JSON"),
        ('{"schema_version": 1, "results": [1]}', "not a row"),
        ("[" * 1000, "nested"),
        ("id,cycles\nx,fast\n", "a:2: cycles: 'fast' is not a number"),
        ("id;cycles\nx;1.234\n", "a:2: cycles: '1.234' may hold"),
        ("id,cycles,ns\nx,1,2\ny,1", "a:3: 2 cells, where the header has 3"),
        ('id,cycles\n"x,1\n', "a:2: a quotation mark is never closed"),
        ("id,cycles,cycles\n", "two columns"),
        ("id,kind,cycles\nx,benchmark,1\nTotal,,1\n", "a:3: this line has no kind"),
    ],
)
def test_bad_files_are_refused_with_the_cause(ecbench, contents, message):
    assert message in ecbench.error("report", ecbench.write("a", contents))


def test_version_1_stays_readable(ecbench):
    saved = json.loads((FIXTURES / "results-v1.json").read_text())
    assert ecbench.document("report", FIXTURES / "results-v1.json") == saved
    flat = ecbench.rows("report", FIXTURES / "results-v1.csv")
    for theirs, ours in zip(saved["results"], flat, strict=True):
        for name in ["id", "cycles", "field_mul", "constant_time", "density"]:
            assert ours[name] == theirs.get(name)
    rows = ecbench.rows("compare", FIXTURES / "results-v1.json", FIXTURES / "results-v1.csv")
    assert {row["verdict"] for row in rows} <= {"not-gated", "unchanged", "unsupported"}


@pytest.fixture
def compare(ecbench):
    def run(base, head, *arguments, status, **records):
        ecbench.write("base.json", document(base))
        ecbench.write("head.json", document(head, **records))
        return ecbench("compare", "base.json", "head.json", *arguments, status=status)

    return run


def verdicts(done):
    return [(row["metric"], row["verdict"]) for row in json.loads(done.stdout)["results"]]


@pytest.mark.parametrize("metric", ["field_mul", "additions", "table_bytes", "scratch_bytes"])
def test_any_rise_of_a_deterministic_figure_fails(compare, metric):
    base = benchmark()
    head = {**base, metric: base[metric] + 1 / 32}
    rise = compare([base], [head], "--format", "json", status=1)
    assert verdicts(rise) == [(metric, "regression"), ("cycles", "not-gated")]
    assert "improvement" in compare([head], [base], status=0).stdout
    assert "tolerated" in compare([base], [head], "--threshold", "1%", status=0).stdout


def test_timings_gate_only_on_request(compare):
    base, head = [benchmark(), analysis()], [benchmark(cycles=1.5e5, peak_bytes=9999), analysis()]
    assert "+50.0%" in compare(base, head, status=0).stdout
    assert compare(base, head, "--metric", "cycles", status=1).stderr == ""
    compare(base, head, "--metric", "cycles", "--threshold", "60", status=0)
    moved = compare(base, base, "--metric", "cycles", status=0, machine={"cpu": "Another"})
    assert "machine differs" in moved.stderr
    assert compare(base, base, "--quiet", status=0, machine={"cpu": "Another"}).stderr == ""


@pytest.mark.parametrize(
    ("metric", "worse"), [("throughput", 0.9), ("thread_speedup", 0.9), ("total_seconds", 1.1)]
)
def test_every_timing_has_a_threshold_and_a_direction(compare, metric, worse):
    for head, status in [(worse, 1), (1 / worse, 0), (1.01, 0), (0.99, 0)]:
        sides = [[benchmark(**{metric: value})] for value in (1, head)]
        compare(*sides, "--metric", metric, status=status)


def test_a_figure_that_one_side_lacks_is_not_called_unchanged(compare):
    whole, less = [benchmark(cycles=None)], [benchmark(cycles=None, field_mul=None)]
    for sides in [(whole, less), (less, whole)]:
        done = compare(*sides, "--format", "json", status=0)
        assert verdicts(done) == [("field_mul", "not-compared")]
        assert "field_mul not compared in 1 cell" in done.stderr
    assert "only the base has this figure" in compare(whole, less, status=0).stdout


def test_figures_from_different_sources_are_set_aside(compare):
    base = [benchmark(instructions=1000)]
    head = [benchmark(cycles=2e5, instructions=1200, cycle_source="pmu")]
    done = compare(base, head, "--format", "json", status=0)
    assert verdicts(done) == [("instructions", "not-compared"), ("cycles", "not-gated")]
    assert [row["ratio"] for row in json.loads(done.stdout)["results"]] == [None, None]
    assert "(callgrind, then pmu)" in done.stderr and "(tsc, then pmu)" in done.stderr
    compare(base, head, "--metric", "cycles", status=2)
    # What a row states goes before what its clock suggests.
    compare(base, [{**head[0], "instruction_source": "callgrind"}], status=1)
    untimed = [benchmark(cycles=None, cycle_source=None, instructions=1200)]
    compare(base, untimed, status=0, machine={"cycle_source": "pmu"})


@pytest.mark.parametrize(
    ("source", "count", "status"),
    [("callgrind", 100001, 1), ("pmu", 100100, 0), ("pmu", 101000, 1)],
)
def test_only_exact_instructions_are_held_to_no_rise(compare, source, count, status):
    sides = [[benchmark(instructions=n, instruction_source=source)] for n in (100000, count)]
    compare(*sides, status=status)


def test_cells_that_fail_go_or_come(compare):
    kept, other = benchmark(cycles=None), benchmark("naf", None)
    for base, head, verdict, status in [
        ([other], [], "gone", 1),
        ([other], [{**other, "status": "unsupported"}], "gone", 1),
        ([other], [{**other, "status": "failed"}], "failed", 1),
        ([], [{**other, "status": "failed"}], "failed", 1),
        ([], [other], "new", 0),
        ([{**other, "status": "unsupported"}], [], "unsupported", 0),
    ]:
        done = compare([kept, *base], [*head, kept], "--format", "json", status=status)
        assert verdicts(done) == [(None, "unchanged"), (None, verdict)]


def test_a_gate_never_passes_on_nothing(compare):
    rows = [benchmark(), {"id": "plug-in", "kind": "benchmark", "status": "ok", "cycles": 5}]
    message = compare(rows, rows, status=2).stderr
    assert all(part in message for part in ["plug-in", "--measure instructions", "ecbench ab"])
    compare(rows[:1], rows[:1], "--metric", "instructions", status=2)
    assert "nothing was compared" in compare([], rows, status=2).stderr
    assert "two rows have the id" in compare(rows, rows + rows, status=2).stderr
    assert "not a number" in compare(rows, [benchmark(field_mul="9")], status=2).stderr
    assert "negative" in compare(rows, rows, "--threshold", "-1", status=2).stderr


def test_a_spreadsheets_rounding_is_no_regression(ecbench):
    ecbench.write("base.csv", "id,field_mul\nx,1412.333333\n")
    head = ecbench.write("head.json", document([{"id": "x", "field_mul": 1412 + 1 / 3}]))
    assert [row["verdict"] for row in ecbench.rows("compare", "base.csv", head)] == ["unchanged"]


def test_markdown_of_a_large_change_fits_a_comment(compare):
    base = [benchmark(batch=i) for i in range(700)]
    head = [{**row, "field_mul": 2000} for row in base]
    text = compare(base, head, "--format", "markdown", status=1).stdout
    assert text.startswith("### Check failed") and "700 regressed" in text
    assert len(text) < 65536


def shard(index, count=2, rows=None, config=None, **records):
    return document(
        [benchmark(batch=index)] if rows is None else rows,
        config={"digest": "d", "cells": count, "shard": f"{index}/{count}", **(config or {})},
        **{"machine": {"cpu": f"processor {index}"}, **records},
    )


def test_merge_keeps_each_rows_machine(ecbench):
    ecbench("merge", ecbench.write("2", shard(2)), ecbench.write("1", shard(1)), "-o", "all.json")
    merged = json.loads((ecbench.folder / "all.json").read_text())
    assert merged["results"] == [
        benchmark(batch=i) | {"shard": f"{i}/2", "machine": f"processor {i}"} for i in [1, 2]
    ]
    assert merged["machine"]["shards"][1] == {"cpu": "processor 2", "shard": "2/2"}
    assert merged["complete"] and merged["config"]["shard"] is None


@pytest.mark.parametrize(
    ("others", "message"),
    [
        ([], "1 shard missing: 2/2"),
        ([shard(1), shard(2)], "duplicate shard"),
        ([shard(2, rows=[benchmark(batch=1)])], "duplicate row"),
        ([shard(2, rows=[])], "rows are missing"),
        ([shard(2, 3)], "split the sweep differently"),
        ([shard(2, config={"digest": "e"})], "different configs"),
        ([shard(2, tool={"version": "0.1.0", "commit": "def"})], "different builds"),
        ([shard(2, complete=False)], "--resume"),
        (["id,cycles\nx,1\n"], "JSON"),
    ],
)
def test_merge_refuses(ecbench, others, message):
    paths = [ecbench.write(str(i), each) for i, each in enumerate([shard(1), *others])]
    assert message in ecbench.error("merge", *paths, "-o", "all.json")
    assert not (ecbench.folder / "all.json").exists()


@pytest.mark.skipif(not shutil.which("parallel"), reason="GNU parallel is not installed")
def test_the_gnu_parallel_recipe_gives_the_rows_of_one_run(ecbench, monkeypatch):
    config = {"measure": "counts", "curves": ["P-192", "P-224", "P-256"], "count_samples": 2}
    ecbench.write("my sweep.json", {**config, "algorithms": ["naf", "wnaf"]})
    monkeypatch.setenv("ECBENCH", str(BINARY))
    monkeypatch.setenv("PARALLEL_HOME", str(ecbench.folder))
    command = [ROOT / "scripts/cluster/parallel.sh", "my sweep.json", "out", "4", "-j", "2"]
    subprocess.run(command, cwd=ecbench.folder, check=True)
    counts = ["--format", "csv", "--sort", "id", "--columns", "id,status,field_mul"]
    merged = ecbench("report", "out/sweep.json", *counts).stdout
    assert merged == ecbench("run", "my sweep.json", *counts).stdout
    assert merged.count(",ok,") == 6
