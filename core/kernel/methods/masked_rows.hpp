#pragma once

#include "core/kernel/methods/regular_steps.hpp"
#include "core/kernel/methods/signed_table.hpp"

namespace ecbench {

/// SignedTable in constant time: every row is read whole, and added whatever its digit.
class MaskedRows final : public Method {
 public:
  MaskedRows(const Context& context, int w)
      : rows_(context.order_bits(), w),
        builder_({context.group, context.arena, context.order, context.shape}, w),
        steps_(context) {}

  [[nodiscard]] bool constant_time() const override { return steps_.constant_time(); }

  void recode(const ScalarsIn& k) override { k_ = k[0]; }
  void precompute(std::size_t first, const PointsIn& p) override { builder_.precompute(first, p); }

  /// The rows so far come to less than any entry of the next, and the two differ by less than n
  /// until the last row. So only there can they be equal.
  void evaluate(Accumulator r) override {
    steps_.load(r, entries(0), Pick::of(rows_.digit(k_, 0)));
    for (int row = 1; row < rows_.count; ++row) {
      steps_.add(r, entries(row), Pick::of(rows_.digit(k_, row)), row + 1 == rows_.count);
    }
  }

 private:
  [[nodiscard]] Points<Affine> entries(int row) const {
    return builder_.table().slice(rows_.first(row), rows_.size(row));
  }

  SignedRows rows_;
  SignedTable builder_;
  RegularSteps steps_;
  ScalarIn k_;
};

}  // namespace ecbench
