#pragma once

#include "core/kernel/recode/mixed_radix.hpp"

namespace ecbench {

/// What a rule does for one residue: it subtracts the digit, and divides by 2 or 3.
struct MixedRuleEntry {
  std::int8_t digit;
  Code code;
  std::uint8_t divisor;

  /// Of a number with this residue.
  template <class Number>
  [[nodiscard]] Number rest_of(Number number) const {
    return divisor == 2 ? (number - digit) / 2 : (number - digit) / 3;
  }
};

/// Runs a digit rule whose modulus is 2^a 3^b.
class MixedRuleRecoder final : public MixedRecoder {
 public:
  /// There is an entry for each residue, and at most 4,096. A scalar has at most `ending` more
  /// positions than bits.
  MixedRuleRecoder(std::span<const MixedRuleEntry> entries, int ending);

  [[nodiscard]] std::size_t max_steps(int bits) const override {
    return MixedWriter::max_steps(bits + ending_, bits + ending_);
  }
  std::size_t recode(ScalarIn k, MixedStep* steps, Limb* work) const override;

 private:
  /// Takes one position off `rest`, and returns its radix.
  int step(SignedLimb& rest, MixedWriter& writer) const;

  const MixedRuleEntry* entries_;
  SignedLimb modulus_;
  /// The modulus times `spare_` factors of each prime that it has. The residue of a scalar modulo
  /// this settles several positions.
  Limb block_;
  int spare_ = 0;
  int ending_;
};

}  // namespace ecbench
