// A curve's coefficients and a point's coordinates, for the reference laws to compute with.
#pragma once

#include "core/curve/field_number.hpp"
#include "core/curve/form.hpp"
#include "core/curve/reference.hpp"

namespace ecbench {

using NumberPair = std::array<FieldNumber, 2>;

/// Of a form that has two.
inline NumberPair coefficients_of(const Curve& curve) {
  return {{{*curve.field, curve.coefficients[0]}, {*curve.field, curve.coefficients[1]}}};
}

inline NumberPair coordinates_of(const Curve& curve, const ExactPoint& p) {
  return {{{*curve.field, p.x}, {*curve.field, p.y}}};
}

/// Of the line through two points that are not opposite.
inline FieldNumber slope_through(const Curve& curve, const ExactPoint& p, const ExactPoint& q) {
  const Chord line = reference::chord(curve, p, q).value();
  return {*curve.field, curve.field->divide(line.rise, line.run)};
}

/// Over a binary field: 0 or 1.
inline Integer trace_of(const FiniteField& field, const Integer& x) {
  Integer trace = x;
  for (int i = 1; i < field.bits; ++i) trace = field.mul(trace, trace) ^ x;
  return trace;
}

/// One way of an Isomorphism, from a function of x and y. It keeps the field alive.
auto point_map(const Curve& curve, auto map) {
  return [field = curve.field, map](const ExactPoint& p) -> ExactPoint {
    return map(FieldNumber(*field, p.x), FieldNumber(*field, p.y));
  };
}

}  // namespace ecbench
