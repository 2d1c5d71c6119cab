// Whether what a cell does depends on its scalar.
#pragma once

#include <functional>

#include "analysis/subjects/inputs.hpp"

namespace ecbench {

/// Is told the part that is done, and may throw.
using LeakProgress = std::function<void(double)>;

/// Checks the cell against the reference, and adds the fields of a leak row by the method that its
/// options name. Throws Unsupported or WrongAnswer.
void set_leak(Row& row, const Cell& cell, const Inputs& inputs, const LeakProgress& progress);

/// The two methods. Each returns whether it found a leak.
bool test_timing(Row& row, const Cell& cell, const LeakProgress& progress);
bool test_taint(Row& row, const Cell& cell, const LeakProgress& progress);

}  // namespace ecbench
