#include "core/recode/plan/table_plan.hpp"

#include <utility>

#include "core/recode/plan/point_box.hpp"

namespace ecbench {
namespace {

/// A breadth-first search from the points held to the nearest of those wanted.
class RecipeSearch {
 public:
  RecipeSearch(const std::vector<Column>& points, const std::vector<int>& held)
      : points_(points), seen_(reach_of(points) + reach_of(points)) {
    for (const int code : held) {
      moves_.insert(moves_.end(), {code, -code});
      for (const int load : {code, -code}) visit(column_of(load, points), {{}, load, 1});
    }
  }

  Recipe nearest(const std::vector<int>& wanted) {
    for (int length = 2;; ++length) {
      const std::vector<Column> level = std::exchange(reached_, {});
      // Doublings come first, then P and Q, which are affine: these are the cheapest operations.
      for (const int move : moves_) {
        for (const Column from : level) {
          visit(from + (move == 0 ? from : column_of(move, points_)), {from, move, length});
        }
      }
      for (const int code : wanted) {
        if (seen_[points_[code - 1]].length != 0) return trace(code);
      }
    }
  }

 private:
  struct Arrival {
    Column from;
    int step = 0;
    int length = 0;
  };

  void visit(Column point, Arrival arrival) {
    if (!seen_.holds(point) || seen_[point].length != 0) return;
    seen_[point] = arrival;
    reached_.push_back(point);
  }

  Recipe trace(int code) {
    Column point = points_[code - 1];
    Recipe recipe{code, std::vector<int>(seen_[point].length)};
    for (std::size_t i = recipe.steps.size(); i-- > 0; point = seen_[point].from) {
      recipe.steps[i] = seen_[point].step;
    }
    return recipe;
  }

  const std::vector<Column>& points_;
  PointBox<Arrival> seen_;
  std::vector<int> moves_{0};
  std::vector<Column> reached_;
};

TablePlan plan_points(std::vector<Column> points, int scalars) {
  TablePlan plan{std::move(points)};
  std::vector<int> held;
  for (int stage = 0; stage < scalars; ++stage) {
    const Column input = stage == 0 ? Column{1, 0} : Column{0, 1};
    if (code_of(input, plan.points) == 0) plan.points.push_back(input);
    held.insert(held.begin() + stage, code_of(input, plan.points));
    std::vector<int> wanted;
    for (int code = 1; const Column point : plan.points) {
      if (point != input && (point.y != 0) == (stage == 1)) wanted.push_back(code);
      ++code;
    }
    while (!wanted.empty()) {
      plan.recipes.push_back(RecipeSearch(plan.points, held).nearest(wanted));
      held.push_back(plan.recipes.back().code);
      std::erase(wanted, held.back());
    }
  }
  return plan;
}

}  // namespace

int TablePlan::operations() const {
  int count = 0;
  for (const Recipe& recipe : recipes) count += static_cast<int>(recipe.steps.size()) - 1;
  return count;
}

TablePlan plan_table(const std::vector<Column>& table, int scalars) {
  TablePlan plan = plan_points(table, scalars);
  if (scalars == 2 || code_of({2, 0}, table) != 0) return plan;
  // With 2P at hand, each odd multiple is one addition from the last.
  std::vector<Column> with_double = table;
  with_double.push_back({2, 0});
  TablePlan other = plan_points(with_double, scalars);
  return other.operations() < plan.operations() ? other : plan;
}

}  // namespace ecbench
