// The textbook affine group law on GMP integers. Slow, and sharing no formula or field code with
// the back ends: every result that ecbench reports is checked against it.
#pragma once

#include "core/curve/curve.hpp"

namespace ecbench::reference {

Integer field_add(const CurveParameters& curve, const Integer& a, const Integer& b);
Integer field_sub(const CurveParameters& curve, const Integer& a, const Integer& b);
Integer field_mul(const CurveParameters& curve, const Integer& a, const Integer& b);
/// Zero when `a` has no inverse.
Integer field_inv(const CurveParameters& curve, const Integer& a);

/// Whether (x, y) is reduced and satisfies the curve's equation.
bool on_curve(const CurveParameters& curve, const Integer& x, const Integer& y);

Point negate(const CurveParameters& curve, const Point& p);
Point add(const CurveParameters& curve, const Point& p, const Point& q);
/// kP for any integer k, which is not reduced.
Point multiply(const CurveParameters& curve, const Integer& k, const Point& p);

}  // namespace ecbench::reference
