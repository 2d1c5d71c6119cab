"""What a config means, and how its mistakes are reported."""

import json
import resource
import subprocess

import pytest
from conftest import BINARY, ROOT, SANITIZED
from textbook import SMALL

COUNTS = ("--measure", "counts")


def ids(ecbench, text, *flags, name="c.yaml"):
    ecbench.write(name, text)
    return [row["id"] for row in ecbench.rows("run", name, "--dry-run", *flags)]


def test_format_version_1_keeps_its_ids(ecbench):
    fixtures = ROOT / "tests/fixtures"
    expected = (fixtures / "config-v1.ids").read_text().splitlines()
    assert ids(ecbench, (fixtures / "config-v1.yaml").read_text()) == expected


@pytest.mark.parametrize("path", sorted(ROOT.glob("configs/*.yaml")), ids=lambda path: path.name)
def test_shipped_configs_are_valid(ecbench, path):
    done = ecbench("run", path, "--dry-run", "--format", "json")
    assert json.loads(done.stdout)["results"] and "warning" not in done.stderr


PLAIN = "curves: P-256\nalgorithms: [naf, 'wnaf:w=10,affine=true']\nbackends: [gmp]\n"


@pytest.mark.parametrize(
    "text",
    [
        b"\xef\xbb\xbf" + PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.encode("utf-16"),
        PLAIN.replace("\n", "\r").strip(),
        ("# caf\xe9\n---\n" + PLAIN + "...\n").encode("cp1252"),
        PLAIN.replace("'", ""),
        PLAIN.upper().replace("P-256", "[prime256v1, SECP256R1]"),
        "backends: gmp\nalgorithms:\n- naf\n- wnaf: w = 010, affine = true\n",
        "backends: gmp\nalgorithms: [naf, {name: wnaf, affine: true, w: [1e1]}]",
        "defaults: &d {backends: gmp, algorithms: mof}\n"
        "experiments:\n- {<<: *d, algorithms: [naf, {wnaf: {w: 0xa, affine: true}}]}",
        "mine: &a [naf, 'wnaf:affine=true,w=10']\nbackends: gmp\nalgorithms: *a",
    ],
    ids=range(10),
)
def test_spellings_of_one_config(ecbench, text):
    assert ids(ecbench, text) == [
        "variable-base/P-256/naf/auto/gmp",
        "variable-base/P-256/wnaf:w=10,affine=true/auto/gmp",
    ]


def test_json_says_the_same(ecbench):
    config = {"name": "\U0001f600 -1", "algorithms": [{"name": "wnaf", "w": [3, 4]}], "seed": 2**63}
    text = json.dumps(config, indent="\t").encode("utf-16")
    assert ids(ecbench, text, name="c.json") == [
        f"\U0001f600 -1/variable-base/P-256/wnaf:w={w}/auto/auto" for w in (3, 4)
    ]


