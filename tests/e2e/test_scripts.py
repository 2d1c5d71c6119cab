"""A user's own algorithm: a Python function, an executable or a C function."""

import os
import random
import shutil
import subprocess
import sys

import pytest
from conftest import BINARY, ROOT
from textbook import P256, SMALL

EXAMPLES = ROOT / "examples/scripts"
WNAF, LEFT, THREE_FIVE, FIBONACCI = (
    f"script:file={EXAMPLES}/{name}.py"
    for name in ("wnaf", "left_window", "two_three_five", "fibonacci")
)
COUNTS = (
    "weight doublings additions mixed_additions field_mul field_sqr field_add field_inv".split()
)
COUNTS += ["table_points", "table_bytes"]
BITS = "def recode(k):\n    return list(bin(k)[2:])\n"
JSF = """
def digit(k, other):
    if k % 2 == 0:
        return 0
    return (2 - k % 4) * (-1 if k % 8 in (3, 5) and other % 4 == 2 else 1)

def recode(k, l):
    columns = []
    while k or l:
        a, b = digit(k, l), digit(l, k)
        columns.append((a, b))
        k, l = (k - a) // 2, (l - b) // 2
    return columns[::-1]
"""
# Every kind of step, on any earlier values, and then what is left by Horner's rule.
ANY_CHAIN = """
import random

def recode(k):
    draw, values, steps = random.Random(k), [1], ["chain"]
    def step(text, value):
        steps.append(text)
        values.append(value)
    for _ in range(40 if k % 37 == 0 else 6):
        i, j = draw.randrange(len(values)), draw.randrange(len(values))
        factor = draw.choice([2, 3, 5])
        step(*draw.choice([(f"{i}+{j}", values[i] + values[j]), (f"{i}-{j}", values[i] - values[j]),
                           (f"{factor}*{i}", factor * values[i])]))
    for i in range(len(values) - 1):
        step(f"{i}-{len(values) - 1}", values[i] - values[-1])
    held, rest = len(values) - 1, k - values[-1]
    step("0-0", 0)
    for bit in bin(abs(rest))[2:]:
        step(f"2*{len(values) - 1}", 2 * values[-1])
        if bit == "1":
            step(f"0+{len(values) - 1}", values[-1] + 1)
    step(f"{held}{'-' if rest < 0 else '+'}{len(values) - 1}", k)
    return steps
"""
LADDER = """
def recode(k):
    steps, low, high = ["chain", "2*0"], 0, 1
    for bit in bin(k)[3:]:
        steps += [f"{low}+{high}", f"2*{high if bit == '1' else low}"]
        total, twice = len(steps) - 2, len(steps) - 1
        low, high = (total, twice) if bit == "1" else (twice, total)
    return steps if low == len(steps) - 1 else steps[:-1]
"""


def script(ecbench, text, name="mine.py"):
    path = ecbench.write(name, text)
    path.chmod(0o755)
    return f"script:file={name}"


def library(ecbench, source):
    if not shutil.which("cc"):
        pytest.skip("needs cc")
    flags = ["-O2", "-shared", "-fPIC", f"-I{ROOT}/include", "-o", "mine.so"]
    subprocess.run(["cc", *flags, source], cwd=ecbench.folder, check=True)
    return "script:file=mine.so"


def counted(ecbench, algorithms, status=0, **config):
    config = {
        "algorithms": algorithms,
        "measure": ["counts", "memory"],
        "count_samples": 4,
    } | config
    return ecbench.rows("run", ecbench.write("cells.json", config), status=status)


def same_counts(first, second):
    assert (first["status"], second["status"]) == ("ok", "ok")
    assert {name: first[name] for name in COUNTS} == {name: second[name] for name in COUNTS}


def products(ecbench, curve, scalars, *flags):
    lines = "".join(f"{k}\n" for k in scalars)
    return ecbench("mul", "--curve", curve, *flags, "--input", "-", stdin=lines).stdout


