// The figures that come from running a cell over a counting field.
#pragma once

#include "analysis/measure/inputs.hpp"
#include "analysis/result/row.hpp"

namespace ecbench {

/// Sets the counts, weights and costs of a planned row. Throws Unsupported.
void set_counts(Row& row, const Cell& cell, const Inputs& inputs);

/// The fields that it sets besides the main counts and the weights.
std::vector<std::string> count_details(const MeasureOptions& options);

struct FieldSpeed {
  CostModel weights;
  double mul_seconds;
};

/// Timed once for each curve and back end.
FieldSpeed field_speed(const CurvePtr& curve, const std::string& backend);

}  // namespace ecbench
