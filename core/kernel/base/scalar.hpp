#pragma once

#include "core/kernel/base/limbs.hpp"

namespace ecbench {

/// A non-negative integer with room for any group order, a 64-bit blinding factor and a carry.
struct Scalar {
  static constexpr std::size_t max_limbs = max_field_limbs + 3;
  std::array<Limb, max_limbs> limbs{};

  bool operator==(const Scalar&) const = default;

  /// Bit `position`; positions below zero read as 0.
  [[nodiscard]] int bit(int position) const {
    return position < 0 ? 0 : static_cast<int>(limbs[position >> 6] >> (position & 63) & 1);
  }

  /// `count` bits (1 to 63) from `position` up, which must lie below the last limb. Constant time.
  [[nodiscard]] Limb bits(int position, int count) const {
    const auto pair = DoubleLimb{limbs[(position >> 6) + 1]} << limb_bits | limbs[position >> 6];
    return static_cast<Limb>(pair >> (position & 63)) & ((Limb{1} << count) - 1);
  }

  /// Zero for zero. Variable time.
  [[nodiscard]] int bit_length() const {
    for (int i = max_limbs - 1; i >= 0; --i) {
      if (limbs[i] != 0) return i * limb_bits + static_cast<int>(std::bit_width(limbs[i]));
    }
    return 0;
  }
};

}  // namespace ecbench
