"""What release 0.1.0 took or wrote still works. The files are never edited."""

import csv
import hashlib
import io
import json
import shutil
import subprocess

import pytest
from conftest import ROOT

RELEASE = ROOT / "tests/fixtures/release-0.1.0"
RESULTS = RELEASE / "results"
SWEEP = ("run", "sweep.yaml")
# The command behind each pair of result files, run in the release's folder.
COMMANDS = {
    "run": SWEEP,
    "dry-run": (*SWEEP, "--dry-run"),
    "reproduce": ("reproduce", "paper.yaml"),
    "compare": ("compare", "results/run.json", "results/merge.json"),
    "mul": ("mul", "--curve", "P-256", 3, "G", 2, "G"),
    "recode": ("recode", "jsf", 51, 169),
    "analyze": ("analyze", "jsf", "--bits", 4, "--chain"),
    "distribution": ("analyze", "naf", "--bits", 4, "--distribution"),
    "search": ("search", "--registers", 3),
}
# Of these, every value is the same on any machine and by any correct method.
EXACT = ["reproduce", "mul", "recode", "analyze", "distribution", "search"]
LISTS = "curves algorithms coordinates backends workloads operations baselines papers".split()


@pytest.fixture
def release(ecbench):
    """Runs the binary in a copy of the release's folder."""
    shutil.copytree(RELEASE, ecbench.folder, dirs_exist_ok=True)
    return ecbench


def stored(name):
    return json.loads((RESULTS / f"{name}.json").read_text(encoding="utf-8"))


def table(text):
    return list(csv.DictReader(io.StringIO(text, newline="")))


