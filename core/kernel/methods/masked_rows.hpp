#pragma once

#include "core/kernel/methods/schedule.hpp"
#include "core/kernel/methods/signed_table.hpp"

namespace ecbench {

/// SignedTable in constant time: every row is read whole, and added whatever its digit.
class MaskedRows final : public Method {
 public:
  MaskedRows(const Context& context, int w)
      : rows_(context.order_bits(), w),
        builder_({context.group, context.arena, context.order, context.shape}, w),
        steps_(context) {}

  [[nodiscard]] Traits traits() override {
    return {.constant_time = steps_.constant_time(),
            .steps = static_cast<std::size_t>(rows_.count)};
  }

  void recode(const ScalarsIn& k) override { k_ = k[0]; }
  void precompute(std::size_t first, const PointsIn& p) override { builder_.precompute(first, p); }

  void evaluate(Accumulator r) override { schedule(steps_.sum(r)); }
  void list_steps(StepList& list) const override { schedule(list); }

 private:
  void schedule(auto&& sum) const {
    for (int row = 0; row < rows_.count; ++row) {
      sum.take(rows_.step(builder_.table(), row, rows_.digit(k_, row)));
    }
  }

  SignedRows rows_;
  SignedTable builder_;
  RegularSteps steps_;
  ScalarIn k_;
};

}  // namespace ecbench
