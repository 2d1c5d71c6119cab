#pragma once

#include "core/kernel/base/limbs.hpp"

namespace ecbench {

/// Of a digit. The freestanding library has no std::abs.
constexpr int magnitude(int digit) { return digit < 0 ? -digit : digit; }

/// A non-negative integer that is stored elsewhere. Bits outside its limbs read as 0. Only
/// `bit_length` takes a time that depends on the value.
struct ScalarIn {
  const Limb* limbs = nullptr;
  std::size_t size = 0;

  [[nodiscard]] Limb limb(std::size_t i) const { return i < size ? limbs[i] : 0; }

  /// `position` may be negative.
  [[nodiscard]] int bit(int position) const {
    const auto at = static_cast<unsigned>(position);
    return static_cast<int>(limb(at / limb_bits) >> at % limb_bits & 1);
  }

  /// A limb's worth of bits, from `position` up.
  [[nodiscard]] Limb limb_at(int position) const {
    const auto at = static_cast<unsigned>(position);
    const auto pair = DoubleLimb{limb(at / limb_bits + 1)} << limb_bits | limb(at / limb_bits);
    return static_cast<Limb>(pair >> at % limb_bits);
  }

  /// Fewer bits than a limb has.
  [[nodiscard]] Limb bits(int position, int count) const {
    return limb_at(position) & ((Limb{1} << count) - 1);
  }

  /// Zero for zero.
  [[nodiscard]] int bit_length() const {
    for (auto i = static_cast<int>(size); i-- > 0;) {
      if (limbs[i] != 0) return i * limb_bits + static_cast<int>(std::bit_width(limbs[i]));
    }
    return 0;
  }
};

/// One scalar of any curve, as a value: it has room for any order, a 64-bit blinding factor and a
/// carry.
struct Scalar {
  static constexpr std::size_t max_limbs = limbs_for(max_field_bits + 192);
  std::array<Limb, max_limbs> limbs{};

  static Scalar of(ScalarIn k) {
    Scalar value;
    for (std::size_t i = 0; i < k.size; ++i) value.limbs[i] = opaque(k.limbs[i]);
    return value;
  }

  operator ScalarIn() const { return {limbs.data(), max_limbs}; }
  bool operator==(const Scalar&) const = default;

  [[nodiscard]] int bit(int position) const { return ScalarIn(*this).bit(position); }
  [[nodiscard]] Limb bits(int position, int count) const {
    return ScalarIn(*this).bits(position, count);
  }
  [[nodiscard]] int bit_length() const { return ScalarIn(*this).bit_length(); }
};

}  // namespace ecbench
