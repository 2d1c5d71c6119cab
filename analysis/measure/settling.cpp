#include "analysis/measure/settling.hpp"

#include <cmath>

#include "analysis/figures/counts.hpp"

namespace ecbench {
namespace {

struct Standing {
  Trial* trial;
  double figure = 0;
  bool is_final = false;  ///< its workload has no more inputs to count

  [[nodiscard]] double margin() const {
    return trial->row.get(field::count_margin).value_or(HUGE_VAL);
  }
  [[nodiscard]] std::size_t operations() const {
    return trial->row.get(field::counted_operations).value_or(0);
  }

  /// Equal figures come from one method under two names, which no samples would part.
  [[nodiscard]] bool is_open_against(const Standing& other) const {
    return figure != other.figure && std::abs(figure - other.figure) <= margin() + other.margin();
  }
};

void count_again(const TrialGroup& group, const std::vector<Standing*>& open, std::size_t samples) {
  auto options = std::make_shared<MeasureOptions>(group.options);
  options->count_samples = samples;
  options->time = false;
  std::map<std::string, Inputs> inputs;  // by curve
  for (Standing* standing : open) {
    const std::size_t before = standing->operations();
    if (before >= samples) continue;  // a whole batch is counted at once
    group.tick();
    Cell cell = *standing->trial->cell;
    cell.options = options;
    standing->trial->attempt([&] {
      const Inputs& own = inputs.try_emplace(cell.curve->name, cell).first->second;
      standing->figure = set_counts(standing->trial->row, cell, own);
    });
    const bool is_listed = cell.scalars && !cell.scalars->values.empty();
    standing->is_final = is_listed || standing->operations() == before;
  }
}

void settle_contest(const TrialGroup& group, const Trials& contest) {
  std::vector<Standing> standings;
  for (Trial* trial : contest) {
    if (trial->cell->is_counted()) standings.push_back({trial});
  }
  for (std::size_t samples = group.options.count_samples; samples <= most_settling_samples;
       samples *= 4) {
    std::vector<Standing*> open;
    for (Standing& one : standings) {
      const auto meets = [&](const Standing& other) { return one.is_open_against(other); };
      if (one.operations() == 0 || (!one.is_final && std::ranges::any_of(standings, meets)))
        open.push_back(&one);
    }
    count_again(group, open, samples);
    std::erase_if(standings, [](const Standing& one) { return !one.trial->ok(); });
  }
}

}  // namespace

void settle_counts(const TrialGroup& group, const Trials& trials) {
  for (const auto& [contest, any] : contests_of(trials))
    settle_contest(group, in_contest(trials, contest));
}

}  // namespace ecbench
