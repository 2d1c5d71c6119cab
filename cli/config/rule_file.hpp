// A user's own recoding, from a YAML or JSON file (docs/rules.md).
#pragma once

#include <filesystem>

#include "cli/config/tree.hpp"
#include "core/algorithms/algorithm.hpp"

namespace ecbench {

/// The largest rule has 65,536 pairs of digits, and a program may indent each number.
inline constexpr TreeLimits rule_limits{8 * max_config_bytes, 2 * max_config_nodes};

/// Loads the file of a `rule` or a `script` into `spec.rule`, and leaves any other spec alone. A
/// relative path starts at `folder`. Throws InputError.
void load_rule(AlgorithmSpec& spec, const std::filesystem::path& folder = {});

}  // namespace ecbench