@pytest.mark.parametrize(
    "options", ["w=2", "w=5", "w=4,affine=true,coz=false", "w=6,coz=true,fused=true"]
)
@pytest.mark.parametrize(
    ("workload", "batch"), [("variable-base", 4), ("fixed-base", 1), ("ecdsa-sign", 1)]
)
def test_wnaf_as_a_script_has_the_counts_of_wnaf(ecbench, options, workload, batch):
    place = {
        "workloads": workload,
        "batch": batch,
        "coordinates": "jacobian",
        "backends": "portable",
    }
    own, built_in = counted(ecbench, [f"{WNAF},{options}", f"wnaf:{options}"], **place)
    same_counts(own, built_in)
    assert (own["recoding_timed"], built_in["recoding_timed"]) == (False, True)


def test_a_wide_window_uses_digits_that_no_sample_had(ecbench):
    own, built_in = counted(ecbench, [f"{WNAF},w=14", "wnaf:w=14"], workloads="fixed-base")
    assert own["additions"] == built_in["additions"] and own["table_points"] > 4090


def test_a_c_function_is_timed_with_its_recoding(ecbench):
    mine = library(ecbench, EXAMPLES / "wnaf.c")
    own, built_in = counted(ecbench, [f"{mine},w=4", "wnaf:w=4"])
    same_counts(own, built_in)
    (timed,) = ecbench.rows("run", "--algorithm", mine, "--workload", "recode", "--time", "1ms")
    assert timed["recoding_timed"] and timed["recode_cycles"] > 0
    assert "only a C function" in ecbench.error("run", "--algorithm", WNAF, "--workload", "recode")


def test_two_scalars_have_the_counts_of_jsf(ecbench):
    mine = script(ecbench, JSF)
    workloads = ["double-scalar", "fixed-double-scalar", "ecdsa-verify"]
    for own, built_in in zip(
        *(counted(ecbench, name, workloads=workloads) for name in (mine, "jsf")), strict=True
    ):
        same_counts(own, built_in)
    rule = f"rule:file={ROOT}/configs/rules/jsf.yaml,coz=true,fused=true"
    own, by_rule = counted(
        ecbench, [f"{mine},coz=true,fused=true", rule], workloads="double-scalar"
    )
    same_counts(own, by_rule | {"field_add": own["field_add"]})  # entries may differ in sign


def test_a_rule_file_builds_its_table_by_co_z_steps(ecbench):
    rule = f"rule:file={ROOT}/configs/rules/fractional-window.yaml,coz=true"
    same_counts(*counted(ecbench, [rule, "fractional-window:points=3,coz=true"]))
    ecbench.write("six.yaml", "modulus: 12\ndigits: {1: 1, 5: 5, 7: -5, 11: -1}")
    assert counted(ecbench, "rule:file=six.yaml,coz=true")[0]["field_inv"] == 2


@pytest.mark.parametrize("algorithm", [LEFT, THREE_FIVE, FIBONACCI])
def test_the_examples_run_in_every_system_of_every_form(ecbench, algorithm):
    place = {
        "curves": ["secp160r1", "secp160k1", "K-163", "Curve25519"],
        "coordinates": "all",
        "count_samples": 2,
    }
    rows = counted(ecbench, algorithm, **place)
    for row, naf in zip(
        rows,
        counted(ecbench, "montgomery-ladder" if algorithm == FIBONACCI else "naf", **place),
        strict=True,
    ):
        assert row["status"] == naf["status"], row["id"]


