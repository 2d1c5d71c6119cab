// The yardsticks of a group, and the ratio of each row to its own.
#pragma once

#include <set>
#include "analysis/measure/trial_group.hpp"

namespace ecbench {

class Ratios {
 public:
  /// The yardsticks are those of `trials` that the options name, if they name any.
  Ratios(const TrialGroup& group, const Trials& trials);

  [[nodiscard]] const Trials& yardsticks() const { return yardsticks_; }
  /// Those of its contest that share the trial's coordinates and back end, or else all of them.
  [[nodiscard]] Trials yardsticks_of(const Trial& trial) const;
  /// Unless the options name a yardstick, a contest that has none takes the fastest of `timed`.
  void choose_yardsticks(const Trials& timed);

  /// `together` has the trials that shared the rounds, which give the ratio an interval.
  void set_ratio(Trial& trial, const std::map<const Trial*, const Timings*>& together = {}) const;

  std::map<const Trial*, double> cycles;  ///< of each trial, from when it was first timed

 private:
  /// The part of its cycles that ratios are taken of.
  [[nodiscard]] double compared_share(const Trial& trial) const;
  /// Null when none of them was timed.
  [[nodiscard]] Trial* fastest(Trials trials) const;
  void note_missing_yardstick(Trial& trial) const;

  const TrialGroup& group_;
  Trials yardsticks_;
  std::set<std::string> without_recoding_;  ///< the contests in which some recoding is not timed
};

}  // namespace ecbench
