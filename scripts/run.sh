#!/usr/bin/env bash
# usage: scripts/run.sh [ARGUMENTS OF ecbench run]
# Installs missing packages, builds, and runs.
set -euo pipefail
root=$(dirname "$0")/..

# The cross-compiler and the emulator are large, so they wait for a run that names their target: in
# a flag, or in a config outside its comments.
asks_for_cortex_m4() {
  local argument previous='' all='^[^#]*targets"?: *[["'"'"' ]*all'
  for argument; do
    [[ "$previous=${argument,,}" =~ --target=([a-z,]*cortex-m4|all$) ]] && return
    [[ -f $argument && $previous != -o && $previous != --output ]] &&
      grep -qiE "^[^#]*cortex-m4|$all" -- "$argument" && return
    previous=$argument
  done
  return 1
}
if asks_for_cortex_m4 "$@"; then
  "$root/scripts/setup.sh" cortex-m4 </dev/null || echo "Going on without cortex-m4." >&2
fi

"$root/scripts/build.sh" </dev/null
exec "$root/build/release/ecbench" run "$@"
