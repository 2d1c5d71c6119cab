"""The stack unwinds through the assembly, which also allows control-flow protection."""

import platform
import re
import subprocess
from pathlib import Path

import pytest
from conftest import ROOT, SANITIZED

pytestmark = pytest.mark.skipif(
    platform.machine() != "x86_64" or SANITIZED, reason="x86-64 only, and the same in every build"
)
SOURCES = sorted(ROOT.glob("core/asm/x86_64/*.S"))


def output(*command):
    return subprocess.check_output(command, text=True)


@pytest.fixture(scope="module", params=SOURCES, ids=lambda path: path.name)
def assembled(request, tmp_path_factory):
    """An object file, and the names of its functions."""
    path = tmp_path_factory.mktemp("assembly") / "routines.o"
    output("cc", "-c", "-I", ROOT, request.param, "-o", path)
    names = re.findall(r" T (\w+)", output("nm", path))
    assert names
    return path, names


def test_it_is_marked_for_branch_tracking_and_a_shadow_stack(assembled):
    path, names = assembled
    assert "x86 feature: IBT, SHSTK" in output("readelf", "--notes", path)
    assert ".note.GNU-stack" in output("readelf", "--sections", "--wide", path)
    code = output("objdump", "--disassemble", "--no-show-raw-insn", path)
    assert sorted(re.findall(r"<(\w+)>:\n.*endbr64", code)) == sorted(names)


def test_the_stack_unwinds_at_every_instruction(assembled):
    if " adx" not in Path("/proc/cpuinfo").read_text():
        pytest.skip("needs ADX")
    path, names = assembled
    routines = "-DROUTINES=" + " ".join(f"EACH({name})" for name in names)
    program = path.with_name("steps")
    output("cc", routines, ROOT / "tests/e2e/fixtures/unwind_steps.c", path, "-o", program)
    lines = [line.split() for line in output(program).splitlines()]
    assert [name for name, steps, faults in lines if int(steps) > 5 and faults == "0"] == names
