#pragma once

#include "core/curve/curve.hpp"

namespace ecbench::test {

/// Six curves small enough to try every scalar: general a, a = -3, a = 0, cofactor 4, Koblitz, and
/// general binary.
const std::vector<CurvePtr>& tiny_curves();

/// iG for every i in [0, n), from the reference.
std::vector<Point> all_multiples(const Curve& curve);

/// Those that can run the curve on this processor.
std::vector<std::string> backends_of(const Curve& curve);
std::vector<std::string> coordinates_of(const Curve& curve);

}  // namespace ecbench::test
