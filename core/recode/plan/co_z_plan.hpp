// The cheapest co-Z steps that a bounded search finds for a table of points xP + yQ.
#pragma once

#include <vector>

#include "core/kernel/methods/co_z_table.hpp"

namespace ecbench {

struct CoZPlan {
  std::vector<CoZProgram::Step> steps;
  std::vector<CoZProgram::Entry> entries;
  CoZProgram sizes;  ///< all but those two
  /// Field multiplications and squarings where a = -3, with those that make the table affine.
  int products = 0;

  /// Additions and doublings.
  [[nodiscard]] int operations() const;
  /// The table, with the sign that each point is built with.
  [[nodiscard]] std::vector<Column> held() const;
  [[nodiscard]] CoZProgram program(Arena& arena) const;
};

/// The points must be `positive`, and one must be neither Q nor a multiple of P. With `fixed_p`,
/// those multiples are affine from the start. About `effort` partial plans are tried.
CoZPlan plan_co_z(const std::vector<Column>& table, bool fixed_p, int effort = 1000);

}  // namespace ecbench
