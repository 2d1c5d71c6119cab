// Unsigned windows.
#include "core/algorithms/table_method.hpp"
#include "core/recode/one_scalar.hpp"

namespace ecbench {
namespace {

constexpr int widest = 23;

/// With `odd`, a window u * 2^s is added as u, s doublings early, so the table is half the size.
template <bool odd>
class FixedWindow final : public TableMethod {
 public:
  FixedWindow(const Context& context, int w)
      : TableMethod(context, odd ? 1U << (w - 1) : (1U << w) - 1, odd), w_(w) {}

  void evaluate(Accumulator r) override {
    Horner sum(group_, r);
    for (int position = k().bit_length() / w_ * w_; position >= 0; position -= w_) {
      const Limb window = k().bits(position, w_);
      if (window == 0) continue;
      const int zeros = odd ? std::countr_zero(window) : 0;
      sum.add(position + zeros, table(), odd ? window >> (zeros + 1) : window - 1, false);
    }
    sum.finish();
  }

 private:
  int w_;
};

class SlidingWindow final : public TableMethod {
 public:
  SlidingWindow(const Context& context, int w) : TableMethod(context, 1U << (w - 1), true), w_(w) {}

  void evaluate(Accumulator r) override {
    Horner sum(group_, r);
    for (int top = k().bit_length() - 1; top >= 0; --top) {
      if (k().bit(top) == 0) continue;
      const int end = sliding_window_end(k(), top, w_);
      sum.add(end, table(), k().bits(end, top - end + 1) / 2, false);
      top = end;
    }
    sum.finish();
  }

 private:
  int w_;
};

}  // namespace

Algorithm window_algorithm() {
  return {.name = "window",
          .description = "Unsigned fixed window over 2^w - 1 multiples",
          .source = "babenko2021 Alg. 4",
          .parameters = {integer_parameter("w", 1, widest, "4", "window width")},
          .recoding = recoding_by<window_recoding>,
          .method = method_of_width<FixedWindow<false>>};
}

Algorithm odd_window_algorithm() {
  return {.name = "2k-ary",
          .description = "Fixed window over 2^(w-1) odd multiples",
          .source = "wu2025 section 2.2.3",
          .parameters = {integer_parameter("w", 1, widest, "5", "window width")},
          .recoding = recoding_by<odd_window_recoding>,
          .method = method_of_width<FixedWindow<true>>};
}

Algorithm sliding_window_algorithm() {
  return {.name = "sliding-window",
          .description = "Unsigned sliding window over 2^(w-1) odd multiples",
          .source = "wu2025 Alg. 1",
          .parameters = {integer_parameter("w", 1, widest, "5", "window width")},
          .recoding = recoding_by<sliding_window_recoding>,
          .method = method_of_width<SlidingWindow>};
}

}  // namespace ecbench
