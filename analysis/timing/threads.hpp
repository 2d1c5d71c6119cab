// Times a subject on several threads, in alternation with one.
#pragma once

#include "analysis/timing/rounds.hpp"

namespace ecbench {

// Both give the threads' throughput over that of one thread.

/// With every thread running the subject on inputs of its own. Nothing where it has no workers.
/// Throws Broken when the threads cannot start.
std::optional<double> time_threads(const Contender& contender, int threads, double seconds);

/// With the threads sharing each operation. Nothing where the subject cannot be shared.
std::optional<double> time_shared(const Contender& contender, int threads, double seconds);

}  // namespace ecbench
