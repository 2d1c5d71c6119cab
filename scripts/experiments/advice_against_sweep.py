#!/usr/bin/env python3
"""Times the choice of `advise` against the best cell of a full sweep that fits the same budget."""

import argparse
import json
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BUDGETS = [1 << 10, 16 << 10, 1 << 20]
FINALISTS = 12
Row = dict[str, Any]


def rows_of(*command: str | Path) -> list[Row]:
    done = subprocess.run(
        [*command, "--quiet", "--format", "json"], capture_output=True, check=True
    )
    return [row for row in json.loads(done.stdout)["results"] if row.get("status", "ok") == "ok"]


def run(ecbench: Path, *flags: str, **config: Any) -> list[Row]:
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump({"curves": "P-256", "measure": ["time", "memory"], **config}, file)
        file.flush()
        return rows_of(ecbench, "run", file.name, *flags)


def every_algorithm(ecbench: Path, workload: str) -> list[Row]:
    """Each algorithm of the workload, at each width and with each flag that changes its speed."""
    values = {
        "w": list(range(2, 15 if workload.startswith("fixed") else 9)),
        "w2": [2, 3, 4, 5, 6],
        "v": [1, 2, 4, 8, 16],
        "d": [26, 32, 48, 64, 128],
        **dict.fromkeys(["affine", "fused", "coz"], "all"),
    }
    algorithms = []
    for row in rows_of(ecbench, "list", "algorithms"):
        if workload in row["workloads"] and row["name"] not in ("auto", "rule", "tnaf", "glv"):
            keys = [parameter["name"] for parameter in row["parameters"]]
            algorithms.append({"name": row["name"]} | {k: values[k] for k in keys if k in values})
    return algorithms


def cell(row: Row) -> tuple[str, str]:
    return row["algorithm"], row["coordinates"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ecbench", type=Path, default=ROOT / "build/release/ecbench")
    parser.add_argument("--workload", default="variable-base")
    options = parser.parse_args()
    ecbench, workload = options.ecbench, options.workload
    swept = run(
        ecbench,
        workloads=workload,
        algorithms=every_algorithm(ecbench, workload),
        coordinates="all",
        time="5ms",
        max_memory=max(BUDGETS) * 2 if workload.startswith("fixed") else 64 << 10,
    )
    swept.sort(key=lambda row: row["ratio"])
    for budget in BUDGETS:
        start = time.monotonic()
        flags = ["--curve", "P-256", "--workload", workload, "--memory", str(budget)]
        advised = cell(rows_of(ecbench, "advise", *flags)[0])
        seconds = time.monotonic() - start
        fitting = [row for row in swept if row["table_bytes"] + row["scratch_bytes"] <= budget]
        finalists = {advised, *map(cell, fitting[:FINALISTS])}
        final = run(
            ecbench,
            workloads=workload,
            algorithms=sorted({algorithm for algorithm, _ in finalists}),
            coordinates=sorted({coordinates for _, coordinates in finalists}),
            time="60ms",
        )
        ratios = {cell(row): row["ratio"] for row in final if cell(row) in finalists}
        best = min(ratios, key=ratios.__getitem__)
        print(
            f"{budget} B: {' '.join(advised)} in {seconds:.1f} s; it takes",
            f"{ratios[advised] / ratios[best]:.3f} of the best of {len(fitting)}, {' '.join(best)}",
        )


if __name__ == "__main__":
    main()
