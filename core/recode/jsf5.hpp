// The five-digit joint sparse form, and the five ways to compute it that chen2023 compares.
#pragma once

#include "core/recode/column_recoder.hpp"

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

struct alignas(4) Jsf5Entry {
  std::int8_t x;
  std::int8_t y;
  Code code;
};

/// The rule at 8x + y for the residues x and y (chen2023 Table 13), with the digits times `sign`.
constexpr std::array<Jsf5Entry, 64> jsf5_table(int sign = 1) {
  std::array<Jsf5Entry, 64> table{};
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

/// Whether this build and this processor have Jsf5Variant::assembly.
bool has_jsf5_assembly();

class Jsf5Recoder final : public ColumnRecoder {
 public:
  explicit Jsf5Recoder(Jsf5Variant variant);

  [[nodiscard]] const std::vector<Column>& points() const override { return points_; }
  [[nodiscard]] std::size_t max_codes(int bits) const override { return bits + 1; }
  [[nodiscard]] std::size_t work_bytes(int bits) const override;
  std::size_t recode(const Scalar& k, const Scalar& l, Code* codes,
                     std::uint8_t* work) const override;
  [[nodiscard]] Model model() const override;

  /// The two halves of `recode`. Only `plain` has anything to do in the second: it leaves the
  /// digits of k in `codes` and those of l in `work`, for its main loop to combine.
  std::size_t find_digits(const Scalar& k, const Scalar& l, Code* codes, std::uint8_t* work) const;
  void combine_digits(std::span<Code> codes, const std::uint8_t* work) const;

 private:
  Jsf5Variant variant_;
  std::vector<Column> points_;
};

}  // namespace ecbench
