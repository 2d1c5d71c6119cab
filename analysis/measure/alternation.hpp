// Two builds, or two plug-ins, timed in alternation.
#pragma once

#include "analysis/measure/measure.hpp"

namespace ecbench {

struct Side {
  std::string program;  ///< an ecbench
  BaselinePtr plugin;   ///< when set, it runs in place of each cell's algorithm
};

struct Alternation {
  Side base, head;
  double threshold = 0.02;  ///< the slowdown that passes, as a fraction
  double seconds = 30;      ///< the most that one cell is sampled for
};

/// One `comparison` row a cell. A sample is a fresh pair of processes, since where a process's
/// memory falls moves its speed. Cells that are open when `hooks.stop` says so get no row.
/// Throws InputError for a program that is no ecbench.
std::vector<Row> alternate(std::span<const Cell> cells, const Alternation& alternation,
                           const MeasureHooks& hooks);

}  // namespace ecbench
