#!/usr/bin/env bash
# usage: scripts/cluster/parallel.sh CONFIG FOLDER N [OPTIONS OF GNU parallel]
# Runs N shards, one at a time on each machine unless -j says otherwise, and merges them into
# FOLDER/sweep.json. Run again, it does only what is missing. $ECBENCH names the binary.
set -euo pipefail
usage="usage: parallel.sh CONFIG FOLDER N [OPTIONS OF GNU parallel]"
config=${1:?$usage} folder=${2:?$usage} shards=${3:?$usage}
shift 3
# A remote shell has another PATH, so the binary is found here and named in full.
ecbench=$(command -v "${ECBENCH:-ecbench}") ||
  { echo "parallel.sh: ${ECBENCH:-ecbench} is not found; set ECBENCH to its path" >&2 && exit 2; }
ecbench=$(realpath --no-symlinks "$ecbench")

mkdir -p "$folder"
# A shard with a failed cell exits 1, and its rows are still wanted; merge refuses unfinished ones.
status=0
seq "$shards" | parallel -j 1 --workdir . "$@" --quote \
  "$ecbench" run "$config" --shard "{}/$shards" -o "$folder/shard-{}.json" --resume >/dev/null ||
  status=1
"$ecbench" merge "$folder"/shard-*.json -o "$folder/sweep.json"
exit $status
