#pragma once

#include "core/curve/curve.hpp"
#include "core/kernel/base/arena.hpp"
#include "core/kernel/recode/lattice.hpp"

namespace ecbench {

/// For one endomorphism, or two.
Lattice plan_lattice(Arena& arena, const Integer& n, std::span<const Endomorphism> maps);

}  // namespace ecbench
