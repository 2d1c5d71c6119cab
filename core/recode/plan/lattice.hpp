#pragma once

#include "core/curve/curve.hpp"
#include "core/kernel/base/arena.hpp"
#include "core/kernel/recode/lattice.hpp"

namespace ecbench {

/// For one endomorphism, or two.
Lattice plan_lattice(Arena& arena, const Integer& n, std::span<const Endomorphism> maps);

/// That of the curve's GLV split in so many parts, in the arena; null for one part.
const Lattice* make_lattice(Arena& arena, const Curve& curve, int parts);

}  // namespace ecbench
