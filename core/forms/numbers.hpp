// A curve's coefficients and a point's coordinates, for the reference laws to compute with.
#pragma once

#include "core/curve/field_number.hpp"
#include "core/curve/form.hpp"

namespace ecbench {

using NumberPair = std::array<FieldNumber, 2>;

/// Of a form that has two.
inline NumberPair coefficients_of(const Curve& curve) {
  return {{{*curve.field, curve.coefficients[0]}, {*curve.field, curve.coefficients[1]}}};
}

inline NumberPair coordinates_of(const Curve& curve, const ExactPoint& p) {
  return {{{*curve.field, p.x}, {*curve.field, p.y}}};
}

/// One way of an Isomorphism, from a function of x and y. It keeps the field alive.
auto point_map(const Curve& curve, auto map) {
  return [field = curve.field, map](const ExactPoint& p) -> ExactPoint {
    return map(FieldNumber(*field, p.x), FieldNumber(*field, p.y));
  };
}

}  // namespace ecbench
