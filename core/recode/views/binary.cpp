#include "core/recode/views/binary.hpp"

#include <algorithm>

#include "core/kernel/recode/binary.hpp"

namespace ecbench {
namespace {

using Digits = std::span<std::int32_t>;

/// Empties a window of bits into a scalar, for a recoder to read.
Scalar take_bits(std::span<int> window) {
  Scalar bits;
  for (std::size_t i = 0; i < window.size(); ++i) bits.limbs[0] |= Limb{window[i] != 0} << i;
  std::ranges::fill(window, 0);
  return bits;
}

class OneScalar final : public BinaryRecoding {
 public:
  /// Writes the non-zero digits of a non-zero scalar of the given bit length.
  using Writer = std::function<void(ScalarIn k, int length, Digits digits)>;

  OneScalar(Writer writer, std::vector<PassPtr> passes, int period = 1)
      : writer_(std::move(writer)), passes_(std::move(passes)), period_(period) {}

  void digits(const ScalarsIn& scalars, DigitRows& rows) const override {
    const ScalarIn k = scalars[0];
    const int length = k.bit_length();
    rows.resize(1);
    rows[0].assign(length + 1, 0);
    if (length > 0) writer_(k, length, rows[0]);
    trim(rows);
  }

  [[nodiscard]] Model model() const override { return {{{passes_}}}; }
  [[nodiscard]] int period() const override { return period_; }

