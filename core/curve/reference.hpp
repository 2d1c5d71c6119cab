// The textbook affine group law on GMP integers. Slow, and sharing no formula or field code with
// the back ends: ecbench checks its results against it.
#pragma once

#include "core/curve/form.hpp"

namespace ecbench::reference {

/// Whether (x, y) is reduced and satisfies the curve's equation.
bool on_curve(const Curve& curve, const Integer& x, const Integer& y);

/// The same for a point, and true for the neutral element.
bool on_curve(const Curve& curve, const Point& p);

/// SEC 1's sign. Over an extension of GF(p) it is RFC 9380's: that of y's lowest part that is not
/// 0.
bool is_odd(const Curve& curve, const ExactPoint& p);

/// SEC 1's decompression: the y of the point with this x and this sign.
std::optional<Integer> y_at(const Curve& curve, const Integer& x, bool odd);

/// The line through two points, or the tangent at one, from which the law finds their sum. Nothing
/// where it is upright, or where the law needs none.
std::optional<Chord> chord(const Curve& curve, const ExactPoint& p, const ExactPoint& q);

ExactPoint negate(const Curve& curve, const ExactPoint& p);
ExactPoint add(const Curve& curve, const ExactPoint& p, const ExactPoint& q);
Point negate(const Curve& curve, const Point& p);
Point add(const Curve& curve, const Point& p, const Point& q);
/// kP for any integer k, which is not reduced.
Point multiply(const Curve& curve, const Integer& k, const Point& p);
ExactPoint multiply(const Curve& curve, const Integer& k, const ExactPoint& p);

}  // namespace ecbench::reference
