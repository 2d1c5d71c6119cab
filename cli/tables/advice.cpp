// The rows of `advise`. All that is said of them comes from the result file, so that a saved one
// reads as the command did.
#include <fmt/format.h>

#include <algorithm>

#include "analysis/advice/advice.hpp"
#include "cli/base/text.hpp"
#include "cli/tables/layout.hpp"

namespace ecbench::output {
namespace {

/// Files of release 0.1.0 mark no row, and have the best first.
const Row* recommended_in(const Rows& rows) {
  const auto found = std::ranges::find_if(
      rows, [](const Row* row) { return row->get(field::recommended).value_or(true); });
  return found != rows.end() ? *found : nullptr;
}

bool in_lanes(const Row* row) { return row->get(field::lanes) > 1; }

std::string memory_note(const Row& best, const Record& config) {
  const auto share = [&](FieldName field, const char* key) {
    const std::optional<std::int64_t> budget = config.get(key).whole();
    return best.text(field) + " B" + (budget ? " of " + size_text(*budget) : "");
  };
  if (is_emulated(best)) {
    std::string note = "Table, scratch and stack take " + share(field::ram_bytes, "memory");
    if (!best.get(field::rom_bytes))
      return note + ". Code takes " + best.text(field::code_bytes) + " B.";
    return note + " in RAM; code and fixed tables take " + share(field::rom_bytes, "rom") +
           " in ROM.";
  }
  const bool has_terms = !best.value(field::terms).is_null();
  std::string note =
      (has_terms ? "The terms themselves, table and scratch take " : "Table and scratch take ") +
      share(field::ram_bytes, "memory");
  if (best.get(field::rom_bytes))
    note += " in RAM, and " + share(field::rom_bytes, "rom") + " in ROM";
  if (has_terms) return note + ". The stack is not in the budget.";
  return note + ". The stack, not in the budget, is " + best.text(field::stack_bytes) +
         " B on this host.";
}

}  // namespace

bool is_advice(const Row& row) { return !row.value(field::command).is_null(); }

std::vector<std::string> recommendation(const Rows& rows, const Record& config) {
  const Row* recommended = recommended_in(rows);
  if (recommended == nullptr) return {};
  const Row& best = *recommended;
  std::vector<std::string> notes = {fmt::format(
      "Recommended: {} in {} coordinates{}{}.", shown_algorithm(best), best.get(field::coordinates),
      in_lanes(&best) ? " on " + best.get(field::backend) : "",
      best.get(field::constant_time) == true ? "" : ", which is not constant time")};
  if (const auto per_term = best.get(field::cycles_per_term)) {
    notes.push_back(fmt::format("It takes {}{} cycles a term, with {} of them.",
                                is_estimate(best) ? "an estimated " : "", fixed(*per_term, 0),
                                best.text(field::terms)));
  }
  if (std::ranges::any_of(rows, [](const Row* row) { return is_estimate(*row); })) {
    notes.emplace_back(
        "Rows marked `estimated` were not run: their figures are a model's, scaled to a sum that "
        "was.");
  }
  notes.push_back(memory_note(best, config));
  if (const std::string uses = best.text(field::repay_uses); !uses.empty()) {
    notes.push_back(
        fmt::format("Building its table is repaid after {} use{}.", uses, uses == "1" ? "" : "s"));
  }
  notes.push_back(best.get(field::command));
  return notes;
}

Grid advice_grid(const Rows& rows) {
  const bool modelled = !rows_with(rows, field::total_cost).empty();
  const bool per_term = !rows_with(rows, field::cycles_per_term).empty();
  GridBuilder builder(contest_title(*rows[0]), rows);
  for (const FieldName name : FieldNames{field::algorithm, field::coordinates, field::backend,
                                         modelled ? field::total_cost : field::cycles,
                                         per_term   ? field::cycles_per_term
                                         : modelled ? field::recode_cost
                                                    : field::ratio,
                                         field::ram_bytes, field::rom_bytes, field::stack_bytes,
                                         field::repay_uses, field::reason}) {
    if (name != field::backend || std::ranges::any_of(rows, in_lanes)) builder.field(name, 0, name);
  }
  Grid grid = builder.finish();
  grid.wants_legend = true;
  const auto best = std::ranges::find(rows, recommended_in(rows));
  if (best != rows.end()) grid.moods[best - rows.begin()] = Mood::good;
  return grid;
}

}  // namespace ecbench::output