def within(new, old):
    """`new` without the fields that `old` lacks, since a later release may add some."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: within(new[key], old[key]) for key in old if key in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return [within(*pair) for pair in zip(new, old, strict=True)]
    return new


def digest_of(folder):
    digest = hashlib.sha256()
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        digest.update(str(path.relative_to(folder)).encode() + path.read_bytes())
    return digest.hexdigest()


def test_the_files_are_unchanged():
    assert digest_of(RELEASE) == "b8632f448604cfd51c4c8715c42f5df8db278fbcfd9e625ec06d9f5fd8845587"


@pytest.mark.parametrize("name", sorted(path.stem for path in RESULTS.glob("*.json")))
def test_a_json_file_is_read_whole(ecbench, name):
    saved = stored(name)
    assert saved["results"]
    assert within(ecbench.document("report", RESULTS / f"{name}.json"), saved) == saved


def plain(cell):
    """A number is the same however it is spelled."""
    try:
        return float(cell) if "." in cell else int(cell)
    except ValueError:
        return cell


def values_in(text):
    return [{field: plain(cell) for field, cell in row.items()} for row in table(text)]


# The one column of mul.csv names no row, so the release did not read that file back either.
@pytest.mark.parametrize(
    "path", sorted({*RESULTS.glob("*.csv")} - {RESULTS / "mul.csv"}), ids=lambda path: path.stem
)
def test_a_csv_file_is_read_whole(ecbench, path):
    saved = values_in(path.read_text(encoding="utf-8"))
    assert saved
    assert within(values_in(ecbench("report", path, "--format", "csv").stdout), saved) == saved


def test_mul_writes_the_same_csv(ecbench):
    saved = table((RESULTS / "mul.csv").read_text(encoding="utf-8"))
    assert within(table(ecbench(*COMMANDS["mul"], "--format", "csv").stdout), saved) == saved


@pytest.mark.parametrize("name", ["run.json", "run.csv", "merge.json", "reproduce.json"])
@pytest.mark.parametrize("form", ["table", "markdown", "latex"])
def test_a_report_shows_the_rows(ecbench, name, form):
    text = ecbench("report", RESULTS / name, "--format", form).stdout
    names = ["4-NAF", "A slip."] if "reproduce" in name else ["wnaf", "m-ary", "ladder", "comb"]
    assert [word for word in names if word.lower() not in text.lower()] == []


def test_the_shards_merge_as_they_did(ecbench):
    saved = stored("merge")
    merged = ecbench.document("merge", RESULTS / "shard-2.json", RESULTS / "shard-1.json")
    assert within(merged, saved) == saved


@pytest.mark.parametrize("base", ["run.json", "run.csv"])
@pytest.mark.parametrize("head", ["merge.json", "merge.csv"])
def test_the_files_compare_as_they_did(ecbench, base, head):
    def verdicts(rows):
        return {(row["id"], row["metric"], row["verdict"]) for row in rows}

    rows = ecbench.rows("compare", RESULTS / base, RESULTS / head)
    assert verdicts(rows) == verdicts(stored("compare")["results"])


def test_a_new_run_is_compared_with_every_stored_cell(release):
    release(*SWEEP, "-o", "new.json")
    # A count may have moved either way since, so a regression is no failure here.
    rows = release.rows("compare", "results/run.json", "new.json", status=None)
    assert {row["id"] for row in rows} == {row["id"] for row in stored("compare")["results"]}
    assert not {row["verdict"] for row in rows} & {"new", "gone", "failed", "unmeasured"}


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_still_writes_its_rows_and_fields(release, name):
    saved, rows = stored(name)["results"], release.rows(*COMMANDS[name])
    assert [row.get("id") for row in rows] == [row.get("id") for row in saved]
    for old, new in zip(saved, rows, strict=True):
        assert [field for field in old if field not in new] == [], old.get("id")
        if old.get("kind") != "network":  # which needs ns-3
            assert new.get("status") == old.get("status")
    if name == "analyze":  # the states were numbered, and now say what they mean
        for state in saved[0]["chain"]["states"]:
            del state["name"]
    if name in EXACT:
        assert within(rows, saved) == saved


@pytest.mark.parametrize("what", LISTS)
def test_every_listed_name_and_field_remains(ecbench, what):
    rows = {row["name"]: row for row in ecbench.rows("list", what)}
    for old in stored(f"list-{what}")["results"]:
        assert set(old) <= set(rows[old["name"]])


def test_advice_keeps_its_fields(ecbench):
    rows = ecbench.rows("advise", "--curve", "secp160r1", "--memory", 600, "--cost", "case1")
    assert set(stored("advise")["results"][0]) <= set(rows[0])


def test_the_rule_files_mean_what_they_did(release):
    rows = release.rows("analyze", "rule:file=rule.yaml", "rule:file=joint-rule.yaml", "--bits", 8)
    assert [row["density"] for row in rows] == ["2/9", "1/2"]


def test_another_build_leaves_an_interrupted_run_as_it_is(release):
    journal = release.folder / "results/interrupted.csv.partial.json"
    # A rebuild of the release itself may have the same record, and would run for a minute.
    before = journal.read_bytes().replace(b'"build_id": "', b'"build_id": "0')
    journal.write_bytes(before)
    message = release.error("run", "long.yaml", "-o", "results/interrupted.csv", "--resume")
    assert "comes from another" in message and journal.read_bytes() == before
    assert "incomplete" in release.error("merge", journal)


def test_the_plug_in_runs_when_compiled_with_its_own_header(release):
    flags = ["-shared", "-fPIC", "-I", "plugin", "plugin/affine_gmp.c", "-lgmp", "-o", "example.so"]
    subprocess.run(["cc", *flags], cwd=release.folder, check=True)
    cell = ("--curve", "secp160r1", "--algorithm", "naf", "--baseline", "./example.so")
    workloads = "variable-base,fixed-base,double-scalar,fixed-double-scalar"
    rows = release.rows("run", *cell, "--workload", workloads, "--time", "2ms")
    theirs = [row for row in rows if row["backend"] == "example"]
    assert [(row["status"], row["cycles"] > 0) for row in theirs] == [("ok", True)] * 4
    (old,) = [row for row in stored("plugin")["results"] if row["backend"] == "example"]
    assert theirs[0]["id"] == old["id"] and set(old) <= set(theirs[0])

    sides = ("--base", "./example.so", "--head", "./example.so", "--threshold", 1000)
    (new,) = release.rows("ab", "timed.yaml", *sides, "--time", "1s")
    (old,) = stored("ab")["results"]
    assert new["id"] == old["id"] and set(old) <= set(new)
