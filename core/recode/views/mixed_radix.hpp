#pragma once

#include "core/recode/plan/mixed_rule.hpp"
#include "core/recode/views/recoding.hpp"

namespace ecbench {

/// Between two digits other than 0, the positions of radix 2 stand below those of radix 3.
std::unique_ptr<Recoding> mixed_radix_recoding(const std::function<MixedPlan(Arena&)>& planner);

}  // namespace ecbench
