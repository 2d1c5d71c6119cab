#pragma once

#include "core/engine/multiplier.hpp"

namespace ecbench {

/// What `auto` stands for: the choices that measured fastest (see docs/performance.md).
std::string automatic_coordinates(const Request& request);
AlgorithmSpec automatic_algorithm(const Request& request, const Group& group);
/// What it takes instead where that is over the memory limit, the fastest first.
std::vector<AlgorithmSpec> leaner_algorithms(const Request& request);

}  // namespace ecbench
