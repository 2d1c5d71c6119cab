// What `auto` makes of lanes: see docs/lanes.md.
#pragma once

#include "core/engine/multiplier.hpp"

namespace ecbench {

/// The lane back end that should be faster than scalar code on a request whose back end is `auto`,
/// given what it comes to on scalar code.
std::optional<std::string> faster_lanes(const Request& request, const Plan& scalar);

/// The regular algorithm that stands for `scalar`, which `auto` would run without lanes.
AlgorithmSpec algorithm_in_lanes(const Request& request, const Group& group,
                                 const AlgorithmSpec& scalar, int row_width);

}  // namespace ecbench
