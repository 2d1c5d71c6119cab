// The window tau-adic NAF of Solinas, "Efficient arithmetic on Koblitz curves" (2000).
#pragma once

#include "core/kernel/recode/binary.hpp"
#include "core/kernel/recode/lattice.hpp"

namespace ecbench {

/// The odd digit u stands for alpha_u, the element a + b tau of least norm that is u modulo tau^w,
/// where tau^2 = mu tau - 2. Entry i of a table is alpha_(2i + 1) P.
struct TauRecoder {
  /// Digits taken from the low limbs before the whole halves catch up. Each costs those limbs one
  /// bit of precision, and the last still needs w of them.
  static constexpr int steps_at_once = limb_bits - 16;

  Lattice lattice;
  const std::array<std::int8_t, 2>* alphas;  ///< a and b
  /// (mu - tau)^i is powers[i + 1] - powers[i] tau, for i up to `steps_at_once`.
  const std::int32_t* powers;
  Limb tau_residue;  ///< the integer that is tau modulo tau^limb_bits
  int mu;
  int w;

  [[nodiscard]] int digit_of(Limb a, Limb b) const { return wnaf_digit(a + b * tau_residue, w); }
  [[nodiscard]] std::size_t entries() const { return std::size_t{1} << (w - 2); }

  /// A digit takes w bits off the norm until that is as small as a digit's, and few digits follow.
  [[nodiscard]] std::size_t max_digits() const { return 2 * lattice.part_bits / w + 8; }
  /// Reduces k, writes its non-zero digits from the lowest up, and returns their number.
  std::size_t recode(ScalarIn k, PlacedDigit* digits) const;
};

/// How one entry of the table comes from earlier ones: `sign` times the conjugate map of entry
/// `source` when `taus` is 0, else sign * tau^taus * source + addend_sign * addend.
struct TauStep {
  std::int8_t entry, source, sign, taus, addend, addend_sign;
};

}  // namespace ecbench
