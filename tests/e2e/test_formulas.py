"""Formulas and coordinate systems from files and by name."""

import json
import os
import random
import shutil
from pathlib import Path

import pytest
from conftest import BINARY, ROOT, SANITIZED
from textbook import PrimeCurve

EXAMPLES = ROOT / "configs/formulas"
DOUBLING = (EXAMPLES / "doubling.txt").read_text(encoding="utf-8")
MIXED = (EXAMPLES / "compiled/mixed-add.txt").read_text(encoding="utf-8")
AS_DOUBLING = ["--coordinates", "jacobian", "--operation", "double"]
COUNTS = ["field_mul", "field_sqr", "constant_mul", "field_add", "field_inv"]
TINY = PrimeCurve("tiny", p=101, a=98, b=6, gx=0, gy=39, n=109)


def verdict(ecbench, text, *flags, status=0):
    ecbench.write("mine.txt", text)
    return ecbench.rows("formula", "mine.txt", *(flags or AS_DOUBLING), status=status)[0]


def products(ecbench, curve, coordinates, lines, *flags):
    arguments = ["--curve", curve, "--coordinates", coordinates, *flags, "--input", "-"]
    return ecbench("mul", *arguments, stdin="\n".join(lines)).stdout.split()


def run(ecbench, coordinates, *flags, status=0):
    arguments = ["--coordinates", coordinates, "--measure", "counts", *flags]
    return ecbench.rows("run", *arguments, status=status)[0]


def test_a_formula_is_checked_and_counted(ecbench):
    row = verdict(ecbench, DOUBLING)
    assert (row["status"], row["curve"], row["unified"]) == ("ok", "P-256", None)
    assert [row[name] for name in COUNTS] == [4, 4, 0, 10, 0]
    assert row["temporaries"] == 5
    padded = verdict(ecbench, DOUBLING + "compute unused = b X1^3 / 2 + 1/Y1")
    assert [padded[name] for name in COUNTS] == [5, 5, 1, 12, 1]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("8 YY", "4 YY", "wrong y"), ("2 S", "S", "wrong x and y"), ("2 Y1 Z1", "0", "zero")],
)
def test_a_wrong_formula_fails_wherever_it_is_used(ecbench, old, new, cause):
    row = verdict(ecbench, DOUBLING.replace(old, new), status=1)
    assert row["status"] == "failed" and cause in row["reason"]
    assert run(ecbench, "jacobian:double=mine.txt", status=1)["reason"] == row["reason"]
    done = ecbench(
        "mul", "--curve", "P-256", "--coordinates", "jacobian:double=mine.txt", 1, status=1
    )
    assert cause in done.stderr and not done.stdout


def test_a_formula_that_is_right_only_for_z_of_one_must_say_so(ecbench):
    text = DOUBLING.replace("Z1^2", "1")
    assert verdict(ecbench, text, status=1)["status"] == "failed"
    assert verdict(ecbench, "assume Z1=1\n" + text)["restriction"] == "Z1=1"
    row = run(ecbench, "jacobian:double=mine.txt", status=None)
    assert row["status"] == "unsupported" and "Z1=1" in row["reason"]


def test_assumptions_pick_the_curve_or_rule_it_out(ecbench):
    for text in (DOUBLING, DOUBLING.replace("assume a = -3", "appliesto jacobian-3")):
        row = verdict(ecbench, text, *AS_DOUBLING, "--curve", "secp256k1")
        assert row["status"] == "unsupported" and "a = -3" in row["reason"]
    assert ecbench.rows("formula", "dbl-2009-l", *AS_DOUBLING)[0]["curve"] == "secp256k1"
    assert run(ecbench, "jacobian-0", status=None)["status"] == "unsupported"
    assert run(ecbench, "Jacobian-3")["interpreted"] is False


@pytest.mark.parametrize(
    "definition", ["k = 8", "k/2 = 4", "1 = 8/k", "11 - k = -a", "(k/4)^2 = 4"]
)
def test_a_parameter_is_solved_for(ecbench, definition):
    text = f"assume {definition}\nparameter k\n" + DOUBLING.replace("8 YY", "k YY")
    assert verdict(ecbench, text)["status"] == "ok"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("compute A = (X1 + Y1", "expected ')'"),
        ("compute A = X1 +", "the line ends"),
        ("compute A = X1^Y1", "exponent"),
        ("compute A = X1^999", "from 1 to 64"),
        ("compute A = X1 \u2212 Y1", "ASCII"),
        ("compute A + 1 = X1", "one name"),
        ("compute A = X2", "'X2' is not defined"),
        ("compute A = A", "'A' is not defined"),
        ("compote A = X1", "compute"),
        ("parameter k\ncompute A = k", "no assume line"),
        ("compute A = " + "(" * 5000, "limit of 1000"),
    ],
    ids=lambda value: value[:20],
)
def test_an_error_names_the_file_the_line_and_the_cause(ecbench, line, cause):
    ecbench.write("mine.txt", f"source mine\n\n{line}\n{DOUBLING}")
    message = ecbench.error("formula", "mine.txt", *AS_DOUBLING)
    assert "mine.txt:3:" in message and cause in message


