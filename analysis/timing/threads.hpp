// Times a subject on several threads, in alternation with one.
#pragma once

#include "analysis/timing/rounds.hpp"

namespace ecbench {

struct ThreadFigures {
  double speedup;     ///< the threads' throughput over that of one thread
  double slowdown;    ///< the time of an operation over that on one thread
  std::size_t bytes;  ///< the tables and scratch of all threads, with what they share counted once
};

/// With every thread running the subject on inputs of its own. Nothing where it has no workers.
/// Throws Broken when the threads cannot start.
std::optional<ThreadFigures> time_threads(const Contender& contender, int threads, double seconds);

/// With the threads sharing each operation. Nothing where the subject cannot be shared.
std::optional<ThreadFigures> time_shared(const Contender& contender, int threads, double seconds);

}  // namespace ecbench
