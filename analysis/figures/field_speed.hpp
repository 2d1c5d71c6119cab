#pragma once

#include "analysis/stats/cost_model.hpp"
#include "core/curve/curve.hpp"

namespace ecbench {

struct FieldSpeed {
  CostModel weights;
  double mul_seconds;
};

/// Timed once for each curve and back end. Throws Uncounted.
FieldSpeed field_speed(const CurvePtr& curve, const std::string& backend);

}  // namespace ecbench