@pytest.mark.parametrize(
    "coordinates", ["jacobian", "affine", "jacobian:quintuple=qpl-coz", "projective:readd=true"]
)
def test_any_chain_gives_every_multiple_of_a_small_curve(ecbench, coordinates):
    scalars = range(0, 450)
    for curve in ("{p: 613, a: 0, b: 5}", "{p: 23, a: 1, b: 0}", "{p: 71, a: 1, b: 3}"):
        expected = products(ecbench, curve, scalars, "--algorithm", "double-and-add")
        for algorithm in (script(ecbench, ANY_CHAIN), THREE_FIVE):
            flags = ("--algorithm", algorithm, "--coordinates", coordinates)
            assert products(ecbench, curve, scalars, *flags) == expected


def test_a_digit_that_the_table_lacks_is_still_added(ecbench):
    mine = script(ecbench, "def recode(k):\n    return [k] if k < 10**6 else list(bin(k)[2:])")
    assert products(ecbench, "P-256", [999_999], "--algorithm", mine) == products(
        ecbench, "P-256", [999_999]
    )
    assert counted(ecbench, mine)[0]["table_points"] == 1


def test_a_list_may_rebuild_its_scalar_modulo_n(ecbench):
    text = "import os\nN = int(os.environ['ECBENCH_ORDER'])\n" + BITS.replace(
        "bin(k)", "bin(k + N)"
    )
    assert counted(ecbench, script(ecbench, text))[0]["status"] == "ok"
    assert "ECBENCH_ORDER" in ecbench("recode", "script:file=mine.py", 5, status=1).stderr


def test_a_quintupling_is_counted_as_one(ecbench):
    mine = script(
        ecbench, "def recode(k):\n    return [*recode(k // 5), f'{k % 5}:5'] if k else []"
    )
    one, two = (
        counted(ecbench, mine, scalars={"values": [5**e]}, coordinates="jacobian")[0]
        for e in (1, 2)
    )
    assert [two[name] - one[name] for name in ("quintuplings", "field_mul", "field_sqr")] == [
        1,
        14,
        8,
    ]


@pytest.mark.parametrize("curve", ["{p: 613, a: 2, b: 7}", "K-163", "Curve25519"])
def test_a_differential_chain_runs_on_x_alone(ecbench, curve):
    scalars = [*range(40), *range(-20, 0), *(random.Random(i).getrandbits(160) for i in range(4))]
    for algorithm in (FIBONACCI, script(ecbench, LADDER)):
        flags = ("--algorithm", algorithm, "--coordinates", "xz")
        assert products(ecbench, curve, scalars, *flags) == products(ecbench, curve, scalars)


def test_a_differential_chain_computes_x25519_on_the_twist_and_on_small_points(ecbench):
    order_8 = "e0eb7a7c3b41b8ae1656e3faf19fc46ada098deb9c32b1fd866205165f49b800"
    us = [order_8, *(f"{u:02x}".ljust(64, "0") for u in range(10))]
    lines = [f"{random.Random(u).getrandbits(256):064x} {u}" for u in us]
    flags = ("--encoding", "rfc7748", "--coordinates", "xz")
    assert products(ecbench, "Curve25519", lines, *flags, "--algorithm", FIBONACCI) == products(
        ecbench, "Curve25519", lines, *flags
    )
    (row,) = counted(ecbench, FIBONACCI, curves="Curve25519", workloads="ecdh", coordinates="xz")
    assert row["doublings"] == 1 and row["additions"] == row["weight"] - 1


def test_xz_refuses_what_is_not_differential(ecbench):
    flags = ("--curve", "P-256", "--coordinates", "xz", 5)
    assert "gives digits" in ecbench.error("mul", "--algorithm", WNAF, *flags)
    assert "their difference" in ecbench.error(
        "mul", "--algorithm", script(ecbench, ANY_CHAIN), *flags
    )


