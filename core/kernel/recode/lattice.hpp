#pragma once

#include "core/kernel/base/scalar.hpp"

namespace ecbench {

/// Splits k in short parts, by rounding to the lattice of the splits of zero. With the eigenvalues
/// e and f of a curve's endomorphisms, k is k0 + k1 e, or k0 + k1 e + k2 f + k3 ef, modulo n. That
/// is the GLV split, and for the Frobenius map it is Solinas's reduction modulo
/// (tau^m - 1) / (tau - 1).
struct Lattice {
  static constexpr std::size_t most_parts = 4;

  /// In two's complement on `part_limbs` limbs.
  using Part = std::array<Limb, limbs_for(max_field_bits / 2 + 8)>;
  struct Parts {
    std::array<Part, most_parts> items;
    std::size_t size;

    Part* begin() { return items.data(); }
    Part* end() { return items.data() + size; }
  };

  /// For each vector of the basis: its share, which is how much of it (1, 0, ...) is, with
  /// `fraction_words` words behind the point; then its coordinates negated, as parts.
  /// A word has 64 bits, so that these are the same for any width of limb.
  const Limb* basis;
  std::uint8_t parts;  ///< 2 or 4
  std::uint8_t order_words;
  std::uint8_t share_words;
  std::uint8_t fraction_words;
  std::uint16_t part_bits;  ///< every part's magnitude has fewer
  std::uint16_t near_bits;  ///< without so many low bits, parts are too short to be a split of zero

  static constexpr std::size_t limbs_a_word = limbs_for(64);
  static constexpr std::size_t words_for(int bits) { return (bits + 63) / 64; }

  [[nodiscard]] std::size_t part_words() const { return words_for(part_bits + 2); }
  [[nodiscard]] std::size_t part_limbs() const { return limbs_for(part_bits + 2); }

  /// Whether a sum of the parts' digits of w bits, down to this position, can equal the entry of a
  /// table that is added to it. Their difference would be a split of zero.
  [[nodiscard]] bool may_meet(int position, int w, int order_bits) const {
    const bool tiny = order_bits <= 2 * w + 10 || part_bits - near_bits < w + 3;
    return tiny || position < near_bits;
  }

  /// For k in [0, n). Constant time.
  [[nodiscard]] Parts split(ScalarIn k) const;
  /// Leaves the magnitude of a part, and returns whether it was negative.
  bool take_sign(Part& part) const;
};

/// For a method that may go without a split.
inline std::size_t part_count(const Lattice* lattice) {
  return lattice != nullptr ? lattice->parts : 1;
}

}  // namespace ecbench
