// The input of github-action-benchmark's `customSmallerIsBetter` tool: one figure a cell.
#include <fmt/format.h>

#include <algorithm>

#include "cli/formats/exports.hpp"
#include "cli/formats/format.hpp"
#include "cli/results/json.hpp"
#include "cli/rows/ranking.hpp"

namespace ecbench::output {
namespace {

std::string github_benchmark_of(const Document& document, const View&) {
  std::vector<Row> entries;
  for (const auto& [name, row, measures] : benchmarks_in(document, "github-benchmark")) {
    const FieldName field = Ranking({row}).field();
    const auto ranked = std::find_if(measures.begin(), measures.end(),
                                     [&](const Measure& each) { return each.field == field; });
    const Measure& measure = ranked != measures.end() ? *ranked : measures[0];
    Record entry;
    entry.set("name", name).set("unit", measure.unit).set("value", measure.value);
    if (measure.low) {
      const double reach = std::max(*measure.high - measure.value, measure.value - *measure.low);
      entry.set("range", fmt::format("± {:.1f}", reach));
    }
    entries.push_back(entry);
  }
  std::string text;
  append_json_lines(text, entries);
  return text + '\n';
}

}  // namespace

Format github_benchmark_format() {
  return {"github-benchmark", {".github.json"}, github_benchmark_of};
}

}  // namespace ecbench::output
