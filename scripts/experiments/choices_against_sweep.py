#!/usr/bin/env python3
"""Times the choices of `auto` and `advise` against the best row of a sweep, on seeded cells.

Exits with 1 unless each is within 7% of the best in 19 cells of 20, and never 15% off.
"""

import argparse
import json
import math
import random
import re
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
NEAR, FAR, SHARE_NEAR = 1.07, 1.15, 0.95
LARGEST_TABLE = 16 << 20  # that `auto` and `advise` take unasked
LEADING_ALGORITHMS, FINALISTS = 3, 5
RUNS = 3  # of the finalists, since one placement in memory can slow a row throughout a run
Row = dict[str, Any]
Choice = tuple[str, str, str]  # algorithm, coordinates and back end

SMALL_CURVES = {
    "small-63": "{p: 7750480736771433907, a: -3, b: 902, G: '(1, 30)', n: 7750480739771986651}",
    "secp128r1": "{p: 0xfffffffdffffffffffffffffffffffff, a: -3,"
    " b: 0xe87579c11079f43dd824993c2cee5ed3, n: 0xfffffffe0000000075a30d1b9038a115,"
    " G: '(0x161ff7528b899b2d0c28607ca52c5b86, 0xcf5ac8395bafeb13c02da292dded7a83)'}",
}
SMALL_BITS = {"small-63": 63, "secp128r1": 128}
FAMILIES = [
    [*SMALL_CURVES, "secp160r1", "P-192", "brainpoolP192r1", "P-224"],
    ["P-256", "SM2", "brainpoolP256r1", "Stark", "FRP256v1", "Wei25519"],
    ["brainpoolP320r1", "P-384", "brainpoolP384r1", "brainpoolP512r1", "P-521"],
    ["secp160k1", "secp192k1", "secp256k1", "BN254", "Pallas", "BLS12-381", "BLS12-377"],
    ["Ed25519", "Curve1174", "Jubjub", "BabyJubjub", "Bandersnatch", "Curve41417", "Ed448"],
    ["Curve25519", "Curve448", "M-511"],
    ["K-163", "K-233", "K-283", "K-409", "K-571"],
    ["B-163", "B-233", "B-283", "B-409", "B-571"],
]
AXES: dict[str, dict[str, list[int]]] = {
    "variable-base": {"batch": [1, 1, 1, 2, 5, 12, 32]},
    "fixed-base": {"batch": [1, 1, 6, 24, 64, 256]},
    "double-scalar": {"batch": [1, 1, 1, 3, 8, 16]},
    "fixed-double-scalar": {"batch": [1, 1, 1, 4, 16]},
    "multi-scalar": {"terms": [3, 6, 12, 24, 50, 100, 300, 1000, 3000]},
    "fixed-multi-scalar": {"terms": [3, 8, 20, 64, 200]},
}
LIMITS = [16 << 10, 64 << 10, 256 << 10, 2 << 20, None]  # of memory, where there are fixed points


@dataclass
class Cell:
    curve: str
    workload: str
    axes: dict[str, int]
    memory: int | None

    def __str__(self) -> str:
        axes = "".join(f", {name} {value}" for name, value in self.axes.items())
        return f"{self.curve} {self.workload}{axes}" + (f", {self.memory} B" if self.memory else "")


def draw(seed: int, count: int) -> list[Cell]:
    rng = random.Random(seed)
    cells = []
    for i in range(count):
        workload = list(AXES)[i % len(AXES)]
        axes = {name: rng.choice(values) for name, values in AXES[workload].items()}
        memory = rng.choice(LIMITS) if workload.startswith("fixed") else None
        if memory is not None:
            memory = max(memory, 4096 * axes.get("terms", 1))
        cells.append(Cell(rng.choice(rng.choice(FAMILIES)), workload, axes, memory))
    return cells


def around(middle: float, reach: int, least: int = 2, most: int = 16) -> list[int]:
    centre = min(max(round(middle), least), most)
    return list(range(max(centre - reach, least), min(centre + reach, most) + 1))


