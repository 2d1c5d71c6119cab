#!/usr/bin/env bash
# usage: sbatch --array=1-N scripts/cluster/sweep.sbatch CONFIG FOLDER N [ARGUMENTS OF ecbench run]
# Task I runs shard I/N into FOLDER/shard-I.json. A task that is requeued or submitted again goes on
# where it stopped. $ECBENCH names the binary, which is otherwise found on the PATH.
#SBATCH --job-name=ecbench
#SBATCH --nodes=1
#SBATCH --exclusive
# --exclusive gives a task every core, but only the default memory. 0 asks for all of it.
#SBATCH --mem=0
#SBATCH --requeue
set -euo pipefail
usage="usage: sbatch --array=1-N sweep.sbatch CONFIG FOLDER N"
config=${1:?$usage} folder=${2:?$usage} shards=${3:?$usage} task=${SLURM_ARRAY_TASK_ID:?$usage}
shift 3

mkdir -p "$folder"
exec "${ECBENCH:-ecbench}" run "$config" --shard "$task/$shards" \
  -o "$folder/shard-$task.json" --resume "$@"
