// Signed windows over a table of odd multiples.
#pragma once

#include "core/kernel/base/multiword.hpp"
#include "core/kernel/methods/schedule.hpp"
#include "core/kernel/methods/table_method.hpp"
#include "core/kernel/recode/binary.hpp"

namespace ecbench {

class Fractional final : public TableMethod {
 public:
  Fractional(const Context& context, int points, TableForm form, bool fused)
      : TableMethod(context, points, true, form),
        recoder_{2 * points - 1},
        fused_(fused),
        digits_(context.arena.scratch<PlacedDigit>(
            max_wnaf_digits(context.order_bits(), recoder_.width()))) {}

  void recode(const ScalarsIn& k) override { count_ = recoder_.recode(k[0], digits_); }

  void evaluate(Accumulator r) override {
    Horner sum(group_, r, fused_);
    for (std::size_t i = count_; i-- > 0;) {
      const auto [position, digit] = digits_[i];
      sum.add(position, table()[magnitude(digit) / 2], digit < 0);
    }
    sum.finish();
  }

 private:
  FractionalWindow recoder_;
  bool fused_;
  PlacedDigit* digits_;
  std::size_t count_ = 0;
};

/// It finds each digit as it goes, and stores none.
class WindowedMof final : public TableMethod {
 public:
  WindowedMof(const Context& context, int w, TableForm form, bool fused)
      : TableMethod(context, 1U << (w - 2), true, form), w_(w), fused_(fused) {}

  void evaluate(Accumulator r) override {
    Horner sum(group_, r, fused_);
    for_each_mof_window(k(), w_, [&](PlacedDigit placed) {
      sum.add(placed.position, table()[magnitude(placed.digit) / 2], placed.digit < 0);
    });
    sum.finish();
  }

 private:
  int w_;
  bool fused_;
};

/// Joye and Tunstall (2009): an odd number in radix 2^w, with odd digits only. An even k is taken
/// as -(n - k). An even n cannot make k odd, and the digits are then those of k + 1. Constant time.
class OddDigits {
 public:
  OddDigits() = default;
  OddDigits(ScalarIn k, ScalarIn n) : negative_(opaque(0 - (~k.limb(0) & n.limb(0) & 1))) {
    subtract_limbs(size_.limbs.data(), n, k, n.size);
    for (std::size_t i = 0; i < n.size; ++i)
      size_.limbs[i] = (size_.limbs[i] & negative_) | (k.limb(i) & ~negative_);
  }

  static constexpr int top(int order_bits, int w) { return (order_bits - 1) / w * w; }

  /// The entry among the odd multiples, for the window at `position`.
  [[nodiscard]] Pick pick(int position, int w, bool is_top) const {
    const Limb window = size_.bits(position, w + 1) | 1;
    const Pick odd =
        Pick::of(static_cast<SignedLimb>(window - (is_top ? 0 : Limb{1} << w)), negative_);
    return {odd.index / 2 + 1, odd.negative};
  }

  /// 1 where they are those of k + 1.
  [[nodiscard]] Limb excess() const { return ~size_.limbs[0] & 1; }

 private:
  Scalar size_;
  Limb negative_ = 0;
};

/// w doublings and one addition for every window of n. Constant time where the group can be.
class RegularWindow final : public TableMethod {
 public:
  RegularWindow(const Context& context, int w, TableForm form)
      : TableMethod(context, 1U << (w - 1), true, form),
        steps_(context),
        order_(context.arena.copy(
            std::span(context.order.limbs).first(limbs_for(context.order_bits())))),
        w_(w),
        order_bits_(context.order_bits()) {}

  void recode(const ScalarsIn& k) override { digits_ = {k[0], {order_.data(), order_.size()}}; }

  void evaluate(Accumulator r) override { schedule(steps_.sum(r)); }
  void list_steps(StepList& list) const override { schedule(list); }
  [[nodiscard]] Traits traits() override {
    return {.constant_time = steps_.constant_time(),
            .steps = static_cast<std::size_t>(OddDigits::top(order_bits_, w_) / w_) +
                     (order_is_even() ? 2 : 1),
            .pending_inverses = TableMethod::traits().pending_inverses};
  }

 private:
  [[nodiscard]] bool order_is_even() const { return order_[0] % 2 == 0; }

  /// The sum can equal an entry just where it can in SignedWindow.
  void schedule(auto&& sum) const {
    const int top = OddDigits::top(order_bits_, w_);
    for (int position = top; position >= 0; position -= w_) {
      sum.take({position, table().affine(), digits_.pick(position, w_, position == top),
                position == 0 || order_bits_ <= w_ + 3});
    }
    if (order_is_even()) sum.take({0, table().affine(), {digits_.excess(), ~Limb{0}}, true});
  }

  RegularSteps steps_;
  std::span<const Limb> order_;
  int w_, order_bits_;
  OddDigits digits_;
};

}  // namespace ecbench
