"""The scripts and the workflow that the manual offers, in stand-ins for where they run."""

import os
import re
import shutil
import subprocess

import pytest
from conftest import BINARY, ROOT

COUNTS = {"measure": "counts", "curves": "secp160r1", "algorithms": "naf", "count_samples": 2}


def script(ecbench, name, text):
    path = ecbench.write(name, f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


def link_binary(path):
    path.parent.mkdir(parents=True)
    path.symlink_to(BINARY)


def test_a_slurm_task_asks_for_the_memory_of_its_node():
    # sbatch reads directives up to the first line that is not a comment.
    head = re.match(r"(#.*\n)*", (ROOT / "scripts/cluster/sweep.sbatch").read_text())[0]
    assert {"--exclusive", "--mem=0"} <= set(re.findall(r"^#SBATCH (\S+)", head, re.MULTILINE))


@pytest.mark.skipif(not shutil.which("parallel"), reason="needs GNU parallel")
def test_a_remote_shard_does_not_need_the_local_path(ecbench):
    link_binary(ecbench.folder / "bin/ecbench")
    # It runs the command here, with the bare PATH of a remote shell.
    ssh = script(
        ecbench,
        "stand-in",
        'while [ "$1" != -- ]; do shift; done; shift\n'
        'touch "$HOME/called"; cd; SHELL=/bin/sh PATH=/usr/bin:/bin exec sh -c "$*"',
    )
    folder = str(ecbench.folder)
    environment = {"HOME": folder, "PATH": f"{folder}/bin:{os.environ['PATH']}"}
    command = [ROOT / "scripts/cluster/parallel.sh", ecbench.write("c.json", COUNTS), "out", "2"]
    remote = ["--ssh", ssh, "--sshlogin", "1/node.invalid"]
    subprocess.run([*command, *remote], cwd=folder, env=environment, check=True)
    assert (ecbench.folder / "called").exists()
    assert [row["status"] for row in ecbench.rows("report", "out/sweep.json")] == ["ok"]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("~/bin/ecbench", "reproduce report"),
        ("$HOME/bin/ecbench", "reproduce report"),
        ('"${HOME}/bin/ecbench"', "reproduce report"),
        (r"~/my\ bin/ecbench", "reproduce report"),
        ("~/$(touch ran)/ecbench", ""),
    ],
)
def test_completion_finds_the_program_as_it_was_typed(ecbench, typed, words):
    link_binary(ecbench.folder / "bin/ecbench")
    link_binary(ecbench.folder / "my bin/ecbench")
    lines = """source "$0"; COMP_WORDS=("$1" rep); COMP_CWORD=1
        _ecbench "$1" rep "$1"; echo "${COMPREPLY[@]}" """
    command = ["bash", "-c", lines, ROOT / "scripts/completion.bash", typed]
    environment = {**os.environ, "HOME": str(ecbench.folder)}
    offered = subprocess.check_output(command, cwd=ecbench.folder, env=environment, text=True)
    assert offered.strip() == words and not (ecbench.folder / "ran").exists()


def test_the_github_workflow_reports_a_failed_cell(ecbench):
    yaml = pytest.importorskip("yaml")
    text = re.search(r"```yaml\n(name: performance.*?)```", (ROOT / "docs/ci.md").read_text(), re.S)
    steps = yaml.safe_load(text[1])["jobs"]["compare"]["steps"]
    # The head's library gives wrong points.
    source = (ROOT / "examples/plugin/affine_gmp.c").read_text()
    for side, fault in [("base", ""), ("head", "out[0] ^= 1;")]:
        ecbench.write(f"{side}/configs/ci.yaml", COUNTS)
        script(ecbench, f"{side}/scripts/build.sh", "")
        shutil.copy(ROOT / "scripts/run.sh", ecbench.folder / side / "scripts")
        library = ecbench.folder / side / "library.so"
        flags = ["-shared", "-fPIC", "-I", ROOT / "include", "-xc", "-", "-lgmp", "-o", library]
        edited = source.replace("  return ECBENCH_OK;", fault + "return ECBENCH_OK;")
        subprocess.run(["cc", *flags], input=edited, text=True, check=True)
        add_library = f'[ "$1" = run ] && set -- "$@" --baseline "{library}"'
        script(ecbench, f"{side}/build/release/ecbench", f'{add_library}\nexec "{BINARY}" "$@"')

    summary = ecbench.folder / "summary.md"
    environment = {**os.environ, "GITHUB_STEP_SUMMARY": str(summary)}
    # GitHub runs each step with `bash -e`, and stops at the first that fails.
    statuses = [
        subprocess.call(["bash", "-ec", step["run"]], cwd=ecbench.folder, env=environment)
        for step in steps
        if "run" in step
    ]
    assert statuses == [0, 1]
    assert "Check failed" in summary.read_text()
    assert "<failure" in (ecbench.folder / "junit.xml").read_text()
