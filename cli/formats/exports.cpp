#include "cli/formats/exports.hpp"

#include <fmt/format.h>

#include <map>

#include "core/base/errors.hpp"

namespace ecbench::output {
namespace {

struct Exported {
  const char* field;
  const char* unit;
};

constexpr Exported exported[] = {
    {"ns", "ns"},
    {"cycles", "cycles"},
    {"instructions", "instructions"},
    {"doublings", "doublings"},
    {"additions", "additions"},
    {"field_mul", "multiplications"},
    {"field_sqr", "squarings"},
    {"field_add", "additions"},
    {"field_inv", "inversions"},
    {"weight", "digits"},
    {"mean_value", "digits"},
    {"table_bytes", "bytes"},
    {"scratch_bytes", "bytes"},
    {"peak_bytes", "bytes"},
};

std::vector<Measure> measures_of(const Row& row) {
  const auto cycles = row.get("cycles").number();
  const auto low = row.get("cycles_low").number(), high = row.get("cycles_high").number();
  std::vector<Measure> measures;
  for (const auto& [field, unit] : exported) {
    const std::optional<double> value = row.get(field).number();
    if (!value) continue;
    Measure& measure = measures.emplace_back(Measure{field, unit, *value});
    if ((measure.field == "ns" || measure.field == "cycles") && cycles > 0 && low && high) {
      measure.low = *low * (*value / *cycles);
      measure.high = *high * (*value / *cycles);
    }
  }
  return measures;
}

}  // namespace

std::vector<Benchmark> benchmarks_in(const Document& document, std::string_view format) {
  std::vector<Benchmark> benchmarks;
  std::map<std::string, int> uses;
  for (const Row& row : document.results) {
    std::vector<Measure> measures = measures_of(row);
    if (!has_figures(row) || measures.empty()) continue;
    std::string name = row_name(row);
    if (row.has("file")) name = text_in(row, "file") + ':' + name;
    if (const int use = ++uses[name]; use > 1) name += fmt::format("#{}", use);
    benchmarks.push_back({std::move(name), &row, std::move(measures)});
  }
  if (benchmarks.empty()) {
    throw InputError(fmt::format("the format {} needs benchmark rows, and there is none", format));
  }
  return benchmarks;
}

}  // namespace ecbench::output