 private:
  Writer writer_;
  std::vector<PassPtr> passes_;
  int period_;
};

PassPtr mof_pass() {
  return window_pass(From::right, 1, [](std::span<int> window, int& bit_below) {
    Scalar bits;
    bits.limbs[0] = 2 * window[0] + bit_below;
    bit_below = window[0];
    window[0] = mof_digit(bits, 1);
    return 1;
  });
}

/// The digit of the window at `position`, and how far above that it stands.
struct Window {
  std::int32_t digit;
  int offset = 0;
};

/// Windows at multiples of w. `digit_at` may also read the bit below the window.
template <class DigitAt>
std::unique_ptr<Recoding> fixed_windows(int w, bool reads_bit_below, DigitAt digit_at) {
  const auto write = [=](ScalarIn k, int length, Digits digits) {
    for (int position = 0; position <= length; position += w) {
      const Window placed = digit_at(k, position);
      digits[position + placed.offset] = placed.digit;
    }
  };
  const auto rewrite = [=](std::span<int> window, int& bit_below) {
    Scalar bits = take_bits(window);
    bits.limbs[0] = bits.limbs[0] << 1 | bit_below;
    const Window placed = digit_at(bits, 1);
    window[placed.offset] = placed.digit;
    bit_below = reads_bit_below ? bits.bit(w) : 0;
    return w;
  };
  return std::make_unique<OneScalar>(write, std::vector{window_pass(From::right, w, rewrite)}, w);
}

}  // namespace

std::unique_ptr<Recoding> binary_recoding() { return window_recoding(1); }

std::unique_ptr<Recoding> mof_recoding() {
  const auto write = [](ScalarIn k, int length, Digits digits) {
    for (int i = 0; i <= length; ++i) digits[i] = mof_digit(k, i);
  };
  return std::make_unique<OneScalar>(write, std::vector{mof_pass()});
}

std::unique_ptr<Recoding> complementary_recoding() {
  const auto write = [](ScalarIn k, int length, Digits digits) {
    for (int i = 0; i <= length; ++i) digits[i] = complementary_digit(k, length, i);
  };
  // The rule depends on both ends: one pass marks the lowest bit, and the other finds the top.
  constexpr int lowest_mark = 2;
  const auto mark = [](std::span<int> window, int& is_lowest) {
    window[0] += lowest_mark * is_lowest;
    is_lowest = 0;
    return 1;
  };
  const auto rewrite = [](std::span<int> window, int& below_top) {
    const bool lowest = window[1] >= lowest_mark;
    const int i = lowest ? 0 : 1;
    Scalar bits;
    bits.limbs[0] = (window[1] & 1) << i;
    const bool at_length = below_top == 0 && (window[0] & 1) != 0;
    window[1] = below_top != 0 || at_length ? complementary_digit(bits, at_length ? i : 2, i) : 0;
    below_top = (below_top != 0 || at_length) && !lowest ? 1 : 0;
    return 1;
  };
  return std::make_unique<OneScalar>(write, std::vector{window_pass(From::right, 1, mark, 1),
                                                        window_pass(From::left, 2, rewrite)});
}

std::unique_ptr<Recoding> window_recoding(int w) {
  return fixed_windows(w, false, [w](ScalarIn k, int position) {
    return Window{static_cast<std::int32_t>(k.bits(position, w))};
  });
}

std::unique_ptr<Recoding> odd_window_recoding(int w) {
  return fixed_windows(w, false, [w](ScalarIn k, int position) {
    const Limb window = k.bits(position, w);
    const int zeros = window == 0 ? 0 : std::countr_zero(window);
    return Window{static_cast<std::int32_t>(window >> zeros), zeros};
  });
}

std::unique_ptr<Recoding> booth_recoding(int w) {
  return fixed_windows(
      w, true, [w](ScalarIn k, int position) { return Window{booth_digit(k, position, w)}; });
}

std::unique_ptr<Recoding> sliding_window_recoding(int w) {
  const auto write = [w](ScalarIn k, int length, Digits digits) {
    for (int top = length - 1; top >= 0; --top) {
      if (k.bit(top) == 0) continue;
      const int end = sliding_window_end(k, top, w);
      digits[end] = static_cast<std::int32_t>(k.bits(end, top - end + 1));
      top = end;
    }
  };
  const auto rewrite = [w](std::span<int> window, int& /*memory*/) {
    if (window.back() == 0) return 1;
    const Scalar bits = take_bits(window);
    const int end = sliding_window_end(bits, w - 1, w);
    std::fill(window.begin() + end, window.end(), covered_symbol);
    window[end] = static_cast<int>(bits.bits(end, w - end));
    return w - end;
  };
  return std::make_unique<OneScalar>(write, std::vector{window_pass(From::left, w, rewrite)});
}

std::unique_ptr<Recoding> wmof_recoding(int w) {
  const auto write = [w](ScalarIn k, int /*length*/, Digits digits) {
    for_each_mof_window(k, w, [&](PlacedDigit placed) { digits[placed.position] = placed.digit; });
  };
  const auto rewrite = [w](std::span<int> window, int& /*memory*/) {
    if (window.back() == 0) return 1;
    // The bits behind these digits. The top one is 1 under a -1, and each digit is a change.
    Scalar bits;
    bits.limbs[0] = window.back() < 0 ? 1 : 0;
    for (int i = w; i-- > 0;) bits.limbs[0] = 2 * bits.limbs[0] + (bits.bit(0) + window[i]);
    const PlacedDigit placed = mof_window(bits, w, w);
    std::ranges::fill(window, covered_symbol);
    window[placed.position - 1] = placed.digit;
    return w;
  };
  return std::make_unique<OneScalar>(write,
                                     std::vector{mof_pass(), window_pass(From::left, w, rewrite)});
}

std::unique_ptr<Recoding> fractional_recoding(int points) {
  const FractionalWindow recoder{2 * points - 1};
  const auto write = [=](ScalarIn k, int length, Digits digits) {
    std::vector<PlacedDigit> found(max_wnaf_digits(length, recoder.width()));
    found.resize(recoder.recode(k, found.data()));
    for (const auto [position, digit] : found) digits[position] = digit;
  };
  const auto choose = [=](Column residues) {
    const int digit = recoder.digit(residues.x);
    return ResidueChoice{{digit, 0}, digit};
  };
  return std::make_unique<OneScalar>(write, std::vector{residue_pass(recoder.width() + 1, choose)});
}

std::unique_ptr<Recoding> wnaf_recoding(int w, bool plain) {
  const auto write = [=](ScalarIn k, int /*length*/, Digits digits) {
    std::array<PlacedDigit, max_wnaf_digits(Scalar::max_limbs * limb_bits, 1)> found;
    const std::size_t count = (plain ? wnaf_plain : wnaf_fast)(k, w, found.data());
    for (const auto [position, digit] : std::span(found).first(count)) digits[position] = digit;
  };
  const auto choose = [w](Column residues) {
    const int digit = wnaf_digit(residues.x, w);
    return ResidueChoice{{digit, 0}, digit};
  };
  return std::make_unique<OneScalar>(write, std::vector{residue_pass(w, choose)});
}

}  // namespace ecbench
