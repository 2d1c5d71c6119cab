#pragma once

#include "core/curve/curve.hpp"
#include "core/kernel/base/arena.hpp"
#include "core/kernel/recode/lattice.hpp"

namespace ecbench {

Lattice plan_lattice(Arena& arena, const Integer& n, const Endomorphism& map);

}  // namespace ecbench
