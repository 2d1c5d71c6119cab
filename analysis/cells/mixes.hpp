// Named mixes of scalars, as provers have them. A ScalarSource is a mix by its label alone.
#pragma once

#include "analysis/cells/cell.hpp"

namespace ecbench {

enum class Mix {
  mostly_0_1,     ///< 45% are 0, 45% are 1, and the rest are uniform
  short_scalars,  ///< uniform on [1, 2^64)
  equal,          ///< one uniform scalar throughout
};

/// In the order of Mix.
const std::vector<std::string>& mix_names();

/// `name` is one of those.
ScalarsPtr scalars_of_mix(const std::string& name);

/// Nothing for any other source, and for null.
std::optional<Mix> mix_of(const ScalarSource* source);

}  // namespace ecbench
