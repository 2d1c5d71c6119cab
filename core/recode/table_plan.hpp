// Tables of points xP + yQ: their names, and the point operations that build them.
#pragma once

#include <string>
#include <string_view>

#include "core/recode/column_recoder.hpp"

namespace ecbench {

/// As `P/Q/2P-3Q`.
std::string table_text(std::span<const Column> points);

/// Reads that form, in any letter case and order of terms, and makes each point `positive`.
/// Throws InputError.
std::vector<Column> parse_table(std::string_view text, int max_coefficient);

/// How one point is built. The first step loads a point; each later one doubles when it is 0, and
/// otherwise adds a point. Steps are codes into TablePlan::points.
struct Recipe {
  int code = 0;
  int length = 0;
  std::array<std::int16_t, 24> steps{};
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
