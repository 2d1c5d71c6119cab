// The Bencher Metric Format.
#include "cli/base/text.hpp"
#include "cli/formats/exports.hpp"
#include "cli/formats/format.hpp"
#include "cli/results/json.hpp"

namespace ecbench::output {
namespace {

/// Bencher's built-in measure of nanoseconds is `latency`, and its slugs have hyphens.
std::string bmf_name(FieldName field) {
  return field == field::ns ? "latency" : replace_all(field, "_", "-");
}

std::string bmf_of(const Document& document, const View&) {
  std::vector<std::string> lines;
  for (const Benchmark& benchmark : benchmarks_in(document, "bmf")) {
    Record metrics;
    for (const Measure& measure : benchmark.measures) {
      Record metric;
      metric.set("value", measure.value);
      if (measure.low) metric.set("lower_value", measure.low).set("upper_value", measure.high);
      metrics.set(bmf_name(measure.field), metric);
    }
    lines.push_back("  " + to_json(benchmark.name) + ": " + to_json(metrics));
  }
  return "{\n" + join(lines, ",\n") + "\n}\n";
}

}  // namespace

Format bmf_format() { return {"bmf", {".bmf.json"}, bmf_of}; }

}  // namespace ecbench::output
