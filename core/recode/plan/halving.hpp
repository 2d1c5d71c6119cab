// The constants of point halving.
#pragma once

#include "core/curve/curve.hpp"
#include "core/kernel/base/arena.hpp"
#include "core/kernel/field/quadratic.hpp"
#include "core/kernel/recode/halving.hpp"

namespace ecbench {

/// Whether the curve is binary with no point of order 4, and n is odd. Then each multiple of G has
/// two halves, and a trace tells which of them is a multiple of G.
bool can_halve(const Curve& curve);

/// Both are for such a curve.
HalvingRecoder plan_halving(Arena& arena, const Curve& curve, int w);
QuadraticTables plan_quadratic(Arena& arena, const Curve& curve);

}  // namespace ecbench
