// Curves as users give them: a name, a file, or a mapping in a config.
#pragma once

#include <string>

#include "cli/config/tree.hpp"
#include "core/curve/curve.hpp"

namespace ecbench {

/// A name or alias, `FILE`, `FILE:NAME`, or a mapping of parameters. A file is relative to the
/// node's own, and holds curves in our form or in that of the std-curves database. The curve is
/// validated. Throws InputError.
CurvePtr load_curve(const Node& node);

/// The value of `--curve`.
CurvePtr load_curve(const std::string& text);

}  // namespace ecbench
