#include "core/trace/causes.hpp"

#include <algorithm>

namespace ecbench {
namespace {

/// What these operations add, for each input point and for each image that the run computes.
std::vector<Integer> added_by(const Ledger& ledger, std::span<const Ledger::Operation> operations) {
  std::vector<Integer> column;
  for (std::size_t i = 0; i < ledger.occurs.size(); ++i) {
    if (!ledger.occurs[i]) continue;
    Integer& digit = column.emplace_back();
    for (const Ledger::Operation& operation : operations) {
      const Ledger::Recipe& recipe = ledger.values[operation.value].recipe;
      digit += recipe.sign * ledger.values[recipe.addend].combination[i];
    }
  }
  return column;
}

}  // namespace

std::vector<DigitCause> causes_of(const Ledger& ledger) {
  std::vector<DigitCause> causes(ledger.operations.size());
  for (std::size_t i = 0; i < causes.size(); ++i) {
    const Ledger::Operation& operation = ledger.operations[i];
    const Ledger::Value& addend = ledger.values[ledger.values[operation.value].recipe.addend];
    const bool adds = operation.name == "add" || operation.name == "subtract";
    if (adds && operation.in_main_loop && !addend.in_main_loop)
      causes[i].digits = added_by(ledger, {&operation, 1});
  }
  for (std::size_t r = 0; r < ledger.reports.size(); ++r) {
    const auto [digit, first] = ledger.reports[r];
    if (digit.position < 0) continue;
    const std::size_t end =
        r + 1 < ledger.reports.size() ? ledger.reports[r + 1].first_operation : causes.size();
    std::vector<Integer> column = {digit.value};
    if (digit.value == DigitReport::as_added) {
      column = added_by(ledger, std::span(ledger.operations).subspan(first, end - first));
    }
    int shifts_after = 0;
    for (std::size_t i = end; i-- > first;) {
      causes[i] = {column, digit.position};
      if (!ledger.values[ledger.operations[i].value].recipe.shifts) continue;
      *causes[i].position += digit.from_the_right ? -shifts_after : shifts_after;
      if (shifts_after++ > 0) std::ranges::fill(causes[i].digits, 0);
    }
  }
  return causes;
}

}  // namespace ecbench
