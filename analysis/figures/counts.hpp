// The figures that come from running a cell over a counting field.
#pragma once

#include "analysis/result/row.hpp"
#include "analysis/subjects/inputs.hpp"

namespace ecbench {

/// Sets the counts, weights and costs of a planned row. Returns the figure that ranks it, which
/// `count_margin` belongs to, with the set-up that a batch pays. Throws Unsupported.
double set_counts(Row& row, const Cell& cell, const Inputs& inputs);

/// Sets as null the fields that it sets besides the main counts and the weights.
void set_blank_count_details(Row& row, const MeasureOptions& options);

}  // namespace ecbench
