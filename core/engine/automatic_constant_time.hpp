// What `auto:constant-time=true` stands for: the choices that measured fastest (see
// docs/constant-time.md).
#pragma once

#include "core/engine/multiplier.hpp"

namespace ecbench {

inline bool asks_constant_time(const AlgorithmSpec& spec) {
  return spec.is_auto() && spec.flag("constant-time");
}

std::string constant_time_coordinates(const Request& request);
/// Throws Unsupported where no path is constant time.
AlgorithmSpec constant_time_algorithm(const Request& request, const Group& group);

}  // namespace ecbench