def test_limits_and_wrong_names_are_refused(ecbench):
    def refusal(coordinates):
        return ecbench.error("run", "--coordinates", coordinates)

    ecbench.write("large", DOUBLING + "\n" * 70000)
    ecbench.write("long", DOUBLING + "compute X3 = X3 + 0\n" * 2000)
    ecbench.write("short", DOUBLING.replace("Z3", "Z"))
    assert "64 KiB" in refusal("jacobian:double=large")
    assert "2000 operations" in refusal("jacobian:double=long")
    assert "without computing Z3" in refusal("jacobian:double=short")
    assert "dbl-2001-b" in refusal("jacobian:double=dbl-2001")
    assert "'double'" in refusal("jacobian:duoble=dbl-2001-b")
    assert "absent.txt" in refusal("jacobian:add=absent.txt")
    assert "only projective" in refusal("jacobian:complete=true")
    assert "xz" in refusal("jacobian:ladder=short")
    assert "variables" in refusal("./nowhere")
    done = ecbench("formula", "short", "dbl-2001-b", *AS_DOUBLING, "--format", "json", status=2)
    assert [row["status"] for row in json.loads(done.stdout)["results"]] == ["failed", "ok"]


def test_a_file_reads_the_same_as_editors_save_it(ecbench):
    saved = "\ufeff" + DOUBLING.replace(" ", "\t").replace("\n", " \r\n").strip()
    assert verdict(ecbench, saved)["description"] == verdict(ecbench, DOUBLING)["description"]


def test_every_named_formula_is_right_and_has_its_published_cost(ecbench):
    rows = ecbench.rows("list", "formulas")
    assert all(row["status"] == "ok" and row["source"] and not row["restriction"] for row in rows)
    named = {(row["coordinates"], row["name"]): row for row in rows}
    assert len(named) == len(rows) > 70
    for key, cost in {
        ("jacobian", "dbl-2001-b"): [3, 5, 0],
        ("jacobian", "dbl-2007-bl"): [1, 8, 1],
        ("jacobian", "dbl-2009-l"): [2, 5, 0],
        ("jacobian", "add-2007-bl"): [11, 5, 0],
        ("jacobian", "madd-2007-bl"): [7, 4, 0],
        ("jacobian", "tpl-2007-bl"): [5, 10, 1],
        ("jacobian", "tpl-2007-bl-2"): [7, 7, 0],
        ("modified-jacobian", "dbl-2009-bl"): [3, 5, 0],
        ("projective", "add-2016-rcb"): [12, 0, 5],
        ("projective", "madd-2016-rcb"): [11, 0, 5],
        ("projective", "dbl-2016-rcb"): [8, 3, 5],
        ("extended", "add-2008-hwcd-4"): [8, 0, 0],
        ("extended", "tpl-2015-c"): [11, 3, 1],
        ("xz", "mladd-1987-m"): [5, 4, 1],
    }.items():
        assert [named[key][name] for name in COUNTS[:3]] == cost, key
    assert named["projective", "add-2016-rcb"]["unified"] is True
    assert named["extended", "add-2008-hwcd-4"]["unified"] is False


def test_named_formulas_multiply(ecbench):
    """Each cell checks itself against the reference, on the edge scalars too."""
    rows = ecbench.rows("list", "formulas")
    fives = f"script:file={ROOT}/examples/scripts/two_three_five.py"
    algorithms = {"triple": "double-base", "quintuple": fives, "add": "naf-rtl"}
    experiments = [
        {
            "curves": row["curve"],
            "coordinates": f"{row['coordinates']}:{row['operation']}={row['name']}",
            "algorithms": "montgomery-ladder"
            if row["coordinates"] == "xz"
            else algorithms.get(row["operation"], "naf"),
        }
        for row in (random.Random(1).sample(rows, 8) if SANITIZED else rows)
    ]
    ecbench.write("all.json", {"measure": "counts", "count_samples": 1, "experiments": experiments})
    results = ecbench.rows("run", "all.json")
    assert len(results) == len(experiments)
    assert [row["id"] for row in results if row["status"] != "ok" or not row["interpreted"]] == []


