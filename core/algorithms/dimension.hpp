// What the algorithms that can split a scalar share. Each has the parameter `dimension`, and those
// that can also go without a split have the flag `glv`.
#pragma once

#include "core/algorithms/algorithm.hpp"
#include "core/kernel/recode/lattice.hpp"

namespace ecbench {

Parameter dimension_parameter();

/// Settles both, with `usually` for a `glv` that nothing else decides. `dimension` stays in the
/// spec only where it was given, or where the curve has a choice. Throws Unsupported.
void choose_split(AlgorithmSpec& spec, const Setting& setting, bool usually = true);

/// The parts of its split: 1 where there is none. The spec may be an offer.
int split_parts(const AlgorithmSpec& spec, const Curve& curve);

/// Null where there is no split. Throws Unbuilt where the context's group lacks a map.
const Lattice* lattice_for(const AlgorithmSpec& spec, const Curve& curve, const Context& context);

/// Each part by `of_part`, which is all there is without a split.
std::unique_ptr<Recoding> split_recoding(const AlgorithmSpec& spec, const Curve& curve,
                                         std::unique_ptr<Recoding> of_part);

/// For offers: whether any split can run, and the grid with each dimension that is worth trying.
bool can_split(const Setting& setting);
ParameterGrid with_dimensions(ParameterGrid grid, const Curve& curve);

}  // namespace ecbench
