"""No optional part stops the build. A copy of the project is configured against stand-ins."""

import os
import re
import shutil
import subprocess

import pytest
from conftest import BINARY, ROOT, SANITIZED

pytestmark = pytest.mark.skipif(SANITIZED, reason="the same in every build")
BROKEN = "#include <no/such/header.h>\n"
NS3_HEADER = "stand-in/ns3/point-to-point-helper.h"
NO_DECAF = "-DCMAKE_DISABLE_FIND_PACKAGE_Decaf=ON"
NS3_PARTS = ["core", "network", "internet", "point-to-point"]


class Project:
    """Its ns-3 is a header and an empty library, and its simulator uses nothing more."""

    def __init__(self, folder):
        self.folder = folder
        left_out = shutil.ignore_patterns("build", ".git", "tests", "*.svg")
        shutil.copytree(ROOT, folder, ignore=left_out, dirs_exist_ok=True)
        simulator = "#include <ns3/point-to-point-helper.h>\nint main() { return simulate(); }\n"
        self.write("analysis/network/simulator/main.cpp", simulator)

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def run(self, *command):
        """All that a command prints, on one line. pkg-config sees only the stand-ins."""
        environment = {**os.environ, "PKG_CONFIG_LIBDIR": str(self.folder / "stand-in")}
        environment.pop("PKG_CONFIG_PATH", None)
        options = {"cwd": self.folder, "env": environment, "stderr": subprocess.STDOUT}
        return " ".join(subprocess.check_output(command, text=True, **options).split())

    def configure(self, ns3_header):
        self.write(NS3_HEADER, ns3_header)
        self.write("stand-in/libns3.a", "!<arch>\n")
        ns3 = [f"-DNS3_{part}={self.folder}/stand-in/libns3.a" for part in NS3_PARTS]
        ns3.append(f"-DNS3_INCLUDE_DIR={self.folder}/stand-in")
        return self.run("cmake", "-GNinja", "-B", "build", "-DECBENCH_TESTS=OFF", *ns3, NO_DECAF)

    def commands(self):
        """Those that build ecbench."""
        return self.run("ninja", "-C", "build", "-t", "commands", "ecbench")


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.mark.parametrize("version", ["__cplusplus < 202002L", "__cplusplus >= 202002L"])
def test_the_simulator_takes_the_standard_of_its_ns3(project, version):
    project.configure(f"static_assert({version});\ninline int simulate() {{ return 0; }}\n")
    project.run("ninja", "-C", "build", "ecbench-network")
    assert "simulator/main.cpp" in project.commands()


def test_an_ns3_that_breaks_later_is_noticed(project):
    project.configure("inline int simulate() { return 0; }\n")
    project.write(NS3_HEADER, BROKEN)
    os.utime(project.folder / "stand-in/libns3.a", (0, 0))
    assert "The network model does not build" in project.run("cmake", "build")
    assert "simulator/main.cpp" not in project.commands()


@pytest.mark.skipif(not shutil.which("pkg-config"), reason="needs pkg-config")
def test_broken_parts_are_left_out_with_a_warning(project):
    def package(module, libraries):
        fields = f"Name: {module}\nDescription: -\nVersion: 99\nLibs: {libraries}\n"
        project.write(f"stand-in/{module}.pc", f"{fields}Cflags: -I{project.folder}/stand-in\n")

    # A header that does not compile, a library that is not there, and one that lacks its symbols.
    package("libcrypto", "")
    project.write("stand-in/openssl/crypto.h", BROKEN)
    package("libsecp256k1", "-lno-such-library")
    package("hogweed", "")
    project.write("examples/plugin/affine_gmp.c", BROKEN)
    printed = project.configure("int simulate();\n")

    baselines = [f"{name} baseline" for name in ("openssl", "secp256k1", "nettle")]
    parts = [*baselines, "network model", "example plug-in"]
    assert re.findall(r"The ([\w -]+?) does not build here", printed) == parts
    commands = project.commands()
    assert "cli/main.cpp" in commands
    optional = (
        r"baselines/(?:openssl|secp256k1|nettle)|simulator/main|affine_gmp|ECBENCH_HAS_OPENSSL"
    )
    assert re.findall(optional, commands) == []


def test_no_part_was_left_out_of_this_build():
    cache = BINARY.with_name("CMakeCache.txt")
    if not cache.exists():
        pytest.skip("the binary is not in its build folder")
    failed = re.findall(r"^(\w+_(?:BUILDS|STANDARD)):INTERNAL=$", cache.read_text(), re.MULTILINE)
    assert failed == []


def test_the_package_names_its_maintainer_as_debian_asks(project):
    project.configure(BROKEN)
    settings = (project.folder / "build/CPackConfig.cmake").read_text()
    assert re.search(r'CPACK_PACKAGE_CONTACT "[^<>.,"]+ <[^@<> ]+@[^@<> ]+>"', settings)