def test_rows_count_the_formulas_that_ran(ecbench):
    def row(coordinates):
        return run(ecbench, coordinates, "--algorithm", "naf")

    compiled, traded = row("jacobian"), row("jacobian:double=DBL-2001-B")
    assert (
        traded["coordinates"] == "jacobian:double=dbl-2001-b"
        and traded["coordinates"] in traded["id"]
    )
    assert (compiled["interpreted"], traded["interpreted"]) == (False, True)
    assert traded["field_mul"] == compiled["field_mul"] - compiled["doublings"]
    assert traded["field_sqr"] == compiled["field_sqr"] + compiled["doublings"]
    same = row(
        f"jacobian:double={EXAMPLES}/compiled/double-3.txt,mixed-add={EXAMPLES}/compiled/mixed-add.txt"
    )
    for name in [
        "doublings",
        "additions",
        "mixed_additions",
        "field_mul",
        "field_sqr",
        "field_add",
    ]:
        assert same[name] == compiled[name], name
    assert row("jacobian:triple=tpl-2007-bl")["interpreted"] is False


def with_hidden_failure(addition):
    """By Fermat, Z3 is as before unless the points have one x, and then it is 1."""
    return addition + f"compute Z3 = Z3 + 1 - (h^10)^{(TINY.p - 1) // 10}\n"


@pytest.mark.parametrize(
    "coordinates",
    [
        "jacobian:double=dbl-2001-b,add=add-2007-bl,mixed-add=madd-2007-bl,triple=tpl-2007-bl-2",
        "jacobian:mixed-add=hidden.txt",
        "projective:complete=true",
        "affine:double=tangent,add=chord,mixed-add=chord,triple=tpl-2006-cjlm",
        "xyzz:double=dbl-2008-s-2,mixed-add=add-2008-s",
        "w12/",
    ],
)
def test_every_algorithm_is_right_on_every_pair_of_a_tiny_curve(ecbench, coordinates):
    shutil.copytree(EXAMPLES / "w12", ecbench.folder / "w12")
    ecbench.write("hidden.txt", with_hidden_failure(MIXED))
    curve = ecbench.write("tiny.json", TINY.entry())
    points = [TINY.text(k) for k in range(TINY.n)]
    names = [row["name"] for row in ecbench.rows("list", "algorithms")]
    names = random.Random(coordinates).sample(names, 3 if SANITIZED else 12)
    if os.environ.get("ECBENCH_SAMPLE") == "all":
        names = [row["name"] for row in ecbench.rows("list", "algorithms")]
    sums = [(k, m, l) for k in range(TINY.n) for m, l in [(1, k), (1, -k), (-1, 1), (0, 1), (k, 3)]]
    lines = "\n".join(f"{k} G {l % TINY.n} {points[m]}" for k, m, l in sums)
    for name in ["signed-window", "montgomery-ladder", "shamir", "double-base", *names]:
        flags = ["mul", "--curve", curve, "--algorithm", name, "--input", "-", "--coordinates"]
        done = ecbench(*flags, coordinates, stdin=lines, status=None)
        if done.returncode == 2 and name in names:  # it needs a file, a curve or a capability
            assert name == "coz-ladder" or ecbench(*flags, "projective", stdin=lines, status=2)
            continue
        assert done.stdout.split() == [points[(k + l * m) % TINY.n] for k, m, l in sums], name


def test_a_ladder_that_fails_at_x_of_zero_stays_right(ecbench):
    ecbench.write(
        "product.txt",
        "compute X4 = Z1 ((X2 X3 - a Z2 Z3)^2 - 4 b Z2 Z3 (X2 Z3 + X3 Z2))\n"
        "compute Z4 = X1 (X2 Z3 - X3 Z2)^2\n",
    )
    curve = ecbench.write("tiny.json", TINY.entry())
    lines = [f"{k} {TINY.text(m)}" for k in range(TINY.n) for m in (0, 1, 2)]
    expected = [TINY.text(k * m % TINY.n) for k in range(TINY.n) for m in (0, 1, 2)]
    assert products(ecbench, curve, "xz:add=product.txt", lines) == expected


def test_complete_formulas_are_constant_time_and_others_are_not(ecbench):
    def row(coordinates):
        return run(ecbench, coordinates, "--algorithm", "montgomery-ladder")

    assert row("projective:complete=true")["constant_time"] is True
    assert row("jacobian:double=dbl-2001-b")["constant_time"] is False
    assert run(ecbench, "projective:complete=true", "--curve", "Ed25519")["form"] == "weierstrass"