@pytest.mark.parametrize("typed", ["1e3", "1_000", '"1000"', "01000", "0x3e8"])
def test_ways_to_write_a_thousand(ecbench, typed):
    ecbench.write("c.yaml", f"name: no\nkind: analysis\nalgorithms: naf\nbits: 8\nsamples: {typed}")
    (row,) = ecbench.rows("run", "c.yaml")
    assert (row["experiment"], row["samples"], row["mean"]) == ("no", 1000, "199/64")


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("seed: 1\nalgoritms: naf", ["c.yaml:2:", "'algoritms'", "'algorithms'"]),
        ("curves:\n- P-384\n- P-265", ["c.yaml:3: curves:", "'P-265'", "'P-256'"]),
        ("\nalgorithms: wnaf:w=0", ["c.yaml:2: algorithms:", "'0'", "from 2"]),
        ("algorithms: wnaf:width=4", ["'width'", "'w'"]),
        ("algorithms:\n- name: wnaf\n  w: 4.5", ["c.yaml:3: w:", "'4.5'", "integer"]),
        ("algorithms:\n- name: wnaf\n  w: 4\n  w: 5", ["c.yaml:4:", "duplicate", "line 3"]),
        ("algorithms: {w: 4}", ["'name' is missing"]),
        ("batch: -1", ["c.yaml:1: batch:", "'-1'", "range"]),
        ("batch: []", ["empty"]),
        ("seed: [1, 2]", ["seed: expected one value"]),
        ("time: 5 parsecs", ["time:", "unit"]),
        ("max_memory: 5MB", ["'MB'", "MiB"]),
        ("measure: [time, cuonts]", ["'counts'"]),
        ("curves:\nseed: 1", ["c.yaml:1: curves:", "no value"]),
        ("algorithms: naf\nreference: mof", ["c.yaml:2: reference:", "not among"]),
        ("reference: opensl", ["'openssl'"]),
        ("kind: analysis", ["'algorithms' is missing"]),
        ("experiments:\n- {experiments: []}", ["c.yaml:2:", "unknown key"]),
        ("experiments: [{seed: 1},\n {seed: 2}]", ["c.yaml:2:", "different names"]),
        ("scalars: {range: [9, 3]}", ["range:", "no scalar"]),
        ("version: 2", ["version 1"]),
        ("", ["empty"]),
        ("# nothing\n", ["empty"]),
        ("{}", ["empty"]),
        ("- naf", ["expected a mapping"]),
        ("seed: 1\n---\nseed: 2", ["c.yaml:2:", "second YAML document"]),
        ("experiments:\n\t- {}", ["c.yaml:2:", "tabs"]),
        ("curves: [P-256", ["not valid YAML"]),
        (",", ["c.yaml:1:", "comma"]),
        ('name: "a\ncurves: P-384\n', ["quote is never closed"]),
        ("algorithms: naf, mof", ["brackets"]),
        ("curves: &a [*a]", ["cycle"]),
        ("<<: 3", ["merged"]),
        ("name: caf\xe9".encode("cp1252"), ["c.yaml:1:", "UTF-8"]),
        (b"a\0b\0", ["zero byte"]),
    ],
    ids=lambda value: None if isinstance(value, list) else ascii(value)[:30],
)
def test_a_mistake_is_named_and_placed(ecbench, text, parts):
    ecbench.write("c.yaml", text)
    done = ecbench("run", "c.yaml", status=2)
    assert done.stdout == ""
    assert all(part in done.stderr for part in parts), done.stderr


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ('{\n"seed": 1,\n"seed": 2}', ["c.json:3:", "duplicate"]),
        ('{\n"batch": [1,\n-1\n]}', ["c.json:3: batch:", "range"]),
        ('{"seed": 1,\n}', ["c.json:2:", "not valid JSON"]),
        ('{"seed": 1} {}', ["not valid JSON"]),
    ],
)
def test_a_mistake_in_json(ecbench, text, parts):
    ecbench.write("c.json", text)
    message = ecbench.error("run", "c.json")
    assert all(part in message for part in parts), message


def alias_bomb(leaf):
    lines = [f"a0: &a0 [{leaf}]"]
    lines += [f"a{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 9)}]" for i in range(1, 12)]
    return "\n".join(lines)


LIMITS = {
    "bytes": ("c.yaml", "#" * (1 << 20) + "\nseed: 1", "1 MiB"),
    "flow depth": ("c.yaml", "a: " + "[" * 1_000_000, "limit of 64"),
    "brace depth": ("c.yaml", "{" * 1_000_000, "limit of 64"),
    "block depth": ("c.yaml", "- " * 500_000, "limit of 64"),
    "json depth": ("c.json", "[" * 1_000_000, "limit of 64"),
    "nodes": ("c.yaml", "batch: [" + "1," * 500_000 + "]", "100000 nodes"),
    "aliases": ("c.yaml", alias_bomb("x"), "100000 nodes"),
    "aliased text": ("c.yaml", alias_bomb("x" * 900_000), "8 MiB"),
    "cells": (
        "c.yaml",
        f"curves: all\ncoordinates: all\nalgorithms: comb\nbatch: {list(range(1, 1001))}",
        "limit of 100000",
    ),
    "parameters": (
        "c.yaml",
        f"algorithms: {{name: comb, w: {[2] * 400}, v: {[2] * 400}}}",
        "100000",
    ),
}


@pytest.mark.parametrize("limit", LIMITS)
def test_a_limit_is_refused_within_little_memory_and_time(ecbench, limit):
    def restrict():
        if not SANITIZED:
            resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
            resource.setrlimit(resource.RLIMIT_CPU, (5, 5))

    name, text, cause = LIMITS[limit]
    command = [BINARY, "run", ecbench.write(name, text)]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=restrict, check=False)
    assert done.returncode == 2 and cause in done.stderr, done.stderr


