#pragma once

#include "core/kernel/methods/table_method.hpp"
#include "core/kernel/recode/binary.hpp"

namespace ecbench {

/// w doublings and one addition for every window of n. Constant time where the group can be.
class SignedWindow final : public TableMethod {
 public:
  SignedWindow(const Context& context, int w, TableForm form)
      : TableMethod(context, 1U << (w - 1), false, form),
        masked_(context.group.constant_time()),
        entry_{context.affine(Use::scratch, masked_ != nullptr ? 1 : 0).limbs},
        w_(w),
        order_bits_(context.order_bits()) {}

  [[nodiscard]] bool constant_time() const override { return masked_ != nullptr; }

  void evaluate(Accumulator r) override {
    group_.set_infinity(r);
    const int top = order_bits_ / w_ * w_;
    for (int position = top; position >= 0; position -= w_) {
      const int doublings = position == top ? 0 : w_;
      const int digit = booth_digit(k(), position, w_);
      if (masked_ != nullptr) {
        masked_step(r, doublings, digit, position == 0);
      } else {
        group_.double_times(r, doublings);
        if (digit != 0) table().add_to(group_, r, magnitude(digit) - 1, digit < 0);
      }
    }
  }

 private:
  /// Before the last window, r is mP for an m of 0, or from 2^w to about n / 2^w + 2^w, so it
  /// cannot equal an entry unless n is tiny. At the last it can: k = n - 34 on P-256 with w = 6.
  void masked_step(Accumulator r, int doublings, SignedLimb digit, bool last) const {
    const Limb negative = opaque(digit >> (limb_bits - 1));
    masked_->double_times(r, doublings);
    masked_->look_up(entry_, table().affine(), (digit ^ negative) - negative, negative);
    masked_->add(r, entry_, last || order_bits_ <= w_ + 3);
  }

  const ConstantTime* masked_;
  Affine entry_;
  int w_;
  int order_bits_;
};

}  // namespace ecbench
