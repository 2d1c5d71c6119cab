// The `scalars` axis.
#pragma once

#include <functional>

#include "analysis/cells/cell.hpp"
#include "cli/config/tree.hpp"

namespace ecbench {

/// One value of the axis. A range may speak of n, so it needs the curve. Null means uniform.
using ScalarChoice = std::function<ScalarsPtr(const Curve&)>;

/// Reads `uniform`, a mix, {bits: N}, {range: [LEAST, MOST]}, {values: [...]}, {file: PATH}, or a
/// list of them. A list of `bits` is an axis too. Throws InputError.
std::vector<ScalarChoice> read_scalar_choices(const Node& axis);

/// What a config would say for a flag's `short`, `range=1,n/2`, `{range: [1, n/2]}`, or the path of
/// a file.
Node scalars_node(const std::string& flag, const std::string& text);

}  // namespace ecbench
