// A user's own recoding, from a YAML or JSON file (docs/rules.md).
#pragma once

#include <filesystem>

#include "core/algorithms/algorithm.hpp"

namespace ecbench {

/// Loads the file of a `rule:file=PATH` into `spec.rule`, and leaves any other spec alone. A
/// relative path starts at `folder`. Throws InputError.
void load_rule(AlgorithmSpec& spec, const std::filesystem::path& folder = {});

}  // namespace ecbench
