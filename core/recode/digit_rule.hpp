#pragma once

#include "core/recode/column_recoder.hpp"

namespace ecbench {

/// As `3`, or for two scalars `(3, -1)`.
std::string column_text(Column column, int scalars);

/// A right-to-left recoder as a table: from the residues of what is left of the scalars, the
/// digits to subtract before halving them.
class DigitRule final : public ColumnRecoder {
 public:
  static constexpr int max_modulus_bits(int scalars) { return scalars == 1 ? 12 : 6; }
  static constexpr int max_digit(int scalars) { return scalars == 1 ? 127 : 31; }

  /// The residues are modulo 2^bits, and both limits above must hold. Columns that are not among
  /// `points` are appended to them. Throws InputError for a rule that does not rebuild every
  /// scalar, or does not terminate.
  DigitRule(int scalars, int bits, const std::function<Column(Column residues)>& rule,
            std::vector<Column> points = {});

  /// The part of those checks that one residue settles.
  static void check_entry(int scalars, Column residues, Column digits);

  [[nodiscard]] int scalars() const override { return scalars_; }
  [[nodiscard]] const std::vector<Column>& points() const override { return points_; }
  [[nodiscard]] std::size_t max_codes(int bits) const override;
  std::size_t recode(const Scalar& k, const Scalar& l, Code* codes,
                     std::uint8_t* work) const override;
  [[nodiscard]] Model model() const override;

  /// For a rule from a file: where a relative path to it starts, so that another process finds it.
  std::string folder;

 private:
  struct alignas(4) Entry {
    std::int8_t x;
    std::int8_t y;
    Code code;
  };

  void add_entry(Column residues, Column digits);
  /// The most columns that can follow the scalars' last bit, look-ahead included.
  [[nodiscard]] int longest_ending() const;

  int scalars_;
  int bits_;
  std::vector<Column> points_;
  std::vector<Entry> entries_;  ///< at x + 2^bits y
  int ending_ = 0;
};

/// Shamir's trick on the bits, on two NAFs, and on Solinas's joint sparse form. The table is the
/// first three or four of P, Q, P+Q and P-Q.
const DigitRule& joint_binary_rule();
const DigitRule& joint_naf_rule();
const DigitRule& jsf_rule();

}  // namespace ecbench
