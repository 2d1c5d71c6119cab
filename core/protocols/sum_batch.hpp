#pragma once

#include <utility>

#include "core/base/packed.hpp"
#include "core/engine/multiplier.hpp"

namespace ecbench {

/// Room for as many sums as a multiplier works on together, for a protocol that makes their terms.
/// Only making it touches the heap.
class SumBatch {
 public:
  /// The multiplier outlives this.
  explicit SumBatch(Multiplier& multiplier)
      : multiplier_(multiplier),
        shape_(multiplier.shape()),
        scalars_(std::max(multiplier.curve().order_bits, multiplier.curve().field_bits),
                 shape_.terms * multiplier.plan().together),
        points_(multiplier.curve().limbs, shape_.fresh() * multiplier.plan().together),
        sums_(multiplier.curve().limbs, multiplier.plan().together),
        verdicts_(sums_.size()) {}

  [[nodiscard]] std::size_t capacity() const { return sums_.size(); }

  void set_scalar(std::size_t sum, std::size_t term, ScalarIn k) {
    scalars_.set(sum * shape_.terms + term, k);
  }
  /// `fresh` counts the terms whose base is not fixed.
  void set_point(std::size_t sum, std::size_t fresh, PointIn p) {
    points_.set(sum * shape_.fresh() + fresh, p);
  }
  [[nodiscard]] ScalarsIn scalars(std::size_t sum) const {
    return scalars_.slice(sum * shape_.terms, shape_.terms);
  }

  /// Computes the first so many.
  void run(std::size_t count) {
    multiplier_.multiply(sums_.slice(0, count),
                         {scalars_.slice(0, count * shape_.terms),
                          std::as_const(points_).slice(0, count * shape_.fresh())});
  }
  [[nodiscard]] Point operator[](std::size_t sum) const { return sums_.value(sum); }

  /// Whether each of so many claims holds; it lasts until the next call. `pose(i, sum)` sets the
  /// terms of that sum for claim i, or returns false. `judge(i, point)` takes its result.
  template <class Pose, class Judge>
  std::span<const std::uint8_t> decide(std::size_t claims, const Pose& pose, const Judge& judge) {
    std::size_t posed = 0;
    for (std::size_t i = 0; i < claims; ++i) posed += verdicts_[i] = pose(i, posed);
    run(posed);
    for (std::size_t i = 0, sum = 0; i < claims; ++i) {
      if (verdicts_[i] != 0) verdicts_[i] = judge(i, sums_.value(sum++));
    }
    return std::span(verdicts_).first(claims);
  }

 private:
  Multiplier& multiplier_;
  Shape shape_;
  PackedScalars scalars_;
  PackedPoints points_, sums_;
  std::vector<std::uint8_t> verdicts_;
};

}  // namespace ecbench
