// Coordinates as users give them.
#pragma once

#include "cli/config/tree.hpp"
#include "core/formulas/chosen.hpp"

namespace ecbench {

/// `auto`, or a system's name or folder with any `:key=value,...`. Relative paths start at `start`.
/// Throws InputError.
CoordinateSpec load_coordinates(const std::string& text, const std::string& start = {});

/// A `coordinates` axis: `all`, such texts, and {name: ..., key: values} entries, where a list of
/// values is one more axis. Paths are relative to the node's file. Throws InputError.
std::vector<CoordinateSpec> load_coordinates_axis(const Node& axis);

}  // namespace ecbench
