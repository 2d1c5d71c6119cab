#pragma once

#include "core/engine/multiplier.hpp"

namespace ecbench {

/// What `auto` stands for: the choices that measured fastest (see docs/performance.md).
AlgorithmSpec automatic_algorithm(const Request& request);
std::string automatic_coordinates(const Request& request, const AlgorithmSpec& algorithm);

}  // namespace ecbench
