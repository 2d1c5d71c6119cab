#!/usr/bin/env bash
# usage: scripts/cluster/test-slurm.sh
# Runs configs/ci.yaml as a job array on a one-node cluster, and checks that the merged shards have
# the counts of an unbroken run. It needs root, and installs Slurm where that is missing.
set -euo pipefail
cd "$(dirname "$0")/../.."
export ECBENCH=${ECBENCH:-$PWD/build/release/ecbench}
scripts/setup.sh slurm

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
scripts/cluster/with-slurm.sh timeout 300 sbatch --wait --array=1-4 --output "$folder/%a.log" \
  scripts/cluster/sweep.sbatch configs/ci.yaml "$folder" 4 || { tail "$folder"/*.log && false; }

counts=(--format csv --sort id --columns "id,status,additions,field_mul,field_sqr,table_bytes")
"$ECBENCH" merge "$folder"/shard-*.json "${counts[@]}" >"$folder/merged.csv"
"$ECBENCH" run configs/ci.yaml "${counts[@]}" | diff - "$folder/merged.csv"
echo "4 shards under Slurm gave the $(($(wc -l <"$folder/merged.csv") - 1)) rows of an unbroken run."