@pytest.mark.parametrize(
    ("algorithm", "coordinates"),
    [(LEFT, "auto"), (THREE_FIVE, "auto"), (FIBONACCI, "auto"), (FIBONACCI, "xz")],
)
def test_a_trace_holds_true_multiples(ecbench, algorithm, coordinates):
    flags = ("--curve", ecbench.write("curve.json", SMALL.entry()), "--coordinates", coordinates)
    rows = ecbench.rows("mul", *flags, "--algorithm", algorithm, "--trace", 6037)
    assert all(row["point"] == SMALL.text(int(row["multiple"])) for row in rows)
    assert rows[-1]["multiple"] == "6037"
    if algorithm == LEFT:
        assert (
            sum(int(d) << at for at, d in {(r["position"], r["digit"]) for r in rows if r["digit"]})
            == 6037
        )


def test_recode_shows_digits_radices_and_chains(ecbench):
    def row(*arguments):
        return ecbench.rows("recode", *arguments)[0]

    assert row(f"{WNAF},w=3", P256.n)["digits"] == row("wnaf:w=3", P256.n)["digits"]
    assert row(script(ecbench, JSF), 53, 102)["text"] == row("jsf", 53, 102)["text"]
    assert row(THREE_FIVE, 151)["expansion"] == "2*3*5^2 + 1"
    chain = row(FIBONACCI, 8)
    assert (chain["radix"], chain["weight"], chain["digits"]) == ("chain", 4, None)
    assert row(script(ecbench, "def recode(k):\n    raise ValueError"), 0)["weight"] == 0


def test_an_executable_need_not_flush_and_gets_its_parameters(ecbench):
    text = f"""#!{sys.executable}
import sys
assert sys.argv[1:] == ["Mode=a b"]
for line in sys.stdin.read().splitlines():
    scalars = [bin(int(k))[2:].zfill(256) for k in line.split()[:COUNT]]
    print(*(",".join(column) for column in zip(*scalars)), end="\\r\\n")
"""
    for count, built_in in ((1, "double-and-add"), (2, "shamir")):
        mine = script(ecbench, text.replace("COUNT", str(count)), "mine") + ",Mode=a b"
        same_counts(*counted(ecbench, [mine, built_in], workloads="double-scalar"))
    ecbench.write("scalars.txt", "5\n" * 300)
    many = ecbench("mul", "--curve", "P-256", "--algorithm", mine, "--input", "scalars.txt").stdout
    assert many == products(ecbench, "P-256", [5] * 300)


def test_parameters_reach_python_with_their_types(ecbench):
    check = """def recode(k, **given):
    assert given == {'a_b': 1, 'c': 0.5, 'd': True, 'e': 'X'}
    print('seen')
    return [k]"""
    done = ecbench("recode", script(ecbench, check) + ",a-b=1,c=0.5,d=true,e=X", 5)
    assert "seen" in done.stderr and "seen" not in done.stdout
    rows = counted(ecbench, [{"name": "script", "file": f"{EXAMPLES}/wnaf.py", "w": [3, 4]}])
    assert [row["table_points"] for row in rows] == [2, 4]


