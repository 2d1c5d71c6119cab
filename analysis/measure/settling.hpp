// `count_samples: auto`.
#pragma once

#include "analysis/measure/trial_group.hpp"

namespace ecbench {

inline constexpr std::size_t most_settling_samples = 8192;

/// Counts the trials, and counts again on four times the samples those whose 95% interval meets
/// another's in their contest, until none does or the samples are at their limit.
void settle_counts(const TrialGroup& group, const Trials& trials);

}  // namespace ecbench
