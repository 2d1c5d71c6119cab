// Radix-2 recoders of one scalar. Those that need no storage give one digit a call.
#pragma once

#include "core/kernel/base/scalar.hpp"

namespace ecbench {

/// A non-zero digit and its position.
struct PlacedDigit {
  std::uint16_t position;
  std::int16_t digit;
};

/// Digit i of the mutual opposite form, for i from 0 to the bit length (padhy2022 Alg. 5).
inline int mof_digit(ScalarIn k, int i) { return k.bit(i - 1) - k.bit(i); }

/// Digit i of 2^length - (complement of k) - 1, for i from 0 to the bit length of a non-zero k
/// (padhy2022 Alg. 6). The last digit of an even k is -2.
inline int complementary_digit(ScalarIn k, int length, int i) {
  if (i == length) return 1;
  return k.bit(i) - (i == 0 ? 2 : 1);
}

/// The signed (Booth) digit of the w-bit window at `position`, in [-2^(w-1), 2^(w-1)]. The windows
/// must cover one bit more than k has. Constant time.
inline std::int32_t booth_digit(ScalarIn k, int position, int w) {
  const auto with_bit_below =
      static_cast<std::int32_t>(position > 0 ? k.bits(position - 1, w + 1) : k.bits(0, w) << 1);
  return ((with_bit_below + 1) >> 1) - (with_bit_below >> w << w);
}

/// The lowest position of the sliding window whose top is the set bit `top`: the window is as
/// long as w bits allow, and ends in a set bit.
inline int sliding_window_end(ScalarIn k, int top, int w) {
  const int lowest = top >= w ? top - w + 1 : 0;
  return lowest + std::countr_zero(k.bits(lowest, top - lowest + 1));
}

/// The lowest digit of the width-w NAF of a scalar that ends in the bits `low`: 0 for an even one,
/// else its signed residue modulo 2^w. Width 1 is plain binary.
constexpr int wnaf_digit(Limb low, int w) {
  if (w == 1 || low % 2 == 0) return static_cast<int>(low % 2);
  const int half = 1 << (w - 1);
  return static_cast<int>((low + half) & (2 * half - 1)) - half;
}

/// Möller's signed fractional windows (2002), whose digits are odd and at most `largest`.
struct FractionalWindow {
  /// Of the narrower of its two kinds of window: the widest NAF whose digits it has.
  [[nodiscard]] constexpr int width() const {
    return std::bit_width(static_cast<unsigned>(largest + 1));
  }

  /// The lowest digit of a scalar that ends in the bits `low`, of which it reads one more than
  /// `width`.
  [[nodiscard]] constexpr int digit(Limb low) const {
    const int wide = wnaf_digit(low, width() + 1);
    return magnitude(wide) <= largest ? wide : wnaf_digit(low, width());
  }

  /// As `wnaf_fast`.
  std::size_t recode(ScalarIn k, PlacedDigit* digits) const;

  int largest;
};

/// The window over the mutual opposite form whose top is the digit `top`, which is not 0: its w
/// digits as one that is odd (Okeya, Schmidt-Samoa, Spahn and Takagi, 2004).
inline PlacedDigit mof_window(ScalarIn k, int top, int w) {
  const int lowest = top >= w ? top - w + 1 : 0;
  const std::int32_t value = booth_digit(k, lowest, top - lowest + 1);
  const int zeros = std::countr_zero(static_cast<std::uint32_t>(value));
  return {static_cast<std::uint16_t>(lowest + zeros), static_cast<std::int16_t>(value >> zeros)};
}

/// Calls `visit` with each such window, from the left.
void for_each_mof_window(ScalarIn k, int w, const auto& visit) {
  for (int top = k.bit_length(); top >= 0; --top) {
    if (mof_digit(k, top) == 0) continue;
    visit(mof_window(k, top, w));
    top -= w - 1;
  }
}

/// The most non-zero digits that a width-w NAF of a `bits`-bit scalar has.
constexpr std::size_t max_wnaf_digits(int bits, int w) { return bits / w + 1; }

/// The width-w NAF, for w from 2 to 16, or plain binary for w = 1. Writes the non-zero digits from
/// the lowest up and returns their number. `plain` subtracts and halves the whole scalar for every
/// digit (chen2023 Alg. A3); `fast` skips runs of zeros and never changes the scalar.
std::size_t wnaf_plain(ScalarIn k, int w, PlacedDigit* digits);
std::size_t wnaf_fast(ScalarIn k, int w, PlacedDigit* digits);

}  // namespace ecbench
