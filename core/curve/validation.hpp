#pragma once

#include "core/curve/curve.hpp"

namespace ecbench {

/// Checks the field, the equation, G, n and h, and returns the parameters in normal form: a and b
/// reduced, `poly` descending, h derived if it was 0. Throws InputError naming the failed check.
CurveParameters validated(CurveParameters curve);

}  // namespace ecbench
