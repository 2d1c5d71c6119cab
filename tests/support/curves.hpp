#pragma once

#include "core/curve/curve.hpp"

namespace ecbench::test {

/// Six curves small enough to try every scalar: general a, a = -3, a = 0, cofactor 4, Koblitz, and
/// general binary.
const std::vector<CurvePtr>& tiny_curves();

/// y^2 = x^3 + x over a prime of 1,024 bits, the limit, with a subgroup of order 2^127 - 1.
CurvePtr large_curve();

/// iG for every i in [0, n), from the reference.
std::vector<Point> all_multiples(const Curve& curve);

/// Those that can run the curve on this processor.
std::vector<std::string> backends_of(const Curve& curve);
std::vector<std::string> coordinates_of(const Curve& curve);

}  // namespace ecbench::test
