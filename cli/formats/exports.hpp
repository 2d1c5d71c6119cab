// What the formats of other benchmark tools take from our rows.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/rows/query.hpp"

namespace ecbench::output {

/// A figure for which smaller is better.
struct Measure {
  FieldName field;
  std::string unit;
  double value;
  std::optional<double> low, high;  ///< its 95% interval
};

struct Benchmark {
  std::string name;  ///< unique in a document
  const Row* row;
  std::vector<Measure> measures;  ///< never empty; the time comes first
};

/// The rows that have figures. Throws InputError, which names `format`, when there is none.
std::vector<Benchmark> benchmarks_in(const Document& document, std::string_view format);

}  // namespace ecbench::output
