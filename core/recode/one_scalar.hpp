// Radix-2 recodings of one scalar. Those that need no storage give one digit a call.
#pragma once

#include <memory>

#include "core/recode/recoding.hpp"

namespace ecbench {

/// A non-zero digit and its position.
struct Term {
  std::uint16_t position;
  std::int16_t digit;
};

/// Digit i of the mutual opposite form, for i from 0 to the bit length (padhy2022 Alg. 5).
inline int mof_digit(const Scalar& k, int i) { return k.bit(i - 1) - k.bit(i); }

/// Digit i of 2^length - (complement of k) - 1, for i from 0 to the bit length of a non-zero k
/// (padhy2022 Alg. 6). The last digit of an even k is -2.
inline int complementary_digit(const Scalar& k, int length, int i) {
  if (i == length) return 1;
  return k.bit(i) - (i == 0 ? 2 : 1);
}

/// The signed (Booth) digit of the w-bit window at `position`, in [-2^(w-1), 2^(w-1)]. The windows
/// must cover one bit more than k has. Constant time.
inline std::int32_t booth_digit(const Scalar& k, int position, int w) {
  const auto window = static_cast<std::int32_t>(k.bits(position, w));
  return window + k.bit(position - 1) - (k.bit(position + w - 1) << w);
}

/// The lowest position of the sliding window whose top is the set bit `top`: the window is as
/// long as w bits allow, and ends in a set bit.
inline int sliding_window_end(const Scalar& k, int top, int w) {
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

/// The most terms that a width-w NAF of a `bits`-bit scalar has.
constexpr std::size_t max_wnaf_terms(int bits, int w) { return bits / w + 1; }

/// The width-w NAF, for w from 2 to 16, or plain binary for w = 1. Writes the terms from the lowest
/// up and returns their number. `plain` subtracts and halves the whole scalar for every digit
/// (chen2023 Alg. A3); `fast` skips runs of zeros and never changes the scalar.
std::size_t wnaf_plain(const Scalar& k, int w, Term* terms);
std::size_t wnaf_fast(const Scalar& k, int w, Term* terms);

std::unique_ptr<Recoding> binary_recoding();
std::unique_ptr<Recoding> mof_recoding();
std::unique_ptr<Recoding> complementary_recoding();
/// Unsigned w-bit windows at multiples of w.
std::unique_ptr<Recoding> window_recoding(int w);
/// The same windows, each as an odd digit at its lowest set bit (the 2^k-ary method).
std::unique_ptr<Recoding> odd_window_recoding(int w);
std::unique_ptr<Recoding> sliding_window_recoding(int w);
std::unique_ptr<Recoding> booth_recoding(int w);
std::unique_ptr<Recoding> wnaf_recoding(int w, bool plain);
/// A width-w NAF of k and a width-w2 NAF of l, each digit a term of its own.
std::unique_ptr<Recoding> interleaved_recoding(int w, int w2, bool plain);

}  // namespace ecbench
