// Google Benchmark's JSON, as its compare.py reads it. Other figures become user counters.
#include "cli/formats/exports.hpp"
#include "cli/formats/format.hpp"
#include "cli/results/json.hpp"
#include "core/base/errors.hpp"

namespace ecbench::output {
namespace {

Row entry(const Benchmark& benchmark, std::size_t index) {
  const double time = benchmark.measures[0].value;
  Record row;
  row.set("name", benchmark.name).set("family_index", index).set("per_family_instance_index", 0);
  row.set("run_name", benchmark.name).set("run_type", "iteration");
  row.set("repetitions", 1).set("repetition_index", 0).set("threads", 1);
  row.set("iterations", benchmark.row->get(field::samples).value_or(1));
  row.set("real_time", time).set("cpu_time", time).set("time_unit", "ns");
  for (const Measure& measure : benchmark.measures) {
    if (measure.field != field::ns) row.set(measure.field, measure.value);
  }
  return row;
}

std::string gbench_of(const Document& document, const View&) {
  std::vector<Row> entries;
  for (const Benchmark& benchmark : benchmarks_in(document, "gbench")) {
    if (benchmark.measures[0].field == field::ns)
      entries.push_back(entry(benchmark, entries.size()));
  }
  if (entries.empty()) throw InputError("the format gbench needs timings; run with --measure time");
  Record context;
  context.set("executable", "ecbench").set("caches", List());
  for (const Record* record : {&document.machine, &document.tool}) {
    for (const NamedValue& field : record->fields()) {
      if (!context.has(field.name)) context.set(field.name, field.value);
    }
  }
  std::string text = "{\n\"context\": " + to_json(context) + ",\n\"benchmarks\": ";
  append_json_lines(text, entries);
  return text + "\n}\n";
}

}  // namespace

Format gbench_format() { return {"gbench", {".gbench.json"}, gbench_of}; }

}  // namespace ecbench::output
