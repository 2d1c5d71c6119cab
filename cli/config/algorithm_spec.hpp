// Algorithms as users give them.
#pragma once

#include <string>
#include <vector>

#include "cli/config/tree.hpp"
#include "core/algorithms/algorithm.hpp"

namespace ecbench {

/// `parse_algorithm`, with the file of a `rule` read in. Throws InputError.
AlgorithmSpec load_algorithm(const std::string& text);

/// An `algorithms` axis: `all`, `name:key=value` and {name: ..., key: values} entries, where a
/// list of values is one more axis. A rule's file is relative to the node's own. Throws InputError,
/// also for more than `limit` algorithms.
std::vector<AlgorithmSpec> load_algorithms(const Node& axis, std::size_t limit);

/// Between brackets, YAML cuts an unquoted `wnaf:w=5,affine=true` in two at the comma.
std::vector<Node> with_cut_specs_joined(std::span<const Node> entries);

}  // namespace ecbench