@pytest.mark.parametrize(
    "workload",
    [
        "variable-base",
        "fixed-base",
        "double-scalar",
        "ecdh",
        "ecdsa-sign",
        "ecdsa-verify",
        "elgamal-encrypt",
        "multi-scalar",
    ],
)
def test_a_script_is_not_asked_while_it_is_timed(ecbench, workload):
    """Outside a timing it is asked about many scalars at once, but for those of the checks."""
    text = f"""#!{sys.executable} -S
import sys
lines = sys.stdin.readlines()
print(len(lines), file=open("asked", "a"))
for line in lines:
    print(*bin(int(line.split()[0]))[2:])
"""
    flags = (
        "--curve",
        "secp160r1",
        "--workload",
        workload,
        "--algorithm",
        script(ecbench, text, "mine"),
    )
    flags += ("--terms", 2) if workload == "multi-scalar" else ()

    def single_questions(time):
        assert ecbench.rows("run", *flags, "--time", time)[0]["status"] == "ok"
        asked = (ecbench.folder / "asked").read_text().split()
        (ecbench.folder / "asked").unlink()
        return sum(int(count) <= 2 for count in asked)

    assert single_questions("50ms") <= single_questions("1ms") + 8


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "def recode(k):\n    return 1 // 0",
            "ZeroDivisionError: integer division or modulo by zero, at line 2",
        ),
        ("def recode(k:\n", "SyntaxError"),
        ("def encode(k): pass", "defines no function recode"),
        ("import sys\ndef recode(k):\n    sys.exit(3)", "exit status 3"),
        ("import os\ndef recode(k):\n    os.abort()", "SIGABRT"),
        ("def recode(k):\n    pass", "returned None"),
        ("def recode(k):\n    return [1.5]", "'1.5' is not a digit"),
        ("def recode(k):\n    return ['1:7']", "radix other than"),
        ("def recode(k):\n    return [k]", "above 2^30"),
        ("def recode(k):\n    return [1, 1]", "rebuilds 3, and not the scalar"),
        ("def recode(k):\n    return ['chain', '0+1']", "does not exist yet"),
        (
            "def recode(k):\n    return ['chain'] + [f'5*{i}' for i in range(9999)]",
            "over 4096 bits",
        ),
        ("def recode(k):\n    while True:\n        yield 0", "more than 16384 items"),
        ("#!/bin/sh\necho no luck >&2; exit 7", "no luck (it ended with exit status 7)"),
        ("#!/bin/sh\nyes nonsense", "'nonsense' is not a digit"),
        ("#!/bin/sh\nyes 1 | tr -d '\\n'", "1 MiB"),
        ("#!/no/such/interpreter", "cannot run"),
    ],
)
def test_a_broken_script_fails_its_own_row(ecbench, text, cause):
    mine = script(ecbench, text, "mine" if text.startswith("#!") else "mine.py")
    broken, other = counted(ecbench, [mine, "naf"], status=1)
    assert (broken["status"], other["status"]) == ("failed", "ok") and cause in broken["reason"]
    assert cause in ecbench("mul", "--curve", "P-256", "--algorithm", mine, 2**200, status=1).stderr


def test_a_script_that_never_answers_is_ended(ecbench):
    mine = script(ecbench, "#!/bin/sh\necho $$ > pid; exec sleep 600", "mine")
    *broken, other = counted(ecbench, mine, curves=["P-256", "P-192"], status=1) + counted(
        ecbench, "naf"
    )
    assert (
        all("no answer within 10 s" in row["reason"] for row in broken) and other["status"] == "ok"
    )
    with pytest.raises(ProcessLookupError):
        os.kill(int((ecbench.folder / "pid").read_text()), 0)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("__builtin_trap();", "signal"),
        ('fputs("too long", stderr); return -1;', "too long"),
        ("return 1 << 20;", "more than a list holds"),
    ],
)
def test_a_broken_c_function_is_a_failure(ecbench, body, cause):
    head = "#include <stdio.h>\n#include <ecbench/recode.h>\n"
    head += "int ecbench_recode(const ecbench_question* q, ecbench_item* list)"
    mine = library(ecbench, ecbench.write("mine.c", f"{head} {{ {body} }}"))
    assert cause in ecbench("recode", mine, 5, status=1).stderr


def test_a_file_that_is_no_script_is_refused(ecbench):
    assert "script:file=PATH" in ecbench.error("recode", "script", 5)
    assert "absent.py" in ecbench.error("recode", "script:file=absent.py", 5)
    ecbench.write("mine.c", "")
    assert "not executable" in ecbench.error("recode", "script:file=mine.c", 5)
    assert "twice" in ecbench.error("recode", f"{WNAF},w=3,w=4", 5)


