// Times a subject on several threads, in alternation with one.
#pragma once

#include "analysis/timing/rounds.hpp"

namespace ecbench {

struct Throughput {
  double per_second;
  double speedup;  ///< over one thread, timed in alternation
};

/// With every thread running the subject on inputs of its own. Nothing where it has no workers.
/// Throws Unsupported when the threads cannot start.
std::optional<Throughput> time_threads(const Contender& contender, int threads, double seconds);

/// With the threads sharing each operation. Nothing where the subject cannot be shared.
std::optional<Throughput> time_shared(const Contender& contender, int threads, double seconds);

}  // namespace ecbench
