"""`mul --baseline` gives a library or a plug-in the same lines."""

import pytest
from textbook import P256

LINES = f"5\n7 {P256.text(3)}\n# a comment\n2 G 3 {P256.text(4)}\n2 {P256.text(2)} -1 G\n"
POINTS = "".join(P256.text(k) + "\n" for k in (5, 21, 14, 3))


def need(ecbench, name):
    if not {row["name"]: row["available"] for row in ecbench.rows("list", "baselines")}[name]:
        pytest.skip(f"needs {name}")


def answers(ecbench, baseline, lines, *flags, curve="P-256", status=0):
    arguments = ["--curve", curve, "--baseline", baseline, "--input", "-", *flags]
    return ecbench("mul", *arguments, stdin=lines, status=status)


def test_openssl_answers_lines_and_sums(ecbench):
    need(ecbench, "openssl")
    assert answers(ecbench, "openssl", LINES).stdout == POINTS
    assert answers(ecbench, "openssl", LINES, "--sum").stdout == P256.text(43) + "\n"


@pytest.mark.parametrize(("name", "flags"), [("plain", []), ("batched", ["--batch", 3])])
def test_a_plugin_answers_lines(ecbench, plugin, name, flags):
    assert answers(ecbench, plugin(name), LINES, *flags).stdout == POINTS


def test_the_answers_are_the_plugins_own(ecbench, plugin):
    assert answers(ecbench, plugin("wrong"), "5\n").stdout[4:] == P256.text(5)[4:] + "\n"
    assert answers(ecbench, plugin("wrong"), "5\n").stdout[:4] != P256.text(5)[:4]


@pytest.mark.parametrize(
    ("curve", "encoding", "line"),
    [("Ed25519", "rfc8032", "12345\n"), ("Curve25519", "rfc7748", "a5" * 32 + "\n")],
)
def test_libsodium_answers_in_the_rfcs_encodings(ecbench, curve, encoding, line):
    need(ecbench, "libsodium")
    ours = ecbench("mul", "--curve", curve, "--encoding", encoding, line.strip()).stdout
    assert answers(ecbench, "libsodium", line, "--encoding", encoding, curve=curve).stdout == ours


def test_a_baseline_that_cannot_answer_is_named_with_the_line(ecbench, plugin):
    declined = answers(ecbench, plugin("declining"), "5\n0\n6\n", status=2)
    assert declined.stdout == P256.text(5) + "\n" and ":2: example declines" in declined.stderr
    assert "SIGSEGV" in answers(ecbench, plugin("crashing"), "5\n", status=2).stderr
    assert "cannot compute" in answers(ecbench, "nettle", "5\n", curve="K-163", status=2).stderr
    assert "its own code" in answers(ecbench, "openssl", "5\n", "--trace", status=2).stderr


@pytest.mark.parametrize("form", ["table", "markdown", "latex"])
@pytest.mark.parametrize("flags", ["", "--columns algorithm,cycles", "--pivot algorithm"])
def test_people_read_a_baselines_name(ecbench, plugin, form, flags):
    cell = [
        "--algorithm",
        "naf",
        "--baseline",
        plugin("plain"),
        "--curve",
        "P-192",
        "--time",
        "1ms",
    ]
    text = ecbench("run", *cell, "--format", form, *flags.split()).stdout
    assert "example" in text and "library" not in text
