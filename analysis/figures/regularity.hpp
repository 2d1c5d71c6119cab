// Whether an algorithm's point operations and table reads vary with the scalar, and whether it
// notices a corrupt table. These are observations on a few inputs, and prove no security.
#pragma once

#include "analysis/result/row.hpp"
#include "analysis/subjects/inputs.hpp"

namespace ecbench {

/// Adds the fields of a regularity row. Throws Unsupported or WrongAnswer.
void set_regularity(Row& row, const Cell& cell, const Inputs& inputs);

}  // namespace ecbench
