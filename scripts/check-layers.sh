#!/usr/bin/env bash
# usage: scripts/check-layers.sh [FOLDER]
# Prints each #include that breaks the layering of docs/architecture.md, and then fails.
set -euo pipefail
cd "${1:-$(dirname "$0")/..}"

status=0
# usage: forbid FOLDER PATTERN RULE
forbid() {
  if grep -rnP "^\s*#\s*include\s*$2" "$1"; then
    echo "^ $3"
    status=1
  fi
}

for layer in core analysis cli; do
  forbid $layer '"[^"]*\.\./' "includes are spelled from the root of the project"
done
forbid analysis '[<"]cli/' "analysis does not see cli"
forbid core '[<"](cli|analysis)/' "core sees neither analysis nor cli"
forbid core '<(iostream|fstream|cstdio|stdio\.h|filesystem|yaml-cpp/|nlohmann/|CLI/)' \
  "core has no input or output"
forbid core/algorithms '[<"]core/(?!(algorithms|kernel|recode|curve|base)/)' \
  "algorithms see only kernel, recode, curve and base"
exit $status
