#!/usr/bin/env python3
"""How often `ab` raises a false alarm, and how often it catches a 3% slowdown, with a core busy."""

import argparse
import json
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CELLS = {"curves": "P-256", "algorithms": ["auto", "naf"], "baselines": "openssl"}
# The example plug-in, made to wait after each product for a share of the time that it took.
SLOWED = """
#define ecbench_get_plugin example
#include "examples/plugin/affine_gmp.c"
#undef ecbench_get_plugin
#include <time.h>
static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return t.tv_sec + t.tv_nsec * 1e-9;
}
static int slowed(void* context, const void* input, uint8_t* out) {
  const double start = now();
  const int status = multiply(context, input, out);
  for (const double end = start + (now() - start) * (1 + SHARE); now() < end;) continue;
  return status;
}
const ecbench_plugin* ecbench_get_plugin(void) {
  static ecbench_plugin plugin;
  plugin = *example();
  plugin.multiply = slowed;
  return &plugin;
}
"""


def build_plugin(path: Path, share: float) -> Path:
    flags = ["-O2", "-shared", "-fPIC", f"-DSHARE={share}", f"-I{ROOT}", f"-I{ROOT}/include"]
    command = ["cc", *flags, "-xc", "-", "-lgmp", "-o", str(path)]
    subprocess.run(command, input=SLOWED, text=True, check=True)
    return path


def report(title: str, command: list[str | Path], tries: int) -> None:
    start = time.monotonic()
    alarms = 0
    ratios: list[float] = []
    for _ in range(tries):
        done = subprocess.run([*command, "--format", "json"], stdout=subprocess.PIPE, check=False)
        alarms += done.returncode == 1
        ratios += [row["ratio"] for row in json.loads(done.stdout)["results"] if row["ratio"]]
    each = (time.monotonic() - start) / tries
    spread = f"{min(ratios):.4f} to {max(ratios):.4f}"
    print(f"{title}: {alarms} alarms in {tries} tries; ratios {spread}; {each:.1f} s a try")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ecbench", type=Path, default=ROOT / "build/release/ecbench")
    parser.add_argument("--tries", type=int, default=20)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, subprocess.Popen(["sha1sum", "/dev/zero"]) as busy:
        try:
            folder = Path(name)
            config = folder / "cells.json"
            config.write_text(json.dumps(CELLS))
            for title, base, head in [
                ("A build against itself", options.ecbench, options.ecbench),
                (
                    "A plug-in made 3% slower",
                    build_plugin(folder / "base.so", 0),
                    build_plugin(folder / "head.so", 0.03),
                ),
            ]:
                command = [options.ecbench, "ab", config, "--base", base, "--head", head]
                report(title, command, options.tries)
        finally:
            busy.kill()


if __name__ == "__main__":
    main()
