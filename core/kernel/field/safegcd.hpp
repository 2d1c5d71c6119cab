// Modular inversion by the division steps of Bernstein and Yang, "Fast constant-time gcd
// computation and modular inversion" (2019), taken nearly a limb at a time.
#pragma once

#include <span>

#include "core/kernel/base/limbs.hpp"

namespace ecbench {

class SafeGcd {
 public:
  static constexpr int step_bits = limb_bits - 2;
  /// An integer in radix 2^step_bits. Only the top digit in use has a sign.
  using Digits = std::array<SignedLimb, (max_field_bits + 2) / step_bits + 1>;

  SafeGcd() = default;
  /// For an odd prime of up to 1,025 bits. Inversion gives `numerator` / a, so that a Montgomery
  /// factor costs nothing; `numerator` is reduced, and has the modulus's limbs.
  SafeGcd(std::span<const Limb> modulus, std::span<const Limb> numerator);

  /// `a` is reduced, and both have the modulus's limbs. Zero gives zero. r may be a.
  void invert_vartime(Limb* r, const Limb* a) const;
  /// The same, in the number of steps that suffices for every input. Constant time.
  void invert_fixed(Limb* r, const Limb* a) const;

 private:
  template <int fixed_length, bool vartime>
  void invert(Limb* r, const Limb* a) const;
  template <bool vartime>
  void dispatch(Limb* r, const Limb* a) const;

  Digits modulus_{};
  Digits numerator_{};
  Limb modulus_inverse_ = 0;  ///< mod 2^step_bits
  int limbs_ = 0;
  int length_ = 0;  ///< digits in use
  int rounds_ = 0;  ///< of `invert_fixed`
};

/// 1 / odd mod 2^limb_bits.
constexpr Limb word_inverse(Limb odd) {
  Limb inverse = odd;  // right to 3 bits, and Newton's step doubles that
  for (int i = 0; i < 5; ++i) inverse *= 2 - odd * inverse;
  return inverse;
}

}  // namespace ecbench
