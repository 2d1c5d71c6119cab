#pragma once

#include <string>

#include "core/kernel/base/arena.hpp"
#include "core/kernel/recode/rule.hpp"
#include "core/recode/model.hpp"
#include "core/recode/plan/rule.hpp"

namespace ecbench {

/// As `3`, or for two scalars `(3, -1)`.
std::string column_text(Column column, int scalars);

/// The code of a column among the points of a rule's table, which it joins when it is new. Throws
/// InputError when they are too many.
Code enter_column(Column column, std::vector<Column>& points);

/// A right-to-left recoder as a table: from the residues of what is left of the scalars, the
/// digits to subtract before halving them.
class DigitRule final : public Rule {
 public:
  static constexpr int max_modulus_bits(int scalars) { return scalars == 1 ? 12 : 8; }
  static constexpr int max_digit(int scalars) { return scalars == 1 ? 127 : 31; }

  /// The residues are modulo 2^bits, and both limits above must hold. Columns that are not among
  /// `points` are appended to them. Throws InputError for a rule that does not rebuild every
  /// scalar, or does not terminate.
  DigitRule(int scalars, int bits, const std::function<Column(Column residues)>& rule,
            std::vector<Column> points = {});

  /// The part of those checks that one residue settles.
  static void check_entry(int scalars, Column residues, Column digits);

  [[nodiscard]] int scalars() const override { return scalars_; }
  [[nodiscard]] const std::vector<Column>& points() const { return points_; }
  /// The same rule, whose codes stand for these points: its own, in any order and with any signs.
  [[nodiscard]] DigitRule with_points(std::vector<Column> points) const;
  [[nodiscard]] Model model() const;
  /// Copies the table to `arena`.
  [[nodiscard]] RuleRecoder recoder(Arena& arena) const {
    return {arena.copy(entries_).data(), bits_, ending_};
  }

 private:
  void add_entry(Column residues, Column digits);
  /// The most columns that can follow the scalars' last bit, look-ahead included.
  [[nodiscard]] int longest_ending() const;

  int scalars_;
  int bits_;
  std::vector<Column> points_;
  std::vector<RuleEntry> entries_;  ///< at x + 2^bits y
  int ending_ = 0;
};

/// Shamir's trick on the bits, on two NAFs, and on Solinas's joint sparse form. The table is the
/// first three or four of P, Q, P+Q and P-Q.
const DigitRule& joint_binary_rule();
const DigitRule& joint_naf_rule();
const DigitRule& jsf_rule();

}  // namespace ecbench
