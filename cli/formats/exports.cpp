#include "cli/formats/exports.hpp"

#include <fmt/format.h>

#include <map>

#include "core/base/errors.hpp"

namespace ecbench::output {
namespace {

constexpr FieldName exported[] = {
    field::ns,         field::cycles,      field::instructions,  field::doublings, field::additions,
    field::field_mul,  field::field_sqr,   field::field_add,     field::field_inv, field::weight,
    field::mean_value, field::table_bytes, field::scratch_bytes, field::peak_bytes};

std::vector<Measure> measures_of(const Row& row) {
  const auto cycles = row.get(field::cycles);
  const auto low = row.get(field::cycles_low), high = row.get(field::cycles_high);
  std::vector<Measure> measures;
  for (const FieldName field : exported) {
    const std::optional<double> value = row.value(field).number();
    if (!value) continue;
    Measure& measure =
        measures.emplace_back(Measure{field, std::string(find_field(field)->unit), *value});
    if ((field == field::ns || field == field::cycles) && cycles > 0 && low && high) {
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
    if (row.has(field::file)) name = row.get(field::file) + ':' + name;
    if (const int use = ++uses[name]; use > 1) name += fmt::format("#{}", use);
    benchmarks.push_back({std::move(name), &row, std::move(measures)});
  }
  if (benchmarks.empty()) {
    throw InputError(fmt::format("the format {} needs benchmark rows, and there is none", format));
  }
  return benchmarks;
}

}  // namespace ecbench::output
