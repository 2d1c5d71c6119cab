#pragma once

#include "core/curve/curve.hpp"

namespace ecbench::test {

/// Six curves small enough to try every scalar: general a, a = -3, a = 0, cofactor 4, Koblitz, and
/// general binary.
const std::vector<CurvePtr>& tiny_curves();

/// The same over quadratic extensions: two with no structure, the G2 of a BN curve, a Montgomery
/// curve and its Edwards model under an i^2 + i + 20, and a binary curve like GLS254.
const std::vector<CurvePtr>& tiny_extension_curves();

/// A curve over an extension, from the text of its elements. Without a G, one is chosen.
CurvePtr curve_from_text(CurveParameters curve, const std::vector<std::string>& coefficients,
                         const std::vector<std::string>& generator = {});

/// y^2 = x^3 + x over a prime of 1,024 bits, the limit, with a subgroup of order 2^127 - 1.
CurvePtr large_curve();

/// iG for every i in [0, n), from the reference.
std::vector<Point> all_multiples(const Curve& curve);

/// Those that can run the curve on this processor.
std::vector<std::string> backends_of(const Curve& curve);
std::vector<std::string> coordinates_of(const Curve& curve);

}  // namespace ecbench::test