def swept_algorithms(cell: Cell, bits: int) -> list[Row]:
    """Every algorithm that has been seen near the top, at the widths around its best."""
    terms = cell.axes.get("terms", 2 if "double" in cell.workload else 1)
    points = (cell.memory or LARGEST_TABLE) / (bits / 4) / cell.axes.get("terms", 1)
    narrow = around(math.log2(bits) - 3, 1)
    rows = around(math.log2(points * 16 / bits) - 1, 1, least=1)
    wide = around(math.log2(points), 1)
    flags = {"affine": [True, False]}
    if cell.workload in ("fixed-base", "fixed-multi-scalar"):
        buckets = around(math.log2(terms * bits) - 5, 1)
        algorithms: list[Row] = [{"name": "signed-table", "w": rows}]
        algorithms += [
            {"name": "wnaf", "w": 5},
            {"name": "straus", "w": wide},
            {"name": "bgmw", "w": buckets, **flags},
        ]
        if terms == 1 and cell.memory:
            combs = [(around(math.log2(points / v) - 0.5, 0)[0], v) for v in (1, 2, 4, 8)]
            algorithms += [{"name": "comb", "w": w, "v": v} for w, v in combs]
            algorithms += [{"name": "signed-comb", "w": min(w + 1, 16), "v": v} for w, v in combs]
        if terms > 1:
            algorithms += [{"name": "pippenger", **flags}]
        return [*algorithms, {"name": "tnaf", "w": [7, 8]}] if terms <= 20 else algorithms
    if cell.workload == "fixed-double-scalar":
        return [
            {"name": "interleave", "w": wide, "w2": narrow, **flags},
            {"name": "glv", "w": wide, "w2": narrow[1]},
            {"name": "split", "w": rows[1:], "w2": narrow[:2], "second": ["tnaf", "signed-window"]},
            {"name": "split", "w": rows[1:], "w2": narrow[1], "second": ["wnaf", "glv"]},
            {"name": "straus", "w": narrow},
        ]
    algorithms = []
    if terms > 2:
        buckets = around(math.log2(terms) * 0.8, 2)
        algorithms += [{"name": "pippenger", "w": buckets}, {"name": "bos-coster"}]
        algorithms += [{"name": "pippenger", "w": buckets[1:4], "affine": False}]
    if terms <= 100:
        algorithms += [{"name": ["straus", "tnaf"], "w": narrow}]
    if terms <= 12:
        nafs = "wnaf" if terms == 1 else "interleave"
        algorithms += [
            {"name": nafs, "w": narrow, **flags},
            {"name": nafs, "w": narrow[1], "affine": True, "fused": True},
        ]
        algorithms += [{"name": ["glv", "halve-and-add"], "w": narrow}]
    if terms <= 2:
        algorithms += [{"name": "signed-window", "w": narrow, "glv": [True, False]}]
        algorithms += [{"name": ["jsf5", "lookahead"] if terms == 2 else ["yao", "double-base"]}]

    return algorithms


def choice_of(row: Row) -> Choice:
    return row["algorithm"], row["coordinates"], row["backend"]


