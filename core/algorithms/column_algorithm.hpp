#pragma once

#include "core/algorithms/entry.hpp"
#include "core/kernel/methods/column_method.hpp"
#include "core/recode/plan/table_plan.hpp"
#include "core/recode/views/columns.hpp"

namespace ecbench {

/// A plan, of which the first `entries` points are the table, in the arena. The spec's `affine` and
/// `coz` say how it is followed.
TableRecipes table_recipes(Arena& arena, const TablePlan& plan, std::size_t entries,
                           const AlgorithmSpec& spec);

/// The parameter `table`, whose meaning is its points.
Parameter table_parameter(std::string_view fallback);
const std::vector<Column>& table_of(const AlgorithmSpec& spec);

/// Completes the entry of a two-scalar algorithm that is a recoder and nothing more, and gives it
/// the parameters `affine` and `fused`.
Algorithm column_algorithm(
    Algorithm described, const std::function<ColumnPlan(const AlgorithmSpec&, Arena&)>& plan,
    const std::function<std::unique_ptr<Recoding>(const AlgorithmSpec&)>& recoding);

}  // namespace ecbench
