#!/usr/bin/env python3
"""Times `compare`, `merge` and `report` on large result files, made by repeating measured rows."""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
SHARDS = 4


def write(path: Path, measured: dict[str, Any], rows: range, **config: Any) -> Path:
    """Row i is a measured row, moved to an experiment of its own in every round of repeats."""
    head = {**measured, "config": {**measured["config"], **config}, "results": None}
    with path.open("w", encoding="utf-8") as file:
        file.write(json.dumps(head).removesuffix("null}") + "[")
        for i in rows:
            repeat, place = divmod(i, len(measured["results"]))
            row = measured["results"][place]
            moved = {**row, "id": f"e{repeat}/{row['id']}", "experiment": f"e{repeat}"}
            file.write(("" if i == rows[0] else ",\n") + json.dumps(moved))
        file.write("]}")
    return path


def report(title: str, *command: str | Path) -> None:
    start = time.monotonic()
    process = subprocess.Popen([*command, "--quiet"], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    seconds = time.monotonic() - start
    print(f"{title}: {seconds:.1f} s, {usage.ru_maxrss >> 10} MiB, exit {process.returncode}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ecbench", type=Path, default=ROOT / "build/release/ecbench")
    parser.add_argument("--rows", type=int, default=100_000)
    options = parser.parse_args()
    ecbench, count = options.ecbench, options.rows
    run = [ecbench, "run", "--algorithm", "all", "--time", "5ms", "--format", "json"]
    measured = json.loads(subprocess.run(run, stdout=subprocess.PIPE, check=True).stdout)
    measured["results"] = [row for row in measured["results"] if row["status"] == "ok"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        whole = write(folder / "whole.json", measured, range(count))
        print(f"{count} rows take {whole.stat().st_size / 1e6:.0f} MB")
        report("compare", ecbench, "compare", whole, whole)
        shards = [
            write(
                folder / f"{i}.json",
                measured,
                range(i, count, SHARDS),
                shard=f"{i + 1}/{SHARDS}",
                cells=count,
            )
            for i in range(SHARDS)
        ]
        report("merge", ecbench, "merge", *shards, "-o", folder / "merged.json")
        tenth = write(folder / "tenth.json", measured, range(count // 10))
        report("report of a tenth", ecbench, "report", tenth, "-o", folder / "report.html")


if __name__ == "__main__":
    main()
