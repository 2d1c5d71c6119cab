#!/usr/bin/env bash
# usage: scripts/tidy.sh FILE...
# Runs clang-tidy for scripts/lint.sh. Most of its time goes on library headers, so it first reads
# the files as one. If that finds anything, even a clash of private names, it checks each half.
set -uo pipefail

# The compiler's own warnings belong to the build, and some of GCC's flags are unknown to clang.
tidy() { clang-tidy-19 -p build/lint --quiet --extra-arg=-w "$@"; }

check() {
  if (($# == 1)); then
    tidy "$1"
    return
  fi
  local file others=() half=$(($# / 2)) status=0
  for file in "${@:2}"; do others+=("--extra-arg=-include$PWD/$file"); done
  if tidy "${others[@]}" --extra-arg=-Wfatal-errors "$1" >/dev/null 2>&1; then return; fi
  check "${@:1:half}" || status=1
  check "${@:half+1}" || status=1
  return $status
}

check "$@"
