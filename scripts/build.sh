#!/usr/bin/env bash
# usage: scripts/build.sh
# Installs missing packages and builds build/release/ecbench. Prints only to standard error.
set -euo pipefail
cd "$(dirname "$0")/.."
exec >&2

scripts/setup.sh build optional
cmake --preset release --log-level=WARNING >/dev/null
cmake --build --preset release
