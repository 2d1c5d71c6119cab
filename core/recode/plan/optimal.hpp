// The constants of the optimal joint recoding.
#pragma once

#include <optional>

#include "core/kernel/recode/optimal.hpp"
#include "core/recode/plan/columns.hpp"

namespace ecbench {

inline constexpr int max_optimal_coefficient = 31;
inline constexpr std::size_t max_optimal_points = 32;

/// Why some pair of scalars has no recoding over these points, or nothing when all have one.
std::optional<std::string> table_defect(std::span<const Column> points);

/// The table must have a point of each odd parity.
CarryGrid plan_grid(Arena& arena, const std::vector<Column>& points);

/// The table must be within the limits, and have no defect.
ColumnPlan plan_optimal(Arena& arena, const std::vector<Column>& points);

}  // namespace ecbench
