// Points as they enter and leave a group: x and y as plain integers. On every form of curve, (0, 0)
// stands for the neutral element; it is in no subgroup of odd order. A group of even order that
// holds the point (0, 0) has (0, 1) stand for that.
#pragma once

#include "core/kernel/base/limbs.hpp"

namespace ecbench {

/// A point that is stored elsewhere. Each coordinate has as many limbs as the curve's field.
struct PointIn {
  const Limb* x;
  const Limb* y;
};

struct PointOut {
  Limb* x;
  Limb* y;

  operator PointIn() const { return {x, y}; }
};

/// One point of any curve, as a value. The limbs that its field does not have stay zero.
struct Point {
  FieldInteger x{};
  FieldInteger y{};

  operator PointIn() const { return {x.data(), y.data()}; }
  operator PointOut() { return {x.data(), y.data()}; }

  bool operator==(const Point&) const = default;
  [[nodiscard]] bool is_infinity() const { return *this == Point{}; }
};

}  // namespace ecbench
