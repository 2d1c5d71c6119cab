"""What release 0.2.0 took or wrote still works. The files are never edited."""

import json
import shutil
import subprocess

import pytest
from conftest import ROOT, SANITIZED
from test_release import digest_of, values_in, within

RELEASE = ROOT / "tests/fixtures/release-0.2.0"
# The command behind each pair of result files, run in the release's folder.
COMMANDS = {
    "sums": ("run", "sums.yaml"),
    "lanes": ("run", "lanes.yaml"),
    "formulas": ("run", "formulas.yaml"),
    "cortex-m4": ("run", "cortex-m4.yaml"),
    "plugin": ("run", "plugin.yaml"),
    "leak": ("leak", "leak.yaml"),
    "formula": ("formula", "doubling.txt", "--coordinates", "jacobian", "--operation", "double"),
}


def stored(name):
    return json.loads((RELEASE / f"results/{name}.json").read_text(encoding="utf-8"))


def test_the_files_are_unchanged():
    assert digest_of(RELEASE) == "d372bba68b39d4ff8ff7c294213ef4ff07dfcd90b113f04f0a33f0a009242737"


@pytest.mark.parametrize("name", COMMANDS)
def test_a_result_file_is_read_whole(ecbench, name):
    saved, path = stored(name), RELEASE / f"results/{name}.csv"
    assert saved["results"]
    assert within(ecbench.document("report", path.with_suffix(".json")), saved) == saved

    saved = values_in(path.read_text(encoding="utf-8"))
    assert within(values_in(ecbench("report", path, "--format", "csv").stdout), saved) == saved


@pytest.mark.parametrize("name", COMMANDS)
def test_a_config_still_gives_its_rows_and_fields(ecbench, name):
    if name == "cortex-m4" and (SANITIZED or not shutil.which("arm-none-eabi-g++")):
        pytest.skip("needs the target's compiler, and no sanitizer")
    shutil.copytree(RELEASE, ecbench.folder, dirs_exist_ok=True)
    flags = [
        "-O2",
        "-shared",
        "-fPIC",
        "-I",
        "plugin",
        "plugin/ladder.c",
        "-lgmp",
        "-o",
        "ladder.so",
    ]
    subprocess.run(["cc", *flags], cwd=ecbench.folder, check=True)

    saved, rows = stored(name)["results"], ecbench.rows(*COMMANDS[name])
    assert [row.get("id") for row in rows] == [row.get("id") for row in saved]
    for old, new in zip(saved, rows, strict=True):
        assert [field for field in old if field not in new] == [], old.get("id")
        assert new["status"] == old["status"]
