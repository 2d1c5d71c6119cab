// The `config` of a result file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/sweep/schedule.hpp"

namespace ecbench {

/// What a rerun needs, and a `digest` by which --resume and `merge` know the same sweep again.
/// `units` are those of the whole sweep, so every shard has the same record but for `shard`.
Record config_record(const std::vector<Node>& configs, const Overrides& overrides,
                     const std::optional<std::string>& filter, const std::vector<Unit>& units);

}  // namespace ecbench
