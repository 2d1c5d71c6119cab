// Unsigned windows.
#pragma once

#include "core/kernel/methods/schedule.hpp"
#include "core/kernel/methods/table_method.hpp"
#include "core/kernel/recode/binary.hpp"

namespace ecbench {

/// With `odd`, a window u * 2^s is added as u, s doublings early, so the table is half the size.
template <bool odd>
class FixedWindow final : public TableMethod {
 public:
  FixedWindow(const Context& context, int w)
      : TableMethod(context, odd ? 1U << (w - 1) : (1U << w) - 1, odd),
        w_(w),
        top_((context.order_bits() - 1) / w * w) {}

  void evaluate(Accumulator r) override {
    Horner sum(group_, r);
    for_each_window([&](int position, Limb window) {
      if (window == 0) return;
      const int zeros = odd ? std::countr_zero(window) : 0;
      sum.add(position + zeros, table()[odd ? window >> (zeros + 1) : window - 1], false);
    });
    sum.finish();
  }

  void list_steps(StepList& list) const override {
    for_each_window(
        [&](int position, Limb window) { list.take({position, table().affine(), {window}}); });
  }
  [[nodiscard]] Traits traits() override {
    return {.steps = odd ? 0 : static_cast<std::size_t>(top_ / w_ + 1)};
  }

 private:
  void for_each_window(const auto& visit) const {
    for (int position = top_; position >= 0; position -= w_)
      visit(position, k().bits(position, w_));
  }

  int w_, top_;
};

class SlidingWindow final : public TableMethod {
 public:
  SlidingWindow(const Context& context, int w) : TableMethod(context, 1U << (w - 1), true), w_(w) {}

  void evaluate(Accumulator r) override {
    Horner sum(group_, r);
    for (int top = k().bit_length() - 1; top >= 0; --top) {
      if (k().bit(top) == 0) continue;
      const int end = sliding_window_end(k(), top, w_);
      sum.add(end, table()[k().bits(end, top - end + 1) / 2], false);
      top = end;
    }
    sum.finish();
  }

 private:
  int w_;
};

}  // namespace ecbench
