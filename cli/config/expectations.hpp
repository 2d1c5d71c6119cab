// The `expect` list of a config (docs/expectations.md).
#pragma once

#include <vector>

#include "analysis/stats/verdict.hpp"
#include "cli/config/config.hpp"

namespace ecbench {

/// The expectations of `root`, tied to its `jobs`; none when it has no `expect`. One whose row the
/// `overrides` have taken away is left out. Throws InputError.
std::vector<Expectation> read_expectations(const Node& root, const std::vector<Job>& jobs,
                                           const Overrides& overrides);

}  // namespace ecbench
