#include "analysis/measure/heats.hpp"

#include "analysis/measure/ratios.hpp"

namespace ecbench {
namespace {

/// The inputs count where those of several contests are held at once.
std::size_t total_bytes(const Trials& trials) {
  std::size_t sum = 0;
  for (const Trial* trial : trials) sum += trial->bytes;
  const auto contests = contests_of(trials);
  for (const auto& [contest, trial] : contests) {
    if (contests.size() > 1) sum += trial->cell->workload->input_bytes(*trial->cell);
  }
  return sum;
}

class Heats {
 public:
  Heats(TrialGroup& group, const Trials& trials)
      : group_(group), ratios_(group, trials), contests_(contests_of(trials).size()) {}

  void run(Trials waiting) {
    if (options_.yardstick) {
      std::ranges::stable_partition(
          waiting, [&](Trial* trial) { return holds(ratios_.yardsticks(), trial); });
      std::erase_if(waiting, [&](Trial* trial) { return trial->settled; });
    } else if (!fits(waiting)) {
      sort_by_speed(waiting);
    }
    while (!std::ranges::all_of(waiting, &Trial::settled)) {
      const Trials heat = next_heat(waiting);
      if (!keeps_all_) group_.keep_only(heat);
      run_heat(heat);
      std::erase_if(waiting, [&](Trial* trial) {
        return holds(heat, trial) || (trial->settled && !ratios_.yardsticks_of(*trial).empty());
      });
    }
  }

 private:
  [[nodiscard]] bool fits(const Trials& heat) const {
    constexpr double heat_seconds = 4;
    const double most = std::clamp(heat_seconds / options_.seconds, 8.0, 64.0) *
                        static_cast<double>(std::min<std::size_t>(contests_, 4));
    return static_cast<double>(heat.size()) <= most && total_bytes(heat) <= options_.max_memory;
  }

  /// So that the first heat holds the fastest cells of each contest, which later heats are compared
  /// with.
  void sort_by_speed(Trials& trials) {
    keeps_all_ = total_bytes(trials) <= options_.max_memory;
    std::map<const Trial*, std::size_t> ranks;
    for (const auto& [contest, any] : contests_of(trials)) {
      Trials rivals = in_contest(trials, contest);
      for (Trial* trial : rivals) {
        group_.tick();
        if (!keeps_all_) group_.keep_only({trial});
        group_.awaken(*trial);
      }
      std::ranges::stable_sort(rivals, {}, &Trial::operation_seconds);
      for (std::size_t i = 0; i < rivals.size(); ++i) ranks[rivals[i]] = i;
    }
    std::ranges::stable_sort(trials, {}, [&](const Trial* trial) { return ranks.at(trial); });
  }

  [[nodiscard]] Trials next_heat(const Trials& waiting) const {
    Trials heat;
    for (Trial* trial : waiting) {
      Trials larger = heat;
      for (Trial* yardstick : ratios_.yardsticks_of(*trial)) {
        if (!holds(larger, yardstick)) larger.push_back(yardstick);
      }
      if (!holds(larger, trial)) larger.push_back(trial);
      if (heat.empty() && total_bytes(larger) > options_.max_memory) return {trial};
      if (!heat.empty() && !fits(larger)) break;
      heat = std::move(larger);
    }
    return heat;
  }

  void run_heat(const Trials& heat) {
    Trials running;
    std::vector<Contender> contenders;
    for (Trial* trial : heat) {
      group_.tick();
      group_.awaken(*trial);
      if (!trial->ok()) continue;
      running.push_back(trial);
      contenders.push_back(trial->contender());
    }
    const auto fresh = std::ranges::count(heat, false, &Trial::settled);
    std::vector<Timings> timings =
        time_interleaved(contenders, options_.seconds, options_.seed,
                         [&](double part) { group_.tick(part * static_cast<double>(fresh)); });
    std::map<std::size_t, double> earlier;
    for (std::size_t i = 0; i < running.size(); ++i) {
      if (ratios_.cycles.contains(running[i])) earlier[i] = ratios_.cycles.at(running[i]);
    }
    level_with_earlier(timings, earlier);
    std::map<const Trial*, const Timings*> timings_of;
    for (std::size_t i = 0; i < running.size(); ++i) {
      timings_of[running[i]] = &timings[i];
      ratios_.cycles.try_emplace(running[i], timings[i].estimate().value);
      if (!running[i]->settled) running[i]->record(timings[i]);
      if (running[i]->settled) set_timings(running[i]->row, *running[i]->cell, timings[i]);
    }
    std::erase_if(running, [](const Trial* trial) { return !trial->ok(); });
    ratios_.choose_yardsticks(running);
    for (Trial* trial : running) ratios_.set_ratio(*trial, timings_of);
    for (Trial* trial : heat) {
      if (!holds(ratios_.yardsticks(), trial) || options_.instructions) trial->release();
    }
    group_.hand_over(heat);
  }

  TrialGroup& group_;
  const MeasureOptions& options_ = group_.options;
  Ratios ratios_;
  std::size_t contests_;
  bool keeps_all_ = false;
};

}  // namespace

void time_in_heats(TrialGroup& group, const Trials& trials) { Heats(group, trials).run(trials); }

}  // namespace ecbench
