#pragma once

#include "core/kernel/recode/columns.hpp"

namespace ecbench {

/// Runs a digit rule: from the residues of what is left of one or two scalars, the digits to
/// subtract before halving them.
class RuleRecoder final : public ColumnRecoder {
 public:
  /// The entry for the residues x and y modulo 2^bits is at x + 2^bits y. At most `ending` columns
  /// follow the scalars' last bit, look-ahead included.
  RuleRecoder(const RuleEntry* entries, int bits, int ending)
      : entries_(entries), bits_(bits), ending_(ending) {}
  [[nodiscard]] auto arguments() const { return std::tuple(entries_, bits_, ending_); }

  [[nodiscard]] std::size_t max_codes(int bits) const override {
    return std::max(bits + ending_ - (bits_ - 1), 0);
  }
  std::size_t recode(const ScalarsIn& scalars, Code* codes, std::uint8_t* work) const override;

 private:
  const RuleEntry* entries_;
  int bits_;
  int ending_;
};

}  // namespace ecbench
