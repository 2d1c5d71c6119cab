#include "cli/rows/chains.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cli/base/text.hpp"

namespace ecbench {
namespace {

using StepsByState = std::vector<std::vector<ChainStep>>;

/// One step on from a set of states.
struct Advance {
  Advance(const StepsByState& steps, const std::set<std::size_t>& states) {
    for (const std::size_t state : states) {
      for (const ChainStep& step : steps[state]) {
        (step.weight == 0 ? may_be_zero : may_be_non_zero) = true;
        reached.insert(step.to);
      }
    }
  }

  std::set<std::size_t> reached;
  bool may_be_zero = false, may_be_non_zero = false;
};

StateOutlook outlook_of(const StepsByState& steps, std::size_t state) {
  constexpr std::size_t farthest = 64;
  Advance advance(steps, {state});
  StateOutlook outlook{"zero or non-zero"};
  if (!advance.may_be_non_zero) outlook.now = "zero";
  if (!advance.may_be_zero) outlook.now = "non-zero";
  for (std::size_t distance = 1; distance <= farthest; ++distance) {
    advance = Advance(steps, advance.reached);
    if (!advance.may_be_non_zero) continue;
    if (!advance.may_be_zero) {
      outlook.next = distance == 1
                         ? "then non-zero"
                         : fmt::format("then {} and a non-zero", count_of(distance - 1, "zero"));
    } else if (distance > 1) {
      outlook.next = fmt::format("then at least {}", count_of(distance - 1, "zero"));
    }
    break;
  }
  return outlook;
}

}  // namespace

std::vector<ChainStep> steps_of_chain(const Row& chain) {
  const auto count = static_cast<double>(rows_in(chain.value(chain_field::states)).size());
  std::vector<ChainStep> steps;
  for (const Row* step : rows_in(chain.value(chain_field::transitions))) {
    const double from = step->get(chain_field::from).value_or(-1);
    const double to = step->get(chain_field::to).value_or(-1);
    if (std::min(from, to) < 0 || std::max(from, to) >= count) continue;
    steps.push_back({static_cast<std::size_t>(from), static_cast<std::size_t>(to),
                     step->text(field::probability),
                     step->value(field::weight).number().value_or(0)});
  }
  return steps;
}

std::vector<StateOutlook> outlooks_of_chain(const Row& chain) {
  StepsByState steps(rows_in(chain.value(chain_field::states)).size());
  for (const ChainStep& step : steps_of_chain(chain)) steps[step.from].push_back(step);
  std::vector<StateOutlook> outlooks;
  for (std::size_t state = 0; state < steps.size(); ++state) {
    outlooks.push_back(outlook_of(steps, state));
  }
  return outlooks;
}

}  // namespace ecbench
