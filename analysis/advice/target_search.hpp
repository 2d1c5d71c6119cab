// The search behind `advise` on a target. A candidate's stack and code are known only once it has
// been compiled and run, so the search learns them as it goes.
#pragma once

#include "analysis/advice/advice.hpp"

namespace ecbench {

/// The rows of the candidates that were run and fit, with `ram_bytes` and `rom_bytes`. Throws
/// InputError when there is none.
std::vector<Row> search_target(const Question& question, const Cell& blank,
                               const std::function<void(double)>& progress);

}  // namespace ecbench
