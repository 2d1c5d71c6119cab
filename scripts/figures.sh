#!/usr/bin/env bash
# usage: scripts/figures.sh RESULTS.json FOLDER
# Draws the papers' figures of a saved `ecbench reproduce` as FOLDER/figure-*.svg, in place of any
# that are there. Nothing is measured.
set -euo pipefail
usage="usage: scripts/figures.sh RESULTS.json FOLDER"
results=${1:?$usage} folder=${2:?$usage}
ecbench=${ECBENCH:-$(dirname "$0")/../build/release/ecbench}

fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
"$ecbench" report "$results" --plot figure --plot-dir "$fresh" --quiet
mkdir -p "$folder"
rm -f "$folder"/figure-*.svg
mv "$fresh"/*.svg "$folder"
ls "$folder"/figure-*.svg
