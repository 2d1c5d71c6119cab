// Arithmetic modulo the order of G that does not touch the heap, and takes constant time.
#pragma once

#include "core/curve/curve.hpp"

namespace ecbench {

/// ab / R mod n, where R is the first power of a limb's radix above n and the field (Montgomery,
/// 1985). `a` is below R and `b` below n.
Scalar product_over_r(const Curve& curve, ScalarIn a, const Scalar& b);

/// R^2 mod n. This one is not for timed code.
Scalar r_squared(const Curve& curve);

/// a - b mod n, for both below n.
Scalar difference_mod_order(const Curve& curve, ScalarIn a, ScalarIn b);

bool is_below_order(const Curve& curve, ScalarIn value);

}  // namespace ecbench
