#!/usr/bin/env bash
# usage: scripts/update-results.sh [PAPER...]
# Runs the papers in full and replaces results/papers/PAPER.{json,csv,md}. Use an idle machine.
set -euo pipefail
cd "$(dirname "$0")/.."
ecbench=${ECBENCH:-build/release/ecbench}
[[ -n ${ECBENCH:-} ]] || scripts/build.sh

# usage: summary PAPER COMMAND
summary() {
  python3 - "results/papers/$1.json" "$2" <<'END'
import collections, json, sys

document = json.load(open(sys.argv[1], encoding="utf-8"))
tool, machine, rows = document["tool"], document["machine"], document["results"]
verdicts = collections.Counter(row["verdict"] for row in rows if "verdict" in row)
print(f"""# {rows[-1]["paper"]}

{rows[-1]["citation"]}

- Command: `{sys.argv[2]}`
- Machine: {machine["cpu"]}, {machine["cores"]} cores, {machine["system"]}; clock: {machine["cycle_source"]}
- Build: ecbench {tool["version"]}, commit {tool["commit"]}, {tool["compiler"]}, `{tool["flags"]}`
- Verdicts: {", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())}
""")
END
  "$ecbench" report "results/papers/$1.json" --format markdown
}

papers=("$@")
if ((${#papers[@]} == 0)); then
  for folder in configs/papers/*/; do papers+=("$(basename "$folder")"); done
fi
mkdir -p results/papers
status=0
for paper in "${papers[@]}"; do
  echo "$paper" >&2
  arguments=(reproduce "$paper" -o "results/papers/$paper.json" -o "results/papers/$paper.csv")
  "$ecbench" "${arguments[@]}" >/dev/null || status=$?
  # A mismatch (1) is a result to record; anything worse leaves the summary as it was.
  ((status <= 1)) || exit $status
  summary "$paper" "ecbench ${arguments[*]}" >"results/papers/$paper.md"
done
exit $status
