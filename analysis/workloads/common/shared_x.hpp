#pragma once

#include "analysis/subjects/answers.hpp"

namespace ecbench {

/// Checks answers that are only the x of scalar(i) times the pool's p[i]. A sum needs y, so `auto`
/// makes each product again, and it goes to the fold with the x that was timed.
class SharedX {
 public:
  using ScalarOf = Integer (*)(const Curve&, const Integer& k);

  /// `scalar_of` is what the pool's k goes through first; null for nothing.
  SharedX(const CurvePtr& curve, const Inputs& inputs, std::optional<Fold>& fold,
          ScalarOf scalar_of = nullptr)
      : curve_(curve),
        inputs_(inputs),
        scalar_of_(scalar_of),
        fold_(fold.emplace(inputs, Fold::Sums{[this](std::size_t i) -> Integer {
                                                return scalar(i) * to_integer(inputs_.nonce(i));
                                              },
                                              [this](std::size_t i) {
                                                return wrong_point(inputs_.product(shape, i),
                                                                   shape);
                                              }})) {}
  SharedX(const SharedX&) = delete;
  SharedX& operator=(const SharedX&) = delete;

  void add(std::size_t i, const FieldInteger& x) {
    // What is right for k may be wrong for its image, so the two never share a fingerprint.
    const std::uint64_t print =
        fingerprint(scalar_of_ != nullptr ? ~i : i, std::as_bytes(std::span(&x, 1)));
    if (inputs_.proven.contains(print)) return;
    if (!multiplier_) multiplier_.emplace(Request{curve_});
    const CurveModel& model = multiplier_->plan().model;
    Point product;
    multiplier_->multiply(product, {curve_->reduce(scalar(i)), model.into(inputs_.p.value(i))});
    fold_.add(i, {x, model.back(product).y}, print);
  }

 private:
  static constexpr Shape shape = Shape::variable_base;

  [[nodiscard]] Integer scalar(std::size_t i) const {
    const Integer k = to_integer(Scalar::of(inputs_.k[i]));
    return scalar_of_ != nullptr ? scalar_of_(*curve_, k) : k;
  }

  CurvePtr curve_;
  const Inputs& inputs_;
  ScalarOf scalar_of_;
  Fold& fold_;
  std::optional<Multiplier> multiplier_;
};

}  // namespace ecbench
