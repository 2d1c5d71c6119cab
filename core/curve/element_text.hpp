// Field elements as people write them.
#pragma once

#include "core/base/notation.hpp"
#include "core/curve/curve.hpp"

namespace ecbench {

/// Reads expressions in the arithmetic of the curve's field. Over GF(2^m) a word is an integer,
/// bits after `0b`, or the variable of the polynomial. It throws InputError.
ElementReader element_reader(const CurveParameters& curve);

}  // namespace ecbench
