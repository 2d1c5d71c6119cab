// Machine words, and the plain integer types built from them. Limbs are least significant first.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace ecbench {

using Limb = std::uint64_t;
__extension__ using DoubleLimb = unsigned __int128;
__extension__ using SignedDoubleLimb = __int128;

inline constexpr int limb_bits = 64;
inline constexpr int max_field_bits = 1024;
inline constexpr std::size_t max_field_limbs = max_field_bits / limb_bits;

constexpr std::size_t limbs_for(int bits) { return (bits + limb_bits - 1) / limb_bits; }

/// A field element as a plain integer, or as a polynomial's coefficients.
using FieldInteger = std::array<Limb, max_field_limbs>;

/// An affine point as plain integers. Infinity is (0, 0), which no subgroup of odd order holds.
/// Arithmetic writes only the limbs that the curve's field has; the others must stay zero.
struct Point {
  FieldInteger x{};
  FieldInteger y{};

  bool operator==(const Point&) const = default;
  [[nodiscard]] bool is_infinity() const { return *this == Point{}; }
};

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

/// Hides a value from the optimiser, so that arithmetic on a mask cannot become a branch.
inline Limb opaque(Limb value) {
  asm("" : "+r"(value));
  return value;
}

/// All ones when `value` is zero, else zero. Constant time.
inline Limb mask_if_zero(Limb value) { return opaque(((value | (0 - value)) >> 63) - 1); }

}  // namespace ecbench