def test_resume_notices_a_changed_script_and_reports_run_none(ecbench):
    mine = script(ecbench, "open('ran', 'w')\n" + BITS)
    run = (
        "run",
        ecbench.write(
            "a/cells.json", {"algorithms": mine.replace("=", "=../"), "measure": "counts"}
        ),
        "-o",
        "out.json",
    )
    ecbench(*run)
    ecbench(*run, "--resume")
    (ecbench.folder / "ran").unlink()
    ecbench("report", "out.json")
    ecbench("compare", "out.json", "out.json")
    ecbench("merge", "out.json", "-o", "merged.json")
    assert not (ecbench.folder / "ran").exists()
    script(ecbench, BITS)
    assert "config" in ecbench.error(*run, "--resume")


def test_a_script_runs_in_the_workers_of_ab_and_in_shards(ecbench):
    ecbench.write("a/mine.py", BITS)
    config = {"curves": ["secp160r1", "P-192"], "algorithms": "script:file=mine.py", "time": "1ms"}
    path = ecbench.write("a/cells.json", config)
    compared = ecbench.rows(
        "ab", path, "--base", BINARY, "--head", BINARY, "--threshold", 900, "--time", "1s"
    )
    assert [row["head"] > 0 for row in compared] == [True, True]
    shards = [ecbench.rows("run", path, "--shard", f"{i}/2") for i in (1, 2)]
    assert [row["status"] for rows in shards for row in rows] == ["ok", "ok"]


def test_readditions_save_what_depends_on_an_entry_alone(ecbench):
    systems = ["jacobian:add=add-2007-bl", "jacobian:add=add-2007-bl,readd=true"]
    plain, kept = counted(ecbench, "wnaf:w=5", coordinates=systems)
    assert plain["readditions"] == 0 and 30 < kept["readditions"] < kept["additions"] - 7
    assert [plain[name] - kept[name] for name in ("field_mul", "field_sqr")] == [
        kept["readditions"]
    ] * 2


def test_readditions_come_near_the_count_of_bernstein_and_lange(ecbench):
    rows = ecbench.rows("run", ROOT / "configs/bernstein-lange.yaml", "--count-samples", 200)
    assert min(row["cost"] for row in rows) == pytest.approx(1573.8, rel=0.03)


@pytest.mark.parametrize(
    ("curve", "system"),
    [("K-163", "lopez-dahab"), ("Ed25519", "extended"), ("secp160k1", "jacobian")],
)
def test_every_algorithm_is_right_with_readditions(ecbench, curve, system):
    rows, plain = (
        counted(
            ecbench,
            "all",
            curves=curve,
            coordinates=name,
            workloads="double-scalar",
            count_samples=2,
        )
        for name in (f"{system}:readd=true", f"{system}:add=auto")
    )
    assert "failed" not in {row["status"] for row in rows} and any(
        row["readditions"] for row in rows
    )
    lost = {
        row["algorithm"].split(":")[0]
        for row, twin in zip(rows, plain, strict=True)
        if row["status"] != twin["status"]
    }
    assert lost <= {"coz-ladder", "masked-split"}  # they need the compiled constant-time formulas


@pytest.mark.parametrize(
    ("algorithm", "density"),
    [
        ("fractional-window:points=3", "2/9"),
        ("fractional-window:points=7", "4/23"),
        ("fractional-window:points=8", "1/6"),
        ("wmof:w=4", "1/5"),
    ],
)
def test_the_densities_of_fractional_and_mof_windows(ecbench, algorithm, density):
    (row,) = ecbench.rows("analyze", algorithm, "--bits", 24, "--samples", 2000)
    assert row["density"] == density and row["fit_p_value"] > 1e-4


def test_a_regular_window_has_odd_digits_alone(ecbench):
    for k in (0, 1, 2, P256.n // 3, P256.n - 1):
        digits = ecbench.rows("recode", "regular-window:w=4", k)[0]["digits"][0][::-1]
        assert [digit % 2 for digit in digits] == [int(i % 4 == 0) for i in range(253)]
        assert sum(digit << i for i, digit in enumerate(digits)) % P256.n == k
