#pragma once

#include "analysis/result/row.hpp"
#include "core/formulas/choice.hpp"

namespace ecbench {

/// The row of a formula that could not be read.
Row blank_formula_row(const std::string& name, const std::string& reason);

/// A formula's verdict and counts in the system of `choice`. Without a curve, it is tried on the
/// first named one that meets its assumptions.
Row formula_row(const std::shared_ptr<const formulas::Choice>& choice,
                const formulas::Formula& formula, formulas::Operation operation,
                const CurvePtr& curve);

}  // namespace ecbench
