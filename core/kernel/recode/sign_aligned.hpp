// Sign-aligned columns over the parts of a split (Faz-Hernández, Longa and Sánchez, 2014).
#pragma once

#include "core/kernel/base/multiword.hpp"
#include "core/kernel/recode/lattice.hpp"

namespace ecbench {

/// The first part, made odd, has the digits 1 and -1. Each other part has 0, or the digit of the
/// first. The parts keep their signs, which costs one more column than the paper has, and spares a
/// table that depends on the scalar. All of it takes constant time.
struct AlignedColumns {
  static int count(const Lattice& lattice) { return lattice.part_bits + 1; }
  static std::size_t limbs(const Lattice& lattice) { return lattice.parts * lattice.part_limbs(); }

  /// With row 0 as a number m, the first part is 2^count - 1 - 2m, and another is (its row ^ m) -
  /// m.
  void recode(const Lattice& lattice, ScalarIn k) {
    const Lattice::Parts parts = lattice.split(k);
    const Lattice::Part& first = parts.items[0];
    width = lattice.part_limbs();
    was_even = ~first[0] & 1;
    for (std::size_t i = 0; i < width; ++i) {
      rows[i] = ~(first[i] >> 1 | (i + 1 < width ? first[i + 1] << (limb_bits - 1) : 0));
    }
    const int top = count(lattice) - 1;
    rows[top / limb_bits] ^= Limb{1} << top % limb_bits;
    for (std::size_t part = 1; part < parts.size; ++part) {
      Limb* const row = rows + part * width;
      for (std::size_t i = 0; i < width; ++i) row[i] = opaque(rows[i]);
      add_product(row, parts.items[part].data(), width, 1);
      for (std::size_t i = 0; i < width; ++i) row[i] ^= rows[i];
    }
  }

  /// In row 0, whether the column is negative. In another, whether that part's digit is not 0.
  [[nodiscard]] Limb bit(std::size_t row, int position) const {
    return rows[row * width + position / limb_bits] >> position % limb_bits & 1;
  }

  Limb* rows;  ///< of `limbs`
  std::size_t width = 0;
  Limb was_even = 0;  ///< 1 where the first part had 1 added
};

}  // namespace ecbench
