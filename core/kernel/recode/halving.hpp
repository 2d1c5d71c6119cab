#pragma once

#include "core/kernel/base/multiword.hpp"
#include "core/kernel/recode/binary.hpp"

namespace ecbench {

/// Writes k modulo an odd n as a sum of digits over powers of 2: the width-w NAF of 2^t k mod n,
/// where n has t bits. The digit at position i is worth 2^(i - t).
struct HalvingRecoder {
  /// The width of the two numbers below, and of Montgomery's radix.
  static constexpr int padded(int bits) { return (bits + 63) / 64 * 64; }

  const Limb* order;
  const Limb* factor;     ///< 2^t in Montgomery's form, modulo n
  std::uint64_t inverse;  ///< -1 / n modulo 2^64
  int order_bits;
  int w;

  [[nodiscard]] std::size_t max_digits() const { return max_wnaf_digits(order_bits, w); }

  /// As `wnaf_fast`, for k below n.
  std::size_t recode(ScalarIn k, PlacedDigit* digits) const {
    const std::size_t size = limbs_for(padded(order_bits));
    std::array<Limb, 2 * Scalar::max_limbs> product{};
    for (std::size_t i = 0; i < size; ++i) {
      Limb* const at = &product[i];
      DoubleLimb top = DoubleLimb{at[size]} + add_product(at, factor, size, k.limb(i));
      top += add_product(at, order, size, at[0] * static_cast<Limb>(inverse));
      at[size] = static_cast<Limb>(top);
      at[size + 1] = static_cast<Limb>(top >> limb_bits);
    }
    const ScalarIn shifted{&product[size], size + 1};
    Scalar reduced;
    const Limb below = subtract_limbs(reduced.limbs.data(), shifted, {order, size}, size + 1);
    return wnaf_fast(below != 0 ? shifted : ScalarIn(reduced), w, digits);
  }
};

}  // namespace ecbench
