"""Public test vectors through `mul`, where their folder is present.

CURVE.txt holds lines `INPUT = RESULT`. By default each curve meets a share of the algorithms, on
coordinates and back ends that rotate; ECBENCH_ALL_VECTORS=1 runs every combination.
"""

import itertools
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from conftest import ROOT, SANITIZED

FOLDER = Path(os.environ.get("ECBENCH_VECTORS", ROOT.parent / "shared/vectors/mul"))
CURVES = sorted(path.stem for path in FOLDER.glob("*.txt"))
EVERYTHING = bool(os.environ.get("ECBENCH_ALL_VECTORS"))
SAMPLE = 3 if SANITIZED else 12

pytestmark = pytest.mark.skipif(not CURVES, reason=f"no vectors in {FOLDER}")


def vectors(curve):
    return [line.split(" = ") for line in (FOLDER / f"{curve}.txt").read_text().splitlines()]


def combinations(ecbench, curve):
    """Each supported (algorithm, coordinates, back end), by algorithm."""
    axes = ("--algorithm", "all", "--coordinates", "all", "--backend", "all")
    rows = ecbench.rows("run", "--dry-run", "--curve", curve, *axes)
    supported = [
        (row["algorithm"].split(":")[0], row["coordinates"], row["backend"])
        for row in rows
        # Lanes cannot check the table of a fresh point.
        if row["status"] == "ok" and (row["lanes"] == 1 or "check=true" not in row["algorithm"])
    ]
    return [list(group) for _, group in itertools.groupby(supported, key=lambda cell: cell[0])]


def check(ecbench, curve, combination, cases):
    algorithm, coordinates, backend = combination
    flags = ("--algorithm", algorithm, "--coordinates", coordinates, "--backend", backend)
    stdin = "".join(terms + "\n" for terms, _ in cases)
    done = ecbench("mul", "--curve", curve, *flags, "--input", "-", stdin=stdin, timeout=3000)
    assert done.stdout.split() == [point for _, point in cases], combination


@pytest.mark.parametrize("curve", CURVES)
def test_results(ecbench, curve):
    cases = [case for case in vectors(curve) if case[1] != "refused"]
    by_algorithm = combinations(ecbench, curve)
    assert len(by_algorithm) > 20
    work = [(("auto", "auto", "auto"), cases[:: 8 if SANITIZED else 1])]
    if EVERYTHING:
        work += [(combination, cases) for group in by_algorithm for combination in group]
    else:
        turn = CURVES.index(curve)
        stride = max(len(cases) // SAMPLE, 1)
        share = 8 if SANITIZED else 2
        for i, group in list(enumerate(by_algorithm))[turn % share :: share]:
            work.append((group[(5 * i + turn) % len(group)], cases[i % stride :: stride]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda job: check(ecbench, curve, *job), work))


@pytest.mark.parametrize("curve", CURVES)
def test_invalid_points_are_refused(ecbench, curve):
    for terms, result in vectors(curve):
        if result == "refused":
            assert ecbench("mul", "--curve", curve, *terms.split(), status=2).stdout == ""