def test_each_algorithm_runs_its_own_workload_and_has_only_its_own_axes(ecbench):
    config = (
        "algorithms: [naf, comb, jsf]\nbaselines: openssl\nbatch: [1, 2]\nbackends: [gmp, auto]"
    )
    found = ids(ecbench, config, "--filter", "comb|openssl|jsf/auto/gmp")
    assert sorted(found) == [
        "double-scalar/P-256/jsf/auto/gmp",
        "double-scalar/P-256/jsf/auto/gmp/batch=2",
        "double-scalar/P-256/openssl",
        "double-scalar/P-256/openssl/batch=2",
        "fixed-base/P-256/comb/auto/auto/batch=1",
        "fixed-base/P-256/comb/auto/auto/batch=2",
        "fixed-base/P-256/comb/auto/gmp/batch=1",
        "fixed-base/P-256/comb/auto/gmp/batch=2",
        "fixed-base/P-256/openssl/batch=1",
        "fixed-base/P-256/openssl/batch=2",
        "variable-base/P-256/openssl",
        "variable-base/P-256/openssl/batch=2",
    ]


def test_all_spells_out_an_axis_or_a_parameter(ecbench):
    assert len(ids(ecbench, "curves: all")) == len(ecbench.rows("list", "curves"))
    assert len(ids(ecbench, "algorithms: {name: jsf5, recoder: all, fused: all}")) == 10


def test_flags_beat_the_experiment_which_beats_the_top_level(ecbench):
    config = (
        "curves: P-192\nexperiments: [{name: a}, {name: b, curves: P-224, quick: {curves: SM2}}]"
    )

    def curves(*flags):
        return [cell.split("/")[2] for cell in ids(ecbench, config, *flags)]

    assert curves() == ["P-192", "P-224"]
    assert curves("--quick") == ["P-192", "SM2"]
    assert curves("--curve", "p384", "--quick") == ["P-384", "P-384"]


def test_a_key_without_effect_gets_a_warning(ecbench):
    ecbench.write("c.yaml", "algorithms: naf\nterms: 10\nbits: 160")
    warnings = ecbench("run", "c.yaml", "--dry-run").stderr
    assert "c.yaml:2: terms: this has no effect" in warnings and "c.yaml:3: bits:" in warnings


def test_files_are_relative_to_the_config(ecbench):
    ecbench.write("sub/small.json", SMALL.entry())
    ecbench.write("sub/k.txt", "# both have four ones\r\n15\r\n0xf0\r\n")
    config = "curves: small.json\nalgorithms: double-and-add\nscalars: {file: k.txt}"
    (row,) = ecbench.rows("run", ecbench.write("sub/c.yaml", config), *COUNTS)
    assert (row["curve"], row["status"], row["weight"]) == ("small", "ok", 4)


def test_a_range_may_speak_of_the_order(ecbench):
    config = {"curves": SMALL.entry(), "scalars": {"range": ["n/2", "n - 1"]}}
    assert ids(ecbench, config)[0].endswith("scalars=4920..9838")


def test_two_curves_cannot_share_a_name(ecbench):
    other = SMALL.entry(gy=SMALL.p - SMALL.gy)
    assert "rename" in ecbench.error(
        "run", ecbench.write("c.json", {"curves": [SMALL.entry(), other]})
    )


def test_a_table_over_the_memory_limit_is_unsupported(ecbench):
    flags = ("--algorithm", "window:w=20", "--algorithm", "naf", "--max-memory", "1MiB")
    rows = ecbench.rows("run", *flags, *COUNTS)
    assert [row["status"] for row in rows] == ["unsupported", "ok"]


@pytest.mark.parametrize(
    ("what", "name"),
    [
        ("curves", "K-163"),
        ("coordinates", "xyzz"),
        ("algorithms", "jsf5"),
        ("backends", "asm"),
        ("workloads", "ecdh"),
        ("baselines", "openssl"),
        ("operations", "times8"),
        ("papers", "sun2021/table2"),
    ],
)
def test_list(ecbench, what, name):
    rows = ecbench.rows("list", what)
    assert name in [row["name"] for row in rows] and all(row["description"] for row in rows)
    assert name in ecbench("list", what).stdout


def test_list_says_what_an_algorithm_takes(ecbench):
    rows = {row["name"]: row for row in ecbench.rows("list", "algorithms")}
    assert "w" in [parameter["name"] for parameter in rows["wnaf"]["parameters"]]
    assert "variable-base" in rows["comb"]["workloads"]
    assert "variable-base" not in rows["jsf"]["workloads"]
    assert "'curves'" in ecbench.error("list", "curve")
