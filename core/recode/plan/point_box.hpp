#pragma once

#include <cstdlib>

#include "core/recode/model.hpp"

namespace ecbench {

/// The largest magnitude of each coefficient.
inline Column reach_of(std::span<const Column> points) {
  Column reach;
  for (const Column point : points) {
    reach = {std::max(reach.x, std::abs(point.x)), std::max(reach.y, std::abs(point.y))};
  }
  return reach;
}

/// Of a point and its negative, the one whose first non-zero coefficient is positive.
inline Column positive(Column point) { return point < Column{} ? -point : point; }

/// A value for each point xP + yQ whose coefficients are within a radius.
template <class Value>
class PointBox {
 public:
  explicit PointBox(Column radius)
      : radius_(radius), values_(std::size_t(2 * radius.x + 1) * (2 * radius.y + 1)) {}

  [[nodiscard]] bool holds(Column point) const {
    return std::abs(point.x) <= radius_.x && std::abs(point.y) <= radius_.y;
  }
  Value& operator[](Column point) {
    return values_[std::size_t(point.y + radius_.y) * (2 * radius_.x + 1) + point.x + radius_.x];
  }

 private:
  Column radius_;
  std::vector<Value> values_;
};

}  // namespace ecbench
