"""scripts/check-layers.sh passes the project, and finds each kind of breach."""

import subprocess

import pytest
from conftest import ROOT


def check(*folder):
    return subprocess.run(
        [ROOT / "scripts/check-layers.sh", *folder], capture_output=True, text=True
    )


def test_the_project_keeps_its_layers():
    done = check()
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.parametrize(
    ("folder", "header", "complaint"),
    [
        ("cli/formats", '"cli/tables/grid.hpp"', ""),
        ("cli/tables", '"cli/tables/grid.hpp"', ""),
        ("cli/base", '"analysis/result/row.hpp"', ""),
        ("cli/tables", '"cli/formats/format.hpp"', "cli/tables does not see cli/formats"),
        ("cli/sweep/deeper", "<cli/commands/command.hpp>", "cli/sweep does not see cli/commands"),
        ("cli/commands", '"cli/command_line.hpp"', "cli/commands does not see cli"),
        ("analysis/result", '"cli/base/tool.hpp"', "does not see cli/base"),
        ("core/base", '"analysis/result/row.hpp"', "does not see analysis"),
        ("core/base", "<fstream>", "no input or output"),
        ("analysis/result", '"../cli/base/tool.hpp"', "from the root"),
    ],
)
def test_a_breach_is_named(ecbench, folder, header, complaint):
    for layer in ["core/algorithms", "analysis", "cli"]:
        ecbench.write(f"{layer}/CMakeLists.txt", "")
    ecbench.write("cli/main.cpp", '#include "cli/command_line.hpp"\n')
    ecbench.write(f"{folder}/a.cpp", f"#include {header}\n")
    done = check(ecbench.folder)
    assert done.returncode == bool(complaint) and complaint in done.stdout
