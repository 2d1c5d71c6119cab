#!/usr/bin/env python3
"""How often `leak --method timing`, with its default budget, calls each of some cells leaky."""

import argparse
import collections
import json
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
SECRET = "auto:constant-time=true"


def build_plugin(path: Path) -> Path:
    """A ladder whose only leak is that it skips leading zero bits."""
    flags = ["-O2", "-shared", "-fPIC", "-DSKIP_ZEROS", f"-I{ROOT}/include"]
    source = ROOT / "tests/e2e/fixtures/ladder.c"
    subprocess.run(["cc", *flags, source, "-lgmp", "-o", path], check=True)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ecbench", default=ROOT / "build/release/ecbench")
    parser.add_argument("--runs", type=int, default=20)
    arguments = parser.parse_args()

    rows: dict[str, list[dict[str, Any]]] = collections.defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        plugin = build_plugin(Path(folder) / "ladder.so")
        experiments = [
            {"algorithms": ["double-and-add", "wnaf", SECRET], "baselines": str(plugin)},
            {"curves": "secp256k1", "algorithms": SECRET},
            {"workloads": "ecdsa-sign", "algorithms": SECRET},
        ]
        config = Path(folder) / "cells.json"
        config.write_text(json.dumps({"experiments": experiments}))
        for seed in range(1, arguments.runs + 1):
            command = [arguments.ecbench, "leak", config, "--seed", str(seed), "--format", "json"]
            done = subprocess.run(command, capture_output=True, check=False)
            for row in json.loads(done.stdout)["results"]:
                rows[row["id"]].append(row)

    print("| Cell | Called leaky | Least t | Greatest t | Detectable, median |")
    print("|---|--:|--:|--:|--:|")
    for name, runs in rows.items():
        leaky = sum(row["verdict"] == "leaks" for row in runs)
        t = [row["t_statistic"] for row in runs]
        share = statistics.median(row["detectable_cycles"] / row["cycles"] for row in runs)
        print(f"| `{name}` | {leaky} of {len(runs)} | {min(t):.1f} | {max(t):.1f} | {share:.2%} |")


if __name__ == "__main__":
    main()
