#pragma once

#include <tuple>

#include "core/kernel/base/scalar.hpp"

namespace ecbench {

/// Digits in any radix B, as the M-ary method of wu2025 takes them.
struct RadixRecoder {
  /// For scalars, blinded or not, of up to `bits` bits.
  RadixRecoder(const Limb* blinding_order, std::uint32_t base, int digits, int bits);
  [[nodiscard]] auto arguments() const { return std::tuple(order, radix, rows, limbs * limb_bits); }

  const Limb* order;  ///< n on `limbs` limbs when scalars are blinded, else null
  Limb limb_radix;    ///< B to the power `digits_per_limb`
  std::uint32_t radix;
  std::uint16_t rows;
  std::uint8_t limbs;
  std::uint8_t digits_per_limb = 1;

  /// Writes the `rows` digits of k, or of k + blinding * n when blinded, from the lowest up.
  void recode(ScalarIn k, std::uint64_t blinding, std::int32_t* digits) const;
};

}  // namespace ecbench
