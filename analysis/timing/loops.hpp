// The timing loops. Google Benchmark runs them, and stays behind this header.
#pragma once

#include <span>

#include "analysis/host/clock.hpp"
#include "analysis/subjects/subject.hpp"

namespace ecbench {

struct Loop {
  Subject* subject;
  std::size_t warm_calls;  ///< run first, and not timed
  std::size_t calls;
  std::size_t unit = subject->unit();  ///< operations in a call
  Elapsed each;                        ///< the result, for one operation
};

/// Runs the loops in their order. Before each, a table that is built once is read through, which
/// leaves as much of it in the caches as a long run would.
void run_loops(std::span<Loop> loops);

}  // namespace ecbench
