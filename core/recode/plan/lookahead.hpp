// The rule with the fewest additions among those that see a few low bits of each scalar.
#pragma once

#include "core/kernel/recode/lookahead.hpp"
#include "core/recode/plan/columns.hpp"

namespace ecbench {

/// Every table here must be one that `plan_optimal` takes.
class LookaheadRule {
 public:
  LookaheadRule(std::vector<Column> points, int bits);

  /// Additions a column in the long run, to five places. Far quicker than making the rule.
  static double density(std::span<const Column> points, int bits);

  [[nodiscard]] const std::vector<Column>& points() const { return points_; }
  [[nodiscard]] int bits() const { return bits_; }

  /// The code for a pair of remainders, of which it reads the lowest bits.
  [[nodiscard]] Code choice(Column rest) const {
    const int mask = (1 << bits_) - 1;
    return choices_[(rest.x & mask) | (rest.y & mask) << bits_];
  }
  /// The codes of the lowest column of a whole remainder, which then becomes what is left.
  std::vector<Code> end_column(Column& rest) const;
  /// Every whole remainder from which an ending may start.
  [[nodiscard]] std::vector<Column> remainders() const;

  /// The recoder, in the arena, for a table that holds the same points with the signs of `held`.
  [[nodiscard]] ColumnPlan plan(Arena& arena, const std::vector<Column>& held) const;

 private:
  /// Within `margin` times the table's reach. False when a remainder has no way to zero there.
  bool find_endings(int margin, bool may_stack);

  std::vector<Column> points_;
  int bits_;
  std::vector<Code> choices_;
  RemainderBox box_{};
  std::vector<Code> endings_;
  int longest_ = 0;
};

/// Derived once for each table and number of bits. Safe to call from any thread.
const LookaheadRule& lookahead_rule(const std::vector<Column>& points, int bits);

}  // namespace ecbench
