// The trials of one group of cells: their inputs, their progress, and the handing over of rows.
#pragma once

#include <algorithm>
#include <deque>

#include "analysis/measure/measure.hpp"
#include "analysis/measure/trial.hpp"

namespace ecbench {

using Trials = std::vector<Trial*>;

/// A trial of each contest.
std::map<std::string_view, const Trial*> contests_of(const Trials& trials);

inline Trials in_contest(Trials trials, std::string_view contest) {
  std::erase_if(trials, [&](const Trial* trial) { return trial->contest != contest; });
  return trials;
}

inline bool holds(const Trials& trials, const Trial* trial) {
  return std::ranges::find(trials, trial) != trials.end();
}

class TrialGroup {
 public:
  /// What `tick` throws when the hooks say so.
  struct Stopped {};

  /// `settled` tells, and is told, which cells need no row.
  TrialGroup(std::span<const Cell> cells, std::vector<bool>& settled, const MeasureHooks& hooks)
      : options(*cells.front().options), cells_(cells), settled_(settled), hooks_(hooks) {}

  /// Plans every cell, and hands over the refused ones. Returns the other trials of each contest
  /// that still needs a row.
  Trials plan();
  [[nodiscard]] const std::deque<Trial>& trials() const { return trials_; }

  void awaken(Trial& trial) { trial.awaken(inputs_of(trial)); }
  /// Frees all but these trials, and the inputs that none of them needs.
  void keep_only(const Trials& kept);

  /// Tells the progress. `ahead` is how many cells' worth of work is done beyond the rows handed
  /// over.
  void tick(double ahead = 0) const;

  /// Lets the kind of each add its own figures, and then gives the rows to the hooks.
  void hand_over(Trials trials);

  const MeasureOptions& options;

 private:
  const Inputs& inputs_of(const Trial& trial);

  std::span<const Cell> cells_;
  std::vector<bool>& settled_;
  const MeasureHooks& hooks_;
  std::map<std::string, std::map<std::string, Inputs>> inputs_;  ///< by contest and curve
  std::deque<Trial> trials_;
  double wanted_ = static_cast<double>(std::ranges::count(settled_, false));
  double handed_over_ = 0;
};

}  // namespace ecbench
