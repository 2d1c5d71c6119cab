// Field elements as people write them.
#pragma once

#include "core/base/notation.hpp"
#include "core/curve/curve.hpp"

namespace ecbench {

/// See FiniteField::read.
inline ElementReader element_reader(const CurveParameters& curve) {
  return [field = curve.make_field()](std::string_view text) { return field->read(text); };
}

}  // namespace ecbench
