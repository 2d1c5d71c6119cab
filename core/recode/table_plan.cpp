#include "core/recode/table_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"
#include "core/recode/point_box.hpp"

namespace ecbench {
namespace {

std::string term_text(int coefficient, char point, bool first) {
  if (coefficient == 0) return {};
  const char* sign = coefficient < 0 ? "-" : first ? "" : "+";
  const int size = std::abs(coefficient);
  return size == 1 ? fmt::format("{}{}", sign, point) : fmt::format("{}{}{}", sign, size, point);
}

Column parse_point(std::string_view typed, int max_coefficient) {
  const auto refuse = [&](const std::string& cause) {
    throw InputError(fmt::format("the table entry {} {}", in_quotes(typed), cause));
  };
  const std::string lower = lower_case(typed);
  std::string_view rest = lower;
  const auto take = [&](char wanted) {
    const bool found = rest.starts_with(wanted);
    if (found) rest.remove_prefix(1);
    return found;
  };
  Column point;
  do {
    const bool first = rest.size() == lower.size();
    const bool negative = take('-');
    const bool joined = negative || take('+') || first;
    unsigned size = 1;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), size);
    if (error == std::errc::result_out_of_range || size > static_cast<unsigned>(max_coefficient)) {
      refuse(fmt::format("has a coefficient above the limit of {}", max_coefficient));
    }
    if (end != rest.data()) {
      rest.remove_prefix(end - rest.data());
      take('*');
    }
    int* const coefficient = take('p') ? &point.x : take('q') ? &point.y : nullptr;
    if (!joined || coefficient == nullptr || *coefficient != 0) {
      refuse("is not a point such as P, Q or 2P-3Q");
    } else {
      *coefficient = static_cast<int>(size) * (negative ? -1 : 1);
    }
  } while (!rest.empty());
  if (point.is_zero()) refuse("is infinity");
  return positive(point);
}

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
    Recipe recipe{code, seen_[point].length};
    for (int i = recipe.length - 1; i >= 0; --i, point = seen_[point].from) {
      recipe.steps.at(i) = static_cast<std::int16_t>(seen_[point].step);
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

std::string table_text(std::span<const Column> points) {
  std::string text;
  for (const Column point : points) {
    if (!text.empty()) text += '/';
    text += term_text(point.x, 'P', true) + term_text(point.y, 'Q', point.x == 0);
  }
  return text;
}

std::vector<Column> parse_table(std::string_view text, int max_coefficient) {
  std::vector<Column> points;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view entry = text.substr(start, text.find('/', start) - start);
    const Column point = parse_point(entry, max_coefficient);
    if (code_of(point, points) != 0) {
      throw InputError(fmt::format("the table has {} twice, up to sign", in_quotes(entry)));
    }
    points.push_back(point);
    start += entry.size() + 1;
  }
  return points;
}

int TablePlan::operations() const {
  int count = 0;
  for (const Recipe& recipe : recipes) count += recipe.length - 1;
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
