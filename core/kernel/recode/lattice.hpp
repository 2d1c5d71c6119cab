#pragma once

#include "core/kernel/base/scalar.hpp"

namespace ecbench {

/// Writes k as k0 + k1 * eigenvalue mod n with both about as small as the root of n, by rounding
/// to the lattice of pairs that come to zero. That is the GLV split, and for the Frobenius map it
/// is Solinas's reduction modulo (tau^m - 1) / (tau - 1).
struct Lattice {
  /// A half, in two's complement on `half_limbs` limbs.
  using Half = std::array<Limb, limbs_for(max_field_bits / 2 + 8)>;

  /// For each of the two vectors of the basis: its share, which is how much of the vector (1, 0)
  /// is, with `fraction_words` words behind the point; then its two coordinates negated, as halves.
  /// A word has 64 bits, so that these are the same for any width of limb.
  const Limb* basis;
  std::uint8_t order_words;
  std::uint8_t share_words;
  std::uint8_t fraction_words;
  std::uint16_t half_bits;  ///< no half's magnitude has more

  static constexpr std::size_t limbs_a_word = limbs_for(64);
  static constexpr std::size_t words_for(int bits) { return (bits + 63) / 64; }

  [[nodiscard]] std::size_t half_words() const { return words_for(half_bits + 2); }
  [[nodiscard]] std::size_t half_limbs() const { return limbs_for(half_bits + 2); }

  /// For k in [0, n).
  [[nodiscard]] std::array<Half, 2> split(ScalarIn k) const;
  /// Leaves the magnitude of a half, and returns whether it was negative.
  bool take_sign(Half& half) const;
};

}  // namespace ecbench