def edwards_folder(ecbench):
    """((X : Z), (Y : T)), which has two scales, and an ordinary neutral element."""
    ecbench.write("twisted/coordinates", "satisfying a*x^2+y^2 == 1+d*x^2*y^2")
    variables = "".join(f"variable {name}\n" for name in "XZYT")
    ecbench.write("twisted/pairs/variables", variables + "satisfying x = X/Z\nsatisfying y = Y/T")
    steps = [
        "u = X1 T1",
        "v = Y1 Z1",
        "X3 = 2 u v",
        "Z3 = a u^2 + v^2",
        "Y3 = v^2 - a u^2",
        "T3 = 2 (Z1 T1)^2 - Z3",
    ]
    ecbench.write("twisted/pairs/doubling/one", "".join(f"compute {step}\n" for step in steps))
    steps = [
        "z = Z1 Z2 T1 T2",
        "t = d X1 X2 Y1 Y2",
        "X3 = X1 Y2 Z2 T1 + X2 Y1 Z1 T2",
        "Z3 = z + t",
        "Y3 = Y1 Y2 Z1 Z2 - a X1 X2 T1 T2",
        "T3 = z - t",
    ]
    ecbench.write("twisted/pairs/addition/one", "".join(f"compute {step}\n" for step in steps))
    return "twisted/pairs"


def test_a_folder_is_a_coordinate_system(ecbench):
    shutil.copytree(EXAMPLES / "w12", ecbench.folder / "w12")
    lines = ["0 G", "1 G", "-1 G", "0xfedcba9876543210fedcba9876543210 G", "5 G -5 G", "7 G 7 G"]
    for curve, folder in [
        ("secp256k1", "w12"),
        ("Curve25519", "w12"),
        ("Wei25519", edwards_folder(ecbench)),
    ]:
        assert products(ecbench, curve, folder, lines) == products(ecbench, curve, "auto", lines)
    row = run(ecbench, "w12")
    assert (
        row["coordinates"] == "w12:double=tangent,add=chord,mixed-add=chord" and row["interpreted"]
    )
    assert run(ecbench, row["coordinates"])["field_mul"] == row["field_mul"]
    assert run(ecbench, "w12", "--curve", "K-163", status=None)["status"] == "unsupported"
    row = ecbench.rows("formula", "twisted/pairs/addition/one")[0]
    assert (row["status"], row["curve"], row["unified"]) == ("ok", "Ed25519", True)

    ecbench.write("w12/doubling/other", DOUBLING)
    assert "other is wrong" in run(ecbench, "w12", status=1)["reason"]
    ecbench.write("w12/variables", "variable X\nvariable Y\nsatisfying x = X/Z\nsatisfying y = Y")
    assert "variables:3: 'x' is no variable" in ecbench.error("run", "--coordinates", "w12")


def test_a_config_finds_its_files_in_every_process_and_notices_a_change(ecbench):
    ecbench.write("study/my formulas/Mine.txt", DOUBLING)
    config = ecbench.write(
        "study/run.yaml",
        "algorithms: naf\ntime: 2ms\ncoordinates:\n"
        "  - {name: jacobian, double: [my formulas/Mine.txt, dbl-2001-b]}\n"
        "  - jacobian: double=dbl-2001-b\n",
    )
    rows = ecbench.rows("run", config, "-o", "out.json")
    assert [row["id"].split("naf/")[1] for row in rows] == [
        "jacobian:double=my formulas/Mine.txt/auto",
        "jacobian:double=dbl-2001-b/auto",
    ]
    assert ecbench.rows("run", config, "-o", "out.json", "--resume") == rows
    paired = ecbench.rows("ab", config, "--base", BINARY, "--head", BINARY, "--threshold", 900)
    assert len(paired) == 2 and all(row["ratio"] for row in paired)

    ecbench.write("study/my formulas/Mine.txt", DOUBLING + "compute unused = X1 Y1\n")
    assert ecbench.error("run", config, "-o", "out.json", "--resume")


@pytest.mark.skipif("ECBENCH_EFD" not in os.environ, reason="set ECBENCH_EFD to the database")
def test_every_formula_of_the_database_is_right(ecbench):
    kinds = {"addition", "doubling", "tripling", "ladder", "diffadd"}
    files = [
        path
        for path in Path(os.environ["ECBENCH_EFD"]).glob("*/*/*/*")
        if path.parent.name in kinds and not path.suffix
    ]
    rows = ecbench.rows("formula", *files)
    assert len(rows) > 200 and [row["name"] for row in rows if row["status"] != "ok"] == []
