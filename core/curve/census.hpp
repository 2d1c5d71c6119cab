// Counting the points of a curve over a field of up to `max_counted_bits`.
#pragma once

#include "core/curve/orders.hpp"

namespace ecbench {

/// The least and the most points that Hasse's bound allows a curve over this field.
std::pair<Integer, Integer> hasse_interval(const FiniteField& field);

/// The first point, by x and then y, that `accept` takes among `most_tries` values of x, from the
/// field's element number `start` on. Over an extension, x starts at i.
std::optional<ExactPoint> first_point(const Curve& curve, const Integer& most_tries,
                                      const std::function<bool(const ExactPoint&)>& accept,
                                      const Integer& start = 0);

struct OrderedPoint {
  ExactPoint point;
  std::uint64_t order;
};

/// It needs only the curve's field, form and coefficients.
class Census {
 public:
  explicit Census(const Curve& curve);

  /// The order of the whole curve.
  [[nodiscard]] const Integer& points() const { return points_; }
  /// The greatest order of a point, which every other divides.
  [[nodiscard]] const Integer& exponent() const { return exponent_; }
  [[nodiscard]] Integer order_of(const ExactPoint& p) const;

  /// The neutral element, and then each point that has an x and a y, by x and then y.
  [[nodiscard]] std::vector<OrderedPoint> every_point() const;
  /// No point with a lower x has an order that this one divides.
  [[nodiscard]] Integer least_x_of_order(const Integer& order) const;

 private:
  [[nodiscard]] std::vector<ExactPoint> sample() const;
  void find_exponent(const std::vector<ExactPoint>& sampled);
  void find_index(const std::vector<ExactPoint>& sampled);
  [[nodiscard]] bool is_settled() const;

  Curve given_;
  /// The curve itself; or where that has points without coordinates, a model, and the way there.
  Curve counted_;
  std::optional<Isomorphism> map_;
  Integer points_ = 1;
  Integer exponent_ = 1;
};

}  // namespace ecbench
