#pragma once

#include "core/kernel/base/scalar.hpp"

namespace ecbench {

/// What a textbook right-to-left recoder has left of its scalar.
struct RunningScalar {
  Scalar value;

  [[nodiscard]] Limb low() const { return value.limbs[0]; }

  [[nodiscard]] bool is_zero(std::size_t limbs) const {
    Limb any = 0;
    for (std::size_t i = 0; i < limbs; ++i) any |= value.limbs[i];
    return any == 0;
  }

  /// value = (value - digit) / 2, on the lowest `limbs` limbs. A negative digit can carry out of
  /// them, and the halving shifts that carry back in.
  void subtract_and_halve(int digit, std::size_t limbs) {
    SignedDoubleLimb sum = SignedDoubleLimb{value.limbs[0]} - digit;
    for (std::size_t i = 1; i < limbs; ++i) {
      const auto below = static_cast<Limb>(sum);
      sum = (sum >> limb_bits) + value.limbs[i];
      value.limbs[i - 1] = below >> 1 | static_cast<Limb>(sum) << (limb_bits - 1);
    }
    value.limbs[limbs - 1] = static_cast<Limb>(sum >> 1);
  }
};

}  // namespace ecbench
