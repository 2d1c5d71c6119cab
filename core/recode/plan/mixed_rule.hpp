// Recoders of radices 2 and 3 with their constants, made in an arena.
#pragma once

#include <vector>

#include "core/kernel/base/arena.hpp"
#include "core/kernel/recode/mixed_rule.hpp"
#include "core/recode/plan/rule.hpp"

namespace ecbench {

struct MixedPlan {
  const MixedRecoder* recoder;
  std::vector<Column> points;  ///< what its codes stand for
};

/// A rule for one scalar whose modulus is 2^a 3^b, with b above 0.
class MixedRule final : public Rule {
 public:
  struct Choice {
    int digit = 0;
    int divisor = 0;
  };

  /// There is a choice for each residue, within DigitRule's limits for one scalar. Throws
  /// InputError for a rule that does not rebuild every scalar, or does not terminate.
  explicit MixedRule(const std::vector<Choice>& choices);

  /// The part of those checks that one residue settles.
  static void check_entry(int modulus, int residue, Choice choice);

  [[nodiscard]] int scalars() const override { return 1; }
  [[nodiscard]] MixedPlan plan(Arena& arena) const {
    return {arena.make<MixedRuleRecoder>(arena.copy(entries_), ending_), points_};
  }

 private:
  /// The most positions that a scalar has beyond its bits.
  [[nodiscard]] int longest_ending() const;

  std::vector<Column> points_;
  std::vector<MixedRuleEntry> entries_;
  int ending_;
};

}  // namespace ecbench
