"""Inputs of the kinds that have broken other libraries and benchmark tools."""

import csv
import html
import json
import resource
import signal
import subprocess

import pytest
from conftest import BINARY, SANITIZED
from textbook import P256, SMALL, PrimeCurve

N = P256.n
COUNTS = ("--measure", "counts")


def run_limited(ecbench, kind, amount, *arguments):
    def restrict():
        if kind != resource.RLIMIT_AS or not SANITIZED:
            resource.setrlimit(kind, (amount, amount))

    options = {"cwd": ecbench.folder, "capture_output": True, "text": True}
    return subprocess.run([BINARY, *arguments], preexec_fn=restrict, check=False, **options)


def test_edge_scalars_and_coinciding_points_in_every_algorithm(ecbench):
    scalars = [0, 1, 2, N - 2, N - 1, 255, 2**256 - 1, N, 4 * N, N + 5, -1, 2**200, 6, 6]
    cases = [(f"{k}", k) for k in scalars] + [("77 00", 0), ("77 00 5 00", 0)]
    for s, t in [(1, 1), (1, -1), (1, 3), (1, -3), (3, 1), (3, -1)]:
        for k, m in [(3, 2), (N // 3, N // 7)]:
            cases.append((f"{k} {P256.text(s)} {m} {P256.text(t)}", k * s + m * t))
    ecbench.write("in.txt", "\n".join(line for line, _ in cases))
    expected = [P256.text(product) for _, product in cases]
    names = {row["name"] for row in ecbench.rows("list", "algorithms")}
    for name in sorted(names - {"glv", "glv-sac", "tnaf", "halve-and-add", "rule", "script"}):
        flags = ("--curve", "P-256", "--algorithm", name, "--batch", len(scalars))
        assert ecbench("mul", *flags, "--input", "in.txt").stdout.split() == expected, name


@pytest.mark.parametrize("algorithm", ["naf", "mof", "complementary", "wnaf:w=5", "signed-window"])
@pytest.mark.parametrize("k", [255, 2**256 - 1], ids=["8 ones", "256 ones"])
def test_a_signed_recoding_keeps_its_last_carry(ecbench, algorithm, k):
    (row,) = ecbench.rows("recode", algorithm, k)
    radix = int(row["radix"])
    assert sum(digit * radix**i for i, digit in enumerate(reversed(row["digits"][0]))) == k


# Curves 8 and 1 of the WAP WTLS specification: an order of two limbs, whose halves take one.
WTLS_8 = PrimeCurve("8", p=2**112 - 537, a=0, b=3, gx=1, gy=2, n=0x100000000000001ECEA551AD837E9)
WTLS_1 = {
    "poly": [113, 9, 0],
    "a": 1,
    "b": 1,
    "gx": 0x1667979A40BA497E5D5C270780617,
    "gy": 0xF44B4AF1ECC2630E08785CEBCC15,
    "n": 0xFFFFFFFFFFFFFFFDBF91AF6DEA73,
}


@pytest.mark.parametrize(("curve", "algorithm"), [(WTLS_8.entry(), "glv"), (WTLS_1, "tnaf")])
def test_an_endomorphism_on_a_curve_of_113_bits(ecbench, curve, algorithm):
    ecbench.write("curve.json", curve)
    ecbench.write("in.txt", "\n".join(str(curve["n"] // i - 1) for i in range(1, 20)))
    mul = ("mul", "--curve", "curve.json", "--input", "in.txt", "--algorithm")
    assert ecbench(*mul, algorithm).stdout == ecbench(*mul, "double-and-add").stdout


def test_a_point_of_order_2_is_refused(ecbench):
    assert "subgroup" in ecbench.error("mul", "--curve", "K-163", 1, "04" + "0" * 83 + "1")


def test_the_keys_n_and_y_stay_text(ecbench):
    field = f"field: {{type: Prime, p: {SMALL.p}}}\nparams: {{a: {SMALL.a}, b: {SMALL.b}}}\n"
    ecbench.write("y.yaml", f"{field}generator: {{x: {SMALL.gx}, y: {SMALL.gy}}}\norder: {SMALL.n}")
    ecbench.write("n.yaml", "\n".join(f"{key}: {value}" for key, value in SMALL.entry().items()))
    for name in ("y.yaml", "n.yaml"):
        assert ecbench("mul", "--curve", name, 9).stdout.strip() == SMALL.text(9)


def test_a_whole_number_that_a_program_wrote_as_a_real(ecbench):
    ecbench.write("c.json", {"algorithms": {"name": "comb", "w": 4.0}, "batch": 1e3})
    (row,) = ecbench.rows("run", "c.json", "--dry-run")
    assert row["id"] == "fixed-base/P-256/comb:w=4/auto/auto/batch=1000"


def test_a_no_break_space_is_named(ecbench):
    ecbench.write("c.yaml", "seed: 1\nname:\u00a0a\ncurves: P-256")
    message = ecbench.error("run", "c.yaml")
    assert "c.yaml:2:" in message and "no-break space" in message


def test_a_spreadsheets_failed_cell_is_no_comment(ecbench):
    ecbench.write("k.csv", "5\n#N/A\n7\n")
    ecbench.write("c.yaml", "scalars: {file: k.csv}")
    for command in (("mul", "--curve", "P-256", "--input", "k.csv"), ("run", "c.yaml")):
        assert "k.csv:2: '#N/A'" in ecbench.error(*command)


NESTED_ANCHORS = "".join(f"k: &a{i} {{" for i in range(60)) + f"k: [{'1,' * 99_000}]" + "}" * 60


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (NESTED_ANCHORS, "200000 nodes"),
        (f"curves: {{p: {2**44497 - 1:#x}, a: 1, b: 1, gx: 1, gy: 1, n: 7}}", "limit of 1024"),
        ("curves: {poly: [999999, 1, 0], a: 1, b: 1, gx: 1, gy: 1, n: 7}", "limit of 1024"),
        ("seed: 1e999999999", "65536 bits"),
    ],
    ids=["anchors", "prime field", "binary field", "integer"],
)
def test_a_limit_is_refused_under_a_memory_cap(ecbench, text, cause):
    done = run_limited(ecbench, resource.RLIMIT_AS, 10**9, "run", ecbench.write("c.yaml", text))
    assert done.returncode == 2 and cause in done.stderr, done.stderr


def test_a_result_file_over_its_limit_is_refused_unread(ecbench):
    with open(ecbench.write("r.json", ""), "w") as file:
        file.truncate(513 << 20)
    assert "limit of 512 MiB" in ecbench.error("report", "r.json")


def test_without_a_memory_limit_the_machines_memory_sets_one(ecbench):
    (row,) = ecbench.rows("run", "--curve", "P-521", "--algorithm", "m-ary:d=18", *COUNTS, status=2)
    assert row["status"] == "unsupported" and "memory" in row["reason"]


def test_one_sample_has_no_spread(ecbench):
    (row,) = ecbench.rows("analyze", "naf", "--bits", 8, "--samples", 1)
    assert row["sample_mean"] is not None and row["sample_variance"] is None


def test_an_experiments_name_stays_text_from_the_config_to_the_report(ecbench):
    names = ['a,"b"', "=1+1", "50%_&", "<b>x</b>"]
    ecbench.write("c.json", {"experiments": [{"name": name} for name in names]})
    ecbench("run", "c.json", *COUNTS, "-o", "r.csv")
    with open(ecbench.folder / "r.csv", newline="") as file:
        assert [row["experiment"] for row in csv.DictReader(file)][1] == "'=1+1"
    assert [row["experiment"] for row in ecbench.rows("report", "r.csv")] == names
    page = ecbench("report", "r.csv", "--format", "html").stdout
    assert "<b>x" not in page and all(name in html.unescape(page) for name in names)


def test_ctrl_c_outside_a_sweep_exits_with_130():
    command = [BINARY, "mul", "--curve", "P-256", "--input", "-"]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as mul:
        print(1, file=mul.stdin, flush=True)
        assert mul.stdout.readline().strip() == P256.text(1)
        mul.send_signal(signal.SIGINT)
        assert mul.wait() == 130


def test_a_sweep_that_filled_the_disk_resumes(ecbench):
    ecbench.write("c.json", {"curves": SMALL.entry(), "algorithms": "comb", "batch": [1, 2, 3, 4]})
    run = ("run", "c.json", *COUNTS, "-o", "r.json")
    whole = ecbench.rows(*run)
    old = (ecbench.folder / "r.json").read_text()
    done = run_limited(ecbench, resource.RLIMIT_FSIZE, len(old) // 2, *run, "--format", "json")
    assert done.returncode == 2 and "cannot write" in done.stderr
    assert json.loads(done.stdout)["results"] == whole
    kept = json.loads((ecbench.folder / "r.json").read_text())["results"]
    assert kept and all(row in whole for row in kept)
    assert ecbench.rows(*run, "--resume") == whole


def test_a_build_compared_with_itself_never_regresses(ecbench):
    run = ("run", "--curve", "secp160r1", "--algorithm", "wnaf", "--algorithm", "comb")
    ecbench(*run, "--measure", "counts,memory", "-o", "base.json")
    for _ in range(20):
        ecbench(*run, "--measure", "counts,memory", "-o", "head.json")
        ecbench("compare", "base.json", "head.json")
