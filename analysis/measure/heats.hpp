#pragma once

#include "analysis/measure/trial_group.hpp"

namespace ecbench {

/// Times the trials and hands over their rows, in heats: as many cells as fit in memory and finish
/// within a few seconds. Every heat also runs the cells that its ratios are taken against, and the
/// first has those of every contest, so that all cycles are on one scale.
void time_in_heats(TrialGroup& group, const Trials& trials);

}  // namespace ecbench
