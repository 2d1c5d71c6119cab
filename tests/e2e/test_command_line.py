import contextlib
import os
import pty
import re
import signal
import subprocess

import pytest
from conftest import BINARY, ROOT
from sample_rows import benchmark, document


def command_names(ecbench):
    listing = ecbench("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    return [line.split()[0] for line in listing.splitlines()]


def test_version_names_the_release_and_the_compiler(ecbench):
    assert re.fullmatch(
        r"ecbench \d+\.\d+\.\d+ \(.*(gcc|clang) .*\)\n", ecbench("--version").stdout
    )


def test_every_command_has_examples_and_quiet(ecbench):
    names = command_names(ecbench)
    assert {"compare", "merge", "report"} <= set(names)
    for name in names:
        text = ecbench(name, "--help").stdout
        assert "--quiet" in text
        assert f"ecbench {name}" in text.split("Examples:")[1]


def test_mistakes_get_the_nearest_name(ecbench):
    assert "did you mean 'compare'" in ecbench.error("compair")
    assert "did you mean '--format'" in ecbench.error("report", "a.json", "--fromat=csv")
    assert "did you mean 'json'" in ecbench.error("report", "a.json", "--format", "jsno")
    assert "unexpected argument 'c'" in ecbench.error("compare", "a", "b", "c")
    assert "--format" in ecbench.error("report", "a.json", "--format")
    assert "Commands:" in ecbench.error()


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        (["frobnicate"], "reproduce, compare"),
        (["mul", "--curve", "banana", "1"], "'ecbench list curves'"),
        (["recode", "quicksort", "1"], "wnaf"),
        (["run", "--zzz"], "--dry-run"),
        (["run", "--columns", "nonsense"], "'ecbench list fields'"),
        (["reproduce", "chen2023/everything"], "'ecbench list papers'"),
    ],
)
def test_a_name_that_is_near_none_gets_no_guess(ecbench, arguments, hint):
    message = ecbench.error(*arguments)
    assert hint in message and "did you mean" not in message


def test_a_part_of_a_name_is_near_it(ecbench):
    assert "did you mean 'montgomery-ladder'" in ecbench.error("recode", "montgomery", "1")


def test_negative_numbers_are_positional(ecbench):
    for name in ["-1", "-0x5"]:
        ecbench.write(name, document([benchmark()]))
    assert len(ecbench.rows("report", "-1", "-0x5")) == 2


def test_a_full_standard_output_is_an_error(ecbench):
    path = ecbench.write("a.json", document([benchmark()]))
    with open("/dev/full", "w") as full:
        done = subprocess.run([BINARY, "report", path], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 2
    assert b"No space left" in done.stderr


def test_a_reader_that_leaves_ends_it_silently_after_the_files_are_written(ecbench):
    path = ecbench.write("a.json", document([benchmark(batch=i) for i in range(400)]))
    saved = ecbench.folder / "b.csv"
    command = [BINARY, "report", path, "--format", "json", "-o", saved]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == -signal.SIGPIPE
    assert len(saved.read_text().splitlines()) == 401


def test_the_man_page_has_every_command_and_flag(ecbench):
    page = ecbench("manual").stdout.replace("\\-", "-").replace("\\&", "")
    for name in command_names(ecbench):
        section = page.split(f".SS ecbench {name}")[1].split(".SS")[0]
        flags = set(re.findall(r"^ +(?:-., *)?(--[a-z-]+)", ecbench(name, "--help").stdout, re.M))
        assert {flag for flag in flags if flag not in section} == {"--help", "--quiet"}


def test_bash_completion():
    def complete(*words):
        script = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
            _ecbench "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}" """
        command = ["bash", "-c", script, ROOT / "scripts/completion.bash", BINARY, *words]
        return subprocess.check_output(command, text=True).split()

    assert complete("rep") == ["reproduce", "report"]
    assert complete("run", "--dr") == ["--dry-run"]
    assert complete("run", "--curve", "P-2") == ["P-224", "P-256"]
    assert complete("run", "--format", "j") == ["json", "junit"]


def on_terminal(*arguments, **environment):
    """Everything that the command writes to a terminal."""
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    with subprocess.Popen([BINARY, *arguments], stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        written = b""
        with open(ours, "rb", buffering=0) as terminal, contextlib.suppress(OSError):
            while chunk := terminal.read(4096):
                written += chunk
    return written.decode()


def test_colour_appears_on_a_terminal_unless_it_is_refused(ecbench):
    path = ecbench.write("a.json", document([benchmark(), benchmark("naf", 2e5)]))
    assert "\033[32mwnaf" in on_terminal("report", path)
    assert "\033" not in on_terminal("report", path, NO_COLOR="1")


def test_a_long_run_shows_the_time_left_unless_it_is_quiet():
    run = ["run", "--curve", "P-192", "--algorithm", "naf", "--measure", "time", "--time", "1.5s"]
    assert re.search(r"\r\[#+ *\] +\d+%  \d+ s left", on_terminal(*run))
    assert "left" not in on_terminal(*run, "--quiet")
