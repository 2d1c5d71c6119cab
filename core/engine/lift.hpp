#pragma once

#include "core/curve/curve.hpp"
#include "core/kernel/group/field_view.hpp"

namespace ecbench {

/// Finds the y of a point from its reduced x, as SEC 1 decompresses it: `odd` is the low bit of y
/// on a prime curve, and of y/x on a binary one. False when no point has this x, or only one of
/// order 2. No heap.
bool lift_x(Point& p, bool odd, const Curve& curve, const FieldView& field);

}  // namespace ecbench
