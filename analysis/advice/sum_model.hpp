// The cost of a long sum, which is too slow to count for every candidate.
#pragma once

#include "core/engine/multiplier.hpp"

namespace ecbench {

/// Whether the algorithm is made for long sums, so that the model knows it.
bool is_modelled(const Algorithm& algorithm);

/// In field products, by the model that `auto` chooses with. Nothing for any other algorithm.
std::optional<double> modelled_cost(const Plan& plan, Shape shape);

/// Roughly the field products that building the tables of the fixed points takes.
double modelled_set_up(const Plan& plan, Shape shape);

}  // namespace ecbench
