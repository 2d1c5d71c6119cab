#pragma once

#include "core/engine/multiplier.hpp"

namespace ecbench {

/// What `auto` stands for: the choices that measured fastest (see docs/performance.md).
std::string automatic_coordinates(const Request& request);
AlgorithmSpec automatic_algorithm(const Request& request, const Group& group);

}  // namespace ecbench
