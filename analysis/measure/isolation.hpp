// Measuring in a copy of this process. The original keeps the rows, so it outlives a crash of a
// plug-in, and can stop in the middle of any operation.
#pragma once

#include "analysis/measure/measure.hpp"

namespace ecbench {

/// A crash from now on is laid to this cell, which may be null. It costs one store.
void blame(const Cell* cell);

struct Crash {
  const Cell* cell;  ///< null when no cell is to blame, as for an exception
  std::string cause;
};

/// Runs `work` in a copy of this process, on hooks that lead to `hooks`. The cells that it measures
/// must exist before the call. When `hooks.stop` says so the copy gets SIGTERM, and is killed if it
/// has not ended a moment later.
std::optional<Crash> isolate(const std::function<void(const MeasureHooks&)>& work,
                             const MeasureHooks& hooks);

}  // namespace ecbench
