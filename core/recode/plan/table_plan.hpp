// The point operations that build a table of points xP + yQ.
#pragma once

#include <vector>

#include "core/kernel/recode/columns.hpp"

namespace ecbench {

/// How one point is built. The first step loads a point; each later one doubles when it is 0, and
/// otherwise adds a point. Steps are codes into TablePlan::points.
struct Recipe {
  int code = 0;
  std::vector<int> steps;
};

struct TablePlan {
  /// The table, then what only building needs: P or Q where it lacks them, and perhaps 2P.
  std::vector<Column> points;
  /// In order of building, with the multiples of P alone first.
  std::vector<Recipe> recipes;

  /// Additions and doublings.
  [[nodiscard]] int operations() const;
};

/// Builds next, each time, the point that takes the fewest operations from those already held.
/// The points must be `positive`.
TablePlan plan_table(const std::vector<Column>& table, int scalars);

}  // namespace ecbench
