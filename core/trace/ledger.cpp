#include "core/trace/ledger.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/curve/reference.hpp"

namespace ecbench {

bool is_zero(const Combination& combination) {
  return std::ranges::all_of(combination, [](const Integer& multiple) { return multiple == 0; });
}

Ledger::Ledger(const Curve& its_curve, const std::vector<Point>& inputs)
    : curve(its_curve), occurs(entries_a_point(curve) * inputs.size()) {
  keep({.combination = Combination(occurs.size())});
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    Value input{.combination = values[neutral].combination, .point = inputs[i]};
    input.combination[entries_a_point(curve) * i] = 1;
    keep(std::move(input));
  }
}

Ledger::Id Ledger::keep(Value value) {
  for (std::size_t i = 0; i < occurs.size(); ++i)
    occurs[i] = occurs[i] || value.combination[i] != 0;
  latest_[{value.point.x, value.point.y}] = values.size();
  values.push_back(std::move(value));
  return values.size() - 1;
}

Ledger::Id Ledger::enter(const std::string& name, const Recipe& recipe,
                         std::optional<Point> point) {
  const Value &from = values[recipe.from], &addend = values[recipe.addend];
  Combination sum = from.combination;
  const std::size_t image = std::size_t{1} << recipe.map;
  for (std::size_t i = 0; recipe.maps && i < sum.size(); ++i) {
    if ((i & image) != 0) continue;
    const Endomorphism& map = curve.endomorphisms.at(recipe.map);
    sum[i] = -map.norm * from.combination[i + image];
    sum[i + image] = from.combination[i] + map.trace * from.combination[i + image];
  }
  // Halving multiplies by (n + 1) / 2.
  const bool modular = abs(recipe.factor) > 3 || name == "halve";
  for (std::size_t i = 0; i < sum.size(); ++i) {
    sum[i] = recipe.factor * sum[i] + recipe.sign * addend.combination[i];
    if (modular) sum[i] = modulo(sum[i], curve.n);
  }
  if (!point) {
    point = reference::add(curve, reference::multiply(curve, recipe.factor, from.point),
                           reference::multiply(curve, recipe.sign, addend.point));
  }
  const Id id = keep({recipe, std::move(sum), *point, in_main_loop});
  if (name.empty()) return id;
  if (operations.size() == most_operations) {
    throw OverLimit(
        fmt::format("the trace is past the limit of {} point operations; take a smaller table",
                    most_operations));
  }
  operations.push_back({name, id, in_main_loop});
  return id;
}

void Ledger::reach(DigitReport digit) {
  if (!reports.empty() && digit.value == DigitReport::as_added) {
    const DigitReport last = reports.back().digit;
    if (last.position == digit.position && last.value == digit.value) return;
  }
  reports.push_back({digit, operations.size()});
}

Ledger::Id Ledger::find(const Point& point) {
  if (point.is_infinity()) return neutral;
  if (const auto same = latest_.find({point.x, point.y}); same != latest_.end())
    return same->second;
  const Point negated = reference::negate(curve, point);
  const auto opposite = latest_.find({negated.x, negated.y});
  if (opposite == latest_.end()) {
    throw Unbuilt("this algorithm computes a point in a way that a trace cannot follow");
  }
  return enter("", {.from = opposite->second, .factor = -1}, point);
}

}  // namespace ecbench