class Bench:
    def __init__(self, ecbench: Path, folder: Path, log: Path | None) -> None:
        self.ecbench, self.folder, self.log = ecbench, folder, log
        units = self.rows(
            "run", "--backend", "avx512", "--backend", "avx2", "--backend", "auto", "--dry-run"
        )
        self.lanes = [row["backend"] for row in units if row["lanes"] > 1][:1]  # the widest
        self.bits = {row["name"]: row["bits"] for row in self.rows("list", "curves")} | SMALL_BITS
        for name, text in SMALL_CURVES.items():
            (folder / f"{name}.yaml").write_text(text)

    def rows(self, *arguments: object) -> list[Row]:
        command = [str(word) for word in (self.ecbench, *arguments, "--quiet", "--format", "json")]
        done = subprocess.run(command, capture_output=True, check=True)
        return [
            row for row in json.loads(done.stdout)["results"] if row.get("status", "ok") == "ok"
        ]

    def flags(self, cell: Cell) -> list[object]:
        curve = self.folder / f"{cell.curve}.yaml" if cell.curve in SMALL_CURVES else cell.curve
        axes = [word for name, value in cell.axes.items() for word in (f"--{name}", value)]
        return ["--curve", curve, "--workload", cell.workload, *axes]

    def run(self, cell: Cell, config: Row, *flags: str) -> list[Row]:
        path = self.folder / "sweep.json"
        limit = cell.memory or 4 * LARGEST_TABLE
        path.write_text(json.dumps({"measure": ["time"], "max_memory": limit, **config}))
        return self.rows("run", path, *self.flags(cell), *flags)

    def plans(self, cell: Cell, **config: object) -> list[Row]:
        rows = self.run(cell, {"measure": ["time", "memory"], **config}, "--dry-run")
        return [row for row in rows if row["static_table_bytes"] <= LARGEST_TABLE]

    def ratios(self, cell: Cell, choices: set[Choice], time: str) -> dict[Choice, float]:
        """The cycles of each over those of the best, timed side by side, from the best."""
        keys = ("algorithms", "coordinates", "backends")
        experiments = [dict(zip(keys, choice, strict=True)) for choice in sorted(choices)]
        rows = self.run(cell, {"experiments": experiments, "time": time})
        rows.sort(key=lambda row: row["ratio"])
        if self.log:
            with self.log.open("a") as log:
                print(json.dumps({"cell": vars(cell), "time": time, "rows": rows}), file=log)
        return {choice_of(row): row["ratio"] / rows[0]["ratio"] for row in rows}

    def first_choices(self, cell: Cell) -> set[Choice]:
        """Many algorithms, each in the few systems that could suit it."""
        naf = self.plans(cell, algorithms="naf")[0]
        algorithms = swept_algorithms(cell, self.bits[cell.curve])
        backends = [naf["backend"], *(self.lanes if max(cell.axes.values()) > 1 else [])]
        plans = self.plans(cell, algorithms=algorithms, backends=backends)
        plans += self.plans(cell, algorithms=algorithms, backends=backends, coordinates="extended")
        adding = ["pippenger", "bgmw", *(["signed-table"] if cell.axes.get("batch", 1) > 1 else [])]
        if on_chords := [entry for entry in algorithms if entry["name"] in adding]:
            plans += self.plans(cell, algorithms=on_chords, backends=backends, coordinates="xyzz")
        if cell.workload in ("variable-base", "double-scalar"):
            plans += self.plans(
                cell, algorithms="montgomery-ladder", backends=backends, coordinates="xz"
            )
        return set(map(choice_of, plans))

    def sweep(self, cell: Cell) -> list[Choice]:
        """The finalists, once the leading algorithms have run in every system."""
        first = self.ratios(cell, self.first_choices(cell), "1ms")
        near = [choice for choice, ratio in first.items() if ratio < FAR]
        leaders: dict[str, str] = {}
        for algorithm, _, _ in near:
            leaders.setdefault(algorithm.partition(":")[0], re.sub(r",coz=\w+", "", algorithm))
        algorithms = list(leaders.values())[:LEADING_ALGORITHMS]
        backends = sorted({backend for _, _, backend in near})
        plans = self.plans(cell, algorithms=algorithms, coordinates="all", backends=backends)
        choices = {choice_of(row) for row in plans if row["coordinates"] != "affine"}
        return list(self.ratios(cell, choices | set(near[:FINALISTS]), "1ms"))[:FINALISTS]

    def check(self, cell: Cell) -> dict[str, float]:
        budget = ["--memory", cell.memory] if cell.memory else []
        chosen = {
            "auto": choice_of(self.run(cell, {}, "--dry-run")[0]),
            "advise": choice_of(self.rows("advise", *self.flags(cell), *budget)[0]),
        }
        finalists = self.sweep(cell)
        unlimited = Cell(cell.curve, cell.workload, cell.axes, None)
        runs = [self.ratios(unlimited, {*finalists, *chosen.values()}, "10ms") for _ in range(RUNS)]
        ratios = {choice: statistics.median(run[choice] for run in runs) for choice in runs[0]}
        best = min([*finalists, chosen["auto"]], key=ratios.__getitem__)
        print(f"{cell}: {' '.join(best)}")
        losses = {who: ratios[choice] / ratios[best] for who, choice in chosen.items()}
        for who, choice in chosen.items():
            print(f"  {losses[who]:.3f} {who}: {' '.join(choice)}", flush=True)
        return losses


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ecbench", type=Path, default=ROOT / "build/release/ecbench")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cells", type=int, default=60)
    parser.add_argument("--first", type=int, default=0, help="skip the cells before this one")
    parser.add_argument("--log", type=Path, help="append every timed row, as lines of JSON")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options.ecbench, Path(folder), options.log)
        results = [bench.check(cell) for cell in draw(options.seed, options.cells)[options.first :]]
    passed = True
    for who in results[0]:
        losses = [result[who] for result in results]
        near = sum(loss <= NEAR for loss in losses)
        print(f"{who}: within 7% in {near} of {len(losses)} cells, and at most {max(losses):.3f}")
        passed = passed and near >= SHARE_NEAR * len(losses) and max(losses) < FAR
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
