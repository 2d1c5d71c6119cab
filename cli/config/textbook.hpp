// A small curve and its points, as a textbook writes them.
#pragma once

#include "analysis/result/row.hpp"
#include "core/curve/orders.hpp"
#include "core/encodings/point_writer.hpp"

namespace ecbench {

/// As `y^2 = x^3 + 2x + 2 mod 17`. Nothing for a curve that is not small.
std::optional<std::string> full_equation(const Curve& curve);

/// Gives a row its `curve`, and a point as `point`; on a small curve, also `full_equation`, and
/// unless the user chose an encoding, `pair`.
class PointFields {
 public:
  PointFields(const CurvePtr& curve, const Encoding* chosen);

  /// For a point of the curve as its user wrote it.
  void set(Row& row, const ExactPoint& p) const;
  /// For a point that may have no x and y.
  void set(Row& row, const Point& p) const;

 private:
  void set_curve(Row& row) const;

  CurvePtr curve_;
  PointWriter writer_;
  std::optional<PointWriter> pairs_;
  std::optional<std::string> equation_;
};

}  // namespace ecbench
