// The table for any set of digits, with the options of the built-in methods.
#pragma once

#include "core/algorithms/column_algorithm.hpp"
#include "core/algorithms/entry.hpp"
#include "core/recode/plan/co_z_plan.hpp"

namespace ecbench {

class DigitTable {
 public:
  /// For `positive` points xP + yQ, and a spec with `affine` and `coz` settled. Where it
  /// `may_be_windows`, what looks like the table of a window method is built as those build it, and
  /// whole. Throws Unsupported.
  DigitTable(std::vector<Column> points, int scalars, const AlgorithmSpec& spec, Shape shape,
             bool may_be_windows);

  /// Whether `coz=true` has a way to build these points, and none that another way would spare.
  static bool suits_co_z(const std::vector<Column>& points, int scalars);

  /// In the order of the slots, with the sign that each is built with.
  [[nodiscard]] std::vector<Column> held() const { return co_z_ ? co_z_->held() : points_; }

  /// Makes an M<Table> for the kind of table that it is. `make` takes that type, and the
  /// table's plan.
  template <template <class> class M>
  Method* method(Arena& arena, const auto& make) const {
    if (co_z_) return make(std::type_identity<M<CoZTable>>(), co_z_->program(arena));
    if (as_multiples_) return make(std::type_identity<M<MultiplesTable>>(), multiples(arena));
    return make(std::type_identity<M<PlannedTable>>(),
                table_recipes(arena, plan_table(points_, scalars_), points_.size(), spec_));
  }

 private:
  [[nodiscard]] MultiplesTable::Plan multiples(Arena& arena) const;

  std::vector<Column> points_;
  int scalars_;
  const AlgorithmSpec& spec_;
  bool as_multiples_ = false;
  std::optional<CoZPlan> co_z_;
};

}  // namespace ecbench
