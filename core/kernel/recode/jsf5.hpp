// The five-digit joint sparse form, and the five ways to compute it that chen2023 compares.
#pragma once

#include "core/kernel/recode/columns.hpp"

namespace ecbench {

/// The digits, from 0, ±1 and ±3, for the scalars' residues modulo 8 (chen2023 Alg. A4).
constexpr Column jsf5_digits(Column residues) {
  const Column parity{residues.x % 2, residues.y % 2};
  if (parity.x != 0 && parity.y != 0) return {(residues.x + 4) % 8 - 4, (residues.y + 4) % 8 - 4};
  // A lone odd scalar takes the sign that leaves both odd or both even.
  const bool alike = residues.x / 2 % 2 == residues.y / 2 % 2;
  return alike ? parity : Column{-parity.x, -parity.y};
}

/// A column's place in the table of points, negative for the negated point (chen2023 Table 9).
constexpr Code jsf5_code(Column digits) {
  const auto rank = [](int digit) { return digit - digit / 2; };
  return static_cast<Code>(rank(digits.x) + 5 * rank(digits.y));
}

inline constexpr int jsf5_points = 12;

/// The rule at 8x + y for the residues x and y (chen2023 Table 13), with the digits times `sign`.
constexpr std::array<RuleEntry, 64> jsf5_table(int sign = 1) {
  std::array<RuleEntry, 64> table{};
  for (int i = 0; i < 64; ++i) {
    const Column digits = jsf5_digits({i / 8, i % 8});
    table[i] = {static_cast<std::int8_t>(sign * digits.x),
                static_cast<std::int8_t>(sign * digits.y), jsf5_code(digits)};
  }
  return table;
}

enum class Jsf5Variant {
  plain,         ///< Alg. A4: one array of digits a scalar
  single_array,  ///< Alg. A2: one array of codes
  table,         ///< Alg. 4: the rule is looked up
  segmented,     ///< Alg. A6: limbs are dropped as they empty
  assembly,      ///< Alg. A7: the same with BMI2 and ADX
};

class Jsf5Recoder final : public ColumnRecoder {
 public:
  /// Destroys x and y, and returns the end of the codes.
  using Assembly = Code*(Limb* x, Limb* y, Code* codes, std::size_t limbs, const RuleEntry* table);

  /// The variants from `table` on need `jsf5_table`, and `assembly` needs it negated.
  Jsf5Recoder(Jsf5Variant variant, const RuleEntry* table, Assembly* assembly)
      : table_(table), assembly_(assembly), variant_(variant) {}
  [[nodiscard]] auto arguments() const { return std::tuple(variant_, table_, assembly_); }

  [[nodiscard]] std::size_t max_codes(int bits) const override { return bits + 1; }
  [[nodiscard]] std::size_t work_bytes(int bits) const override {
    return variant_ == Jsf5Variant::plain ? max_codes(bits) : 0;
  }
  std::size_t recode(const ScalarsIn& scalars, Code* codes, std::uint8_t* work) const override;

  /// The two halves of `recode`. Only `plain` has anything to do in the second: it leaves the
  /// digits of k in `codes` and those of l in `work`, for its main loop to combine.
  std::size_t find_digits(const ScalarsIn& scalars, Code* codes, std::uint8_t* work) const;
  void combine_digits(std::span<Code> codes, const std::uint8_t* work) const;

 private:
  const RuleEntry* table_;
  Assembly* assembly_;
  Jsf5Variant variant_;
};

}  // namespace ecbench
