#pragma once

#include <cstddef>
#include <functional>

namespace ecbench::markov {

/// Told the share of the work that is done, on the caller's thread. False stops the work.
using Proceed = std::function<bool(double done)>;

/// Calls `task` for each index below `count`, on `threads` threads, or on every core for 0.
/// Rethrows a task's exception. False when it was stopped.
bool for_each_index(std::size_t count, int threads, const std::function<void(std::size_t)>& task,
                    const Proceed& proceed = {});

}  // namespace ecbench::markov
