#!/usr/bin/env bash
# usage: scripts/counts-gate.sh [--refresh]
# Fails when a count or a table size of configs/ci.yaml has risen above results/ci-baseline.csv.
# With --refresh, makes the present figures the baseline.
set -euo pipefail
cd "$(dirname "$0")/.."
ecbench=${ECBENCH:-build/release/ecbench}
baseline=results/ci-baseline.csv

if [[ ${1:-} == --refresh ]]; then
  columns=id,status,doublings,additions,field_mul,field_sqr,field_add,field_inv
  columns+=,table_bytes,static_table_bytes,scratch_bytes
  "$ecbench" run configs/ci.yaml --columns $columns -o $baseline >/dev/null
else
  "$ecbench" run configs/ci.yaml --format json | "$ecbench" compare $baseline -
fi
