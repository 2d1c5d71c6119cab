#!/usr/bin/env bash
# usage: scripts/run.sh [ARGUMENTS OF ecbench run]
# Installs missing packages, builds, and runs.
set -euo pipefail
root=$(dirname "$0")/..

"$root/scripts/build.sh" </dev/null
exec "$root/build/release/ecbench" run "$@"
